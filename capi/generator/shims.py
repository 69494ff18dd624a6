"""Writes the C functions' bodies, from the pieces in capi/src/shim.h."""

from .c_headers import NOTICE, signature
from .spec import Function, Header, Parameter

_MAY_NAME_NOTHING = {"Expression", "Tensor", "Parameter", "LookupParameter"}


def _take(arg: Parameter) -> str:
    """A statement that checks a C argument and gives its C++ form the argument's name."""
    name, source = arg.name, f"c_{arg.name}"
    optional = "optional_" if arg.nullable else ""
    if arg.consumed:
        return f'destroy({source}, "{name}");'
    if arg.is_array and arg.is_handle:
        return f'const {arg.base}s {name}({source}, c_{arg.length}, "{name}");'
    if arg.is_array and arg.mutable:
        return f'const auto {name} = writable_array({source}, c_{arg.length}, "{name}");'
    if arg.is_array:
        return f'auto {name} = {optional}array({source}, c_{arg.length}, "{name}");'
    if arg.subclass:
        return f'auto& {name} = object_as<{arg.subclass}>({source}, "{name}", "{arg.subclass}");'
    if arg.is_handle:
        holder = f"{'' if arg.mutable else 'const '}auto{'*' if arg.nullable else '&'}"
        return f'{holder} {name} = {optional}object({source}, "{name}");'
    if arg.base == "str":
        return f"const auto {name} = " + (f"optional_text({source});" if arg.nullable else f'text({source}, "{name}");')
    return f"const auto {name} = {source}{' != 0' if arg.base == 'bool' else ''};"


def _give(result: Parameter, call: str) -> list[str]:
    """Statements that check the output, then make the call and store its result."""
    target = f'c_{result.name}, "{result.name}"'
    if result.is_buffer:
        fills_output = call.endswith(("(output)", " output)"))
        return [f"Sized output(c_{result.name}, c_size);", f"{call};" if fills_output else f"output.set({call});"]
    if result.base == "Expression" and not result.borrowed:
        return [f"Owned output({target});", f"output.record([&] {{ return {call}; }});"]
    if result.is_handle and not result.borrowed:
        return [f"Owned output({target});", f"output.set({call});"]
    return [f"auto& output = required({target});", f"output = static_cast<std::decay_t<decltype(output)>>({call});"]


def _report(function: Function) -> str:
    named_arguments = [
        f'{{"{arg.name}", c_{arg.name}{f", true, c_{arg.length}" if arg.is_array else ""}}}'
        for arg in function.args
        if arg.base in _MAY_NAME_NOTHING and not arg.consumed
    ]
    return f"report(__func__, {{{', '.join(named_arguments)}}})" if named_arguments else "report(__func__)"


def _shim(function: Function) -> str:
    # A call that names a C argument checks it itself.
    body = [_take(arg) for arg in function.args if f"(c_{arg.name}," not in function.call]
    if function.returns:
        body += _give(function.returns, function.call)
    elif function.call:
        body.append(f"{function.call};")
    statements = "".join(f"  {line}\n" for line in [*body, "return DYNET_C_OK;"])
    head = signature("DYNET_C_STATUS", function, prefix="c_")
    return f"{head} try {{\n{statements}}} catch (...) {{\n  return {_report(function)};\n}}\n"


def source(spec: Header, has_calls_header: bool) -> str | None:
    shims = [_shim(function) for function in spec.functions if not function.manual]
    include = f"src/calls/{spec.name}.h" if has_calls_header else "src/shim.h"
    usings = "using namespace dynet;\nusing namespace dynet::capi;\nusing std::make_unique;"
    top = f'// {NOTICE}\n#include "{include}"\n\n{usings}\n'
    return "\n".join([top, *shims]) if shims else None
