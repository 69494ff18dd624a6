"""Writes the Go module's package capi, which mirrors the C functions, and its methods over call.go and queue.go."""

import re
import textwrap

from .go_queue import commands, enqueue, runner
from .methods import MODEL_KINDS, Method, is_regular, methods, owned_kinds
from .spec import SCALARS, Function, Header, Parameter

# The form that Go's tools recognise.
_TOP = "// Code generated from capi/spec by scripts/generate. DO NOT EDIT."
_SCALARS = {
    "bool": "bool",
    "i32": "int32",
    "u8": "byte",
    "u32": "uint32",
    "u64": "uint64",
    "f32": "float32",
    "f64": "float64",
    "size": "uint",
    "str": "string",
}
_AFTERWARDS = {
    "dynetClearComputationGraph": "call.graph.forgetAll()",
    "dynetReleaseComputationGraphExcept": "call.graph.forgetStale()",
    "dynetRevertComputationGraph": "call.graph.forgetStale()",
    "dynetSetComputationGraphImmediateCompute": "cg.isImmediate = on",
    "dynetResetRNNBuilderGraph": "builder.graph.Store(cg)",
    "dynetResetSoftmaxBuilderGraph": "builder.graph.Store(cg)",
    "dynetFreezeDict": "dict.isFrozen.Store(true)",
    "dynetCopyRNNBuilderParameters": "builder.models = call.models",
}
#: Handles to these are only read; the model's lock guards what they refer to.
_SHARED = {"Parameter", "LookupParameter", "ParameterCollection"}


def _name(name: str) -> str:
    name = re.sub(r"_(\w)", lambda found: found[1].upper(), name[0].lower() + name[1:])
    return "elementType" if name == "type" else name


def _comment(name: str, text: str) -> str:
    return "\n".join(f"// {line}" for line in textwrap.wrap(f"{name}: {text.replace('`', '')}", 116))


def _constants(header: Header) -> list[str]:
    names = [each.name.removeprefix("DYNET_C_").title().replace("_", "") for each in header.constants]
    return [f"{_comment(n, c.doc)}\nconst {n} = {c.value}" for n, c in zip(names, header.constants, strict=True)]


def _go_type(parameter: Parameter, handle: str = "{}") -> str:
    item = handle.format(parameter.base) if parameter.is_handle else _SCALARS[parameter.base]
    return f"[]{item}" if parameter.is_array else item


def _c_item(parameter: Parameter) -> str:
    return "uintptr_t" if parameter.is_handle else "char" if parameter.base == "str" else SCALARS[parameter.base]


def _trampoline(function: Function) -> str:
    """Fetches the message within the same C call, and returns the result by value, so that nothing is allocated."""
    parameters, passed = [], []
    for arg in function.args:
        name, is_pointer = f"a_{arg.name}", arg.is_buffer
        parameters.append(f"{_c_item(arg)} {'*' if is_pointer else ''}{name}")
        passed.append(f"(void *){name}" if arg.is_handle else name)
        if arg.is_array:
            parameters.append(f"size_t a_{arg.length}")
            passed.append(f"a_{arg.length}")
    result, start, value = function.returns, "", "0"
    if result and result.is_buffer:
        parameters += [f"{_c_item(result)} *out", "size_t size"]
        passed += ["(void *)out", "&size"]
        value = "size"
    elif result:
        const = "const " if result.is_const else ""
        start = f"{const}dynet{result.base}_t *out = 0; " if result.is_handle else f"{_c_item(result)} out = 0; "
        passed.append("&out")
        value = "(uintptr_t)out" if result.is_handle else "out"
    field = ".real" if result and result.base in {"f32", "f64"} and not result.is_array else ".integer"
    return (
        f"static outcome go_{function.name}({', '.join(parameters) or 'void'}) {{\n"
        f"  {start}failure *failed = failure_of({function.name}({', '.join(passed)}));\n"
        f"  return (outcome){{failed, {field} = {value}}};\n}}"
    )


