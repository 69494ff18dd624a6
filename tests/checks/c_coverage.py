"""Every exported C function is used by a test program in C.

Operations that the spec makes from a formula are left out: nothing in them is written by hand for C, and each must have
a row among the cases in tests/ops.

Usage: c_coverage.py LIBDYNET_C PROGRAM...
"""

import sys
import tomllib

from support import ROOT, exports, report, symbols

library, *programs = sys.argv[1:]
used = {name for name, _ in symbols(programs, "--dynamic", "--undefined-only")}
for path in (ROOT / "capi/spec").rglob("*.toml"):
    used |= {name for name, entry in tomllib.loads(path.read_text()).items() if "formula" in entry}
report(f"no C test calls {name}" for name, _ in exports(library) if name not in used)
