"""Each public header compiles alone and without warnings: the C ones as C99, the C++ ones as C++11."""

import re
import tempfile
from pathlib import Path

from support import CC, CXX, ROOT, run

WARNINGS = ("-Wall", "-Wextra", "-Wpedantic", "-Winvalid-pch", "-Werror")


def check_headers(compiler: str, language: str, include: Path, headers: list[Path], *options: str) -> None:
    flags = [*options, "-fsyntax-only", *WARNINGS, f"-I{include}", "-x", language]
    # The typedef is there because C forbids an empty file.
    text = "".join(f"#include <{header.relative_to(include)}>\n" for header in headers) + "typedef int end;\n"
    run(compiler, *flags, "-", stdin=text)


c_include, cxx_include = ROOT / "capi/include", ROOT / "core/include"
for header in sorted(c_include.rglob("*.h")):
    check_headers(CC, "c", c_include, [header], "-std=c99")

cxx_headers = sorted(cxx_include.rglob("*.h"))
check_headers(CXX, "c++", cxx_include, cxx_headers, "-std=c++11")
# Parsing the standard headers again for each of ours would take most of the time.
with tempfile.TemporaryDirectory() as directory:
    standard_headers = Path(directory, "standard.h")
    includes = {line for header in cxx_headers for line in re.findall(r"^#include <\w+>\n", header.read_text(), re.M)}
    standard_headers.write_text("".join(sorted(includes)))
    run(CXX, "-std=c++11", *WARNINGS, "-x", "c++-header", standard_headers)
    for header in cxx_headers:
        check_headers(CXX, "c++", cxx_include, [header], "-std=c++11", "-include", str(standard_headers))