def _mirror(function: Function) -> str:
    result, body, passed = function.returns, [], []
    empty = (
        "" if not result else "nil, " if result.is_array else {"str": '"", ', "bool": "false, "}.get(result.base, "0, ")
    )
    for arg in function.args:
        name = _name(arg.name)
        if arg.is_array:
            passed += [f"addressOf[C.{_c_item(arg)}]({name})", f"C.size_t(len({name}))"]
        elif arg.base == "str":
            body += [f"if hasNul({name}) {{", f'\treturn {empty}nulError("{function.name}", "{arg.name}")', "}"]
            passed.append(f"text({name})")
        else:
            passed.append(f"truth({name})" if arg.base == "bool" else f"C.{_c_item(arg)}({name})")
    if result and result.is_buffer:
        item = "byte" if result.base == "str" else _go_type(result).removeprefix("[]")
        passed += [f"addressOf[C.{_c_item(result)}](out)", "C.size_t(len(out))"]
        call = f"C.go_{function.name}({', '.join(passed)})"
        helper = "twoCallText" if result.base == "str" else "twoCall"
        body += [f"return {helper}(func(out []{item}) C.outcome {{", f"\treturn {call}", "})"]
    else:
        body.append(f"got := C.go_{function.name}({', '.join(passed)})")
        value = ""
        if result:
            field = "real" if result.base in {"f32", "f64"} else "integer"
            value = "got.integer != 0, " if result.base == "bool" else f"{_go_type(result)}(got.{field}), "
        body.append(f"return {value}errorOf(got.failed)")
    name = function.name.removeprefix("dynet")
    parameters = ", ".join(f"{_name(arg.name)} {_go_type(arg)}" for arg in function.args)
    return _function(_comment(name, function.doc), f"{name}({parameters})", _go_type(result) if result else None, body)


def _function(comment: str, head: str, result: str | None, body: list[str], fails: bool = True) -> str:
    results = result if not fails else f"({result}, error)" if result else "error"
    return f"{comment}\nfunc {head} {results} {{\n" + "".join(f"\t{line}\n" for line in body) + "}"


def mirrors(headers: list[Header]) -> str:
    functions = [function for header in headers for function in header.functions if is_regular(function)]
    preamble = "\n".join(['#include "outcome.h"', *map(_trampoline, functions)])
    blocks = [_TOP, "package capi", f'/*\n{preamble}\n*/\nimport "C"']
    for header in headers:
        blocks += _constants(header)
        blocks += [f"{_comment(kind, doc)}\ntype {kind} uintptr" for kind, doc in header.handles.items()]
    return "\n\n".join([*blocks, *map(_mirror, functions)]) + "\n"


def _public_type(parameter: Parameter) -> str:
    return _go_type(parameter, "{}" if parameter.base in {"Expression", "Tensor", "Dim", "Device"} else "*{}")


def _take(method: Method, arg: Parameter) -> str | None:
    """An expression that claims an argument for the call and gives its handle."""
    name, kind = _name(arg.name), arg.base
    if not arg.is_handle:
        return None
    if kind == "Device":
        return f"{name}.handle"
    if kind in {"Expression", "Tensor", "Dim", "ComputationGraph"} or arg.is_array:
        return f'call.take{kind}{"s" if arg.is_array else ""}({name}, "{arg.name}")'
    use = "exclusively" if arg.mutable and kind not in _SHARED else "shared"
    use += "UntilFrozen" if method.function.name == "dynetConvertDictWord" else ""
    use += "|optional" if arg.nullable else ""
    use += "|inGraph" if arg is method.receiver and method.uses_builders_graph else ""
    return f'capi.{kind}(call.take((*object)({name}), "{arg.name}", {use}))'


def _give(result: Parameter) -> str:
    kind = result.base
    if not result.is_handle:
        return "out"
    if kind == "Tensor":
        return "call.tensor(out)"
    if kind == "Device":
        return "Device{out}"
    if kind == "Expression":
        return "call.graph.keepAll(out)" if result.is_array else "call.graph.keep(out)"
    models = ", call.models" if kind in MODEL_KINDS else ""
    return f"ownAll(out{models}, own{kind})" if result.is_array else f"own{kind}(out{models})"


