"""Checkpoints in the safetensors format: a model, its trainers and the random generators in one file."""

from __future__ import annotations

import json
from collections.abc import Iterable, Mapping
from typing import Any, Self

from . import _abi
from ._builder_config import AnyBuilder, create_builder, get_builder_handle, get_handle_type_name
from ._dict import Dict
from ._model import LookupParameters, ParameterCollection, Parameters, handle_of
from ._trainers import Trainer
from ._transformers import TransformerBuilder
from ._types import Handle, Text

__all__ = ["CheckpointLoader", "CheckpointSaver", "load_checkpoint", "save_checkpoint"]


def _handles(trainers: Trainer | Iterable[Trainer]) -> list[Handle]:
    listed = list(trainers) if isinstance(trainers, Iterable) else [trainers]
    if not all(isinstance(trainer, Trainer) for trainer in listed):
        raise TypeError(f"expected a Trainer or a list of them, got {trainers!r}")
    return [trainer._handle for trainer in listed]


def save_checkpoint(
    path: Text,
    model: ParameterCollection,
    trainers: Trainer | Iterable[Trainer] = (),
    metadata: Mapping[str, str] | None = None,
) -> None:
    """Saves a checkpoint, and replaces the file atomically. `metadata` holds strings of your own."""
    saver = CheckpointSaver(path)
    saver.set_metadata(metadata or {})
    saver.save(model, trainers)


def load_checkpoint(
    path: Text, model: ParameterCollection, trainers: Trainer | Iterable[Trainer] = ()
) -> dict[str, str]:
    """Resumes from a checkpoint and returns its metadata. Without `trainers`, it loads only the weights."""
    loader = CheckpointLoader(path)
    if handles := _handles(trainers):
        _abi.ResumeFromCheckpoint(loader._handle, handle_of(model), handles)
    else:
        loader.populate(model)
    return loader.metadata()


class CheckpointSaver:
    """Writes checkpoints to one path. The constructor checks that the path is writable."""

    __slots__ = ("_handle",)

    def __init__(self, path: Text) -> None:
        self._handle = _abi.CreateCheckpointSaver(path)

    def set_metadata(self, metadata: Mapping[str, str]) -> None:
        """Makes every later save store these strings, besides those set before under other keys."""
        for key, value in metadata.items():
            _abi.SetCheckpointSaverMetadata(self._handle, key, value)

    def set_dict(self, name: str, dictionary: Dict) -> None:
        """Makes every later save store a copy of the dictionary's current state under `name`."""
        if not isinstance(dictionary, Dict):
            raise TypeError(f"set_dict: expected a dynet.Dict, got {type(dictionary).__name__}")
        _abi.SetCheckpointSaverDict(self._handle, name, dictionary._handle)

    def set_builder(self, name: str, builder: AnyBuilder) -> None:
        """Makes every later save store the builder's class, constructor arguments and parameter names under `name`."""
        add_record = getattr(_abi, f"SetCheckpointSaver{get_handle_type_name(builder)}")
        add_record(self._handle, name, get_builder_handle(builder))

    def save(self, model: ParameterCollection, trainers: Trainer | Iterable[Trainer] = ()) -> None:
        """Saves a checkpoint, and replaces the file atomically."""
        _abi.SaveCheckpoint(self._handle, handle_of(model), _handles(trainers))


