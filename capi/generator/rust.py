"""Writes the Rust crate's declarations of the C functions, and its safe methods over bindings/rust/src/call.rs."""

from collections import defaultdict

from .c_headers import NOTICE
from .methods import BUILDERS, MODEL_KINDS, TRANSFORMER_KINDS, Method, is_path, is_written, methods, owned_kinds
from .spec import Constant, Function, Header, Parameter, snake_case

_SCALARS = {"bool": "DYNET_C_BOOL", "size": "usize", "str": "c_char", "argv": "*mut *mut c_char"}
_RENAMED = {
    "type": "element_type",
    "Clone": "TryClone",
    "Const": "Constant",
    "AdamW": "Adamw",
    "BiRNN": "Birnn",
    "ComposeBiRNN": "ComposeBirnn",
}
#: What the graph's wrapper must learn of.
_AFTERWARDS = {
    "dynetClearComputationGraph": "self.forget_all();",
    "dynetReleaseComputationGraphExcept": "self.forget_stale();",
    "dynetRevertComputationGraph": "self.forget_stale();",
    "dynetSetComputationGraphImmediateCompute": "self.is_immediate.set(on);",
}
#: Of these, docs/threads.md lets several threads use one at a time. The rest may only move between threads.
_SYNC = {"Parameter", "LookupParameter", "ParameterCollection", "Dict", "ParameterInit", *BUILDERS, *TRANSFORMER_KINDS}
#: Many handles share their objects, so `&mut` would promise nothing. The model's lock guards them.
_SHARED = {"Parameter", "LookupParameter", "ParameterCollection", "ComputationGraph", "Tensor"}


def _name(name: str) -> str:
    return snake_case(_RENAMED.get(name, name))


def _constant(constant: Constant, prefix: str) -> str:
    name = constant.name.removeprefix("DYNET_C_")
    c_type = "i32" if name in {"F32", "F16", "U32", "BF16", "I8"} else "u32"
    return f"/// {constant.doc}\npub const {prefix}{name}: {c_type} = {constant.value};"


def _c_item(parameter: Parameter) -> str:
    if parameter.is_handle:
        return f"*{'const' if parameter.is_const else 'mut'} dynet{parameter.base}_t"
    return _SCALARS.get(parameter.base, parameter.base)


def _declaration(function: Function) -> str:
    parameters = []
    for arg in function.args:
        item = _c_item(arg)
        if arg.is_buffer:
            item = f"*{'mut' if arg.mutable and not arg.is_handle else 'const'} {item}"
        parameters += [f"{_name(arg.name)}: {item}", *([f"{arg.length}: usize"] if arg.is_array else [])]
    if result := function.returns:
        parameters.append(f"{result.name}: *mut {_c_item(result)}")
        parameters += ["size: *mut usize"] if result.is_buffer else []
    return f"    /// {function.doc}\n    pub fn {function.name}({', '.join(parameters)}) -> DYNET_C_STATUS;"


def declarations(headers: list[Header]) -> str:
    blocks = [f"// {NOTICE}\nuse super::*;"]
    for header in headers:
        blocks += [_constant(constant, "DYNET_C_") for constant in header.constants]
        for kind, doc in header.handles.items():
            blocks.append(f"/// {doc}\n#[repr(C)]\npub struct dynet{kind}_t {{ _opaque: Opaque }}")
        blocks.append('extern "C" {\n' + "\n".join(map(_declaration, header.functions)) + "\n}")
    return "\n\n".join(blocks) + "\n"


