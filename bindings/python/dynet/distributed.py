"""Data-parallel training: each of the processes that `mpirun` starts trains one model on its own share of the data.

A program that is started alone is a group of one, in which these calls change nothing. All ranks make the same calls in
the same order, apart from `rank`, `size` and `bytes_contributed`. If they do not, all get a `RuntimeError`.
"""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import Any, overload

import numpy as np
from _dynet import ParameterCollection, Trainer, _abi
from _dynet._checkpoints import _handles
from _dynet._model import handle_of
from numpy.typing import ArrayLike, NDArray

__all__ = ["attach", "broadcast", "bytes_contributed", "finish", "join", "leave", "rank", "size", "sum"]


def join() -> None:
    """All ranks continue with rank 0's initializers, while each has its own dropout masks and noise.

    Python's `random` and NumPy's generators stay as they are. A second call does nothing.
    """
    _abi.JoinGroup()


def leave() -> None:
    """Leaves the group, and blocks until all ranks have left. A normal exit calls it, but `os._exit` does not."""
    _abi.LeaveGroup()


def rank() -> int:
    """Returns the rank of this process, counted from 0."""
    return _abi.GetGroupRank()


def size() -> int:
    """Returns the number of ranks."""
    return _abi.GetGroupSize()


def broadcast(model: ParameterCollection) -> None:
    """Gives all ranks the weights of rank 0. The names and shapes must be the same on all."""
    _abi.BroadcastParameterCollection(handle_of(model))


def attach(trainer: Trainer) -> None:
    """From now on, `update` first sums the gradients of all ranks, and all ranks save its checkpoints together."""
    if not isinstance(trainer, Trainer):
        raise TypeError(f"attach: expected a Trainer, got {trainer!r}")
    _abi.AttachTrainer(trainer._handle)


def finish(trainers: Trainer | Iterable[Trainer]) -> None:
    """Keeps a rank that has no more data in step with the others.

    It takes part in the others' updates, sums and checkpoints, with zeros, until all have called this. It follows their
    learning rates.
    """
    _abi.FinishInGroup(_handles(trainers))


@overload
def sum(numbers: float) -> float: ...
@overload
def sum(numbers: Sequence[float] | NDArray[Any]) -> NDArray[np.float64]: ...
def sum(numbers: Any) -> ArrayLike:
    """Returns the sum over all ranks of a number, or of each in a list or an array. There are at most 2**20."""
    given = np.asarray(numbers)
    if given.dtype.kind not in "biuf":
        raise TypeError(f"sum: expected a number, or a list or an array of them, got {numbers!r}")
    sums = given.astype(np.float64).flatten()
    _abi.SumOverGroup(sums)
    return sums.reshape(given.shape) if given.ndim > 0 else float(sums[0])


def bytes_contributed() -> int:
    """Returns the number of bytes that this rank has contributed to collective operations."""
    return _abi.GetGroupBytesContributed()
