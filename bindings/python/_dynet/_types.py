"""Names for the types that many functions take or give."""

import os
from collections.abc import Iterable
from typing import Any, SupportsInt, TypeAlias

import numpy as np

from ._core import _Handle as Handle

__all__ = ["Array", "Handle", "Shape", "Text"]

Array: TypeAlias = np.ndarray[Any, np.dtype[Any]]
Shape: TypeAlias = SupportsInt | Iterable[SupportsInt]
#: A name or a path.
Text: TypeAlias = str | bytes | os.PathLike[str]
