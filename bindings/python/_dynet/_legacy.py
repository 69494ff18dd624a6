"""Deprecated names, which only old programs use."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from typing import Any, Generic, NoReturn, TypeVar

import numpy as np

from ._core import Expression
from ._operations import nobackprop

__all__ = [
    "FloatValue",
    "FloatVectorValue",
    "UnsignedValue",
    "UnsignedVectorValue",
    "const_parameter",
    "inputMatrix",
    "matInput",
    "parameter",
]

_has_warned = False


def parameter(*args: Expression) -> Any:
    """Returns its argument, or a tuple of several, because a parameter is already an expression."""
    global _has_warned
    if not _has_warned:
        print("The dy.parameter(...) call is DEPRECATED: a parameter can be used wherever an expression can.")
        _has_warned = True
    return args[0] if len(args) == 1 else args


def const_parameter(*args: Expression) -> Any:
    """Returns `nobackprop` of its argument, or a list for several arguments."""
    return nobackprop(args[0]) if len(args) == 1 else list(map(nobackprop, args))


def matInput(d1: int, d2: int) -> NoReturn:
    """Raises an exception, because DyNet 2.1 has removed it."""
    raise DeprecationWarning("matInput is gone; use zeros or inputTensor")


def inputMatrix(v: Iterable[float], d: tuple[int, ...]) -> NoReturn:
    """Raises an exception, because DyNet 2.1 has removed it."""
    raise DeprecationWarning("inputMatrix is gone; use inputTensor")


def _unsigned(number: float) -> int:
    if not 0 <= int(number) < 2**32:
        raise OverflowError(f"expected 0 to {2**32 - 1}, got {number}")
    return int(number)


def _single(number: float) -> float:
    return float(np.float32(float(number)))


Number = TypeVar("Number", int, float)


class _Box(Generic[Number]):
    _convert: Callable[[float], Number]
    _number: Number

    def __init__(self, val: float = 0) -> None:
        self.set(val)

    def set(self, val: float) -> None:
        """Replaces the number."""
        self._number = self._convert(val)

    def get(self) -> Number:
        """Returns the number."""
        return self._number


class _ListBox(Generic[Number]):
    _convert: Callable[[float], Number]
    _numbers: list[Number]

    def __init__(self, vals: Iterable[float]) -> None:
        self.set(vals)

    def set(self, newval: Iterable[float]) -> None:
        """Replaces the numbers."""
        self._numbers = list(map(self._convert, newval))

    def get(self) -> list[Number]:
        """Returns a copy of the numbers."""
        return list(self._numbers)

    def size(self) -> int:
        """Returns the number of values."""
        return len(self._numbers)


class UnsignedValue(_Box[int]):
    """Holds an index."""

    _convert = staticmethod(_unsigned)


class FloatValue(_Box[float]):
    """Holds a float32."""

    _convert = staticmethod(_single)


class UnsignedVectorValue(_ListBox[int]):
    """Holds indices."""

    _convert = staticmethod(_unsigned)


class FloatVectorValue(_ListBox[float]):
    """Holds float32 numbers."""

    _convert = staticmethod(_single)
