"""Writes the spec as JSON, for bindings outside this repository. docs/binding-a-language.md has the format."""

import json

from .c_headers import signature
from .spec import SCALARS, Function, Header, Parameter


def _parameter(parameter: Parameter, ownership: str) -> dict[str, object]:
    return {
        "name": parameter.name,
        "type": parameter.base,
        "array": parameter.is_array,
        "nullable": parameter.nullable,
        "mutable": parameter.mutable,
        "ownership": ownership if parameter.is_handle else None,
    }


def _argument(arg: Parameter) -> dict[str, object]:
    more = {"length": arg.length, "class": arg.subclass, "default": arg.default and arg.default.removesuffix("f")}
    return _parameter(arg, "consumed" if arg.consumed else "borrowed") | {k: v for k, v in more.items() if v}


def _function(function: Function, header: Header) -> dict[str, object]:
    result = function.returns
    return {
        "name": function.name,
        "header": f"dynet_c/{header.name}.h",
        "doc": function.doc,
        "declaration": " ".join(signature("DYNET_C_STATUS", function).split()),
        "access": function.access,
        "args": [_argument(arg) for arg in function.args],
        "result": result
        and _parameter(result, "borrowed" if result.borrowed else "owned") | {"two_call": result.is_buffer},
    }


def description(headers: list[Header]) -> str:
    functions = [_function(function, header) for header in headers for function in header.functions]
    deleters = {arg.base: f.name for header in headers for f in header.functions for arg in f.args if arg.consumed}
    tables: dict[str, list[dict[str, object]]] = {
        "scalars": [{"name": name, "c": c_type} for name, c_type in SCALARS.items()],
        "handles": [
            {"name": kind, "c": f"dynet{kind}_t", "delete": deleters.get(kind), "doc": doc}
            for header in headers
            for kind, doc in header.handles.items()
        ],
        "constants": [vars(constant) for header in headers for constant in header.constants],
        "functions": functions,
    }
    # An entry to a line keeps the differences between versions readable.
    parts = [f'"{name}": [\n' + ",\n".join(map(json.dumps, rows)) + "\n]" for name, rows in tables.items()]
    return '{\n"format": 1,\n' + ",\n".join(parts) + "\n}\n"
