"""Writes the weight files in this directory with the safetensors package. Needs numpy and ml_dtypes too."""

from pathlib import Path
from typing import Any

import numpy as np  # type: ignore[import-not-found, unused-ignore]
from ml_dtypes import bfloat16  # type: ignore[import-not-found, unused-ignore]
from safetensors.numpy import save_file  # type: ignore[import-not-found, unused-ignore]


def counting(shape: tuple[int, ...], dtype: Any) -> Any:
    """0.5, 1.5, ... with the last axis fastest."""
    return (np.arange(np.prod(shape)) + 0.5).reshape(shape).astype(dtype)


for name, dtype in {"f32": np.float32, "f16": np.float16, "bf16": bfloat16, "f64": np.float64}.items():
    tensors = {
        "encoder.weight": counting((2, 3), dtype),
        "encoder.bias": counting((2,), dtype),
        "words": counting((3, 2), dtype),
        "cube": counting((2, 3, 2), dtype),
        "position_ids": np.arange(3),
    }
    save_file(tensors, Path(__file__).with_name(f"{name}.safetensors"), metadata={"format": "pt"})
