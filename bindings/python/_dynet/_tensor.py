"""Tensors, which hold values outside the graph."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

import numpy as np

from . import _abi, _operations
from ._types import Array, Handle

__all__ = ["Tensor"]


def array_shape(dims: tuple[int, ...], batch: int) -> tuple[int, ...]:
    """NumPy sees a batch of more than 1 as a last axis."""
    return (*dims, batch) if batch > 1 else dims


def read(tensor: Handle) -> Array:
    """Returns a copy in the tensor's shape: of float32, or of uint32 for indices."""
    holds_indices = _abi.GetTensorElementType(tensor) == _operations.U32
    numbers = _abi.EvaluateTensorAsIndexArray(tensor) if holds_indices else _abi.EvaluateTensorAsArray(tensor)
    return numbers.reshape(array_shape(*_abi.GetTensorDim(tensor)), order="F")


def tensor_of(handle: Handle) -> Tensor:
    return Tensor(read(handle), handle)


class Tensor:
    """A value from `Expression.tensor_value`, or indices into one.

    It owns its numbers. `np.asarray` and any `from_dlpack` give views of them that keep them alive, whatever becomes of
    the graph. `argmax`, `topk` and sampling read the node, and so need it to exist.
    """

    __slots__ = ("_handle", "_numbers")

    def __init__(self, numbers: Array, handle: Handle | None = None) -> None:
        self._numbers, self._handle = numbers, handle

    def __str__(self) -> str:
        return f"<Dynet Tensor:{'float' if self._numbers.dtype.kind == 'f' else 'int'}>"

    def as_numpy(self) -> Array:
        """Returns a new array of float64, or of int64 for indices, shaped like `Expression.npvalue`."""
        return self._numbers.astype(np.float64 if self._numbers.dtype.kind == "f" else np.int64)

    def argmax(self, dim: int = 0, num: int = 1) -> Tensor:
        """Returns the indices of the `num` largest elements along axis `dim`, whose size becomes `num`."""
        return self._choose(_abi.EvaluateTensorArgmax, dim, num)

    def categorical_sample_log_prob(self, dim: int = 0, num: int = 1) -> Tensor:
        """Returns `num` samples from the softmax along axis `dim`, whose size becomes `num`."""
        return self._choose(_abi.SampleTensorCategoricalLogProb, dim, num)

    def topk(self, dim: int = 0, num: int = 1) -> tuple[Tensor, Tensor]:
        """Returns the `num` largest along axis `dim`, and their indices."""
        return self._choose(_abi.EvaluateTensorTopk, dim, num), self.argmax(dim, num)

    def _choose(self, choose: Callable[[Handle, int, int], Array], axis: int, count: int) -> Tensor:
        if self._handle is None:
            raise ValueError("only the tensor of an expression can be chosen from")
        try:
            dims, batch = _abi.GetTensorDim(self._handle)
        except ValueError:
            raise RuntimeError("the tensor is stale: its node has left the graph") from None
        chosen = choose(self._handle, axis, count)
        dims = tuple(int(count) if i == axis else extent for i, extent in enumerate(dims))
        return Tensor(chosen.reshape(array_shape(dims, batch), order="F"))

    def __array__(self, dtype: Any = None, copy: bool | None = None) -> Array:
        return np.array(self._numbers, dtype) if copy else np.asarray(self._numbers, dtype)

    def __dlpack__(self, **options: Any) -> Any:
        return self._numbers.__dlpack__(**options)

    def __dlpack_device__(self) -> tuple[int, int]:
        return self._numbers.__dlpack_device__()
