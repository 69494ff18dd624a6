"""Both ends of the Go binding's queue: the Go that writes an operation's command, and the C that reads and runs it."""

from .methods import BUILDERS, Method, is_written, methods
from .spec import SCALARS, Function, Header, Parameter

_PARAMETERS = {"Parameter", "LookupParameter"}
_NUMBERS = {"i32", "u32", "f32"}
_SINGLE = {"bool", "ComputationGraph", "Expression", "Dim", "Device", *_NUMBERS, *_PARAMETERS, *BUILDERS}


def _is_queued(method: Method) -> bool:
    """Whether it only adds nodes to the graph of an argument, and takes nothing that a command cannot hold."""
    function, result = method.function, method.function.returns
    kinds = [arg.base for arg in function.args]
    return (
        result is not None
        and (result.base, result.is_array) == ("Expression", False)
        and function.name.startswith(("dynetApply", "dynetAdd"))
        and function.access in {"record", "read"}
        and ("ComputationGraph" in kinds or "Expression" in kinds)
        and kinds.count("Dim") <= 1
        and all(arg.base in ({"Expression", *_NUMBERS} if arg.is_array else _SINGLE) for arg in function.args)
        and not any(is_written(function, arg) for arg in function.args)
    )


def commands(headers: list[Header]) -> list[Function]:
    """A command's number is its place here."""
    return [method.function for method in methods(headers) if _is_queued(method)]


def _write(arg: Parameter, name: str) -> str:
    if arg.base == "Expression":
        return f"queue.expression{'s' if arg.is_array else ''}(graph, {name})"
    if arg.is_array:
        return f"enqueueNumbers(queue, {name})"
    if arg.base in _PARAMETERS | BUILDERS:
        return f"queue.{'builder' if arg.base in BUILDERS else 'parameter'}(graph, (*object)({name}))"
    if method := {"bool": "truth", "f32": "float", "Dim": "dim"}.get(arg.base):
        return f"queue.{method}({name})"
    return f"queue.word(uint64({name}{'.handle' if arg.is_handle else ''}))"


def enqueue(function: Function, number: int, names: list[str]) -> list[str]:
    """Go statements that return the expression, unless the queue rejects the operation."""
    args = list(zip(function.args, names, strict=True))
    first, name = next((arg, name) for arg, name in args if arg.base in {"ComputationGraph", "Expression"})
    graph = name if first.base == "ComputationGraph" else f"graphOf({name})" if first.is_array else f"{name}.graph"
    lines = [*(_write(*each) for each in args), "if queued, ok := queue.commit(graph); ok {", "\treturn queued", "}"]
    head = [f"graph := {graph}", f"if queue := graph.enqueue({number}); queue != nil {{"]
    return [*head, *(f"\t{line}" for line in lines), "}"]


def _read(arg: Parameter) -> tuple[str, str]:
    """A C statement that reads the argument, and what is passed on."""
    name = f"a_{arg.name}"
    if arg.is_array:
        reader = "expressions" if arg.is_handle else "numbers"
        return f"size_t n_{arg.name}; void *{name} = read_{reader}(in, &n_{arg.name});", f"{name}, n_{arg.name}"
    if arg.is_handle:
        return f"void *{name} = read_{arg.base.lower() if arg.base in {'Expression', 'Dim'} else 'handle'}(in);", name
    return f"{SCALARS[arg.base]} {name} = read_{'float' if arg.base == 'f32' else 'word'}(in);", name


def runner(headers: list[Header]) -> str:
    lines = ["DYNET_C_STATUS dynet_go_run_command(reader *in, dynetExpression_t **out) {", "  switch (read_word(in)) {"]
    for number, function in enumerate(commands(headers)):
        reads, passed = zip(*map(_read, function.args), strict=True)
        call = f"{function.name}({', '.join(passed)}, out)"
        lines += [f"  case {number}: {{", f"    {' '.join(reads)}"]
        lines += [f"    return in->status != DYNET_C_OK ? in->status : {call};", "  }"]
    return "\n".join([*lines, "  }", "  __builtin_unreachable();", "}"])
