"""Graphs: the functions that act on the calling thread's graph."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from typing import Any, SupportsFloat, SupportsInt

from . import _abi, _core, _operations
from ._core import Expression, RNNState
from ._rnn import RecurrentBinding
from ._softmax import SoftmaxBinding
from ._transformers import TransformerState
from ._trees import Forest
from ._types import Array, Handle, Shape, Text

__all__ = [
    "ComputationGraph",
    "cg",
    "configure_cg",
    "dump_cg",
    "forward",
    "inference_mode",
    "is_inference_mode",
    "npvalues",
    "print_text_graphviz",
    "release_except",
    "renew_cg",
    "values",
]


class ComputationGraph:
    """`cg()` returns the only instance, which represents the graph of whichever thread uses it.

    An `index` is a node's number, as the `repr` of its expression returns it.
    """

    __slots__ = ()

    def __init__(self, guard: int = 0) -> None:
        raise RuntimeError("a ComputationGraph cannot be constructed; call cg() or renew_cg()")

    def renew(
        self, immediate_compute: bool = False, check_validity: bool = False, autobatching: bool | None = None
    ) -> ComputationGraph:
        """See `renew_cg`."""
        return renew_cg(immediate_compute, check_validity, autobatching)

    def version(self) -> int:
        """See `cg_version`."""
        return _core.cg_version()

    def checkpoint(self) -> None:
        """See `cg_checkpoint`."""
        _core.cg_checkpoint()

    def revert(self) -> None:
        """See `cg_revert`."""
        _core.cg_revert()

    def print_graphviz(self) -> None:
        """See `print_text_graphviz`."""
        print_text_graphviz()

    def to_graphviz(self) -> str:
        """Returns the graph in Graphviz's DOT language."""
        return _abi.RepresentComputationGraphAsString()

    def describe_plan(self) -> str:
        """Returns a listing of the instructions by which the graph's nodes have been evaluated."""
        return _abi.DescribeComputationGraphPlan()

    def dump(self, filename: Text, show_values: bool, show_gradients: bool, nan_check_only: bool) -> None:
        """See `dump_cg`."""
        dump_cg(filename, show_values, show_gradients, nan_check_only)

    def inputMatrixLiteral(
        self, v: Iterable[SupportsFloat], d: Shape, batch_size: int = 1, device: Text = ""
    ) -> _core._vecInputExpression:
        """Returns an input from flat data, in column-major order."""
        return _operations._input(d, v, device, batch_size)

    def inputSparseTensor(
        self,
        idxs: Iterable[SupportsInt],
        v: Iterable[SupportsFloat],
        dim: Shape,
        batch_size: int = 1,
        defval: float = 0.0,
        device: Text = "",
    ) -> Expression:
        """Returns an input filled with `defval`, except for the values `v` at the flat offsets `idxs`."""
        return _operations._sparse_input(dim, idxs, v, defval, device, batch_size)

    def forward(self, index: int) -> None:
        """Discards all results and evaluates up to a node."""
        _abi.GetComputationGraphNode(index).forward(True)

    def inc_forward(self, index: int) -> None:
        """Evaluates the nodes up to this one that have no value yet."""
        _abi.GetComputationGraphNode(index).forward()

    def forward_scalar(self, index: int) -> float:
        """Calls `forward`, and returns the node's one element."""
        return _abi.GetComputationGraphNode(index).scalar_value(True)

    def inc_forward_scalar(self, index: int) -> float:
        """Calls `inc_forward`, and returns the node's one element."""
        return _abi.GetComputationGraphNode(index).scalar_value()

    def forward_vec(self, index: int) -> list[float]:
        """Calls `forward`, and returns the node's elements."""
        return _abi.GetComputationGraphNode(index).vec_value(True)

    def inc_forward_vec(self, index: int) -> list[float]:
        """Calls `inc_forward`, and returns the node's elements."""
        return _abi.GetComputationGraphNode(index).vec_value()

    def backward(self, index: int, full: bool = False) -> None:
        """See `Expression.backward`."""
        _abi.GetComputationGraphNode(index).backward(full)

    def _repr_svg_(self) -> str | None:
        # Only notebooks should pay for the import.
        from ._picture import draw

        return draw(self.to_graphviz()) if _abi.GetComputationGraphNodeCount() > 0 else None


_GRAPH = object.__new__(ComputationGraph)


def cg() -> ComputationGraph:
    """Returns the graph. Each thread has its own, which exists from its first use."""
    return _GRAPH


