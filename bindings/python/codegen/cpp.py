"""The C++ source of a module: for each function, convert the arguments, call C and convert the result."""

import json

from generator import spec

from .functions import BATCH, GRAPH, WRITING_ACCESS, Function, Module


def _handle(parameter: spec.Parameter) -> str:
    return f"dynet{parameter.base}_t"


def _list(arg: spec.Parameter) -> str:
    """The class that holds an array argument."""
    if arg.is_handle:
        return f"List<{_handle(arg)}*, to_handle<{_handle(arg)}>>"
    item = spec.SCALARS[arg.base]
    if arg.mutable or arg.base == "u8":
        return f"Memory<{item}>" if arg.mutable else f"Memory<const {item}>"
    return "Floats" if arg.base == "f32" else f"List<{item}>"


def _convert(function: Function, arg: spec.Parameter) -> tuple[str, str]:
    """A statement, and what is then passed to C."""
    if arg.base == GRAPH:
        return "", "graph.handle"
    source, names = function.sources[arg.name], list(function.parameters)
    if source not in names:
        return "", source
    given, local = f"in[{names.index(source)}]", f"c_{arg.name}"
    if arg.is_array:
        given = f"or_empty({given})" if arg.nullable else given
        if arg.base != "Expression":
            statement = f"{_list(arg)} {local}({given});"
        else:
            statement = f"const Operands {local}(graph, {given});"
            statement += f" {local}.require_one();" if function.is_operation and not arg.nullable else ""
        return statement, f"{local}.data(), {local}.size()"
    if arg.base == "str":
        return f"const Text {local}({given}, {json.dumps(arg.nullable)});", f"{local}.get()"
    if arg.base == "argv":
        return f"Words {local}({given});", f"{local}.get()"
    if arg.base == "Dim":
        batch = f", to<uint32_t>(in[{names.index(BATCH)}])" if BATCH in names else ""
        return f"const Dim {local}({given}{batch});", f"{local}.get()"
    if arg.base == "Device":
        value = f"to_device({given}, {json.dumps(arg.nullable)})"
    elif arg.is_handle:
        value = f"operand(graph, {given})" if arg.base == "Expression" else f"to_handle<{_handle(arg)}>({given})"
        value = f"{given}.object == Py_None ? nullptr : {value}" if arg.nullable else value
    else:
        value = f"to_bool({given})" if arg.base == "bool" else f"to<{spec.SCALARS[arg.base]}>({given})"
    return f"const auto {local} = {value};", local


def _result(function: Function, arguments: list[str]) -> str:
    """An expression that makes the call and gives a `Ref`."""
    result, name = function.target.returns, function.target.name
    if result is None:
        return f"check({name}({', '.join(arguments)})), none()"
    handle, own = _handle(result), f"own<dynetDelete{result.base}, {_handle(result)}>"
    if result.is_buffer:
        read = f"[&](auto* items, size_t* size) {{ return {name}({', '.join([*arguments, 'items, size'])}); }}"
        if result.base == "str":
            return f"read_text({read})"
        if result.base == "Expression":
            return f"read_expressions(graph, {read})"
        if result.is_handle:
            return f"read_handles<{handle}, dynetDelete{result.base}>({read}, {own})"
        return f"read_array<{spec.SCALARS[result.base]}>({read})"
    constness = "const " if result.is_const else ""
    c_type = f"{constness}{handle}*" if result.is_handle else spec.SCALARS[result.base]
    value = f"get<{c_type}>({', '.join([name, *arguments])})"
    forms = {
        "Expression": f"wrap(graph, {value}, expression_types.{function.result_class[0]})",
        "Dim": f"from_dim({value})" if result.borrowed else f"from_owned_dim({value})",
        "Device": f"from_device({value})",
        "bool": f"Ref(PyBool_FromLong({value}))",
    }
    wrapped = f"wrap_handle({value}, nullptr)" if result.borrowed else f"{own}({value})"
    return forms.get(result.base, wrapped if result.is_handle else f"from({value})")


def _definition(function: Function) -> str:
    converted = [_convert(function, arg) for arg in function.target.args]
    lines = [statement for statement, _ in converted if statement]
    lines += ["const Exclusive alone;"] if function.is_exclusive else []
    lines += ["invalidate_parameter_caches();"] if function.target.access in WRITING_ACCESS else []
    lines.append(f"return {_result(function, [passed for _, passed in converted])};")
    if any(arg and arg.base in (GRAPH, "Expression") for arg in [*function.target.args, function.target.returns]):
        lines.insert(0, "const Graph& graph = own_graph();")
    listed = ", ".join(name + (f"={default}" if default else "") for name, default in function.parameters.items())
    body = "".join(f"      {line}\n" for line in lines)
    doc = json.dumps(function.doc, ensure_ascii=False)
    return f'    define("{function.name}({listed})", {doc}, [](const Call& in) {{\n{body}    }}),\n'


def source(name: str, module: Module) -> str:
    constants = "".join(
        f'  checked(PyModule_AddIntConstant(module, "{key}", {value}));\n' for key, value in module.constants.items()
    )
    return f"""// Generated from capi/spec. Do not edit.
#include "expression.h"
#include "lock.h"
#include "module.h"

#pragma GCC diagnostic ignored "-Wunused-parameter"
#pragma GCC diagnostic ignored "-Wunused-variable"

void dynet::python::add_{name}(PyObject* module) {{
{constants}  add_functions(module, {{
{"".join(map(_definition, module.functions))}  }});
}}
"""
