"""Converts the float32 values of an `I8` parameter back to its integers and scales, for pickling."""

from __future__ import annotations

import json
import struct

import numpy as np

from ._types import Array

TENSOR_NAME = "values"
_MAX_INTEGER = 127


def _factor_rows(rows: Array) -> tuple[Array, Array]:
    """Returns the integers and the scale of each row, whose products are `rows`.

    Quantizing again would round again, because the largest integer of a row may be below 127. A row that has no exact
    factors, which takes a file of another program, is rounded.
    """
    magnitudes = np.abs(rows).max(axis=1)
    min_scale = np.finfo(np.float32).tiny
    scales = np.maximum(magnitudes / np.float32(_MAX_INTEGER), min_scale)
    pending = np.arange(len(rows))
    for max_integer in range(_MAX_INTEGER, 0, -1):
        for ulp_count in 0, 1, -1:
            quotients = np.maximum(magnitudes[pending] / np.float32(max_integer), min_scale)
            candidates = (quotients.view(np.int32) + np.int32(ulp_count)).view(np.float32)[:, None]
            values = rows[pending]
            is_exact = (np.rint(values / candidates) * candidates == values).all(axis=1)
            scales[pending[is_exact]] = candidates[is_exact, 0]
            pending = pending[~is_exact]
        if len(pending) == 0:
            break
    return np.rint(rows / scales[:, None]).astype(np.int8), scales


def encode_int8_file(values: Array) -> bytes:
    """Returns a safetensors file with `values` as the `I8` tensor `TENSOR_NAME`, scaled along the first axis."""
    integers, scales = _factor_rows(values.reshape(len(values), -1))
    data = scales.astype("<f4").tobytes() + integers.tobytes()
    header = {
        "__metadata__": {"dynet.format": "2", "dynet.trainers": "0"},
        f"dynet.scales:{TENSOR_NAME}": {"dtype": "F32", "shape": scales.shape, "data_offsets": [0, scales.nbytes]},
        TENSOR_NAME: {"dtype": "I8", "shape": values.shape, "data_offsets": [scales.nbytes, len(data)]},
    }
    text = json.dumps(header).encode()
    return struct.pack("<Q", len(text)) + text + data
