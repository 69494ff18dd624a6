"""What the checks share. CTest names the tools in the environment."""

import os
import re
import subprocess
from collections import defaultdict
from collections.abc import Iterable
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
CC, CXX = os.environ.get("CC", "cc"), os.environ.get("CXX", "c++")
NM, CMAKE = os.environ.get("NM", "nm"), os.environ.get("CMAKE", "cmake")


def run(*command: str | Path, stdin: str = "") -> str:
    """Returns the output, or ends the check with it if the command fails."""
    done = subprocess.run(command, input=stdin, capture_output=True, text=True)
    if done.returncode != 0:
        raise SystemExit(f"{' '.join(map(str, command))} failed with {done.returncode}:\n{done.stdout}{done.stderr}")
    return done.stdout


def symbol_tables(files: Iterable[str], *options: str) -> dict[str, set[tuple[str, str]]]:
    """For each file, each name without a version, and its type letter. Starting nm takes longer than a file does."""
    tables = defaultdict(set)
    listing = run(NM, "--format=posix", "--print-file-name", *options, *files)
    for file, name, kind in re.findall(r"^(.+): ([^@ ]+)\S* (\S)", listing, re.MULTILINE):
        tables[file].add((name, kind))
    return tables


def symbols(files: Iterable[str], *options: str) -> set[tuple[str, str]]:
    return set().union(*symbol_tables(files, *options).values())


def exports(library: str) -> set[tuple[str, str]]:
    return symbols([library], "--dynamic", "--defined-only")


def declarations() -> dict[str, tuple[str, str]]:
    """Each C function's header and parameters."""
    return {
        name: (header.name, " ".join(parameters.split()))
        for header in (ROOT / "capi/include/dynet_c").glob("*.h")
        for name, parameters in re.findall(r"DYNET_C_API\s+DYNET_C_STATUS\s+(\w+)\(([^)]*)\);", header.read_text())
    }


def report(faults: Iterable[str]) -> None:
    if lines := sorted(faults):
        raise SystemExit("\n".join(lines))
