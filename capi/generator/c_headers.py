"""Writes the public C headers."""

import textwrap

from .spec import SCALARS, Function, Header, Parameter

NOTICE = "Generated from capi/spec by scripts/generate. Do not edit."
WIDTH = 120


def _join(c_type: str, name: str) -> str:
    return f"{c_type}{name}" if c_type.endswith("*") else f"{c_type} {name}"


def _item_type(parameter: Parameter) -> str:
    if not parameter.is_handle:
        return "char" if parameter.base == "str" else SCALARS[parameter.base]
    return f"{'const ' if parameter.is_const else ''}dynet{parameter.base}_t *"


def _argument(arg: Parameter, prefix: str) -> list[str]:
    item = _item_type(arg)
    if not arg.is_buffer:
        return [_join(item, prefix + arg.name)]
    pointer = f"{item}const *" if arg.is_handle else f"{'const ' if arg.is_const else ''}{item} *"
    return [pointer + prefix + arg.name, *([f"size_t {prefix}{arg.length}"] if arg.is_array else [])]


def _result(result: Parameter, prefix: str) -> list[str]:
    pointer = _join(_item_type(result), "*")
    return [pointer + prefix + result.name, *([f"size_t *{prefix}size"] if result.is_buffer else [])]


def signature(lead: str, function: Function, prefix: str = "") -> str:
    """`prefix` goes before each parameter's name."""
    parameters = [text for arg in function.args for text in _argument(arg, prefix)]
    parameters += _result(function.returns, prefix) if function.returns else []
    joined = ", ".join(text.replace(" ", "\0") for text in parameters) or "void"
    line = f"{lead} {function.name}({joined})"
    return "\n".join(textwrap.wrap(line, WIDTH - 2, subsequent_indent="    ")).replace("\0", " ")


def _comment(text: str) -> str:
    lines = textwrap.wrap(text.replace("*/", "* /").replace("/*", "/ *"), WIDTH - 6)
    return "/* " + "\n * ".join(lines) + " */"


def contract(function: Function) -> str:
    """What the types say beyond the signature."""
    notes = [function.doc]
    if nullable := [f"`{arg.name}`" for arg in function.args if arg.nullable]:
        notes.append(f"May be null: {', '.join(nullable)}.")
    if result := function.returns:
        if result.is_buffer:
            notes.append(f"If `{result.name}` is null, the call only stores the required length in `*size`.")
        if result.borrowed:
            notes.append("The result is borrowed: do not delete it.")
    return " ".join(notes)


def _file(name: str, doc: str, blocks: list[str]) -> str:
    guard = f"DYNET_C_{name.upper().replace('-', '_')}_H_"
    top = f"/* {NOTICE} */\n{_comment(doc)}\n#ifndef {guard}\n#define {guard}"
    return "\n\n".join([top, *blocks, f"#endif /* {guard} */\n"])


def _includes(names: list[str]) -> str:
    return "\n".join(f"#include <dynet_c/{name}.h>" for name in sorted(names))


def header(spec: Header) -> str:
    blocks = [_includes(["define", *spec.includes])]
    blocks += [f"{_comment(doc)}\ntypedef struct dynet{kind} dynet{kind}_t;" for kind, doc in spec.handles.items()]
    blocks += [f"{_comment(constant.doc)}\n#define {constant.name} {constant.value}" for constant in spec.constants]
    blocks += [f"{_comment(contract(f))}\n{signature('DYNET_C_API DYNET_C_STATUS', f)};" for f in spec.functions]
    return _file(spec.name, spec.doc, blocks)


def umbrella(specs: list[Header]) -> str:
    return _file("api", "The whole C interface.", [_includes(["config", "define", *(spec.name for spec in specs)])])
