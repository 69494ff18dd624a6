"""The C ABI differs from its baseline only by additions, as libabigail sees it.

libabigail reads debugging information, which the library is built without. So it is given a stand-in with the same
soname, an empty body for each function in the headers and a variable for each constant. c_abi.py checks that the
library exports exactly those functions.

Usage: abi_stability.py SONAME [--update]
"""

import re
import subprocess
import sys
import tempfile
from pathlib import Path

from support import CC, ROOT, declarations, run

BASELINE = ROOT / "capi/baseline.abi"
SONAME, *OPTIONS = sys.argv[1:]

# Each of these must be noticed, or the comparison proves nothing.
BREAKS = {
    "a wider argument": ("dynetResetRng(uint32_t", "dynetResetRng(uint64_t"),
    "another kind of handle": ("dynetDeleteDim(dynetDim_t", "dynetDeleteDim(dynetDict_t"),
    "a lost const": ("dynetCloneDim(const ", "dynetCloneDim("),
    "a lost function": ("dynetFreezeDict", "dynetStopDict"),
    "a longer struct": ("void* data;", "void* data; int more;"),
    "another constant": ("value_DYNET_C_TRUE = 1", "value_DYNET_C_TRUE = 2"),
}


def stand_in() -> str:
    headers = "".join(path.read_text() for path in sorted((ROOT / "capi/include/dynet_c").glob("*.h")))
    lines = [(ROOT / "capi/include/dynet_c/callbacks.h").read_text()]
    lines += re.findall(r"^typedef struct \w+ \w+;", headers, re.MULTILINE)
    for name, value in re.findall(r"^#define (DYNET_C_\w+) (\(?-?\d+\)?)$", headers, re.MULTILINE):
        lines.append(f"enum of_{name} {{ value_{name} = {value} }} constant_{name};")
    for name, (_, parameters) in sorted(declarations().items()):
        lines.append(f"DYNET_C_STATUS {name}({parameters}) {{ return 0; }}")
    return "\n".join(lines)


def describe(source: str, output: Path) -> Path:
    library, include = output.with_suffix(".so"), ROOT / "capi/include"
    run(CC, "-g", "-shared", f"-I{include}", f"-Wl,-soname,{SONAME}", "-o", library, "-xc", "-", stdin=source)
    left_out = ("architecture", "comp-dir-path", "corpus-path", "elf-needed", "parameter-names", "show-locs")
    run("abidw", *(f"--no-{part}" for part in left_out), "--type-id-style", "hash", "--out-file", output, library)
    return output


def differences(description: Path) -> str:
    command = ["abidiff", "--no-added-syms", "--harmless", str(BASELINE), str(description)]
    done = subprocess.run(command, capture_output=True, text=True)
    return f"abidiff gave {done.returncode}:\n{done.stdout}{done.stderr}" if done.returncode != 0 else ""


with tempfile.TemporaryDirectory() as directory:
    source = stand_in()
    present = describe(source, Path(directory, "present.abi"))
    if found := differences(present):
        raise SystemExit(found)
    for change, (old, new) in BREAKS.items():
        if not differences(describe(source.replace(old, new), Path(directory, "broken.abi"))):
            raise SystemExit(f"the comparison overlooks {change}")
    if OPTIONS == ["--update"]:
        BASELINE.write_text(present.read_text())
