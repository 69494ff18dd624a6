"""User-defined operations."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Any, TypeAlias

from . import _core
from ._core import Expression
from ._dlpack import to_array
from ._tensor import array_shape
from ._types import Array

__all__ = ["CustomOperation", "apply_custom"]

Dim: TypeAlias = tuple[tuple[int, ...], int]


class CustomOperation:
    """The base class of user-defined operations. Subclass it, and call an instance on expressions.

    The methods get float32 copies, shaped like `Expression.npvalue`. They must not use this thread's graph. What they
    raise comes out of the call that asked for the evaluation.
    """

    def dim_forward(self, xs: list[Dim]) -> Dim:
        """Returns the result's `dim()` from those of the operands. By default it is the first operand's."""
        return xs[0]

    def forward(self, xs: list[Array]) -> Any:
        """Returns the result for the operands `xs`."""
        raise NotImplementedError(f"{type(self).__name__} has no forward method")

    def backward(self, xs: list[Array], y: Array, dy: Array, i: int) -> Any:
        """Returns the gradient of operand `i`, from the result `y` and its gradient `dy`."""
        raise NotImplementedError(f"{type(self).__name__} has no backward method")

    def __call__(self, *xs: Expression) -> Expression:
        return apply_custom(self, xs)


def apply_custom(operation: CustomOperation, xs: Iterable[Expression]) -> Expression:
    """Adds a node that runs `operation` on one or more operands."""
    name, operands = type(operation).__name__, list(xs)
    if not operands or not all(isinstance(x, Expression) for x in operands):
        raise TypeError(f"{name}: expected one or more expressions, got {operands!r}")
    dims = [x.dim() for x in operands]
    extents, batch = operation.dim_forward(dims)
    shapes, shape = [array_shape(*dim) for dim in dims], array_shape(tuple(extents), batch)

    def shaped(flat: list[Array]) -> list[Array]:
        return [x.reshape(own, order="F") for x, own in zip(flat, shapes, strict=True)]

    def checked(method: str, result: Any, expected: tuple[int, ...]) -> Array:
        array = to_array(result)
        if result is None or (array.shape or (1,)) != (expected or (1,)):
            found = "None" if result is None else array.shape
            raise ValueError(f"{name}.{method}: expected an array of shape {expected}, got {found}")
        return array

    def forward(flat: list[Array]) -> Array:
        return checked("forward", operation.forward(shaped(flat)), shape)

    def backward(flat: list[Array], y: Array, dy: Array, i: int) -> Array:
        dx = operation.backward(shaped(flat), y.reshape(shape, order="F"), dy.reshape(shape, order="F"), i)
        return checked("backward", dx, shapes[i])

    return _core._custom_node(name, forward, backward, extents, batch, operands)