def _argument(function: Function, arg: Parameter, life: str) -> tuple[str, str | None, str]:
    """The Rust type, a statement that prepares the argument, and what is passed to C."""
    name = _name(arg.name)
    if arg.is_array and arg.is_handle:
        item = f"Expression<{life}>" if arg.base == "Expression" else f"&{arg.base}"
        raw = "item.raw.cast_const()" if arg.is_const else "item.raw"
        prepare = f"let {name}: Vec<_> = {name}.iter().map(|item| {raw}).collect();"
        if arg.base == "Expression":
            prepare = f"let {name} = graph.operands({name});"
        return f"&[{item}]", prepare, f"{name}.as_ptr(), {name}.len()"
    if is_written(function, arg) and arg.is_array:
        return f"&mut [{arg.base}]", None, f"{name}.as_mut_ptr(), {name}.len()"
    if arg.is_array:
        return f"&[{arg.base}]", None, f"{name}.as_ptr(){'.cast_mut()' if arg.mutable else ''}, {name}.len()"
    if arg.base == "str":
        if is_path(arg):
            return "impl AsRef<Path>", f'let {name} = call::path({name}.as_ref(), "{name}")?;', f"{name}.as_ptr()"
        text = f"{name}.unwrap_or_default()" if arg.nullable else name
        prepare = f'let {name} = call::text({text}, "{name}")?;'
        return "Option<&str>" if arg.nullable else "&str", prepare, f"{name}.as_ptr()"
    if arg.base == "Dim":
        return "impl Into<Dim>", f"let {name} = {name}.into().handle()?;", f"{name}.raw"
    if arg.is_handle:
        owned = f"&{'mut ' if arg.mutable and arg.base not in _SHARED else ''}{arg.base}"
        forms = {"Expression": f"Expression<{life}>", "Device": "Device", "ComputationGraph": f"&{life} {arg.base}"}
        form = forms.get(arg.base, owned)
        if arg.nullable:
            return f"Option<{form}>", None, f"{name}.map_or(null_mut(), |given| given.raw)"
        return form, None, f"{name}.raw"
    return {"size": "usize"}.get(arg.base, arg.base), None, f"{name}.into()" if arg.base == "bool" else name


def _graph_of(method: Method, in_graph: bool) -> str | None:
    """An expression for the graph that the call uses."""
    if method.receiver and method.owner == "ComputationGraph":
        return "self"
    if in_graph or method.owner == "Expression":
        return "self.graph"
    for arg in method.args:
        if arg.base == "ComputationGraph":
            return arg.name
        if arg.base == "Expression":
            return f'call::graph_of({arg.name}, "{arg.name}")?' if arg.is_array else f"{_name(arg.name)}.graph"
    return None


def _models_of(arg: Parameter, name: str) -> str:
    if arg.is_array:
        return f"{name}.iter().map(|item| &item.models)"
    return f"{name}.map(|given| &given.models)" if arg.nullable else f"[&{name}.models]"


def _scope(method: Method, graph: str | None, this: str) -> list[str]:
    """Statements that define `models`, which the call locks."""
    reached = [
        _models_of(arg, this if arg is method.receiver else _name(arg.name))
        for arg in method.function.args
        if arg.base in MODEL_KINDS
    ]
    if method.function.access == "record":
        return [f"let graph = {graph};"]
    if graph:
        first = "&*self" if method.name == "Clear" else graph
        return [f"let graph = {first};", *(f"graph.adopt({each});" for each in reached), "let models = graph.models();"]
    if method.owner == "Tensor":
        return ["let models = self.owner.models();"]
    if not reached and method.owner == "ParameterCollection":
        return ["let models = Models::fresh();"]
    return [f"let models = Models::default(){''.join(f'.with({each})' for each in reached)};"]


def _result(result: Parameter, graph: str | None, life: str) -> tuple[str, str]:
    """The Rust type, and how it is made from `out`."""
    kind = result.base
    if kind == "str":
        return "String", "Ok(call::string(out))"
    if not result.is_handle:
        scalar = {"size": "usize"}.get(kind, kind)
        return f"Vec<{scalar}>" if result.is_array else scalar, "Ok(out != 0)" if kind == "bool" else "Ok(out)"
    if kind == "Dim":
        return kind, "Dim::read(out)" if result.borrowed else "Dim::take(out)"
    if kind == "Tensor" and graph:
        return f"Tensor<{life}>", "Ok(Tensor { raw: out, owner: Owner::Graph(graph) })"
    if kind == "Tensor":
        return "Tensor<'_>", "Ok(Tensor { raw: out, owner: Owner::Models(&self.models) })"
    form, make = kind, f"{kind} {{ raw: out{', models: models.clone()' if kind in MODEL_KINDS else ''} }}"
    if kind == "ComputationGraph":
        make = "ComputationGraph::own(out)"
    if kind == "Expression":
        form, make = f"Expression<{life}>", "graph.keep(out)"
    if result.is_array:
        return f"Vec<{form}>", f"Ok(out.into_iter().map(|out| {make}).collect())"
    return form, f"Ok({make})"


def _receiver(method: Method) -> str:
    if method.owner in {"Expression", "Device"}:
        return "self"
    changes = method.receiver and method.receiver.mutable and method.owner not in _SHARED
    return "&mut self" if changes or method.name == "Clear" else "&self"


