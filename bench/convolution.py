#!/usr/bin/env python3
"""Times forward plus backward of convolutions and pooling beside PyTorch, on one core in one run.

Each figure is the best of several interleaved runs. We get sentences one at a time and PyTorch gets them as a padded
batch. PyTorch runs in its default layout and with channels last, and the faster counts.
Exits 1 if a row is below its target or the two disagree on the sum of the result.
"""

import argparse
import math
import os
import random
import re
import subprocess
import sys
import time
from collections.abc import Callable
from dataclasses import dataclass

import torch
from compare import PEER_ENV
from torch.nn import functional


@dataclass(frozen=True)
class Case:
    operation: str
    channels: int
    maps: int
    window: tuple[int, ...]
    # Of an image, or empty for sentences.
    sizes: tuple[int, ...] = ()
    batch: int = 32
    stride: int = 1
    groups: int = 1
    padded: bool = True
    target: float = 1

    @property
    def name(self) -> str:
        parts = [self.operation, "x".join(map(str, self.sizes)) or "text", f"{self.channels}>{self.maps}"]
        parts += ["w" + "x".join(map(str, self.window)), f"b{self.batch}"]
        parts += [f"s{self.stride}"] * (self.stride > 1) + [f"g{self.groups}"] * (self.groups > 1)
        return " ".join(parts)

    @property
    def wants_input_gradient(self) -> bool:
        """A first layer does not."""
        return self.channels > 3

    @property
    def lengths(self) -> list[int]:
        """Like English sentences: 19 words on average, with a deviation of 9."""
        draws = random.Random(1)
        return [max(5, round(draws.gammavariate(4.5, 19 / 4.5))) for _ in range(self.batch)]


CASES = [
    *(
        Case("conv_nd", channels, maps, (window,), target=2)
        for channels, maps in ((50, 50), (128, 128), (300, 100), (300, 300))
        for window in (3, 5)
    ),
    Case("conv2d", 100, 100, (4,), padded=False, target=2),
    Case("filter1d_narrow", 100, 100, (4,), padded=False, target=2),
    Case("conv_sequences", 100, 100, (3,), target=2),
    Case("conv_nd", 128, 128, (3,), batch=1),
    Case("conv_nd", 256, 256, (7,), groups=256),
    *(Case("conv_nd", n, n, (3, 3), (size, size), 8) for size in (28, 56) for n in (32, 64, 128)),
    Case("conv_nd", 64, 64, (3, 3), (28, 28), 1),
    Case("conv_nd", 32, 64, (5, 5), (28, 28), 8),
    Case("conv_nd", 64, 128, (3, 3), (56, 56), 8, stride=2),
    Case("conv_nd", 64, 64, (1, 1), (56, 56), 8),
    Case("conv_nd", 128, 128, (1, 1), (28, 28), 8),
    Case("conv_nd", 256, 256, (3, 3), (7, 7), 8),
    Case("conv_nd", 1, 32, (5, 5), (28, 28)),
    Case("conv_nd", 3, 32, (3, 3), (32, 32)),
    Case("conv_nd", 3, 64, (7, 7), (224, 224), 2, stride=2),
    Case("conv_nd", 64, 64, (3, 3), (56, 56), 8, groups=64),
    Case("conv_nd", 32, 64, (3, 3), (28, 28), 8, groups=32),
    Case("conv_nd", 128, 128, (3, 3), (28, 28), 8, groups=32),
    Case("conv_nd", 16, 32, (3, 3, 3), (16, 16, 16), 2),
    Case("max", 64, 64, (2, 2), (28, 28), stride=2, padded=False),
    Case("max", 64, 64, (3, 3), (56, 56), 8, stride=2),
    Case("max", 16, 16, (2, 2, 2), (16, 16, 16), 8, stride=2, padded=False),
    Case("average", 64, 64, (2, 2), (28, 28), stride=2, padded=False),
    Case("average", 64, 64, (3, 3), (28, 28), 8),
    Case("average", 512, 512, (7, 7), (7, 7), padded=False),
]


def pattern(*shape: int) -> torch.Tensor:
    """The same numbers as in convolution.cc."""
    return ((torch.arange(math.prod(shape)) ** 2 % 1009) / 1009 - 0.25).reshape(shape)


