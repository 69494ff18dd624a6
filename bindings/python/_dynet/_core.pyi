from collections.abc import Callable, Iterable, Iterator
from types import ModuleType
from typing import Any, Self, SupportsFloat, SupportsIndex, SupportsInt, TypeAlias, TypeVar, final

import numpy as np

from ._model import LookupParameters
from ._rnn import _RNNBuilder
from ._tensor import Tensor
from ._types import Array, Shape, Text

__all__ = [
    "Expression",
    "RNNState",
    "cg_checkpoint",
    "cg_revert",
    "cg_version",
    "inputTensor",
    "inputVector",
    "log_softmax",
    "lookup",
    "lookup_batch",
    "vecInput",
]

_Number: TypeAlias = float | np.floating[Any] | np.integer[Any]
_Result = TypeVar("_Result")
_abi: ModuleType
_operations: ModuleType

@final
class _Handle: ...

class Expression:
    """A node of this thread's graph. `*` and `@` are the matmul, and `+`, `-` and `/` are elementwise."""

    def dim(self) -> tuple[tuple[int, ...], int]:
        """Returns the axis sizes and the batch size, such as `((3,), 1)`."""
    def forward(self, recalculate: bool = False) -> None:
        """Evaluates the graph up to this node. With `recalculate`, it first discards all results."""
    def value(self, recalculate: bool = False) -> Any:
        """Returns an array for two or more axes, a float for one element, and otherwise a flat list."""
    def scalar_value(self, recalculate: bool = False) -> float:
        """Returns the only element."""
    def vec_value(self, recalculate: bool = False) -> list[float]:
        """Returns a flat list in column-major order, with the batch axis outermost."""
    def npvalue(self, recalculate: bool = False) -> Array:
        """Returns a new float64 array. A batch size above 1 becomes its last axis."""
    def tensor_value(self, recalculate: bool = False) -> Tensor:
        """Returns the value as a `Tensor`."""
    def backward(self, full: bool = False) -> None:
        """Adds this scalar's gradient to the parameters' gradients. With `full`, inputs receive gradients too."""
    def gradient(self) -> Array:
        """Returns the gradient from the latest backward pass, shaped like `npvalue()`."""
    def __add__(self, other: Expression | _Number, /) -> Expression: ...
    def __sub__(self, other: Expression | _Number, /) -> Expression: ...
    def __mul__(self, other: Expression | _Number, /) -> Expression: ...
    def __truediv__(self, other: Expression | _Number, /) -> Expression: ...
    def __pow__(self, other: Expression | _Number, /) -> Expression: ...
    def __matmul__(self, other: Expression, /) -> Expression: ...
    def __radd__(self, other: float, /) -> Expression: ...
    def __rsub__(self, other: float, /) -> Expression: ...
    def __rmul__(self, other: float, /) -> Expression: ...
    def __rtruediv__(self, other: float, /) -> Expression: ...
    def __neg__(self) -> Expression: ...
    def __getitem__(self, key: SupportsIndex | slice | tuple[slice, ...], /) -> Expression: ...
    # Python iterates by `__getitem__`, which type checkers do not know.
    def __iter__(self) -> Iterator[Expression]: ...

class _inputExpression(Expression):
    def set(self, s: SupportsFloat) -> None: ...

class _vecInputExpression(Expression):
    def set(self, data: Iterable[SupportsFloat]) -> None: ...

class _tensorInputExpression(Expression):
    def set(self, data: Iterable[SupportsFloat]) -> None: ...

class _sparseInputExpression(Expression):
    def set(self, data: Iterable[SupportsFloat]) -> None: ...

class _lookupExpression(Expression):
    def set(self, i: SupportsInt) -> None: ...

class _lookupBatchExpression(Expression):
    def set(self, i: Iterable[SupportsInt]) -> None: ...

class _pickerExpression(Expression):
    def set_index(self, i: SupportsInt) -> None: ...

class _pickerBatchExpression(Expression):
    def set_index(self, i: Iterable[SupportsInt]) -> None: ...

class _Weights(Expression):
    def __new__(cls, handle: _Handle, /) -> Self: ...
    @property
    def _handle(self) -> _Handle: ...
    @_handle.setter
    def _handle(self, handle: _Handle) -> None: ...
    def _get_node(self, update: bool) -> Expression: ...
    def _list_nodes(self) -> list[Expression]: ...

