"""Converts the tensors of other libraries to NumPy arrays."""

from __future__ import annotations

from typing import Any

import numpy as np

from . import _core
from ._types import Array

_CPU_DEVICE = 1


class _WideningExporter:
    """Exports a tensor as it is, except that bfloat16, which NumPy rejects, becomes float32."""

    def __init__(self, tensor: Any) -> None:
        self._tensor = tensor

    def __dlpack__(self, **options: Any) -> Any:
        capsule = self._tensor.__dlpack__(**options)
        widened = _core._read_bfloat16(capsule)
        return capsule if widened is None else widened.__dlpack__(**options)


def is_tensor(data: Any) -> bool:
    """Returns whether `data` is read through DLPack. A tensor on another device is left to its own `__array__`."""
    if isinstance(data, np.ndarray | np.generic) or not hasattr(data, "__dlpack__"):
        return False
    return not hasattr(data, "__array__") or data.__dlpack_device__()[0] == _CPU_DEVICE


def import_tensors(data: Any) -> Any:
    """Replaces each DLPack tensor by an array, also within nested lists."""
    if isinstance(data, list):
        return [item if isinstance(item, np.ndarray) else import_tensors(item) for item in data]
    if is_tensor(data):
        return np.from_dlpack(_WideningExporter(data))
    return np.asarray(data) if hasattr(data, "__dlpack__") else data


def to_array(data: Any) -> Array:
    """`np.asarray` that also takes DLPack tensors and lists of them."""
    is_tensor_list = isinstance(data, list) and len(data) > 0 and is_tensor(data[0])
    return np.asarray(import_tensors(data) if is_tensor_list or is_tensor(data) else data)
