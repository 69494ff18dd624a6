"""Parameters, lookup tables and their collections."""

from __future__ import annotations

import contextlib
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from typing import Any, Self, SupportsFloat, SupportsInt, TypeVar

import numpy as np

from . import _abi, _core
from ._core import Expression
from ._dlpack import is_tensor, to_array
from ._initializers import NumpyInitializer, initializer
from ._storage import Storage, add_zeros, get_storage
from ._structure import ROOT_INDEX, Replay, Structure, Subcollection, exclusive, get_subclass_state
from ._tensor import read
from ._types import Array, Handle, Shape, Text

__all__ = ["LookupParameters", "Model", "ParameterCollection", "Parameters"]


class _Trainable(_core._Weights):
    """What parameters and tables share."""

    __slots__ = ()

    def __reduce__(self) -> tuple[Any, ...]:
        return restore_parameter, (type(self), self._get_storage())

    def gradient(self) -> Array:
        """Returns the gradient from the latest backward pass, shaped like `npvalue()`."""
        # It has a node for each of its values that the graph has used.
        first, *later = self._list_nodes() or [self]
        total = Expression.gradient(first)
        # The nodes after the loss have no gradient.
        with contextlib.suppress(RuntimeError):
            for node in later:
                total += node.gradient()
        return total

    def _get_storage(self) -> Storage:
        return get_storage(self._handle, isinstance(self, _core._Table))


def restore_parameter(kind: type[_Trainable], storage: Storage) -> _core._Weights:
    storage.wrappers.append(kind(storage.handle))
    return storage.wrappers[-1]


class Parameters(_Trainable):
    """A trainable tensor. It is an expression of every graph, and each use reads its current values."""

    __slots__ = ()

    def __repr__(self) -> str:
        return f"Parameter {self.name()}"

    def name(self) -> str:
        """Returns the full name, such as `/encoder/W`."""
        return _abi.GetParameterName(self._handle)

    def shape(self) -> tuple[int, ...]:
        """Returns the axis sizes."""
        return _abi.GetParameterDim(self._handle)[0]

    def as_array(self) -> Array:
        """Returns a float64 copy of the values."""
        return read(_abi.GetParameterValues(self._handle)).astype(np.float64)

    def grad_as_array(self) -> Array:
        """Returns a float64 copy of the gradient."""
        return read(_abi.GetParameterGradients(self._handle)).astype(np.float64)

    def set_value(self, arr: Any) -> None:
        """Replaces the values by an array or a nested list of the same shape."""
        array = to_array(arr)
        if array.shape != self.shape():
            raise ValueError(f"set_value: {self.name()} has the shape {self.shape()}, and the array has {array.shape}")
        _abi.SetParameterValues(self._handle, array)

    def zero(self) -> None:
        """Zeroes the values and the gradient."""
        _abi.FillParameterWithZeros(self._handle)

    def scale(self, s: float) -> None:
        """Multiplies the values."""
        _abi.ScaleParameter(self._handle, s)

    def scale_gradient(self, s: float) -> None:
        """Multiplies the gradient."""
        _abi.ScaleParameterGradient(self._handle, s)

    def clip_inplace(self, left: float, right: float) -> None:
        """Clamps each value to [left, right]."""
        _abi.ClipParameter(self._handle, left, right)

    def is_updated(self) -> bool:
        """Returns whether trainers update it."""
        return _abi.IsParameterUpdated(self._handle)

    def set_updated(self, b: bool) -> None:
        """Sets whether trainers update it."""
        _abi.SetParameterUpdated(self._handle, b)

    def quantize(self, element_type: int) -> None:
        """Stores this matrix as `I8`, `F16` or `BF16`, which freezes it."""
        _abi.QuantizeParameter(self._handle, element_type)

    def set_quantizable(self, b: bool) -> None:
        """If false, `ParameterCollection.quantize` skips it."""
        _abi.SetParameterQuantizable(self._handle, b)

    def get_element_type(self) -> int:
        """The type in which the values are stored: `F32`, `F16`, `BF16` or `I8`."""
        return _abi.GetParameterElementType(self._handle)

    def expr(self, update: bool = False) -> Expression:
        """Returns its node in this thread's graph. As in DyNet 2.1, that is a constant unless `update` is set."""
        return self._get_node(update)

    def save(self, fname: Text, key: str = "", append: bool = False) -> None:
        """Writes it to a text file, under `key` or otherwise its own name."""
        _abi.SaveParameter(_abi.CreateTextFileSaver(fname, append), self._handle, key)

    def populate(self, fname: Text, key: str) -> None:
        """Takes the values of the record named `key` in a text file."""
        _abi.PopulateParameter(_abi.CreateTextFileLoader(fname), self._handle, key)

    write_to_textfile = save

    def populate_from_textfile(self, fname: Text, key: str = "") -> None:
        """See `populate`."""
        self.populate(fname, key)


