"""The values behind a parameter or a table, as `pickle` and `copy.deepcopy` see them."""

from __future__ import annotations

import importlib
import weakref
from typing import Any

import numpy as np

from . import _abi, _core
from ._int8 import TENSOR_NAME, encode_int8_file
from ._tensor import read
from ._types import Array, Handle

#: An entry lasts as long as the memo of a pickler or of `deepcopy` holds it.
_storages: weakref.WeakValueDictionary[int, Storage] = weakref.WeakValueDictionary()


class Storage:
    """One parameter or table. Several wrappers may refer to it, and a memo knows objects only by their identity."""

    def __init__(self, handle: Handle, is_table: bool) -> None:
        self.handle, self.is_table = handle, is_table
        #: The wrappers that were restored before the collection, which must follow `move_to`.
        self.wrappers: list[_core._Weights] = []

    def __reduce__(self) -> tuple[Any, ...]:
        return restore_storage, (self.is_table, *self.get_state())

    def get_state(self) -> tuple[Array, str, bool, bool, int]:
        """Returns the arguments of `set_state`. The values are float32, with a table's row as the last axis."""
        handle = self.handle
        if self.is_table:
            values, name = read(_abi.GetLookupParameterAllValues(handle)), _abi.GetLookupParameterName(handle)
            flags = _abi.IsLookupParameterUpdated(handle), _abi.IsLookupParameterQuantizable(handle)
            return values, name, *flags, _abi.GetLookupParameterElementType(handle)
        values, name = read(_abi.GetParameterValues(handle)), _abi.GetParameterName(handle)
        flags = _abi.IsParameterUpdated(handle), _abi.IsParameterQuantizable(handle)
        return values, name, *flags, _abi.GetParameterElementType(handle)

    def set_state(self, values: Array, name: str, is_updated: bool, is_quantizable: bool, element_type: int) -> None:
        if self.is_table:
            # The table may have grown since the call that created it.
            added_count = values.shape[-1] - _abi.GetLookupParameterRowCount(self.handle)
            _abi.AddLookupParameterRows(self.handle, added_count, _abi.CreateParameterInitConst(0))
            _abi.InitializeLookupParameterRows(self.handle, 0, values)
            _abi.SetLookupParameterName(self.handle, name)
            _abi.SetLookupParameterUpdated(self.handle, is_updated)
            _abi.SetLookupParameterQuantizable(self.handle, is_quantizable)
        else:
            _abi.SetParameterValues(self.handle, values)
            _abi.SetParameterName(self.handle, name)
            _abi.SetParameterUpdated(self.handle, is_updated)
            _abi.SetParameterQuantizable(self.handle, is_quantizable)
        if element_type == _abi.I8:
            file = encode_int8_file(np.moveaxis(values, -1, 0) if self.is_table else values)
            populate = (
                _abi.PopulateLookupParameterFromCheckpoint if self.is_table else _abi.PopulateParameterFromCheckpoint
            )
            populate(_abi.CreateCheckpointLoaderFromMemory(file), self.handle, TENSOR_NAME)
        elif element_type != _abi.F32:
            (_abi.QuantizeLookupParameter if self.is_table else _abi.QuantizeParameter)(self.handle, element_type)

    def move_to(self, handle: Handle) -> None:
        """Copies the state into the parameter `handle`, which replaces this one in all restored wrappers."""
        state, self.handle = self.get_state(), handle
        self.set_state(*state)
        for wrapper in self.wrappers:
            wrapper._handle = handle


def get_storage(handle: Handle, is_table: bool) -> Storage:
    """Returns the same object for every handle to one parameter."""
    identifier = _abi.GetLookupParameterId(handle) if is_table else _abi.GetParameterId(handle)
    return _storages.setdefault(identifier, Storage(handle, is_table))


def add_zeros(collection: Handle, is_table: bool, shape: tuple[int, ...], name: str = "", device: Any = "") -> Handle:
    """Adds a parameter or a table of zeros. A table's `shape` has the row count last."""
    zeros = _abi.CreateParameterInitConst(0)
    if is_table:
        return _abi.AddLookupParametersToParameterCollection(collection, shape[-1], shape[:-1], zeros, name, device)
    return _abi.AddParametersToParameterCollection(collection, shape, zeros, name, device)


def start_library() -> None:
    """Initializes the library, because a program may load a pickle without having imported `dynet`."""
    if not _abi.IsInitialized():
        importlib.import_module("dynet")


def restore_storage(
    is_table: bool, values: Array, name: str, is_updated: bool, is_quantizable: bool, element_type: int = _abi.F32
) -> Storage:
    """It is in no collection unless the same pickle also restores one."""
    start_library()
    storage = Storage(add_zeros(_abi.CreateParameterCollection(), is_table, values.shape), is_table)
    storage.set_state(values, name, is_updated, is_quantizable, element_type)
    return storage
