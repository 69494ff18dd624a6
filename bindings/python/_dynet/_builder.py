"""What recurrent and softmax builders share: their spec, pickling, and a handle with settings for each thread."""

from __future__ import annotations

import threading
from collections.abc import Callable, Sequence
from typing import Any, Self, TypeAlias

from . import _abi
from ._model import ParameterCollection, handle_of, wrap_collection
from ._owner import Owner
from ._structure import Replay, Subcollection, exclusive, get_subclass_state
from ._types import Handle

#: By the kind of setting, the name of its setter in `_abi` and that setter's values.
Settings: TypeAlias = dict[str, tuple[str, tuple[float, ...]]]


class ThreadState(threading.local):
    """A builder of the library is in one graph at a time, so each thread works on a clone."""

    def __init__(self) -> None:
        self.clone: Handle | None = None
        self.clone_settings: Settings = {}
        #: What this thread has set itself.
        self.own_settings: Settings = {}
        self.is_creator = False


class Builder(Owner):
    """`_handle` is the original, which never enters a graph and has no settings."""

    __slots__ = ("_creator_kinds", "_default_settings", "_own_collection", "_spec", "_thread_state")
    _spec: tuple[Any, ...]
    _clone_handle: Callable[[Handle], Handle]
    #: How many of the constructor's arguments come before the collection.
    _size_count: int

    @property
    def spec(self) -> tuple[Any, ...]:
        """The constructor's arguments without the collection. A subclass with other arguments assigns its own."""
        return self._spec

    @spec.setter
    def spec(self, spec: tuple[Any, ...]) -> None:
        self._spec = spec

    @classmethod
    def from_spec(cls, spec: Sequence[Any], model: ParameterCollection) -> Self:
        """Returns a new builder like the one whose `spec` this is."""
        return cls(*spec[: cls._size_count], model, *spec[cls._size_count :])

    def param_collection(self) -> ParameterCollection:
        """Returns the builder's own sub-collection."""
        own = self._own_collection
        return wrap_collection(ParameterCollection, own._root_structure, own._structure_index)

    def __reduce__(self) -> tuple[Any, ...]:
        settings = self._default_settings | self._thread_state.own_settings
        return restore_builder, (type(self), self._own_collection, self._spec, settings), self.__getstate__()

    def __getstate__(self) -> object:
        return get_subclass_state(self, (*Owner.__slots__, *Builder.__slots__))

    @exclusive
    def _add_to(self, model: ParameterCollection, create: Callable[[Handle], Subcollection], replay: Replay) -> None:
        """`create` makes the library's builder now, and `replay` when it is unpickled."""
        added = create(handle_of(model))
        self._attach(model._record_subcollection(replay, added))

    def _attach(self, collection: ParameterCollection) -> None:
        handle = collection._get_entry().builder
        assert handle is not None
        self._handle, self._own_collection = handle, collection
        self._default_settings: Settings = {}
        self._creator_kinds: set[str] = set()
        self._thread_state = ThreadState()
        self._thread_state.is_creator = True

    def _get_clone(self) -> Handle:
        """This thread's clone, with the settings for a graph that it is about to enter."""
        thread = self._thread_state
        settings = thread.own_settings
        if self._default_settings and not _abi.IsComputationGraphInference():
            settings = self._default_settings | settings
        if thread.clone is None or settings != thread.clone_settings:
            clone = self._clone_handle(self._handle)
            for setter_name, values in settings.values():
                getattr(_abi, setter_name)(clone, *values)
            thread.clone, thread.clone_settings = clone, settings
        return thread.clone

    def _configure(self, kind: str, setter: Callable[..., None], *values: float) -> None:
        """The setting holds for this thread from now on, and is the default for threads that set none.

        Once the builder's creator has made a setting of this `kind`, only that thread changes the default.
        """
        thread = self._thread_state
        if thread.clone is None:
            thread.clone = self._clone_handle(self._handle)
        setter(thread.clone, *values)
        setting = {kind: (setter.__name__, tuple(map(float, values)))}
        thread.own_settings, thread.clone_settings = thread.own_settings | setting, thread.clone_settings | setting
        if thread.is_creator:
            self._creator_kinds.add(kind)
        if thread.is_creator or kind not in self._creator_kinds:
            self._default_settings = self._default_settings | setting


def restore_builder(
    kind: type[Builder], collection: ParameterCollection, spec: tuple[Any, ...], settings: Settings
) -> Builder:
    builder = object.__new__(kind)
    builder._attach(collection)
    builder._spec = spec
    for setting_kind, (setter_name, values) in settings.items():
        builder._configure(setting_kind, getattr(_abi, setter_name), *values)
    return builder
