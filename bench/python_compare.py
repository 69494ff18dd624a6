"""Times this interpreter's `dynet` beside dynet38. Exits with 1 if a row is short of its target.

Ours runs with default settings. The peer runs with automatic batching off and on, and its better time counts.
"""

import argparse
import math
import os
import re
import subprocess
import sys
from pathlib import Path

from compare import PEER_ENV

WORKLOADS = str(Path(__file__).with_name("python_workloads.py"))
IMPORT = "import numpy, time; start = time.perf_counter(); import dynet; print(time.perf_counter() - start)"
#: The calls that add more than one node, or none.
COMPOUND = "add_input|inputTensor|npvalue"


def run(python: str, *arguments: str) -> str:
    environment = dict(os.environ)
    if python != sys.executable:
        environment = {key: value for key, value in environment.items() if key != "PYTHONPATH"} | PEER_ENV
    done = subprocess.run([python, *arguments], env=environment, capture_output=True, text=True)
    if done.returncode != 0:
        raise SystemExit(f"{python} failed: {done.stderr[-500:]}")
    return done.stdout


def best(outputs: list[str]) -> dict[str, tuple[float, float]]:
    rows: dict[str, tuple[float, float]] = {}
    for name, seconds, check in (line.split("\t") for output in outputs for line in output.splitlines()):
        rows[name] = min(rows.get(name, (math.inf, 0)), (float(seconds), float(check)))
    return rows


def is_on_target(name: str, ours: float, peer: float) -> bool:
    if name.startswith("call"):
        return ours <= peer and (ours < 150e-9 or bool(re.search(COMPOUND, name)))
    return ours < 0.03 if name == "import" else peer / ours >= (5 if name.startswith("load") else 3)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("peer", help="a Python interpreter that has dynet38")
    parser.add_argument("--data", required=True, help="a directory that holds ewt-dev.tsv and sst-train.txt")
    parser.add_argument("--only", default="", help="regular expression on the rows' names")
    parser.add_argument("--runs", type=int, default=2)
    parser.add_argument("--cores", type=int, default=1, help="dynet38 uses one whatever this is")
    options = parser.parse_args()
    os.sched_setaffinity(0, sorted(os.sched_getaffinity(0))[-options.cores :])
    ours: list[str] = []
    theirs: list[str] = []
    for _ in range(options.runs):
        arguments = WORKLOADS, options.data, options.only
        ours.append(run(sys.executable, *arguments))
        theirs += [run(options.peer, *arguments, "--dynet-autobatch", strategy) for strategy in "01"]
        for python, outputs in ((sys.executable, ours), (options.peer, theirs)) * bool(
            re.search(options.only, "import")
        ):
            outputs.append(f"import\t{float(run(python, '-c', IMPORT))}\t0")
    print(f"{'':38}{'ours':>12}{'dynet38':>12}{'ratio':>8}")
    peer_rows, short = best(theirs), 0
    for name, (seconds, check) in best(ours).items():
        peer, peer_check = peer_rows[name]
        if not math.isclose(check, peer_check, rel_tol=1e-3):
            raise SystemExit(f"{name}: the result is {check} here and {peer_check} in dynet38")
        scale, unit = (1e9, "ns") if name.startswith("call") else (1e3, "ms")
        note = "" if is_on_target(name, seconds, peer) else "  short"
        short += bool(note)
        print(f"{name:38}{seconds * scale:9.1f} {unit}{peer * scale:9.1f} {unit}{peer / seconds:8.1f}{note}")
    return 1 if short else 0


if __name__ == "__main__":
    raise SystemExit(main())
