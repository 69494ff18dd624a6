"""Writes docs/reference/python.md from the module's stubs and annotated sources, or with --check compares it."""

import argparse
import ast
import re
from collections.abc import Iterator
from pathlib import Path

from generator import spec
from generator.reference import format_prose

from . import functions, stubs

PACKAGE_ROOT = Path(__file__).resolve().parents[1]
REPOSITORY_ROOT = PACKAGE_ROOT.parents[1]
OUTPUT_PATH = REPOSITORY_ROOT / "docs/reference/python.md"
INTRODUCTION = """# Python reference

*Generated from the stubs and sources in bindings/python by scripts/generate. Do not edit.*

After `import dynet as dy`, each name is an attribute of `dy`, except in the last two sections. [Python](../python.md)
explains the idioms. `Shape` is an integer or a tuple of axis sizes, `Text` is a string, bytes or a path, and `Array` is
a NumPy array."""

Definition = ast.ClassDef | ast.FunctionDef


def parse_modules() -> dict[str, ast.Module]:
    """Returns the modules by the titles of their sections."""
    operations = stubs.stub(functions.operations(spec.load(REPOSITORY_ROOT / "capi/spec")))
    modules = {
        "Expressions, inputs and recurrent states": ast.parse((PACKAGE_ROOT / "_dynet/_core.pyi").read_text()),
        "Operations": ast.parse(operations),
    }
    for path in sorted(PACKAGE_ROOT.glob("_dynet/_[a-z]*.py")):
        module = ast.parse(path.read_text())
        if list_exported_definitions(module) and get_exported_names(module):
            modules[re.split(r"[.:,]", ast.get_docstring(module) or path.stem)[0]] = module
    for name, file in {"dynet.distributed": "dynet/distributed.py", "dynet_config": "dynet_config/__init__.py"}.items():
        modules[f"`{name}`"] = ast.parse((PACKAGE_ROOT / file).read_text())
    return modules


def get_exported_names(module: ast.Module) -> list[str] | None:
    for node in module.body:
        if isinstance(node, ast.Assign) and ast.unparse(node.targets[0]) == "__all__":
            return list(ast.literal_eval(node.value))
    return None


def list_public_definitions(body: list[ast.stmt]) -> list[Definition]:
    """Overloads and property setters have no docstring, and are left out."""
    definitions = [node for node in body if isinstance(node, Definition)]
    return [node for node in definitions if not node.name.startswith("_") and ast.get_docstring(node)]


def list_exported_definitions(module: ast.Module) -> list[Definition]:
    names = get_exported_names(module)
    if names is None:
        return list_public_definitions(module.body)
    return [
        node for node in module.body if isinstance(node, Definition) and node.name in names and ast.get_docstring(node)
    ]


def format_signature(name: str, function: ast.FunctionDef) -> str:
    if any(ast.unparse(decorator) == "property" for decorator in function.decorator_list):
        return name
    parameters = re.sub(r"^(self|cls)\b(, )?", "", ast.unparse(function.args))
    result = ast.unparse(function.returns) if function.returns and not function.name.startswith("__") else "None"
    text = f"{name}({parameters})" + (f" -> {result}" if result != "None" else "")
    # The private subclasses of `Expression` add only `set` or `set_index`.
    text = re.sub(r"\b_[a-z]\w*Expression( \| _\w+Expression)?", "Expression", text.replace("_core.", ""))
    return text.replace("SupportsInt", "int").replace("SupportsFloat", "float")


def format_docstring(node: Definition) -> str:
    return format_prose(" ".join((ast.get_docstring(node) or "").split()), {})


class ClassIndex:
    """All classes of the package. The members of a private class appear under its exported subclasses."""

    def __init__(self, modules: list[ast.Module]) -> None:
        self._classes = {
            node.name: node for module in modules for node in module.body if isinstance(node, ast.ClassDef)
        }
        self._exported_names = {name for module in modules for name in get_exported_names(module) or ()}

    def list_ancestors(self, node: ast.ClassDef) -> Iterator[ast.ClassDef]:
        """Yields the base classes, up to and including the first exported ones."""
        for name in (ast.unparse(base).removeprefix("_core.") for base in node.bases):
            if name in self._classes:
                yield self._classes[name]
                if name not in self._exported_names:
                    yield from self.list_ancestors(self._classes[name])

    def format_class(self, node: ast.ClassDef) -> list[str]:
        blocks = [f"### `{node.name}`"]
        methods = {item.name: item for item in node.body if isinstance(item, ast.FunctionDef)}
        if constructor := methods.get("__init__") or methods.get("__new__"):
            blocks.append(f"`{format_signature(node.name, constructor)}`")
        description = format_docstring(node)
        members = {member.name: member for member in list_public_definitions(node.body)}
        for base in dict.fromkeys(self.list_ancestors(node)):
            if base.name in self._exported_names:
                description += f" It has the methods of [`{base.name}`](#{base.name.lower()})."
            else:
                for member in list_public_definitions(base.body):
                    members.setdefault(member.name, member)
        return [*blocks, description, format_functions(list(members.values()))]


def format_functions(definitions: list[Definition]) -> str:
    return "\n".join(
        f"- `{format_signature(node.name, node)}`\\\n  {format_docstring(node)}"
        for node in definitions
        if isinstance(node, ast.FunctionDef)
    )


def format_page() -> str:
    modules = parse_modules()
    sources = sorted(PACKAGE_ROOT.glob("_dynet/_[a-z]*.py*"))
    index = ClassIndex([ast.parse(path.read_text()) for path in sources])
    blocks = [INTRODUCTION]
    for title, module in modules.items():
        definitions = list_exported_definitions(module)
        blocks += [f"## {title}", format_functions(definitions)]
        blocks += [
            block for node in definitions if isinstance(node, ast.ClassDef) for block in index.format_class(node)
        ]
    return "\n\n".join(filter(None, blocks)) + "\n"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--check", action="store_true", help="change nothing; exit with 1 if the page differs")
    check, page = parser.parse_args().check, format_page()
    if OUTPUT_PATH.exists() and OUTPUT_PATH.read_text() == page:
        return
    name = OUTPUT_PATH.relative_to(REPOSITORY_ROOT)
    if check:
        raise SystemExit(f"{name} differs from the Python sources; run scripts/generate")
    OUTPUT_PATH.write_text(page)
    print(f"wrote {name}")


if __name__ == "__main__":
    main()
