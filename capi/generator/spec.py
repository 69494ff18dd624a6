"""The spec as data. docs/spec.md describes its format."""

import re
import tomllib
from dataclasses import dataclass
from pathlib import Path
from typing import Any

SCALARS = {
    "bool": "DYNET_C_BOOL",
    "i32": "int32_t",
    "u8": "uint8_t",
    "u32": "uint32_t",
    "u64": "uint64_t",
    "f32": "float",
    "f64": "double",
    "size": "size_t",
    "argv": "char **",
}
#: Plain structures of function pointers, which `callbacks.h` declares. A binding passes them by hand.
CALLBACK_STRUCTS = {"Callbacks", "Request", "BatchTask"}

_PARAMETER = re.compile(
    r"(?P<name>\w+): (?P<modifiers>(?:(?:mut|borrowed|consumed) )*)"
    r"(?:(?P<base>\w+)|\[(?P<item>\w+)(?:; (?P<length>\w+))?\])"
    r"(?P<nullable>\?)?(?: as (?P<subclass>\w+))?(?: = (?P<default>\S+))?"
)
_ACCESS_CLASSES = ("record", "read", "write", "library")
_FIELDS = {"doc", "access", "args", "returns", "call", "formula", "cpp", "manual"}


@dataclass(frozen=True)
class Parameter:
    """An argument or a result."""

    name: str
    base: str
    is_array: bool
    length: str | None
    nullable: bool
    mutable: bool
    borrowed: bool
    consumed: bool
    #: Whether what it points to is `const` in C.
    is_const: bool
    subclass: str | None
    default: str | None

    @property
    def is_handle(self) -> bool:
        return self.base[0].isupper()

    @property
    def is_buffer(self) -> bool:
        """An array or a string. As a result, it follows the two-call protocol."""
        return self.is_array or self.base == "str"


@dataclass(frozen=True)
class Function:
    name: str
    doc: str
    #: What it does to the models that its arguments reach, and so what a binding must lock.
    access: str
    args: list[Parameter]
    returns: Parameter | None
    call: str
    formula: str | None
    cpp: str
    manual: bool
    #: The name of its file, if that is in its header's directory.
    family: str


@dataclass(frozen=True)
class Constant:
    name: str
    value: int
    doc: str


@dataclass(frozen=True)
class Header:
    name: str
    doc: str
    includes: list[str]
    handles: dict[str, str]
    constants: list[Constant]
    functions: list[Function]


def snake_case(name: str) -> str:
    return re.sub(r"(?<=[a-z0-9])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z])", "_", name).lower()


def _parse_parameter(text: str, is_result: bool = False) -> Parameter:
    found = _PARAMETER.fullmatch(text)
    base = found and (found["base"] or found["item"])
    if not found or not base or not (base in SCALARS or base == "str" or base[0].isupper()):
        raise ValueError(f"cannot read the parameter '{text}'")
    modifiers = found["modifiers"].split()
    return Parameter(
        name=found["name"],
        base=base,
        is_array=found["item"] is not None,
        length=found["length"],
        nullable=found["nullable"] is not None,
        mutable="mut" in modifiers,
        borrowed="borrowed" in modifiers,
        consumed="consumed" in modifiers,
        is_const=modifiers == (["borrowed"] if is_result else []),
        subclass=found["subclass"],
        default=found["default"],
    )


def _parse_function(name: str, entry: dict[str, Any], family: str) -> Function:
    if unknown := entry.keys() - _FIELDS:
        raise ValueError(f"{name}: unknown fields {sorted(unknown)}")
    if entry.get("access") not in _ACCESS_CLASSES:
        raise ValueError(f"{name}: expected one of {_ACCESS_CLASSES} as 'access', got {entry.get('access')!r}")
    is_operation = name.startswith("dynetApply")
    args = [_parse_parameter(text) for text in entry.get("args", [])]
    returns = entry.get("returns", "newobj: Expression" if is_operation else None)
    cpp = entry.get("cpp", snake_case(name.removeprefix("dynetApply")))
    call = entry.get("call", f"{cpp}({', '.join(arg.name for arg in args)})" if is_operation else "")
    return Function(
        name=name,
        doc=entry["doc"],
        access=entry["access"],
        args=args,
        returns=_parse_parameter(returns, is_result=True) if returns else None,
        call=call,
        formula=entry.get("formula"),
        cpp=cpp,
        manual=entry.get("manual", False),
        family=family,
    )


def load(directory: Path) -> list[Header]:
    """NAME.toml describes the header NAME.h, and the files in a directory NAME add functions to it."""
    headers = []
    for path in sorted(directory.glob("*.toml")):
        entries = tomllib.loads(path.read_text())
        about = entries.pop("header")
        functions = [_parse_function(name, entry, "") for name, entry in entries.items()]
        for part in sorted(path.with_suffix("").glob("*.toml")):
            functions += [_parse_function(*item, part.stem) for item in tomllib.loads(part.read_text()).items()]
        headers.append(
            Header(
                name=path.stem,
                doc=about["doc"],
                includes=about.get("includes", []),
                handles=about.get("handles", {}),
                constants=[Constant(name, **entry) for name, entry in about.get("constants", {}).items()],
                functions=functions,
            )
        )
    return headers
