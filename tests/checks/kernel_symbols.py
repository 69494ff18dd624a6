"""The kernels of one instruction set share no weak function with another set or with the rest of the library.

The linker keeps one copy of such a function, so a processor could be handed instructions that it lacks.
"""

import argparse

from support import report, symbols


def weak_functions(objects: list[str]) -> set[str]:
    # Clang adds its terminate helper to every object, and it holds nothing but two calls.
    return {name for name, kind in symbols(objects, "--defined-only") if kind == "W"} - {"__clang_call_terminate"}


parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("--kernels", nargs="+", action="append", required=True, help="the objects of one set")
parser.add_argument("--rest", nargs="+", required=True, help="all other objects")
options = parser.parse_args()

seen = weak_functions(options.rest)
shared: set[str] = set()
for objects in options.kernels:
    own = weak_functions(objects)
    shared |= own & seen
    seen |= own
report(f"shared: {name}" for name in shared)
