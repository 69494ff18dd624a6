"""Saving objects, in a pair of files: their parameters as text, and pickles that say how to make them again.

Each pickle is a recipe, as in DyNet: `("Parameters", key)`, `("LookupParameters", key)` or `(class, spec, key)`. A
parameter or a builder within a spec is a persistent id, which is its recipe or otherwise `("Reference", key)`.
"""

from __future__ import annotations

import io
import itertools
import os
import pickle
from collections import Counter
from collections.abc import Hashable, Iterable, Iterator
from typing import Any, BinaryIO

from . import _abi
from ._builder import Builder
from ._model import LookupParameters, ParameterCollection, Parameters, handle_of
from ._rnn import BiRNNBuilder
from ._structure import exclusive
from ._types import Handle, Text

__all__ = ["load", "load_generator", "save"]

_SAVED_TYPES = (Parameters, LookupParameters, Builder, BiRNNBuilder)


def _get_paths(basename: Text) -> tuple[str, str]:
    return os.fsdecode(basename) + ".data", os.fsdecode(basename) + ".meta"


def _list_outer_parameters(collection: ParameterCollection, key: str) -> list[tuple[str, Handle]]:
    """The record name and the handle of each parameter that the builder of `collection` keeps outside it.

    The names are not under `key`, so DyNet ignores these records.
    """
    return [(f"{key[:-1]}.norm-{i}", handle) for i, handle in enumerate(collection._get_entry().outer_parameters)]


class _KeySet:
    """The keys of one data file. A collection's key ends in a slash, and claims every name that starts with it."""

    def __init__(self) -> None:
        self._keys: set[str] = set()
        self._prefixes: set[str] = set()
        self._numbers = itertools.count(1)

    def claim(self, name: str, outer_names: Iterable[str] = ()) -> str:
        """Returns a prefix that makes `name` and `outer_names` unambiguous. It is empty unless they collide."""
        names, prefix = [name, *outer_names], ""
        while not all(self._is_free(prefix + each) for each in names):
            # Without a leading slash, since a root collection claims all names that have one.
            prefix = f"copy{next(self._numbers)}"
        for each in names:
            self._keys.add(prefix + each)
            self._prefixes.update(self._list_prefixes(prefix + each))
        return prefix

    def _is_free(self, key: str) -> bool:
        return key not in self._keys and key not in self._prefixes and self._keys.isdisjoint(self._list_prefixes(key))

    @staticmethod
    def _list_prefixes(key: str) -> list[str]:
        return [key[: i + 1] for i, character in enumerate(key) if character == "/"]


class _RecipeWriter(pickle.Pickler):
    """Pickles recipes, and lists the records that they refer to."""

    def __init__(self, file: BinaryIO) -> None:
        super().__init__(file)
        self.records: list[tuple[str, Parameters | LookupParameters]] = []
        self._keys = _KeySet()
        #: For each object so far: its key, whether a spec held it first, and the object, which keeps its id valid.
        self._described: dict[Hashable, tuple[str, bool, Any]] = {}

    def write(self, item: Any) -> None:
        key, is_from_spec, _ = self._described.get(self._identify(item), ("", False, None))
        self.clear_memo()
        self.dump(("Reference", key) if is_from_spec else self._describe(item, is_from_spec=False))

    def persistent_id(self, item: Any) -> Any:
        if isinstance(item, ParameterCollection):
            raise TypeError("save: a spec cannot hold a ParameterCollection, since from_spec is given one")
        if not isinstance(item, _SAVED_TYPES):
            return None
        known = self._described.get(self._identify(item))
        return ("Reference", known[0]) if known else self._describe(item, is_from_spec=True)

    @staticmethod
    def _identify(item: Any) -> Hashable:
        return item._get_storage() if isinstance(item, Parameters | LookupParameters) else id(item)

    def _describe(self, item: Any, is_from_spec: bool) -> tuple[Any, ...]:
        recipe: tuple[Any, ...]
        if isinstance(item, Parameters | LookupParameters):
            key = self._keys.claim(item.name()) + item.name()
            self.records.append((key, item))
            recipe = "Parameters" if isinstance(item, Parameters) else "LookupParameters", key
        else:
            spec = item.spec
            key = self._add_collection(item.param_collection())
            recipe = type(item), spec, key
        self._described[self._identify(item)] = key, is_from_spec, item
        return recipe

    def _add_collection(self, collection: ParameterCollection) -> str:
        name = collection.name()
        outer = _list_outer_parameters(collection, name)
        prefix = self._keys.claim(name, dict(outer))
        # These come first, so that a truncated file cannot pass for one that was saved without them.
        self.records += [(prefix + outer_name, Parameters(handle)) for outer_name, handle in outer]
        members: list[Parameters | LookupParameters] = [
            *collection.parameters_list(),
            *collection.lookup_parameters_list(),
        ]
        # A parameter that was loaded into the collection has a name of its own.
        self.records += [(prefix + name + each.name().removeprefix(name), each) for each in members]
        return prefix + name


