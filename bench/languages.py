"""Times the BiLSTM tagger through C, Rust and Go, against the library that pkg-config finds."""

import os
import re
import subprocess
import tempfile
from pathlib import Path
from statistics import median

ROOT = Path(__file__).resolve().parents[1]
ROUNDS, SENTENCES = 15, 2400


def run(*command: str | Path, directory: Path = ROOT) -> str:
    return subprocess.run(command, cwd=directory, check=True, text=True, stdout=subprocess.PIPE).stdout


with tempfile.TemporaryDirectory() as name:
    work = Path(name)
    os.environ["LD_LIBRARY_PATH"] = run("pkg-config", "--variable=libdir", "dynet_c").strip()
    flags = run("pkg-config", "--cflags", "--libs", "dynet_c").split()
    run("cc", "-O2", "bench/tagger.c", "-o", work / "c", "-pthread", *flags)
    run("cargo", "build", "--quiet", "--release", "--example", "tagger", directory=ROOT / "bindings/rust")
    run("go", "build", "-o", work / "go", "./examples/tagger", directory=ROOT / "bindings/go")
    programs = {"C": work / "c", "Rust": ROOT / "bindings/rust/target/release/examples/tagger", "Go": work / "go"}

    # The languages take turns. The best run is merely the one with the luckiest memory layout, so the median counts.
    runs: dict[str, list[list[str]]] = {language: [] for language in programs}
    for _ in range(ROUNDS):
        for language, program in programs.items():
            runs[language].append(re.findall(r"(\d+) words/s", run(program, work / "checkpoint", str(SENTENCES), "1")))

speeds = {language: [median(map(float, phase)) for phase in zip(*own, strict=True)] for language, own in runs.items()}
print("| Language | Training, words/s | Time against C | Serving, words/s | Time against C |\n|---|---|---|---|---|")
for language, medians in speeds.items():
    cells = [f"{speed:,.0f} | {in_c / speed:.2f}" for speed, in_c in zip(medians, speeds["C"], strict=True)]
    print(f"| {language} | {' | '.join(cells)} |")
