"""The log of the calls that built a root collection, which unpickling replays and a failed load rolls back."""

from __future__ import annotations

import functools
import itertools
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple, ParamSpec, TypeAlias, TypeVar, cast

from . import _abi, _core
from ._storage import Storage, get_storage, start_library
from ._types import Handle

Arguments = ParamSpec("Arguments")
Result = TypeVar("Result")

ROOT_INDEX = 0


class Subcollection(NamedTuple):
    handle: Handle
    #: The builder that owns it, and that builder's parameters in the parent collection.
    builder: Handle | None = None
    outer_parameters: Sequence[Handle] = ()


#: A picklable call that repeats an addition to the collection that it is given.
Replay: TypeAlias = Callable[[Handle], Subcollection | Handle]


class Step(NamedTuple):
    parent_index: int
    replay: Replay
    #: The index of the sub-collection that it adds, if it adds one.
    added_index: int | None


def exclusive(function: Callable[Arguments, Result]) -> Callable[Arguments, Result]:
    """Runs `function` while no other thread evaluates, or adds or changes parameters."""

    @functools.wraps(function)
    def call_exclusively(*arguments: Arguments.args, **options: Arguments.kwargs) -> Result:
        return _core._call_exclusively(lambda: function(*arguments, **options))

    return call_exclusively


class Structure:
    """Shared by a root collection, its sub-collections and its builders. Change it only within `exclusive`."""

    def __init__(self, root: Handle) -> None:
        self.collections = {ROOT_INDEX: Subcollection(root)}
        self.steps: list[Step] = []
        #: The collections with a weight decay of their own.
        self.decay_indices = {ROOT_INDEX}
        self._indices = itertools.count(ROOT_INDEX + 1)

    def record_parameter(self, parent_index: int, replay: Replay) -> None:
        self.steps.append(Step(parent_index, replay, None))

    def record_subcollection(self, parent_index: int, replay: Replay, added: Subcollection) -> int:
        """Returns the index of `added`."""
        index = next(self._indices)
        self.collections[index] = added
        self.steps.append(Step(parent_index, replay, index))
        return index

    @exclusive
    def run_transaction(self, collection: Handle, function: Callable[[], Result]) -> Result:
        """If `function` raises, its additions to `collection` and its random draws are undone."""
        savepoint, step_count = _abi.CreateSavepoint(collection), len(self.steps)
        try:
            return function()
        except BaseException:
            _abi.RollBackParameterCollection(collection, savepoint)
            for index in (step.added_index for step in self.steps[step_count:] if step.added_index is not None):
                del self.collections[index]
                self.decay_indices.discard(index)
            del self.steps[step_count:]
            raise

    def _list_parameters(self) -> list[tuple[Handle, bool]]:
        """Each handle, and whether it is a table's."""
        root = self.collections[ROOT_INDEX].handle
        dense, tables = _abi.GetParameterCollectionParameters(root), _abi.GetParameterCollectionLookupParameters(root)
        return [(handle, False) for handle in dense] + [(handle, True) for handle in tables]

    @exclusive
    def __reduce__(self) -> tuple[Any, ...]:
        decays = {
            i: _abi.GetParameterCollectionWeightDecayLambda(self.collections[i].handle) for i in self.decay_indices
        }
        storages = list(itertools.starmap(get_storage, self._list_parameters()))
        return restore_structure, (list(map(tuple, self.steps)), decays, storages)

    def _replay(self, steps: list[tuple[int, Replay, int | None]]) -> None:
        self.steps = list(itertools.starmap(Step, steps))
        for parent_index, replay, index in self.steps:
            added = replay(self.collections[parent_index].handle)
            if index is not None and isinstance(added, Subcollection):
                self.collections[index] = added
        self._indices = itertools.count(max(self.collections) + 1)


@exclusive
def restore_structure(
    steps: list[tuple[int, Replay, int | None]], decays: dict[int, float], storages: list[Storage]
) -> Structure:
    start_library()
    structure = Structure(_abi.CreateParameterCollection())
    # Builders draw initial values. Rolling back an empty collection restores only the random generator.
    empty = _abi.CreateParameterCollection()
    savepoint = _abi.CreateSavepoint(empty)
    try:
        structure._replay(steps)
    finally:
        _abi.RollBackParameterCollection(empty, savepoint)
    for index, decay in decays.items():
        _abi.SetParameterCollectionWeightDecayLambda(structure.collections[index].handle, decay)
    structure.decay_indices = set(decays)
    for storage, (handle, _) in zip(storages, structure._list_parameters(), strict=True):
        storage.move_to(handle)
    return structure


def get_subclass_state(instance: object, own_slots: Sequence[str]) -> object:
    """Returns the default pickle state of `instance`, without the slots of the library's class."""
    attributes, slots = cast(tuple[object, dict[str, object]], object.__getstate__(instance))
    subclass_slots = {name: value for name, value in slots.items() if name not in own_slots}
    return (attributes, subclass_slots) if subclass_slots else attributes