class CheckpointLoader:
    """An open checkpoint, or a plain safetensors file of another program. A load that fails changes nothing."""

    __slots__ = ("_handle",)

    def __init__(self, path: Text) -> None:
        self._handle = _abi.CreateCheckpointLoader(path)

    @classmethod
    def map_file(cls, path: Text) -> Self:
        """Maps the file. The matrices and tables that it loads are frozen, and processes share their pages."""
        self = cls.__new__(cls)
        self._handle = _abi.CreateMappedCheckpointLoader(path)
        return self

    @classmethod
    def from_memory(cls, data: bytes | bytearray | memoryview) -> Self:
        """Creates a loader for a copy of the bytes of a file."""
        self = cls.__new__(cls)
        self._handle = _abi.CreateCheckpointLoaderFromMemory(data)
        return self

    def set_preserve_types(self, b: bool) -> None:
        """If true, the `F16` and `BF16` matrices and tables of a plain weight file are not converted to float32."""
        _abi.SetCheckpointLoaderPreserveTypes(self._handle, b)

    def metadata(self) -> dict[str, str]:
        """Returns the strings that the file's writer stored."""
        keys = (
            _abi.GetCheckpointMetadataKey(self._handle, i) for i in range(_abi.GetCheckpointNumMetadata(self._handle))
        )
        return {key: _abi.GetCheckpointMetadata(self._handle, key) for key in keys}

    def entries(self) -> dict[str, tuple[str, tuple[int, ...]]]:
        """Maps the name of each weight tensor to its element type, such as `F32`, and its shape."""
        return {
            _abi.GetCheckpointEntryName(self._handle, i): (
                _abi.GetCheckpointEntryType(self._handle, i),
                tuple(_abi.GetCheckpointEntryShape(self._handle, i).tolist()),
            )
            for i in range(_abi.GetCheckpointNumEntries(self._handle))
        }

    def resume(self, model: ParameterCollection, trainers: Trainer | Iterable[Trainer] = ()) -> None:
        """Restores the weights, the trainers and the random generators, so that training continues bit-exactly."""
        _abi.ResumeFromCheckpoint(self._handle, handle_of(model), _handles(trainers))

    def populate(self, target: ParameterCollection | Parameters | LookupParameters, key: str = "") -> None:
        """Assigns only the weights, by name. A `key` replaces the target's own name."""
        if isinstance(target, Parameters):
            _abi.PopulateParameterFromCheckpoint(self._handle, target._handle, key)
        elif isinstance(target, LookupParameters):
            _abi.PopulateLookupParameterFromCheckpoint(self._handle, target._handle, key)
        else:
            _abi.PopulateParameterCollectionFromCheckpoint(self._handle, handle_of(target), key)

    def load_param(self, model: ParameterCollection, key: str) -> Parameters:
        """Adds the tensor named `key` to `model`, under that name."""
        collection = handle_of(model)
        return model._add(lambda: Parameters(_abi.LoadParameterFromCheckpoint(self._handle, collection, key)))

    def load_lookup_param(self, model: ParameterCollection, key: str) -> LookupParameters:
        """Adds the tensor named `key` to `model` as a table, whose rows are along its first axis."""
        collection = handle_of(model)
        return model._add(
            lambda: LookupParameters(_abi.LoadLookupParameterFromCheckpoint(self._handle, collection, key))
        )

    def load_dict(self, name: str) -> Dict:
        """Returns the dictionary that was saved under `name`."""
        return Dict._of(_abi.LoadDictFromCheckpoint(self._handle, name))

    def load_builder(self, model: ParameterCollection, name: str) -> Any:
        """Creates the builder that was saved under `name`, and adds its parameters to `model`.

        `name` may also be the path of an `nn.LSTM` or `nn.GRU` in a PyTorch state dict, such as `encoder.lstm`.
        """
        collection, config = handle_of(model), self.get_builder_config(name)

        def create_and_populate() -> Any:
            if config["class"] == "TransformerBuilder":
                handle = _abi.LoadTransformerBuilderFromCheckpoint(self._handle, collection, name)
                return TransformerBuilder._adopt(handle, model)
            try:
                builder = create_builder(config, model)
            except (TypeError, ValueError) as error:
                raise RuntimeError(f"load_builder: cannot load the builder '{name}': {error}") from None
            self.populate_builder(builder, name)
            return builder

        return model._run_transaction(create_and_populate)

    def populate_builder(self, builder: AnyBuilder, name: str) -> None:
        """Assigns the weights that `load_builder` would load to a builder of the same class and arguments."""
        populate = getattr(_abi, f"Populate{get_handle_type_name(builder)}FromCheckpoint")
        populate(self._handle, get_builder_handle(builder), name)

    def get_builder_config(self, name: str) -> dict[str, Any]:
        """Returns the class name and the constructor arguments of the builder that `load_builder` would create."""
        return dict(json.loads(_abi.GetCheckpointBuilderConfig(self._handle, name)))
