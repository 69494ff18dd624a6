#!/usr/bin/env python3
"""Times each case of operations.cc beside PyTorch, on one core, and lists them from our worst ratio to our best.

Both sides run the operation, a dot product with fixed weights and a backward pass. They take turns, and each figure is
the best of three. PyTorch's tensors have our memory layout, and so our axes in reverse. For large operands, the last
column is the time of our pass in copies of them, which shows how far it is from the speed of memory.
"""

import argparse
import os
import re
import subprocess
import sys
import time
import warnings
from collections.abc import Callable
from typing import Any

from compare import PEER_ENV

if any(os.environ.get(name) != value for name, value in PEER_ENV.items()):
    os.execve(sys.executable, [sys.executable, *sys.argv], os.environ | PEER_ENV)

import torch
from torch.nn import functional

Peer = Callable[..., Any]


def sparsemax(x: Any) -> Any:
    ordered = x.sort(descending=True).values
    thresholds = (ordered.cumsum(-1) - 1) / torch.arange(1, x.shape[-1] + 1)
    return (x - thresholds.gather(-1, (ordered > thresholds).sum(-1, keepdim=True) - 1)).relu()


def sparse_product(x: Any, values: Any, indices: Any, on_left: bool) -> Any:
    """Only the dense operand gets a gradient here, which spares PyTorch a part of our work."""
    columns, share = values.shape
    offsets = torch.arange(columns + 1) * share
    dense = x.T if on_left else x
    matrix = torch.sparse_csr_tensor(offsets, indices.flatten(), values.detach().flatten(), (columns, len(dense)))
    return (matrix @ dense).T if on_left else matrix @ dense


def layer_norm(x: Any, gain: Any, bias: Any) -> Any:
    return functional.layer_norm(x, gain.shape, gain, bias)


