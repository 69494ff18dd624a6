"""Directories depend on each other only as docs/architecture.md shows, and vendors' code stays in its directory.

Includes show most dependencies. A call through a public header does not show there, so the objects' symbols count too.

Usage: layers.py OBJECT_OF_CORE...
"""

import graphlib
import itertools
import re
import sys
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

from support import ROOT, report, symbol_tables

INCLUDE_PATHS = ("core", "core/include", "capi", "capi/include")
#: Each pattern may occur only under its directories.
CONFINED = {
    ("core/cuda/nvidia/",): r"#\s*include\s*<(cuda|cublas|cudnn|cub/|nccl|cooperative_groups)",
    ("core/distributed/modules/",): r"#\s*include\s*<mpi\.h",
    ("core/cpu/",): r"intrin\.h|arm_neon\.h|\b_mm\d*_\w+|\b__m(128|256|512)|__builtin_(ia32|aarch64|cpu)",
    ("core/cpu/", "core/cuda/nvidia/"): r"\b(__)?asm(__)?\b",
}


def parse_allowed_directories(page: str) -> dict[str, set[str]]:
    """For each directory of the diagram, itself and all that its arrows lead to."""
    arrows = defaultdict(set)
    for line in page.partition("```mermaid")[2].partition("```")[0].splitlines():
        for users, used in itertools.pairwise(line.split("-->")):
            for user in users.split("&"):
                arrows[user.strip()] |= {directory.strip() for directory in used.split("&")}
    allowed: dict[str, set[str]] = {}
    for directory in graphlib.TopologicalSorter(arrows).static_order():
        allowed[directory] = {directory}.union(*(allowed[used] for used in arrows[directory]))
    return allowed


ALLOWED = parse_allowed_directories((ROOT / "docs/architecture.md").read_text())


def find_directory(file: str) -> str:
    return max((directory for directory in ALLOWED if file.startswith(f"{directory}/")), key=len, default="")


def dependency_faults(user: str, used: str, how: str) -> Iterator[str]:
    if find_directory(used) not in ALLOWED.get(find_directory(user), set()):
        yield f"{user} {how} {used}, and the diagram has no way there"


def source_faults(file: str, text: str) -> Iterator[str]:
    if not find_directory(file):
        yield f"{file} is in no directory of the diagram"
    for name in re.findall(r'^\s*#\s*include\s*[<"](.+?)[>"]', text, re.MULTILINE):
        candidates = (ROOT / directory / name for directory in (Path(file).parent, *INCLUDE_PATHS))
        if header := next(filter(Path.is_file, candidates), None):
            yield from dependency_faults(file, header.resolve().relative_to(ROOT).as_posix(), "includes")
    for directories, pattern in CONFINED.items():
        if not file.startswith(directories) and (found := re.search(pattern, text)):
            yield f"{file} has `{found[0]}`, which belongs in {' or '.join(directories)}"


def symbol_faults(tables: dict[str, set[tuple[str, str]]]) -> Iterator[str]:
    homes = {name: file for file, table in tables.items() for name, kind in table if kind in "BDRT"}
    for file, table in tables.items():
        for name in (name for name, kind in table if kind == "U" and name in homes):
            yield from dependency_faults(file, homes[name], f"uses {name} of")


def get_source_path(object_path: str) -> str:
    """The source of an object of core. The object of a unity group gives DIRECTORY/*.cc."""
    source = re.sub(r".*/CMakeFiles/[^/]+/(?:\./)?(.*)\.o$", r"core/\1", object_path)
    return re.sub(r"Unity/unity_([a-z]+)\d*_cxx\.cxx$", r"\1/*.cc", source)


def faults(objects: list[str]) -> Iterator[str]:
    for directory in {"core", "capi"} | {name for name in ALLOWED if not name.startswith(("core", "capi"))}:
        for path in (ROOT / directory).rglob("*"):
            if path.suffix in {".c", ".cc", ".cu", ".h"}:
                yield from source_faults(path.relative_to(ROOT).as_posix(), path.read_text())
    yield from symbol_faults({get_source_path(file): table for file, table in symbol_tables(objects).items()})


# Each of these must be noticed, or the check proves nothing.
BREACHES = {
    "an include upwards": source_faults("core/base/x.cc", '#include "graph/graph.h"'),
    "an include sideways": source_faults("core/cuda/x.cc", '#include "../cpu/cpu.h"'),
    "the engine in a client": source_faults("examples/x.cc", "#include <graph/graph.h>"),
    "the engine in a public header": source_faults("core/include/dynet/x.h", '#include "base/error.h"'),
    "a new directory": source_faults("core/new/x.cc", ""),
    "CUDA elsewhere": source_faults("core/runtime/x.cc", "#include <cuda_runtime.h>"),
    "an intrinsic elsewhere": source_faults("core/ops/x.cc", "y = _mm256_add_ps(x, x);"),
    "assembly elsewhere": source_faults("core/cuda/kernels/x.h", 'asm("exit;");'),
    "a call upwards": symbol_faults({"core/graph/x.cc": {("f", "U")}, "core/ops/x.cc": {("f", "T")}}),
}
report(f"the check overlooks {breach}" for breach, found in BREACHES.items() if not any(found))
report(faults(sys.argv[1:]))