def _method(method: Method, command: int | None) -> str:
    """`command` is its number if it can be queued."""
    function, result = method.function, method.function.returns
    is_operation = result is not None and result.base == "Expression" and not result.is_array
    is_constructor = method.owner and not method.receiver
    name = function.name.replace("dynetCreate", "New") if is_constructor else method.name
    form = _public_type(result) if result else None
    empty = "nil" if not form or form[0] in "*[" else {"string": '""', "bool": "false"}.get(form, "0")
    empty = f"{form}{{}}" if empty == "0" and result and result.is_handle else empty
    failure = "failed({})" if is_operation else f"{empty.replace('{}', '{{}}')}, {{}}" if result else "{}"

    body = [] if command is None else enqueue(function, command, [_name(arg.name) for arg in function.args])
    body += [f'call := call{{function: "{function.name}"}}', "defer call.end()"]
    passed = []
    for arg in function.args:
        take = _take(method, arg)
        passed.append(f"{_name(arg.name)}Handle" if take else _name(arg.name))
        body += [f"{passed[-1]} := {take}"] if take else []
    if is_constructor and method.owner == "ParameterCollection":
        body.append("call.models = newModel()")
    body += [f"if !call.begin({function.access}Access) {{", f"\treturn {failure.format('call.err')}", "}"]
    call = f"capi.{function.name.removeprefix('dynet')}({', '.join(passed)})"
    afterwards = _AFTERWARDS.get(function.name)
    if result and result.base == "Dim":
        body.append(f"return {'readDim' if result.borrowed else 'takeDim'}({call})")
    elif result and result.is_handle:
        body += [f"out, err := {call}", "if err != nil {", f"\treturn {failure.format('err')}", "}"]
        give = "ownLoadedDict(out)" if function.name == "dynetLoadDictFromCheckpoint" else _give(result)
        body.append(f"return {give}{'' if is_operation else ', nil'}")
    elif afterwards:
        body += [f"if err := {call}; err != nil {{", "\treturn err", "}", afterwards, "return nil"]
    else:
        body.append(f"return {call}")

    receiver = method.receiver and f"({_name(method.receiver.name)} {_public_type(method.receiver)}) "
    parameters = ", ".join(f"{_name(arg.name)} {_public_type(arg)}" for arg in method.args)
    parameters = re.sub(r"\[\](Expression|\*Trainer)$", r"...\1", parameters)
    return _function(
        _comment(name, function.doc), f"{receiver or ''}{name}({parameters})", form, body, not is_operation
    )


def _owned_type(kind: str, doc: str) -> str:
    parameter, models = (", models models", "models") if kind in MODEL_KINDS else ("", "nil")
    return f"""{_comment(kind, doc)}
type {kind} object

func own{kind}(handle capi.{kind}{parameter}) *{kind} {{
\treturn (*{kind})(own(handle, {models}, capi.Delete{kind}))
}}

// Close deletes the handle now, and not when it is collected. A second call does nothing.
func (o *{kind}) Close() error {{
\treturn (*object)(o).close()
}}"""


def package(headers: list[Header]) -> str:
    blocks = [_TOP, "package dynet", 'import "dynet/capi"']
    blocks += [constant for header in headers for constant in _constants(header)]
    blocks += [_owned_type(kind, doc) for kind, doc in owned_kinds(headers).items()]
    numbers = {function.name: number for number, function in enumerate(commands(headers))}
    blocks += [_method(method, numbers.get(method.function.name)) for method in methods(headers)]
    return "\n\n".join(blocks) + "\n"


def replay(headers: list[Header]) -> str:
    return f'{_TOP}\n\npackage replay\n\n/*\n#include "reader.h"\n\n{runner(headers)}\n*/\nimport "C"\n'
