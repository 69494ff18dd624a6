"""Turns a page's blocks into programs, and runs them. CONTRIBUTING.md gives the rules."""

import re
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from pages import ROOT, Block, Page

TIME_LIMIT_S = 300


@dataclass(frozen=True)
class Language:
    file: str
    #: A shell command that builds and runs the file.
    command: str
    #: Tells the compiler, or at least the reader, where a block came from.
    marker: str
    #: A program in which the blocks' lines that match `imports` replace IMPORTS, and their other lines BLOCKS.
    frame: str = "BLOCKS"
    imports: str = "(?!)"
    #: Each block opens a scope that lasts to the end, so that it sees earlier names and may also declare them anew.
    scope: tuple[str, str] = ("", "")


_C_FRAME = """#include <assert.h>
#include <dynet_c/api.h>
#include <stdio.h>
#include <stdlib.h>
IMPORTS
int main(void) {
  dynetDynetParams_t *settings;
  if (dynetCreateDynetParams(&settings) || dynetInitialize(settings)) return 1;
BLOCKS
  char message[4096];
  size_t room = sizeof message;
  uint32_t kind;
  if (dynetGetErrorKind(&kind) || dynetGetMessage(message, &room) || kind) return fputs(message, stderr), 1;
}
"""
_CPP_HEADERS = sorted(header.name for header in (ROOT / "core/include/dynet").glob("*.h"))
_CPP_FRAME = """#include <cassert>
HEADERS
IMPORTS
using namespace dynet;
int main(int argc, char** argv) {
  initialize(argc, argv);
BLOCKS
}
""".replace("HEADERS", "\n".join(f"#include <dynet/{name}>" for name in _CPP_HEADERS))
_RUST_FRAME = """#![allow(unused_imports, unused_variables)]
use dynet::*;
fn main() -> std::result::Result<(), Box<dyn std::error::Error>> {
    initialize(&mut DynetParams::new()?)?;
BLOCKS
    Ok(())
}
"""
_GO_FRAME = """package main
import "dynet"
IMPORTS
func check(err error) {
	if err != nil {
		panic(err)
	}
}
func must[T any](value T, err error) T {
	check(err)
	return value
}
func blocks() error {
BLOCKS
	return nil
}
func main() {
	check(dynet.Initialize(must(dynet.NewDynetParams())))
	check(blocks())
}
"""
_BRACES, _LINE = ("{\n", "}\n"), '#line {line} "{page}"'
_WARNINGS = "-Wall -Werror -Wno-unused"

LANGUAGES = {
    "c": Language(
        "page.c",
        f"cc -std=c99 {_WARNINGS} page.c $(pkg-config --cflags --libs dynet_c) -lm && ./a.out",
        _LINE,
        _C_FRAME,
        "#include",
        _BRACES,
    ),
    "cpp": Language(
        "page.cc",
        f"c++ -std=c++17 {_WARNINGS} page.cc $(pkg-config --cflags --libs dynet) -pthread && ./a.out --dynet-seed 1",
        _LINE,
        _CPP_FRAME,
        "#include",
        _BRACES,
    ),
    "go": Language(
        "page.go",
        "cd $(mktemp -d go-XXX) && go mod init page && cp ../page.go ."
        f" && go mod edit -require dynet@v0.0.0 -replace 'dynet={ROOT}/bindings/go' && go run .",
        "//line {page}:{line}",
        _GO_FRAME,
        "import ",
        _BRACES,
    ),
    "python": Language("page.py", f"'{sys.executable}' page.py", "# {page}:{line}"),
    "rust": Language(
        "page.rs",
        "cd $(mktemp -d rust-XXX) && cargo init -q --vcs none --name page && cp ../page.rs src/main.rs"
        f" && cargo add -q --offline --path '{ROOT}/bindings/rust' && cargo run -q --offline",
        "// {page}:{line}",
        _RUST_FRAME,
        scope=_BRACES,
    ),
    "sh run": Language(
        "page.sh", f"PATH='{Path(sys.executable).parent}':$PATH bash -e -o pipefail page.sh", "# {page}:{line}"
    ),
}


def _framed(blocks: list[Block], language: Language, page: Path) -> str:
    imported = re.compile(f"^{language.imports}.*", re.MULTILINE)
    opening, closing = language.scope
    body = "".join(
        f"{opening}{language.marker.format(page=page, line=block.line)}\n{imported.sub('', block.text)}\n"
        for block in blocks
    )
    imports = dict.fromkeys(line for block in blocks for line in imported.findall(block.text))
    return language.frame.replace("IMPORTS", "\n".join(imports)).replace("BLOCKS", body + closing * len(blocks))


def _programs(page: Page) -> Iterator[tuple[Language, str]]:
    for kind in dict.fromkeys(block.kind for block in page.blocks if block.kind in LANGUAGES):
        language, blocks = LANGUAGES[kind], [block for block in page.blocks if block.kind == kind]
        whole = [block for block in blocks if re.search(r"^(int|fn|func) main\(", block.text, re.MULTILINE)]
        yield from ((language, block.text) for block in whole)
        if fragments := [block for block in blocks if block not in whole]:
            yield language, _framed(fragments, language, page.path)


def _shell(command: str, directory: str, stdin: str = "") -> subprocess.CompletedProcess[str]:
    return subprocess.run(
        ["bash", "-c", command], cwd=directory, input=stdin, capture_output=True, text=True, timeout=TIME_LIMIT_S
    )


def _contains(whole: str, part: str) -> bool:
    return " ".join(part.split()) in " ".join(whole.split())


def _fault_of_listing(block: Block, printed: str, directory: str) -> str:
    """For a block that is not run."""
    if source := block.kind.partition(" from=")[2]:
        is_there = (ROOT / source).is_file() and _contains((ROOT / source).read_text(), block.text)
        return "" if is_there else f"this does not stand in {source}"
    if block.kind == "output":
        return "" if _contains(printed, block.text) else f"the page's programs print something else:\n{printed}"
    if block.kind == "sh":
        return _shell("bash -n", directory, block.text).stderr
    return "" if block.kind in {"text", "mermaid"} else f"nothing checks a block of the kind '{block.kind}'"


def faults(page: Page) -> Iterator[str]:
    with tempfile.TemporaryDirectory() as directory:
        # The pages use these names for the installed library's directory and for the repository.
        _shell('ln -s "$(pkg-config --variable=libdir dynet_c)/.." PREFIX', directory)
        Path(directory, "CHECKOUT").symlink_to(ROOT)
        printed = ""
        for language, source in _programs(page):
            Path(directory, language.file).write_text(source)
            done = _shell(language.command, directory)
            printed += done.stdout
            if done.returncode != 0:
                yield f"{language.file} failed with {done.returncode}:\n{done.stdout}{done.stderr}"
        for block in page.blocks:
            if block.kind not in LANGUAGES and (fault := _fault_of_listing(block, printed, directory)):
                yield f"line {block.line}: {fault}"
