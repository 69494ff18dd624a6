"""Writes the reference of the C ABI as Markdown: an index, and a page for each header."""

import itertools
import re

from .c_headers import NOTICE, contract, signature
from .spec import Function, Header

_BY_HAND = ("callbacks", "define")


def format_prose(text: str, pages: dict[str, str]) -> str:
    """Escapes what Markdown would take for markup, and links the names of functions."""

    def replace(found: re.Match[str]) -> str:
        name = found[0].strip("`")
        if name in pages:
            return f"[`{name}`]({pages[name]}.md#{name.lower()})"
        return found[0] if len(found[0]) > 1 else f"\\{found[0]}"

    return re.sub(r"`[^`]*`|\bdynet[A-Z]\w+|[*<\[|]", replace, text)


def _table(heads: str, rows: list[str]) -> list[str]:
    lines = [heads, re.sub(r"\w+", "---", heads), *rows]
    return ["\n".join(f"| {line} |" for line in lines)] if rows else []


def _source(name: str) -> str:
    return f"capi/include/dynet_c/{name}.h"


def _page(title: str, blocks: list[str]) -> str:
    return "\n\n".join([f"# {title}", f"*{NOTICE}*", *blocks]) + "\n"


def _function(function: Function, header: Header, pages: dict[str, str]) -> str:
    declaration = f"```c from={_source(header.name)}\n{signature('DYNET_C_STATUS', function)};\n```"
    return f"### {function.name}\n\n{declaration}\n\n{format_prose(contract(function), pages)}"


def _header(header: Header, pages: dict[str, str]) -> str:
    handles = [f"`dynet{kind}_t` | {format_prose(doc, pages)}" for kind, doc in header.handles.items()]
    constants = [f"`{each.name}` | {each.value} | {format_prose(each.doc, pages)}" for each in header.constants]
    blocks = [format_prose(header.doc, pages), *_table("Handle | Meaning", handles)]
    blocks += _table("Constant | Value | Meaning", constants)
    for family, functions in itertools.groupby(header.functions, lambda function: function.family):
        blocks.append(f"## {family.capitalize().replace('Lstm', 'LSTM') or 'Functions'}")
        blocks += [_function(function, header, pages) for function in functions]
    return _page(f"`<dynet_c/{header.name}.h>`", blocks)


def _index(headers: list[Header], pages: dict[str, str]) -> str:
    subjects = {each.name: format_prose(each.doc.split(". ")[0].rstrip("."), pages) for each in headers}
    rows = [f"[{each.name}.h]({each.name}.md) | {len(each.functions)} | {subjects[each.name]}" for each in headers]
    by_hand = " and ".join(f"[{name}.h](../../{_source(name)})" for name in _BY_HAND)
    introduction = (
        f"`<dynet_c/api.h>` includes all of these, and {by_hand}. [The C ABI](../c-abi.md) has the rules that every "
        "function follows. Python has [its own reference](python.md). The C++ API is described in "
        "[its headers](../../core/include/dynet), and the Rust and Go bindings by `cargo doc` and `go doc`."
    )
    return _page("C reference", [introduction, *_table("Header | Functions | Subject", rows)])


def files(headers: list[Header]) -> dict[str, str]:
    """Each page's name and text."""
    pages = {function.name: header.name for header in headers for function in header.functions}
    return {"README.md": _index(headers, pages)} | {f"{each.name}.md": _header(each, pages) for each in headers}