def renew_cg(
    immediate_compute: bool = False, check_validity: bool = False, autobatching: bool | None = None
) -> ComputationGraph:
    """Empties this thread's graph, which makes its expressions and recurrent states stale.

    `immediate_compute` evaluates each node as it is added. `check_validity` makes a NaN or an infinity an error, in a
    backward pass and under `immediate_compute`. `autobatching` overrides the start-up setting for this graph.
    """
    _core._renew(immediate_compute, check_validity, autobatching)
    return _GRAPH


def configure_cg(device: Text = "", thread_limit: int = 0, seed: int = 0) -> None:
    """Renews this thread's graph with settings that last through `renew_cg`. The defaults are the process-wide ones.

    `thread_limit` lowers the limit of `set_num_threads`. With a `seed`, the graph has its own random generator.
    """
    _core._configure(device, thread_limit, seed)


def print_text_graphviz() -> None:
    """Writes the graph to standard error in Graphviz's DOT language."""
    _abi.PrintComputationGraphViz()


def dump_cg(
    filename: Text = "", show_values: bool = True, show_gradients: bool = True, nan_check_only: bool = False
) -> None:
    """Evaluates the graph and lists its nodes in a file, or on standard output."""
    _abi.DumpComputationGraph(filename, show_values, show_gradients, nan_check_only)


def forward(exps: Sequence[Expression], recalculate: bool = False) -> None:
    """Evaluates several expressions in one pass, so that their work is batched."""
    if exps:
        max(exps, key=_abi.GetExpressionIndex).forward(recalculate)


def values(exps: Sequence[Expression], recalculate: bool = False) -> list[Any]:
    """Returns the `value` of each expression, from one pass."""
    forward(exps, recalculate)
    return [e.value() for e in exps]


def npvalues(exps: Sequence[Expression], recalculate: bool = False) -> list[Array]:
    """Returns the `npvalue` of each expression, from one pass."""
    forward(exps, recalculate)
    return [e.npvalue() for e in exps]


@contextmanager
def inference_mode(on: bool = True) -> Iterator[None]:
    """In the `with` block or the decorated function, this thread's graphs keep nothing for a backward pass.

    `backward` is then an error. The mode lasts through `renew_cg`, and does not turn dropout off.
    """
    was_on = is_inference_mode()
    _abi.SetComputationGraphInference(on)
    try:
        yield
    finally:
        _abi.SetComputationGraphInference(was_on)


def is_inference_mode() -> bool:
    """Returns whether this thread is within `inference_mode`."""
    return _abi.IsComputationGraphInference()


def release_except(kept: Iterable[Expression | RNNState | TransformerState]) -> None:
    """Evaluates what is kept and frees every other node, so that a long decode runs in bounded memory.

    Kept expressions and states become constants, and the others stale. Parameters and builders stay usable. A
    `TreeState` cannot be kept, but its output can.
    """
    kept = list(kept)
    expressions: list[Expression] = []
    pointers: dict[Handle, list[int]] = {}
    for item in kept:
        if isinstance(item, RNNState):
            expressions += item.s()
            expressions += [item.output()] if item._pointer >= 0 else []
            pointers.setdefault(item._handle, []).append(item._pointer)
        elif isinstance(item, TransformerState):
            expressions += item.live_expressions()
        else:
            expressions.append(item)
    bindings, forests, recurrent_handles = _core._bindings(), [], []
    for key, bound in bindings.items():
        if isinstance(bound, Forest):
            forests.append(key)
        elif isinstance(bound, RecurrentBinding):
            recurrent_handles.append(bound.handle)
        elif isinstance(bound, SoftmaxBinding):
            expressions += _abi.GetSoftmaxBuilderLiveExpressions(bound.refresh())
    expressions += _core._list_parameter_nodes()

    def list_kept_expressions() -> list[Expression]:
        return expressions + [e for handle in recurrent_handles for e in _abi.GetRNNBuilderLiveExpressions(handle)]

    if recurrent_handles:
        # Forgetting states cannot be undone, so whatever can fail comes first.
        _core._check_release(list_kept_expressions())
    for handle in recurrent_handles:
        _abi.ForgetRNNBuilderHistory(handle, pointers.get(handle, []))
    _abi.ReleaseComputationGraphExcept(list_kept_expressions())
    for key in forests:
        del bindings[key]
    for item in kept:
        if isinstance(item, RNNState):
            item._forget_parents()
