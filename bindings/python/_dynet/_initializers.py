"""Parameter initializers."""

from __future__ import annotations

from typing import Any

import numpy as np

from . import _abi
from ._dlpack import to_array
from ._types import Handle, Text

__all__ = [
    "ConstInitializer",
    "FromFileInitializer",
    "GlorotInitializer",
    "IdentityInitializer",
    "NormalInitializer",
    "NumpyInitializer",
    "PyInitializer",
    "SaxeInitializer",
    "UniformInitializer",
]


class PyInitializer:
    """The base of the initializers."""

    __slots__ = ("_handle",)
    _handle: Handle

    def __init__(self) -> None:
        raise AssertionError("PyInitializer is only a base class")


class NormalInitializer(PyInitializer):
    """Draws from a normal distribution."""

    __slots__ = ()

    def __init__(self, mean: float = 0, var: float = 1) -> None:
        self._handle = _abi.CreateParameterInitNormal(mean, var)


class UniformInitializer(PyInitializer):
    """Draws uniformly between `-scale` and `scale`."""

    __slots__ = ()

    def __init__(self, scale: float) -> None:
        self._handle = _abi.CreateParameterInitUniform(-scale, scale)


class ConstInitializer(PyInitializer):
    """Sets every element to `c`."""

    __slots__ = ()

    def __init__(self, c: float) -> None:
        self._handle = _abi.CreateParameterInitConst(c)


class GlorotInitializer(PyInitializer):
    """Draws uniformly, scaled by the sum of the axis sizes. With `is_lookup`, that sum excludes the row count."""

    __slots__ = ()

    def __init__(self, is_lookup: bool = False, gain: float = 1.0) -> None:
        self._handle = _abi.CreateParameterInitGlorot(is_lookup, gain)


class IdentityInitializer(PyInitializer):
    """The identity, for square matrices."""

    __slots__ = ()

    def __init__(self) -> None:
        self._handle = _abi.CreateParameterInitIdentity()


class SaxeInitializer(PyInitializer):
    """A random orthogonal matrix times `scale`, for square matrices."""

    __slots__ = ()

    def __init__(self, scale: float = 1.0) -> None:
        self._handle = _abi.CreateParameterInitSaxe(scale)


class FromFileInitializer(PyInitializer):
    """Reads values in column-major order from a text file, when a parameter is created."""

    __slots__ = ()

    def __init__(self, fname: Text) -> None:
        self._handle = _abi.CreateParameterInitFromFile(fname)


class NumpyInitializer(PyInitializer):
    """Copies the values of an array into a dense parameter."""

    __slots__ = ()

    def __init__(self, array: Any) -> None:
        self._handle = _abi.CreateParameterInitFromVector(to_array(array))


def initializer(init: object, last_extent: float, scale: float, mean: float, std: float) -> PyInitializer:
    """What the `init` of `add_parameters` represents, unless it is an array."""
    match init:
        case PyInitializer():
            return init
        case int() | float() | np.integer() | np.floating():
            return ConstInitializer(float(init))
        case None | "glorot":
            return GlorotInitializer()
        case "uniform":
            return UniformInitializer(scale)
        case "normal":
            return NormalInitializer(mean, std**2)
        case "identity":
            return IdentityInitializer()
        case "he":
            return NormalInitializer(0, 1 / (2 * last_extent))
    raise ValueError(
        f"expected an initializer, a number, an array, 'glorot', 'uniform', 'normal', 'identity' or 'he', got {init!r}"
    )