def operands(case: Case) -> tuple[torch.Tensor, torch.Tensor]:
    """Sentences become images of one row, which is how PyTorch convolves them, and which lets channels come last."""
    weights = pattern(case.maps, case.channels // case.groups, *case.window)
    if case.sizes:
        return pattern(case.batch, case.channels, *case.sizes), weights
    if case.operation == "filter1d_narrow":
        weights = pattern(case.maps, *case.window, case.channels).transpose(1, 2)
    by_words = case.operation in ("filter1d_narrow", "conv_sequences")
    batch = torch.zeros(case.batch, case.channels, 1, max(case.lengths))
    for sentence, length in zip(batch, case.lengths, strict=True):
        sentence[:, 0, :length] = pattern(length, case.channels).T if by_words else pattern(case.channels, length)
    return batch, weights.unsqueeze(2)


def layer(case: Case, x: torch.Tensor, weights: torch.Tensor) -> torch.Tensor:
    window = weights.shape[2:]
    padding = [size // 2 * case.padded for size in window]
    operation: Callable[..., torch.Tensor]
    if case.operation == "max":
        operation = getattr(functional, f"max_pool{len(window)}d")
        return operation(x, window, case.stride, padding)
    if case.operation == "average":
        operation = getattr(functional, f"avg_pool{len(window)}d")
        return operation(x, window, case.stride, padding, count_include_pad=False)
    operation = getattr(functional, f"conv{len(window)}d")
    return operation(x, weights, None, case.stride, padding, 1, case.groups)


def time_pytorch(case: Case, layout: torch.memory_format, seconds: float) -> tuple[float, float]:
    """Returns the seconds of a pass, and the sum of the results that are not due to padded sentences."""
    x, weights = (tensor.contiguous(memory_format=layout) for tensor in operands(case))
    x.requires_grad_(case.wants_input_gradient)
    weights.requires_grad_()
    times: list[float] = []
    while len(times) < 3 or sum(times) < seconds:
        start = time.perf_counter()
        y = layer(case, x, weights)
        y.sum().backward()
        times.append(time.perf_counter() - start)
    if case.sizes:
        return min(times), y.sum().item()
    lost = x.shape[-1] - y.shape[-1]
    return min(times), sum(row[..., : length - lost].sum().item() for row, length in zip(y, case.lengths, strict=True))


def time_ours(case: Case, program: str, seconds: float) -> tuple[float, float]:
    def shape(sizes: tuple[int, ...], batch: int = 1) -> str:
        return "{" + ",".join(map(str, sizes)) + f"X{batch}}}"

    inputs = [shape(case.sizes, case.batch)] if case.sizes else [shape((length,)) for length in case.lengths]
    settings = [case.channels, case.maps, case.groups, case.stride, int(case.padded), int(case.wants_input_gradient)]
    command = [program, str(seconds), case.operation, *map(str, settings), shape(case.window), *inputs]
    best, total = subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True).stdout.split()
    return float(best), float(total)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("program", help="the build of convolution.cc")
    parser.add_argument("--rows", default="", help="a regular expression that picks rows by name")
    parser.add_argument("--rounds", type=int, default=3)
    parser.add_argument("--seconds", type=float, default=0.1, help="of each run")
    options = parser.parse_args()
    if not PEER_ENV.items() <= os.environ.items():
        os.execve(sys.executable, [sys.executable, *sys.argv], os.environ | PEER_ENV)
    os.sched_setaffinity(0, {max(os.sched_getaffinity(0))})
    torch.set_num_threads(1)

    failed = False
    print(f"{'':44}{'ours, ms':>10}{'PyTorch':>10}{'ch. last':>10}{'ratio':>8}")
    for case in (case for case in CASES if re.search(options.rows, case.name)):
        layouts = torch.contiguous_format, torch.channels_last_3d if len(case.window) == 3 else torch.channels_last
        rounds = [
            [time_ours(case, options.program, options.seconds)]
            + [time_pytorch(case, layout, options.seconds) for layout in layouts]
            for _ in range(options.rounds)
        ]
        (ours, total), (plain, expected), (last, _) = (min(runs) for runs in zip(*rounds, strict=True))
        ratio = min(plain, last) / ours
        verdict = "  below the target" if ratio < case.target else ""
        if not math.isclose(total, expected, rel_tol=1e-4):
            verdict = f"  wrong: {total}, not {expected}"
        failed |= bool(verdict)
        print(f"{case.name:44}{ours * 1e3:10.3f}{plain * 1e3:10.3f}{last * 1e3:10.3f}{ratio:8.2f}{verdict}", flush=True)
    return int(failed)


if __name__ == "__main__":
    sys.exit(main())
