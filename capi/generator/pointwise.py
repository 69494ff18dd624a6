"""Writes the C++ functions of the operations whose spec entry names a formula."""

import textwrap

from .c_headers import NOTICE, WIDTH
from .spec import SCALARS, Function


def _head(function: Function, with_defaults: bool) -> str:
    parameters = [
        f"{'const Expression&' if arg.is_handle else SCALARS[arg.base]} {arg.name}"
        + (f" = {arg.default}" if with_defaults and arg.default else "")
        for arg in function.args
    ]
    return f"Expression {function.cpp}({', '.join(parameters)})"


def _file(top: str, blocks: list[str]) -> str:
    return "\n\n".join([f"// {NOTICE}\n{top}", "namespace dynet {", *blocks, "}  // namespace dynet\n"])


def header(functions: list[Function]) -> str:
    blocks = [
        textwrap.fill(f.doc, WIDTH, initial_indent="/// ", subsequent_indent="/// ") + f"\nDYNET_API {_head(f, True)};"
        for f in functions
    ]
    return _file('// Elementwise operations. Include dynet/expr.h.\n#pragma once\n\n#include "dynet/dynet.h"', blocks)


def source(functions: list[Function]) -> str:
    blocks = []
    for function in functions:
        attributes = ", ".join(f".{arg.name} = {arg.name}" for arg in function.args if not arg.is_handle)
        operands = ", ".join(arg.name for arg in function.args if arg.is_handle)
        call = f"detail::pointwise(detail::{function.formula}{{{attributes}}}, {operands})"
        blocks.append(f"{_head(function, False)} {{\n  return {call};\n}}")
    return _file('#include "ops/pointwise.h"', blocks)
