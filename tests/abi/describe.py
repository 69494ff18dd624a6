"""Writes the tables that functions.h declares.

Usage: describe.py SPEC_DIRECTORY OUTPUT
"""

import sys
from pathlib import Path

from generator import spec

directory, output = map(Path, sys.argv[1:])
headers = spec.load(directory)
KINDS = [kind for header in headers for kind in header.handles]
FUNCTIONS = [function for header in headers for function in header.functions]


def form_and_type(parameter: spec.Parameter) -> tuple[str, str]:
    if parameter.base in KINDS:
        return "HANDLE", "void *"
    special = {"str": ("TEXT", "char"), "argv": ("ARGV", "char *")}
    special |= dict.fromkeys(spec.CALLBACK_STRUCTS, ("CALLBACKS", "void *"))
    if parameter.base in special:
        return special[parameter.base]
    c_type = spec.SCALARS[parameter.base]
    forms = {"DYNET_C_BOOL": "BOOL", "float": "REAL", "double": "REAL"}
    return forms.get(c_type, "SIGNED" if c_type.startswith("int") else "UNSIGNED"), c_type


def row(parameter: spec.Parameter) -> str:
    form, c_type = form_and_type(parameter)
    kind = KINDS.index(parameter.base) if form == "HANDLE" else 0
    flags = (parameter.is_array, parameter.nullable, parameter.mutable, parameter.borrowed, parameter.consumed)
    subclass = f'"{parameter.subclass}"' if parameter.subclass else "NULL"
    fields = [f'"{parameter.name}"', f"ABI_{form}", f"sizeof({c_type})", kind, subclass, *map(int, flags)]
    return f"{{{', '.join(map(str, fields))}}}"


def members(function: spec.Function) -> list[str]:
    """The member of `AbiWord` that each C argument is."""
    scalars = {"BOOL": "integer", "SIGNED": "integer", "UNSIGNED": "integer", "REAL": "real"}
    found = []
    for arg in function.args:
        found += ["pointer", "integer"] if arg.is_array else [scalars.get(form_and_type(arg)[0], "pointer")]
    if function.returns:
        found += ["pointer"] * (2 if function.returns.is_buffer else 1)
    return found


lines, table = ['#include "functions.h"'], []
for function in FUNCTIONS:
    name, arity = function.name, len(function.args)
    words = ", ".join(f"words[{i}].{member}" for i, member in enumerate(members(function)))
    rows = [row(parameter) for parameter in [*function.args, function.returns] if parameter] or ["{0}"]
    lines.append(f"static DYNET_C_STATUS call_{name}(const AbiWord* words) {{ return (void)words, {name}({words}); }}")
    lines.append(f"static const AbiParameter of_{name}[] = {{{', '.join(rows)}}};")
    table.append(f'{{"{name}", call_{name}, of_{name}, {arity}, {f"of_{name} + {arity}" if function.returns else 0}}},')
lines += ["const AbiFunction abi_functions[] = {", *table, "};", f"const size_t abi_function_count = {len(table)};"]
lines += ["const char* const abi_kinds[] = {", *(f'"{kind}",' for kind in KINDS), "};"]
lines += [f"const size_t abi_kind_count = {len(KINDS)};", ""]
output.write_text("\n".join(lines))