def _rows_first(table: Array) -> Array:
    """The library's tables have the row as their last axis."""
    return np.moveaxis(table, -1, 0).astype(np.float64)


def _rows_last(rows: Array) -> Array:
    return np.moveaxis(rows, 0, -1)


class LookupParameters(_core._Table, _Trainable):
    """A table of trainable rows: `table[i]` is the expression of one. As an expression, its last axis is the row."""

    __slots__ = ()
    # NumPy would otherwise take a table beside one of its scalars for a list.
    __array_ufunc__ = None

    def __repr__(self) -> str:
        return f"LookupParameter {self.name()}"

    def __len__(self) -> int:
        return _abi.GetLookupParameterRowCount(self._handle)

    def __iter__(self) -> Iterator[Expression]:
        return map(self.__getitem__, range(len(self)))

    def name(self) -> str:
        """Returns the full name, such as `/encoder/words`."""
        return _abi.GetLookupParameterName(self._handle)

    def shape(self) -> tuple[int, ...]:
        """Returns the number of rows, then the axis sizes of one."""
        return len(self), *_abi.GetLookupParameterDim(self._handle)[0]

    def as_array(self) -> Array:
        """Returns a float64 copy of the values, of `shape()`."""
        return _rows_first(read(_abi.GetLookupParameterAllValues(self._handle)))

    def grad_as_array(self) -> Array:
        """Returns a float64 copy of the gradient, of `shape()`."""
        return _rows_first(read(_abi.GetLookupParameterAllGradients(self._handle)))

    def rows_as_array(self, rows: Iterable[SupportsInt]) -> Array:
        """Returns `as_array()[rows]`, without copying the other rows."""
        return self._read_rows(_abi.GetLookupParameterRowValues, list(rows))

    def rows_grad_as_array(self, rows: Iterable[SupportsInt]) -> Array:
        """Returns `grad_as_array()[rows]`, without copying the other rows."""
        return self._read_rows(_abi.GetLookupParameterRowGradients, list(rows))

    def row_as_array(self, row: SupportsInt) -> Array:
        """Returns the values of one row."""
        return self.rows_as_array([row])[0, ...]

    def row_grad_as_array(self, row: SupportsInt) -> Array:
        """Returns the gradient of one row."""
        return self.rows_grad_as_array([row])[0, ...]

    def _read_rows(self, reader: Callable[[Handle, list[SupportsInt]], Array], rows: list[SupportsInt]) -> Array:
        return _rows_first(reader(self._handle, rows).reshape((*self.shape()[1:], len(rows)), order="F"))

    def init_row(self, i: SupportsInt, row: Iterable[SupportsFloat]) -> None:
        """Replaces one row, by flat data in column-major order or by an array."""
        _abi.InitializeLookupParameter(self._handle, i, to_array(row) if is_tensor(row) else row)

    def add_rows(
        self, count: SupportsInt, init: Any = None, scale: float = 1.0, mean: float = 0.0, std: float = 1.0
    ) -> None:
        """Appends `count` rows, with `init` as for `add_lookup_parameters`. The other rows and their state stay."""
        if isinstance(init, np.ndarray) or is_tensor(init):
            init, shape = to_array(init), (int(count), *self.shape()[1:])
            if init.shape != shape:
                raise ValueError(f"add_rows: expected an array of the shape {shape}, got {init.shape}")
            init = NumpyInitializer(_rows_last(init))
        _abi.AddLookupParameterRows(self._handle, count, initializer(init, self.shape()[-1], scale, mean, std)._handle)

    def init_from_array(self, arr: Any) -> None:
        """Replaces the first rows, or all, by those of an array."""
        array, shape = to_array(arr), self.shape()
        if array.ndim != len(shape) or array.shape[1:] != shape[1:] or len(array) > shape[0]:
            raise ValueError(f"init_from_array: {self.name()} has the shape {shape}, and the array has {array.shape}")
        _abi.InitializeLookupParameterRows(self._handle, 0, _rows_last(array))

    def zero(self) -> None:
        """Zeroes the values."""
        _abi.FillLookupParameterWithZeros(self._handle)

    def scale(self, s: float) -> None:
        """Multiplies the values."""
        _abi.ScaleLookupParameter(self._handle, s)

    def scale_gradient(self, s: float) -> None:
        """Multiplies the gradient."""
        _abi.ScaleLookupParameterGradient(self._handle, s)

    def is_updated(self) -> bool:
        """Returns whether trainers update it."""
        return _abi.IsLookupParameterUpdated(self._handle)

    def set_updated(self, b: bool) -> None:
        """Sets whether trainers update it."""
        _abi.SetLookupParameterUpdated(self._handle, b)

    def quantize(self, element_type: int) -> None:
        """Stores this table as `I8`, `F16` or `BF16`, which freezes it."""
        _abi.QuantizeLookupParameter(self._handle, element_type)

    def set_quantizable(self, b: bool) -> None:
        """If false, `ParameterCollection.quantize` skips it."""
        _abi.SetLookupParameterQuantizable(self._handle, b)

    def get_element_type(self) -> int:
        """The type in which the values are stored: `F32`, `F16`, `BF16` or `I8`."""
        return _abi.GetLookupParameterElementType(self._handle)

    def expr(self) -> Expression:
        """Returns the table itself."""
        return self

    def save(self, fname: Text, key: str = "", append: bool = False) -> None:
        """Writes it to a text file, under `key` or otherwise its own name."""
        _abi.SaveLookupParameter(_abi.CreateTextFileSaver(fname, append), self._handle, key)

    def populate(self, fname: Text, key: str = "") -> None:
        """Takes the values of the record named `key` in a text file."""
        _abi.PopulateLookupParameter(_abi.CreateTextFileLoader(fname), self._handle, key)

    write_to_textfile, populate_from_textfile = save, populate


