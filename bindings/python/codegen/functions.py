"""Decides which Python functions there are, and how their parameters map to those of C."""

import builtins
import keyword
import re
import tomllib
from dataclasses import dataclass, field
from pathlib import Path

from generator import spec
from generator.methods import BUILDERS, MODEL_KINDS

APPLY, CONSTANT = "dynetApply", "DYNET_C_"
GRAPH, BATCH = "ComputationGraph", "batch_size"
WRITING_ACCESS = ("write", "library")


@dataclass(frozen=True)
class Function:
    name: str
    #: Each name with its default, as Python source.
    parameters: dict[str, str | None]
    target: spec.Function
    #: For the name of each C parameter but the graph, a Python parameter or else a C literal.
    sources: dict[str, str]
    doc: str = ""
    is_operation: bool = False
    #: Whether it must wait for other threads' evaluations.
    is_exclusive: bool = False
    result_class: list[str] = field(default_factory=lambda: ["plain", "Expression"])


@dataclass(frozen=True)
class Module:
    functions: list[Function]
    constants: dict[str, int]


def _given(target: spec.Function) -> list[spec.Parameter]:
    return [arg for arg in target.args if arg.base != GRAPH]


def _parameter_name(arg: spec.Parameter) -> str:
    return arg.name + "_" * keyword.iskeyword(arg.name)


def _constants(headers: list[spec.Header]) -> dict[str, int]:
    return {c.name.removeprefix(CONSTANT): c.value for header in headers for c in header.constants}


# ---- The library's functions as they are ----


def _is_callable(header: spec.Header, target: spec.Function) -> bool:
    """The extension itself owns shapes, graphs, errors and callbacks, and deletes handles."""
    return (
        header.name not in ("dim", "status")
        and not any(arg.consumed or arg.base in spec.CALLBACK_STRUCTS for arg in target.args)
        and not (target.returns and target.returns.base == GRAPH)
    )


def _is_exclusive(target: spec.Function) -> bool:
    """Whether it must wait for other threads' evaluations. A call on this thread's graph or builder need not."""
    kinds = {arg.base for arg in target.args}
    reads_shared_memory = GRAPH not in kinds and not kinds.isdisjoint(MODEL_KINDS - BUILDERS | {"Tensor"})
    return target.access in WRITING_ACCESS or reads_shared_memory


def abi(headers: list[spec.Header], public: Module) -> Module:
    exposed = {function.target.name for function in public.functions}
    functions = [
        Function(
            name=target.name.removeprefix("dynet"),
            parameters=dict.fromkeys(map(_parameter_name, _given(target))),
            target=target,
            sources={arg.name: _parameter_name(arg) for arg in _given(target)},
            is_exclusive=_is_exclusive(target),
        )
        for header in headers
        for target in header.functions
        if _is_callable(header, target) and target.name not in exposed
    ]
    return Module(functions, _constants(headers))


# ---- Operations ----


def _default(arg: spec.Parameter, constants: dict[str, int]) -> str | None:
    if arg.default is None or arg.is_array:
        return "''" if arg.base == "Device" and arg.nullable else "None" if arg.nullable else None
    if arg.base == "bool":
        return arg.default.capitalize()
    if arg.base in ("f32", "f64"):
        return repr(float(arg.default.rstrip("fF")))
    return str(constants.get(arg.default.removeprefix(CONSTANT), arg.default.rstrip("uU")))


def _regular(target: spec.Function, constants: dict[str, int]) -> tuple[dict[str, str | None], list[str]]:
    parameters: dict[str, str | None] = {}
    for arg in _given(target):
        default = _default(arg, constants)
        if default is None:
            parameters = dict.fromkeys(parameters)
        parameters[_parameter_name(arg)] = default
    sources = list(parameters)
    if {GRAPH, "Dim"} <= {arg.base for arg in target.args}:
        parameters[BATCH] = "1"
    return parameters, sources


def _split(text: str) -> tuple[str, list[str]]:
    name, _, rest = text.partition("(")
    return name, rest[:-1].split(", ") if rest else []


def _in_python_terms(doc: str, names: dict[str, str]) -> str:
    return re.sub(r"`(\w+)`", lambda found: f"`{names.get(found[1], found[1])}`", doc).replace(CONSTANT, "")


def operations(headers: list[spec.Header]) -> Module:
    exceptions = tomllib.loads(Path(__file__).with_name("dynet_names.toml").read_text())
    header = next(header for header in headers if header.name == "expr")
    targets = {f.name.removeprefix(APPLY): f for f in header.functions if f.name.startswith(APPLY)}

    chosen: dict[str, tuple[str, dict[str, str | None], list[str]]] = {}
    for signature, call in exceptions["functions"].items():
        (name, listed), (key, sources) = _split(signature), _split(call)
        parameters = {name: default or None for name, _, default in (text.partition("=") for text in listed)}
        chosen[name] = key, parameters, sources or [name for name in parameters if name != BATCH]
    taken = {key for key, _, _ in chosen.values()} | set(exceptions["hidden"])
    for key, target in targets.items():
        if key not in taken and _is_callable(header, target):
            # A later overload is told apart by its C name.
            name = target.cpp if target.cpp not in chosen else spec.snake_case(key)
            # `from dynet import *` must shadow no more than DyNet's does.
            is_reserved = keyword.iskeyword(name) or (hasattr(builtins, name) and name not in ("abs", "pow"))
            if name in chosen:
                raise ValueError(f"{target.name}: the name '{name}' is taken; give it another in dynet_names.toml")
            chosen[name + "_" * is_reserved] = key, *_regular(target, _constants(headers))

    python_names = {APPLY + key: name for name, (key, _, _) in reversed(chosen.items())}
    functions = []
    for name, (key, parameters, sources) in chosen.items():
        by_c_name = dict(zip((arg.name for arg in _given(targets[key])), sources, strict=True))
        doc = _in_python_terms(targets[key].doc, python_names | by_c_name)
        result_class = exceptions["classes"].get(name, ["plain", "Expression"])
        functions.append(Function(name, parameters, targets[key], by_c_name, doc, True, result_class=result_class))
    constants = _constants([header for header in headers if header.name in ("expr", "tensor")])
    del constants["SHAPE_LENGTH"]
    return Module(functions, constants)
