"""The type stub of a module."""

from generator import spec

from .functions import Function, Module

PREAMBLE = """# Generated from capi/spec. Do not edit.
from collections.abc import Iterable
from typing import Any, SupportsFloat, SupportsInt

from numpy.typing import NDArray

from . import _core
from ._types import Shape, Text
"""


def _accepted(arg: spec.Parameter) -> str:
    special = {"Expression": "_core.Expression", "Dim": "Shape", "Device": "Text", "str": "Text", "bool": "bool"}
    general = "_core._Handle" if arg.is_handle else "SupportsFloat" if arg.base[0] == "f" else "SupportsInt"
    item = "Iterable[str]" if arg.base == "argv" else special.get(arg.base, general)
    if arg.is_array:
        item = "NDArray[Any]" if arg.mutable and not arg.is_handle else f"Iterable[{item}]"
    return item + " | None" * arg.nullable


def _returned(function: Function) -> str:
    result = function.target.returns
    if result is None:
        return "None"
    if result.is_array and not result.is_handle:
        return "NDArray[Any]"
    special = {
        "Expression": f"_core.{function.result_class[1]}",
        "Dim": "tuple[tuple[int, ...], int]",
        **{"Device": "str", "str": "str", "bool": "bool", "f32": "float", "f64": "float"},
    }
    item = special.get(result.base, "_core._Handle" if result.is_handle else "int")
    return f"list[{item}]" if result.is_array else item


def _declaration(function: Function) -> str:
    types = {function.sources[arg.name]: _accepted(arg) for arg in function.target.args if arg.name in function.sources}
    listed = ", ".join(
        f"{name}: {types.get(name, 'SupportsInt')}" + (f" = {default}" if default else "")
        for name, default in function.parameters.items()
    )
    return f"def {function.name}({listed}) -> {_returned(function)}:\n    {function.doc or function.target.doc!r}\n"


def stub(module: Module) -> str:
    constants = "".join(f"{name}: int\n" for name in module.constants)
    return "\n".join([PREAMBLE, constants, *map(_declaration, module.functions)])
