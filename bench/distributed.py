#!/usr/bin/env python3
"""Times distributed.c on one rank and on two, and gives what the cost model of docs/distributed.md predicts for more.

Each figure is the best of several interleaved runs. Exits 1 if two ranks are less than 1.6 times as fast as one, or
send more for a larger vocabulary.
"""

import argparse
import functools
import itertools
import math
import os
import random
import re
import statistics
import subprocess
from dataclasses import dataclass
from pathlib import Path

from corpora import EMBED, VOCAB, read_sentences, word_id

BATCH, SENTENCES, TARGET = 64, 2000, 1.6
DEALS = ("in-turn", "by-length")
DENSE_FLOATS = {"tagger": 2 * 200 * (128 + 50 + 1) + 32 * (100 + 17), "tree": 128 * (11 * 128 + 4 + 5)}
#: What the model assumes, in seconds per message and bytes per second.
NETWORKS = {"100 Gb/s": (2e-6, 10e9), "10 Gb/s": (30e-6, 1.1e9)}
COPY_BYTES_PER_S = 10e9
Figures = dict[str, float]


def measure(program: Path, data: Path, task: str, ranks: int, deal: str, vocabulary: int = VOCAB) -> Figures:
    command = ["mpirun", "-n", str(ranks), str(program), str(data), task, str(vocabulary), deal]
    as_root = {"OMPI_ALLOW_RUN_AS_ROOT": "1", "OMPI_ALLOW_RUN_AS_ROOT_CONFIRM": "1"}
    output = subprocess.run(command, env=os.environ | as_root, check=True, stdout=subprocess.PIPE, text=True).stdout
    return {key: float(value) for key, value in re.findall(r"(\w+)=(\S+)", output)}


def speed(figures: Figures) -> float:
    return figures["words_per_s"]


def word_lists(data: Path, task: str) -> list[list[int]]:
    if task == "tagger":
        return [[word_id(word) for word, _ in words] for words in read_sentences(data / "ewt-dev.tsv")[:SENTENCES]]
    lines = (data / "sst-train.txt").read_bytes().splitlines()[:SENTENCES]
    return [[word_id(word) for word in re.findall(rb"\(\d ([^()]+)\)", line)] for line in lines]


@dataclass
class CostModel:
    task: str
    corpus: list[list[int]]
    alone: Figures

    def sample(self, ranks: int) -> list[list[int]]:
        return random.sample(self.corpus, BATCH * ranks)

    def rows(self, ranks: int) -> float:
        """The corpus is too small for many ranks, so Heaps' law is fitted to 1 and 16."""
        one, many = (
            statistics.mean(len({word for words in self.sample(count) for word in words}) for _ in range(50))
            for count in (1, 16)
        )
        return float(min(one * ranks ** math.log(many / one, 16), VOCAB))

    def straggling(self, ranks: int) -> float:
        """The words in the longest of the ranks' batches, over those in a mean one."""
        batches = [sum(map(len, self.sample(1))) for _ in range(2000)]
        return statistics.mean(max(random.sample(batches, ranks)) for _ in range(2000)) / statistics.mean(batches)

    def floats(self, ranks: int) -> float:
        return DENSE_FLOATS[self.task] + EMBED * self.rows(ranks)

    def speed_up(self, ranks: int, latency: float, bandwidth: float) -> float:
        step, update, floats = self.alone["step_ms"] / 1e3, self.alone["update_ms"] / 1e3, self.floats(ranks)
        computing = self.straggling(ranks) * (step - update) + update * floats / self.floats(1)
        moving = 8 * floats * (1 / COPY_BYTES_PER_S + (ranks - 1) / ranks / bandwidth)
        return ranks * step / (computing + moving + 4 * latency * math.log2(ranks))


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("program", type=Path, help="the build of distributed.c")
    parser.add_argument("--data", type=Path, required=True, help="holds ewt-dev.tsv and sst-train.txt")
    parser.add_argument("--runs", type=int, default=3)
    parser.add_argument("--tasks", nargs="+", choices=DENSE_FLOATS, default=list(DENSE_FLOATS))
    options = parser.parse_args()
    random.seed(1)
    passed = True
    for task in options.tasks:
        run = functools.partial(measure, options.program, options.data, task)
        cases = list(itertools.product((1, 2), DEALS))
        runs = [{case: run(*case) for case in cases} for _ in range(options.runs)]
        best = {case: max((each[case] for each in runs), key=speed) for case in cases}
        alone = max((best[1, deal] for deal in DEALS), key=speed)
        larger = run(2, DEALS[0], 30 * VOCAB)
        rows = {"1 rank": alone, **{f"2 ranks, {deal}": best[2, deal] for deal in DEALS}, "30 times the rows": larger}
        print(task)
        for label, figures in rows.items():
            ratio = speed(figures) / speed(alone)
            print(f"  {label:19} {ratio:.2f}x", *(f"{key}={value:.10g}" for key, value in figures.items()))
        passed &= all(speed(best[2, deal]) >= TARGET * speed(alone) for deal in DEALS)
        passed &= larger["bytes_per_step"] <= best[2, DEALS[0]]["bytes_per_step"]
        model = CostModel(task, word_lists(options.data, task), alone)
        for ranks in (2, 8, 64):
            gains = (f"{model.speed_up(ranks, *network):.1f}x at {name}" for name, network in NETWORKS.items())
            facts = f"straggling {model.straggling(ranks):.2f}, {4e-6 * model.floats(ranks):.2f} MB"
            print(f"  predicted for {ranks} ranks: {facts},", ", ".join(gains))
    return 0 if passed else 1


if __name__ == "__main__":
    raise SystemExit(main())
