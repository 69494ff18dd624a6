"""The base of classes whose objects own one of the library's."""

from __future__ import annotations

from typing import Any, Self

from ._types import Handle


class Owner:
    """Most subclasses do their work in `__new__`, as DyNet's do. Classes derived from those pass on no arguments."""

    __slots__ = ("_handle",)
    _handle: Handle

    def __init__(self, *arguments: Any, **options: Any) -> None:
        pass

    def whoami(self) -> str:
        """Returns the name of the library's class."""
        return next(kind.__name__ for kind in type(self).__mro__ if vars(kind).get("__module__") == "_dynet")

    @classmethod
    def _of(cls, handle: Handle) -> Self:
        self = object.__new__(cls)
        self._handle = handle
        return self
