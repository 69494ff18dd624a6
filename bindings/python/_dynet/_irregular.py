"""Additional operations, whose Python arguments or results are not those of one C function."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from typing import Literal, SupportsFloat, SupportsInt, TypeAlias

import numpy as np

from . import _abi, _core, _operations
from ._core import Expression
from ._types import Array, Shape, Text

__all__ = [
    "argmax",
    "ceil",
    "conv_sequences",
    "element_type",
    "floor",
    "inputTensorTranspose",
    "needs_gradient",
    "one_hot",
    "round",
    "sparse_inputTensor",
    "topk",
]

GradientMode: TypeAlias = Literal["zero_gradient", "straight_through_gradient"]


def _choose(
    name: str, mode: GradientMode, zero: Callable[[Expression], Expression], through: Callable[[Expression], Expression]
) -> Callable[[Expression], Expression]:
    if mode not in ("zero_gradient", "straight_through_gradient"):
        raise ValueError(f"{name}: expected 'zero_gradient' or 'straight_through_gradient', got {mode!r}")
    return zero if mode == "zero_gradient" else through


def argmax(x: Expression, gradient_mode: GradientMode) -> Expression:
    """Returns a one-hot vector for the first maximum."""
    forms = _abi.ApplyArgmaxWithZeroGradientMode, _abi.ApplyArgmaxWithStraightThroughGradientMode
    return _choose("argmax", gradient_mode, *forms)(x)


def round(x: Expression, gradient_mode: GradientMode) -> Expression:
    """Rounds halves away from zero."""
    forms = _abi.ApplyRoundWithZeroGradientMode, _abi.ApplyRoundWithStraightThroughGradientMode
    return _choose("round", gradient_mode, *forms)(x)


def ceil(x: Expression, gradient_mode: GradientMode) -> Expression:
    """Rounds up."""
    forms = _abi.ApplyCeilWithZeroGradientMode, _abi.ApplyCeilWithStraightThroughGradientMode
    return _choose("ceil", gradient_mode, *forms)(x)


def floor(x: Expression, gradient_mode: GradientMode) -> Expression:
    """Rounds down."""
    forms = _abi.ApplyFloorWithZeroGradientMode, _abi.ApplyFloorWithStraightThroughGradientMode
    return _choose("floor", gradient_mode, *forms)(x)


def one_hot(d: SupportsInt, idx: SupportsInt | Iterable[SupportsInt], device: Text = "") -> Expression:
    """Returns a vector of `d` zeros with a one at `idx`. A list of indices returns a batch."""
    return _abi.ApplyOneHot(d, idx if isinstance(idx, Iterable) else [idx], device)


def inputTensorTranspose(
    val: Sequence[SupportsFloat] | Array, dim: Shape | None = None, batch_size: int = 1, device: Text = ""
) -> _core._vecInputExpression:
    """Returns an input from flat data, in column-major order. Without `dim` it is a vector."""
    return _operations._input(len(val) if dim is None else dim, val, device, batch_size)


def sparse_inputTensor(
    idxs: Sequence[Sequence[int] | Array],
    values: Iterable[SupportsFloat],
    shape: Sequence[int],
    batched: bool = False,
    defval: float = 0,
    device: Text = "",
) -> Expression:
    """Returns an input filled with `defval`, except for `values` at `idxs`, which has one list of indices per axis.

    If `batched`, the last axis is the batch.
    """
    offsets = np.ravel_multi_index(tuple(np.asarray(axis, np.int64) for axis in idxs), shape, order="F")
    dim, batch_size = (shape[:-1] or 1, shape[-1]) if batched else (shape, 1)
    return _operations._sparse_input(dim, offsets, values, defval, device, batch_size)


def topk(x: Expression, k: SupportsInt, d: SupportsInt = 0, descending: bool = True) -> tuple[Expression, Expression]:
    """Returns the `k` largest or smallest elements along axis `d`, best first, and their indices, of type `U32`."""
    indices = _operations.topk_indices(x, k, d, descending)
    return _operations.gather(x, indices, d), indices


def conv_sequences(
    x: Expression,
    lengths: Sequence[SupportsInt] | Array,
    f: Expression,
    stride: Iterable[SupportsInt],
    padding: Iterable[SupportsInt],
    dilation: Iterable[SupportsInt] | None = None,
    groups: SupportsInt = 1,
) -> tuple[Expression, list[int]]:
    """Applies `conv_nd` to each sequence, with time as the last sliding axis. Returns the frames and their lengths.

    The batch elements of `x` are the frames of all sequences, one sequence after another, and so are the result's.
    """
    new_lengths = np.empty(len(lengths), np.uint32)
    return _abi.ApplyConvSequences(x, lengths, f, stride, padding, dilation, groups, new_lengths), new_lengths.tolist()


def element_type(x: Expression) -> int:
    """Returns the element type, such as `F32`."""
    return _abi.GetExpressionElementType(x)


def needs_gradient(x: Expression) -> bool:
    """Returns whether a gradient of `x` can reach a parameter."""
    return _abi.DoesExpressionNeedGradient(x)