def _method(method: Method, in_graph: bool = False) -> str:
    """`in_graph` makes it a method of a builder that is in a graph."""
    function, graph = method.function, _graph_of(method, in_graph)
    this = "self.builder" if in_graph else "self"
    declares_life = not in_graph and method.owner != "Expression" and graph not in {None, "self"}
    life = "'_" if graph == "self" else "'g"
    kinds = {each.base for each in (*method.args, function.returns) if each}
    if method.owner in TRANSFORMER_KINDS and "Expression" not in kinds:
        # Only the graph's argument would name the lifetime.
        declares_life, life = False, ""
    args = [_argument(function, arg, life) for arg in method.args]
    parameters = [_receiver(method)] if method.receiver else []
    parameters += [f"{_name(arg.name)}: {form}" for arg, (form, _, _) in zip(method.args, args, strict=True)]
    passed = [*([f"{this}.raw"] if method.receiver else []), *(c for _, _, c in args)]
    body = [*_scope(method, graph, this), *(prepare for _, prepare, _ in args if prepare)]

    result = function.returns
    helper, outputs = (
        ("run", []) if not result else ("array", ["out", "size"]) if result.is_buffer else ("value", ["out"])
    )
    closure = f"|{', '.join(outputs)}| unsafe {{ sys::{function.name}({', '.join(passed + outputs)}) }}"
    call = f"call::{helper}(&models, Access::{function.access.title()}, {closure})"
    if function.access == "record":
        call = f"call::record(graph, {closure})"
    form, make = _result(result, graph, life) if result else ("()", "Ok(out)")
    if method.name == "NewGraph":
        form = "InGraph<'_, 'g, Self>"
        body += [f"{call}?;", "Ok(InGraph { builder: self, graph })"]
    elif function.name == "dynetCopyRNNBuilderParameters":
        body += [f"{call}?;", "self.models = models;", "Ok(())"]
    elif afterwards := _AFTERWARDS.get(function.name):
        body += [f"{call}?;", "drop(models);", afterwards, "Ok(())"]
    else:
        body += [call] if make == "Ok(out)" else [f"let out = {call}?;", make]

    name = _name(method.name) or "new"
    head = f"pub fn {name}{'<' + life + '>' if declares_life else ''}({', '.join(parameters)}) -> Result<{form}> {{"
    lines = [f"/// {function.doc}", f'#[doc(alias = "{function.name}")]', head, *(f"    {s}" for s in body), "}"]
    return "\n".join(f"    {line}" if method.owner else line for line in lines)


def _owned_type(kind: str, doc: str) -> str:
    models = "\n    pub(crate) models: Models," if kind in MODEL_KINDS else ""
    sync = f"\nunsafe impl Sync for {kind} {{}}" if kind in _SYNC else ""
    return f"""/// {doc}
#[derive(Debug)]
pub struct {kind} {{
    pub(crate) raw: *mut sys::dynet{kind}_t,{models}
}}

unsafe impl Send for {kind} {{}}{sync}

impl Drop for {kind} {{
    fn drop(&mut self) {{
        unsafe {{ sys::dynetDelete{kind}(self.raw) }};
    }}
}}"""


def safe_layer(headers: list[Header]) -> str:
    blocks = [f"// {NOTICE}\nuse crate::call::{{self, Access, Models}};\nuse crate::graph::Owner;"]
    blocks[0] += "\nuse crate::{sys, ComputationGraph, Device, Dim, Expression, InGraph, Result, Tensor};"
    blocks[0] += "\nuse std::{path::Path, ptr::null_mut};"
    blocks += [_constant(each, "") for header in headers if header.name != "status" for each in header.constants]
    blocks += [_owned_type(kind, doc) for kind, doc in owned_kinds(headers).items()]
    impls: dict[str, list[str]] = defaultdict(list)
    for method in methods(headers):
        # A builder's settings can be changed both in and out of a graph.
        is_setting = method.owner in BUILDERS and method.name.startswith(("Set", "Disable"))
        if method.uses_builders_graph or is_setting:
            impls[f"<'g> InGraph<'_, 'g, {method.owner}>"].append(_method(method, in_graph=True))
        if not method.owner:
            blocks.append(_method(method))
        elif not method.uses_builders_graph:
            heads = {"Expression": "<'g> Expression<'g>", "Tensor": " Tensor<'_>"}
            impls[heads.get(method.owner, f" {method.owner}")].append(_method(method))
    blocks += [f"impl{head} {{\n" + "\n\n".join(items) + "\n}" for head, items in impls.items()]
    return "\n\n".join(blocks) + "\n"