def save(basename: Text, objects: Iterable[Any]) -> None:
    """Writes `basename.data` and `basename.meta`. If it fails, the old files stay.

    An object is a parameter, a table, or has `spec`, `param_collection()` and a class method `from_spec(spec, model)`.
    """
    recipes = io.BytesIO()
    writer = _RecipeWriter(recipes)
    for item in objects:
        writer.write(item)
    _write_files(_get_paths(basename), writer.records, recipes.getvalue())


@exclusive
def _write_files(
    paths: tuple[str, str], records: list[tuple[str, Parameters | LookupParameters]], recipes: bytes
) -> None:
    files: list[Handle] = []
    try:
        files.extend(map(_abi.CreateOutputFile, paths))
        for name, each in records:
            write = (
                _abi.WriteOutputFileParameter if isinstance(each, Parameters) else _abi.WriteOutputFileLookupParameter
            )
            write(files[0], each._handle, name)
        _abi.WriteOutputFileBytes(files[1], recipes)
        _abi.CommitOutputFile(files[0])
        _abi.CommitOutputFile(files[1])
    finally:
        # A traceback would keep the handles, and with them any temporary files.
        files.clear()


class _RecipeReader:
    """Makes the objects of a file's recipes in a collection."""

    def __init__(self, basename: Text, model: ParameterCollection) -> None:
        handle_of(model)
        self._data_path, self._meta_path = _get_paths(basename)
        self._loader, self._model = _abi.CreateTextFileLoader(self._data_path), model
        self._objects: dict[str, Any] = {}
        #: DyNet writes the records of parameters that share a name under that name, in the order of the recipes.
        self._occurrences: Counter[tuple[str, str]] = Counter()

    def read_objects(self) -> Iterator[Any]:
        with open(self._meta_path, "rb") as recipes:
            while recipes.peek(1):
                yield self._model._run_transaction(lambda: self._read_object(recipes))

    def _read_object(self, recipes: BinaryIO) -> Any:
        create_object = self._create_object

        class Unpickler(pickle.Unpickler):
            def persistent_load(self, recipe: Any) -> Any:
                return create_object(recipe)

        return create_object(Unpickler(recipes).load())

    def _create_object(self, recipe: Any) -> Any:
        match recipe:
            case "Reference", key if key in self._objects:
                return self._objects[key]
            case ("Parameters" | "LookupParameters") as kind, key:
                item = self._load_parameter(kind, key)
            case kind, spec, key:
                item = kind.from_spec(spec, self._model)
                self._populate(item.param_collection(), key)
            case _:
                raise RuntimeError(
                    f"load: {self._meta_path} holds a {type(recipe).__name__} that describes no saved object"
                )
        self._objects[key] = item
        return item

    def _load_parameter(self, kind: str, key: str) -> Parameters | LookupParameters:
        model, occurrence = self._model, self._occurrences[kind, key]
        self._occurrences[kind, key] += 1
        arguments = self._loader, model._handle, key, occurrence
        if kind == "Parameters":
            return model._add(lambda: Parameters(_abi.LoadDuplicateParameter(*arguments)))
        return model._add(lambda: LookupParameters(_abi.LoadDuplicateLookupParameter(*arguments)))

    def _populate(self, collection: ParameterCollection, key: str) -> None:
        collection.populate(self._data_path, key)
        outer = _list_outer_parameters(collection, key)
        # DyNet saves none of them.
        if outer and _abi.HasTextFileLoaderRecord(self._loader, outer[0][0]):
            for name, handle in outer:
                _abi.PopulateParameter(self._loader, handle, name)


def load_generator(basename: Text, params: ParameterCollection) -> Iterator[Any]:
    """Makes the objects that `save` wrote one by one, in `params`. It unpickles, so load only files that you trust.

    An object that fails to load leaves nothing in `params`.
    """
    yield from _RecipeReader(basename, params).read_objects()


def load(basename: Text, params: ParameterCollection) -> list[Any]:
    """Returns the objects of `load_generator` as a list. A failure restores `params` and the random generator."""
    reader = _RecipeReader(basename, params)
    return params._run_transaction(lambda: list(reader.read_objects()))