class _Table(_Weights):
    def __getitem__(self, index: SupportsInt, /) -> _lookupExpression: ...  # type: ignore[override]
    def batch(self, i: Iterable[SupportsInt]) -> _lookupBatchExpression:
        """Returns the listed rows, one per batch element."""

class _BuilderBinding:
    def __new__(cls, handle: _Handle, update: bool, /) -> Self: ...
    @property
    def handle(self) -> _Handle: ...
    def refresh(self, update: bool | None = None) -> _Handle: ...

@final
class RNNState:
    """A state of a recurrent network, from `initial_state`. It is immutable, so it can be extended more than once."""

    @property
    def _handle(self) -> _Handle: ...
    @property
    def _pointer(self) -> int: ...
    def _refresh_parameters(self) -> None: ...
    def _forget_parents(self) -> None: ...
    def add_input(self, x: Expression) -> RNNState:
        """Returns the state after the input `x`."""
    def add_inputs(self, xs: Iterable[Expression]) -> list[RNNState]:
        """Returns the state after each input of a sequence."""
    def transduce(self, xs: Iterable[Expression]) -> list[Expression]:
        """Returns the output after each input of a sequence."""
    def output(self) -> Expression | Any:
        """Returns the top layer's hidden state, or None at the start."""
    def prev(self) -> RNNState | Any:
        """Returns the state that this one extends, or None at the start."""
    def b(self) -> _RNNBuilder:
        """Returns the builder."""
    def h(self) -> tuple[Expression, ...]:
        """Returns the hidden states, bottom layer first."""
    def s(self) -> tuple[Expression, ...]:
        """Returns the full state: an LSTM's cells, then the hidden states."""
    def set_h(self, es: Iterable[Expression] | None = None) -> RNNState:
        """Returns a next state with these hidden states and the same cells."""
    def set_s(self, es: Iterable[Expression] | None = None) -> RNNState:
        """Returns a next state with this full state. Given only cells, it keeps the hidden states."""

def cg_version() -> int:
    """Returns a number that `renew_cg` increases."""

def cg_checkpoint() -> None:
    """Evaluates the graph and records its size for `cg_revert`."""

def cg_revert() -> None:
    """Removes the nodes added since the latest `cg_checkpoint`, if there is one."""

def inputTensor(
    arr: Any, batched: bool = False, device: Text = "", reusable_expr: bool = False
) -> _tensorInputExpression | _vecInputExpression:
    """Returns an input that copies an array, nested list or DLPack tensor. If `batched`, its last axis is the batch."""

def inputVector(v: Iterable[SupportsFloat], device: Text = "") -> _vecInputExpression:
    """Returns an input vector, whose values `set` can replace."""

def vecInput(dim: SupportsInt, device: Text = "") -> _vecInputExpression:
    """Returns an input vector of zeros, whose values `set` can replace."""

def lookup(p: LookupParameters, index: SupportsInt = 0, update: bool = True) -> _lookupExpression:
    """Returns one row of a table. The row is trained if `update` is set."""

def lookup_batch(p: LookupParameters, indices: Iterable[SupportsInt], update: bool = True) -> _lookupBatchExpression:
    """Returns rows of a table, one per batch element."""

def log_softmax(x: Expression, restrict: Iterable[SupportsInt] | None = None) -> Expression:
    """Returns the log-softmax along axis 0, or over the rows in `restrict` with minus infinity elsewhere."""

def _renew(immediate_compute: bool, check_validity: bool, autobatching: bool | None) -> None: ...
def _configure(device: Text, thread_limit: int, seed: int) -> None: ...
def _without_flags(argv: Iterable[str]) -> list[str]: ...
def _bindings() -> dict[object, Any]: ...
def _root_state(builder: _RNNBuilder, binding: _BuilderBinding, update: bool) -> RNNState: ...
def _list_parameter_nodes() -> list[Expression]: ...
def _check_release(expressions: Iterable[Expression]) -> None: ...
def _call_exclusively(function: Callable[[], _Result]) -> _Result: ...
def _run_task(batcher: _Handle, request: object) -> None: ...
def _read_bfloat16(capsule: object) -> Array | None: ...
def _custom_node(
    name: str,
    forward: Callable[[list[Array]], Array],
    backward: Callable[[list[Array], Array, Array, int], Array],
    dim: Shape,
    batch_size: int,
    xs: Iterable[Expression],
) -> Expression: ...