# A name such as "softmax/0" is looked up whole, and then without its suffix, in which case a function that takes `d`
# gets the axis. Those that take `ids` get the list of indices.
PEERS: dict[str, Peer] = {
    **{
        name: getattr(torch, name)
        for name in "square sqrt abs exp log erf lgamma sin cos tan asin acos atan sinh cosh tanh asinh atanh".split()
    },
    **{name: getattr(functional, name) for name in "leaky_relu gelu elu selu silu softsign".split()},
    "cube": lambda x: x**3,
    "acosh": lambda x: (x + 1).acosh(),
    "logistic": torch.sigmoid,
    "log_sigmoid": functional.logsigmoid,
    "rectify": torch.relu,
    "flip_gradient": torch.neg,
    "round": torch.round,
    "scale": lambda x: x * 3,
    "cast": lambda x: x.half().float(),
    "dropout": functional.dropout,
    "noise": lambda x: x.add(torch.randn_like(x), alpha=0.5),
    "add": torch.add,
    "cmult": torch.mul,
    "cdiv": torch.div,
    "max": torch.maximum,
    "logaddexp": torch.logaddexp,
    "pairwise_rank_loss": lambda x, y: (y - x + 1).relu(),
    "less": lambda x, y: x * (x < y),
    "pow": torch.pow,
    "sum": lambda x, y, z: x + y + z,
    "logsumexp": lambda *xs: torch.stack(xs).logsumexp(0),
    "sum_elems": torch.sum,
    "std_elems": lambda x: x.std(correction=0),
    "l2_norm": torch.linalg.vector_norm,
    "dot_product": lambda x, y: x.flatten() @ y.flatten(),
    "squared_distance": lambda x, y: functional.mse_loss(x, y, reduction="sum"),
    "l1_distance": lambda x, y: functional.l1_loss(x, y, reduction="sum"),
    "huber_distance": lambda x, y: functional.huber_loss(x, y, reduction="sum", delta=1.345),
    "binary_log_loss": lambda x, y: functional.binary_cross_entropy(x, y, reduction="sum"),
    "sum_dim": lambda x, d: x.sum(d),
    "mean_dim": lambda x, d: x.mean(d),
    "moment_dim": lambda x, d: (x**3).mean(d),
    "var_dim": lambda x, d: x.var(d, correction=0),
    "std_dim": lambda x, d: x.std(d, correction=0),
    "prod_dim": lambda x, d: (x + 0.5).prod(d),
    "max_dim": lambda x, d: x.max(d).values,
    "logsumexp_dim": lambda x, d: x.logsumexp(d),
    "cumsum": lambda x, d: x.cumsum(d),
    "sum_batches": lambda x: x.sum(0),
    "softmax": lambda x, d: x.softmax(d),
    "log_softmax": lambda x, d: x.log_softmax(d),
    "pickneglogsoftmax": lambda x, ids: functional.cross_entropy(x, ids[: len(x)], reduction="none"),
    "hinge": lambda x, ids: functional.multi_margin_loss(x, ids, reduction="none"),
    "sparsemax": sparsemax,
    "layer_norm": layer_norm,
    "layer_norm_dim": layer_norm,
    "layer_norm_dim/1": lambda x, gain, bias: layer_norm(x.T, gain.flatten(), bias.flatten()).T,
    "weight_norm": lambda w, gain: w * (gain / torch.linalg.vector_norm(w)),
    "topk": lambda x, d: x.topk(min(x.shape[d] // 2, 10), d).values,
    "topk/vocabulary": lambda x: x.topk(5).values,
    "sort": lambda x, d: x.sort(d, descending=True).values,
    "kmax_pooling": lambda x: x.gather(0, x.topk(3, 0).indices.sort(0).values),
    "gather": lambda x, indices, d: x.gather(d, indices),
    "select_rows": lambda x, ids: x.index_select(1, ids),
    "select_cols": lambda x, ids: x.index_select(0, ids),
    "pick": lambda x, ids: x.gather(1, ids[:, None]),
    "pick_range": lambda x, d: x.narrow(d, 1, x.shape[d] - 2),
    "concatenate": lambda x, d: torch.cat([x, x], d),
    "strided_select": lambda x: x[::2, ::2],
    "transpose": lambda x: x.T,
    "transpose/rotate": lambda x: x.permute(2, 0, 1),
    "transpose/outer": lambda x: x.permute(1, 0, 2),
    "product": lambda w, x: x @ w,
    "affine_transform": lambda bias, w, x: torch.addmm(bias, x, w),
    "contract3d_1d": lambda a, v: v @ a.flatten(1),
    "sparse_matmul/right": lambda x, values, indices: sparse_product(x, values, indices, False),
    "sparse_matmul/left": lambda x, values, indices: sparse_product(x, values, indices, True),
    "inverse": torch.linalg.inv,
    "logdet": torch.logdet,
    "circ_conv": lambda u, v: torch.fft.irfft(torch.fft.rfft(u) * torch.fft.rfft(v)),
}
AXES: dict[str, int | tuple[int, int]] = {"1": -2, "middle": -2, "thin1": -2, "ends": (0, 2)}


def operand(text: str, limit: int) -> Any:
    shape = [int(extent) for extent in reversed(re.findall(r"\d+", text))]
    if text.startswith("#"):
        return torch.randint(limit, shape)
    return torch.empty(shape).uniform_(0.05, 0.95).requires_grad_()


def seconds_per_pass(once: Callable[[], object]) -> float:
    def run(passes: int) -> float:
        start = time.perf_counter()
        for _ in range(passes):
            once()
        return (time.perf_counter() - start) / passes

    run(1)
    passes = 1 + int(1e-3 / run(1))
    return min(run(passes) for _ in range(3))


def time_peer(name: str, operands: list[Any], ids: Any) -> float:
    stem, _, suffix = name.partition("/")
    peer = PEERS.get(name) or PEERS[stem]
    takes = peer.__code__.co_varnames if hasattr(peer, "__code__") else ()
    extras = {key: value for key, value in {"d": AXES.get(suffix, -1), "ids": ids}.items() if key in takes}
    weights = torch.rand(peer(*operands, **extras).numel())

    def once() -> None:
        for x in operands:
            x.grad = None
        (peer(*operands, **extras).reshape(-1) @ weights).backward()

    return seconds_per_pass(once)


def time_copy(operands: list[Any]) -> float:
    source = torch.ones(sum(x.numel() for x in operands))
    target = torch.empty_like(source)
    return seconds_per_pass(lambda: target.copy_(source))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("program", help="the build of operations.cc")
    parser.add_argument("--only", default="", help="a regular expression for 'NAME SIZE'")
    options = parser.parse_args()
    torch.set_num_threads(1)
    warnings.filterwarnings("ignore", "Sparse")
    listing = subprocess.run([options.program, "list"], check=True, capture_output=True, text=True).stdout
    rows = []
    with subprocess.Popen([options.program], stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as ours:
        assert ours.stdin and ours.stdout
        for index, line in enumerate(listing.splitlines()):
            name, size, n, m, *shapes = line.split()
            if not re.search(options.only, f"{name} {size}"):
                continue
            print(index, file=ours.stdin, flush=True)
            own = float(ours.stdout.readline())
            operands = [operand(shape, int(n)) for shape in shapes]
            peer = time_peer(name, operands, torch.randint(int(n), (int(m),)))
            copies = f"{own / time_copy(operands):.1f}" if max(x.numel() for x in operands) >= 1e6 else ""
            rows.append((peer / own, name, " ".join(shapes), own, peer, copies))
    print(f"{'operation':22}{'operands':40}{'ours, us':>10}{'PyTorch':>10}{'ratio':>8}{'copies':>8}")
    for ratio, name, operand_text, own, peer, copies in sorted(rows):
        print(f"{name:22}{operand_text:40}{own * 1e6:10.1f}{peer * 1e6:10.1f}{ratio:8.2f}{copies:>8}")


if __name__ == "__main__":
    main()
