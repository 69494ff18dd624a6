"""Usage: python -m codegen DIRECTORY, with capi on the module path."""

import sys
from pathlib import Path

from generator import spec

from . import cpp, functions, stubs

directory = Path(sys.argv[1])
directory.mkdir(parents=True, exist_ok=True)
headers = spec.load(Path(spec.__file__).parents[1] / "spec")
operations = functions.operations(headers)
for name, module in {"operations": operations, "abi": functions.abi(headers, operations)}.items():
    (directory / f"{name}.cc").write_text(cpp.source(name, module), encoding="utf-8")
    (directory / f"_{name}.pyi").write_text(stubs.stub(module), encoding="utf-8")
