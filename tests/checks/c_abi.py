"""DyNet's C functions are declared as DyNet has them. The libraries export what is declared, and libdynet_c no more.

Usage: c_abi.py LIBDYNET_C LIBDYNET
"""

import csv
import sys
from collections.abc import Iterator

from support import ROOT, declarations, exports, report


def faults(c_library: str, full_library: str) -> Iterator[str]:
    declared = declarations()
    with open(ROOT / "tests/data/c-abi.tsv", newline="") as table:
        for row in csv.DictReader(table, delimiter="\t", quoting=csv.QUOTE_NONE):
            name, expected = row["name"], (row["header"], row["parameters"])
            if declared.get(name) != expected:
                yield f"{name} must be declared as {expected}, and is {declared.get(name, 'missing')}"
    functions = {(name, "T") for name in declared if name.startswith("dynet")}
    for library in (c_library, full_library):
        yield from (f"{library} does not export {name}" for name, _ in functions - exports(library))
    yield from (f"{c_library} exports {name}, which is no C function" for name, _ in exports(c_library) - functions)


report(faults(*sys.argv[1:]))