def _extents(dim: Shape) -> tuple[Any, ...]:
    return tuple(dim) if isinstance(dim, Iterable) else (dim,)


Added = TypeVar("Added", Parameters, LookupParameters)
Result = TypeVar("Result")


def create_subcollection(parent: Handle, name: str | None) -> Subcollection:
    return Subcollection(_abi.AddSubcollectionToParameterCollection(parent, name))


class ParameterCollection:
    """Names parameters and keeps them in the order of their creation. As in DyNet, `parent` has no effect."""

    __slots__ = ("_handle", "_root_structure", "_structure_index")
    _handle: Handle
    _root_structure: Structure
    _structure_index: int

    def __new__(cls, *arguments: Any, **options: Any) -> Self:
        # Here, because subclasses written for DyNet need not call `__init__`.
        return wrap_collection(cls, Structure(_abi.CreateParameterCollection()), ROOT_INDEX)

    def __init__(self, parent: ParameterCollection | None = None) -> None:
        pass

    def __reduce__(self) -> tuple[Any, ...]:
        return wrap_collection, (type(self), self._root_structure, self._structure_index), self.__getstate__()

    def __getstate__(self) -> object:
        return get_subclass_state(self, ParameterCollection.__slots__)

    def _get_entry(self) -> Subcollection:
        return self._root_structure.collections[self._structure_index]

    @exclusive
    def _add(self, create: Callable[[], Added], name: str = "", device: Text = "") -> Added:
        """Every parameter and table is added through this. `create` adds it under `name`."""
        added: Added = create()
        is_table = isinstance(added, LookupParameters)
        shape = (*added.shape()[1:], added.shape()[0]) if is_table else added.shape()
        replay = partial(add_zeros, is_table=is_table, shape=shape, name=name, device=device)
        self._root_structure.record_parameter(self._structure_index, replay)
        return added

    def _record_subcollection(self, replay: Replay, added: Subcollection) -> ParameterCollection:
        index = self._root_structure.record_subcollection(self._structure_index, replay, added)
        return wrap_collection(ParameterCollection, self._root_structure, index)

    def _run_transaction(self, function: Callable[[], Result]) -> Result:
        return self._root_structure.run_transaction(self._handle, function)

    def name(self) -> str:
        """Returns the full name, such as `/` or `/encoder/`."""
        return _abi.GetParameterCollectionName(self._handle)

    def add_parameters(
        self,
        dim: Shape,
        init: Any = None,
        name: str = "",
        device: Text = "",
        scale: float = 1.0,
        mean: float = 0.0,
        std: float = 1.0,
    ) -> Parameters:
        """Adds a parameter. A name cannot contain `/`.

        `init` is an initializer, a number, an array (whose shape replaces `dim`), 'glorot' (the default), 'uniform'
        (within `scale`), 'normal' (with `mean` and `std`), 'identity' or 'he'.
        """
        if isinstance(init, np.ndarray) or is_tensor(init):
            init = to_array(init)
            dim, init = init.shape, NumpyInitializer(init)
        extents = _extents(dim)
        rule = initializer(init, extents[-1] if extents else 1, scale, mean, std)
        arguments = self._handle, extents, rule._handle, name, device
        return self._add(lambda: Parameters(_abi.AddParametersToParameterCollection(*arguments)), name, device)

    def add_lookup_parameters(
        self,
        dim: Shape,
        init: Any = None,
        name: str = "",
        device: Text = "",
        scale: float = 1.0,
        mean: float = 0.0,
        std: float = 1.0,
    ) -> LookupParameters:
        """Adds a table, as `add_parameters` does. `dim` is the number of rows, then the axis sizes of one."""
        if isinstance(init, NumpyInitializer):
            raise ValueError("add_lookup_parameters: give a table the array itself, not a NumpyInitializer")
        if isinstance(init, np.ndarray) or is_tensor(init):
            init = to_array(init)
            dim, init = init.shape, NumpyInitializer(_rows_last(init))
        extents = _extents(dim) if isinstance(dim, Iterable) else (dim, 1)
        if not extents:
            raise ValueError("add_lookup_parameters: the shape is empty, and must start with the number of rows")
        rule = initializer(init, extents[-1], scale, mean, std)
        arguments = self._handle, extents[0], extents[1:], rule._handle, name, device
        return self._add(
            lambda: LookupParameters(_abi.AddLookupParametersToParameterCollection(*arguments)), name, device
        )

    def parameters_from_numpy(self, array: Any, name: str = "", device: Text = "") -> Parameters:
        """Adds a parameter with the shape and the values of an array."""
        return self.add_parameters((), to_array(array), name, device)

    def lookup_parameters_from_numpy(self, array: Any, name: str = "", device: Text = "") -> LookupParameters:
        """Adds a table with the rows of an array."""
        return self.add_lookup_parameters((), to_array(array), name, device)

    @exclusive
    def add_subcollection(self, name: str | None = None) -> ParameterCollection:
        """Returns a collection whose parameters belong to this one too."""
        create = partial(create_subcollection, name=name)
        return self._record_subcollection(create, create(self._handle))

    def parameters_list(self) -> list[Parameters]:
        """Returns the dense parameters, those of sub-collections included."""
        return list(map(Parameters, _abi.GetParameterCollectionParameters(self._handle)))

    def lookup_parameters_list(self) -> list[LookupParameters]:
        """Returns the tables, those of sub-collections included."""
        return list(map(LookupParameters, _abi.GetParameterCollectionLookupParameters(self._handle)))

    def parameter_count(self) -> int:
        """Returns the number of scalars in all."""
        return _abi.GetParameterCollectionParameterCount(self._handle)

    def quantize(self, element_type: int) -> None:
        """Stores the matrices and tables as `I8`, `F16` or `BF16`, which freezes them. Vectors stay float32."""
        _abi.QuantizeParameterCollection(self._handle, element_type)

    def set_skip_initialization(self, b: bool) -> None:
        """If true, later parameters ignore their initializers and hold zeros, as suits a model that will be loaded."""
        _abi.SetParameterCollectionSkipInitialization(self._handle, b)

    def gradient_l2_norm(self) -> float:
        """Returns the norm of all gradients together."""
        return _abi.GetParameterCollectionGradientL2Norm(self._handle)

    def reset_gradient(self) -> None:
        """Zeroes all gradients."""
        _abi.ResetParameterCollectionGradient(self._handle)

    def get_weight_decay(self) -> float:
        """Returns the collection's own lambda, or otherwise its parent's."""
        return _abi.GetParameterCollectionWeightDecayLambda(self._handle)

    @exclusive
    def set_weight_decay(self, lam: float) -> None:
        """Makes each update end by multiplying the weights by `1 - lam`."""
        _abi.SetParameterCollectionWeightDecayLambda(self._handle, lam)
        self._root_structure.decay_indices.add(self._structure_index)

    def save(self, fname: Text, name: str = "", append: bool = False) -> None:
        """Writes a text file. A `name`, which starts with `/`, replaces the collection's own."""
        self.write_to_textfile(fname, name, append)

    def write_to_textfile(self, fname: Text, key: str = "", append: bool = False) -> None:
        """See `save`."""
        _abi.SaveParameterCollection(_abi.CreateTextFileSaver(fname, append), self._handle, key)

    def populate(self, fname: Text, key: str = "") -> None:
        """Takes the records of a text file, or those under `key`, by position. Counts and shapes must match."""
        _abi.PopulateParameterCollection(_abi.CreateTextFileLoader(fname), self._handle, key)

    def load_param(self, fname: Text, key: str) -> Parameters:
        """Adds the record named `key` in a text file, under that name."""
        loader = _abi.CreateTextFileLoader(fname)
        return self._add(lambda: Parameters(_abi.LoadParameterFromParameterCollection(loader, self._handle, key)))

    def load_lookup_param(self, fname: Text, key: str) -> LookupParameters:
        """Adds the table named `key` in a text file, under that name."""
        loader = _abi.CreateTextFileLoader(fname)
        return self._add(
            lambda: LookupParameters(_abi.LoadLookupParameterFromParameterCollection(loader, self._handle, key))
        )

    set_weight_decay_lambda, populate_from_textfile = set_weight_decay, populate


Model = ParameterCollection


Collection = TypeVar("Collection", bound=ParameterCollection)


def wrap_collection(kind: type[Collection], structure: Structure, index: int) -> Collection:
    collection = object.__new__(kind)
    collection._root_structure, collection._structure_index = structure, index
    collection._handle = structure.collections[index].handle
    return collection


def handle_of(model: ParameterCollection) -> Handle:
    if not isinstance(model, ParameterCollection):
        raise TypeError(f"expected a ParameterCollection, got {type(model).__name__}")
    return model._handle
