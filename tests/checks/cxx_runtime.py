"""The named binaries load with Debian 12's runtime, and export no symbol of libstdc++ but the allocation functions.

Usage: cxx_runtime.py BINARY...
"""

import re
import sys
from collections.abc import Iterator

from support import exports, report, run

#: Mangled C++ names other than operator new and operator delete, and the functions of the Itanium C++ ABI.
RUNTIME_SYMBOL = re.compile(r"_Z(?!nw|na|dl|da)|__cxa_|__gxx_")
MAX_LIBGCC_VERSION = 12


def find_faults(binary: str) -> Iterator[str]:
    headers = run("objdump", "--private-headers", binary)
    if re.search(r"NEEDED\s+libstdc\+\+", headers):
        yield f"{binary} needs the shared libstdc++"
    for version in re.findall(r"\bGCC_(\d+)\.", headers):
        if int(version) > MAX_LIBGCC_VERSION:
            yield f"{binary} needs the libgcc_s of GCC {version}"
    yield from (f"{binary} exports {name}" for name, _ in exports(binary) if RUNTIME_SYMBOL.match(name))


report(fault for binary in sys.argv[1:] for fault in find_faults(binary))
