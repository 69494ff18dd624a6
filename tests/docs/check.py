"""The code on the named pages, or on all, runs, and what they point to exists. scripts/test-docs sets this up."""

import subprocess
import sys
from pathlib import Path

import programs
import references
from pages import ROOT, read


def faults(path: Path) -> list[str]:
    page = read(path)
    return [f"{path}: {fault}" for check in (references, programs) for fault in check.faults(page)]


def all_pages() -> list[Path]:
    command = ["git", "ls-files", "--cached", "--others", "--exclude-standard", "*.md", ":!tests/data"]
    return [ROOT / name for name in subprocess.check_output(command, cwd=ROOT, text=True).splitlines()]


if __name__ == "__main__":
    paths = [Path(name) for name in sys.argv[1:]] or all_pages()
    if found := [fault for path in paths for fault in faults(path)]:
        raise SystemExit("\n".join(found))
    print(f"{len(paths)} pages hold")
