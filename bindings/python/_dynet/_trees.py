"""LSTMs over trees."""

from __future__ import annotations

from collections.abc import Iterable

import numpy as np

from . import _abi
from ._core import Expression, _bindings
from ._model import ParameterCollection
from ._rnn import RecurrentBinding, RecurrentBuilder
from ._types import Handle

__all__ = [
    "BidirectionalTreeLSTMBuilder",
    "NaryTreeLSTMBuilder",
    "TreeLSTMBuilder",
    "TreeState",
    "UnidirectionalTreeLSTMBuilder",
]


class Forest(RecurrentBinding):
    """A builder's trees in one graph. To the library they are one tree, whose nodes this counts."""

    __slots__ = ("size",)

    def __init__(self, handle: Handle, update: bool) -> None:
        self.size = 0


class TreeState:
    """A node of a tree, from `TreeLSTMBuilder.add_input`. It never changes, so it can have several parents."""

    __slots__ = ("_forest", "_id", "_output")

    def __init__(self, forest: Forest, id: int, output: Expression) -> None:
        self._forest, self._id, self._output = forest, id, output

    def output(self) -> Expression:
        """Returns the top layer's hidden state."""
        return self._output


class TreeLSTMBuilder(RecurrentBuilder):
    """The base of the tree LSTMs."""

    __slots__ = ()

    def add_input(self, x: Expression, children: Iterable[TreeState] = (), update: bool = True) -> TreeState:
        """Returns the state of a node with the input `x`. This node trains the parameters if `update` is set."""
        forest: Forest | None = _bindings().get(self._handle)
        if forest is None:
            forest = _bindings()[self._handle] = Forest(self._enter_graph(update), update)
        ids = []
        for child in children:
            if not isinstance(child, TreeState):
                raise TypeError(f"add_input: expected a TreeState as a child, got {type(child).__name__}")
            if child._forest is not forest or _abi.IsExpressionStale(child._output):
                raise ValueError("add_input: a child is from another builder, or not in this thread's present graph")
            ids.append(child._id)
        output = _abi.AddTreeLSTMBuilderInput(forest.refresh(bool(update)), forest.size, np.array(ids, np.int32), x)
        forest.size += 1
        return TreeState(forest, forest.size - 1, output)


class NaryTreeLSTMBuilder(TreeLSTMBuilder):
    """The tree LSTM with weights for each of `N` child positions; later children share the last."""

    __slots__ = ()
    _size_count = 4

    def __init__(self, N: int, layers: int, input_dim: int, hidden_dim: int, model: ParameterCollection) -> None:
        self._create(_abi.CreateNaryTreeLSTMBuilder, (N, layers, input_dim, hidden_dim), model)


class UnidirectionalTreeLSTMBuilder(TreeLSTMBuilder):
    """A tree LSTM that runs an LSTM over a node's input and its children's outputs. The two sizes must be equal."""

    __slots__ = ()

    def __init__(self, layers: int, input_dim: int, hidden_dim: int, model: ParameterCollection) -> None:
        self._create(_abi.CreateUnidirectionalTreeLSTMBuilder, (layers, input_dim, hidden_dim), model)


class BidirectionalTreeLSTMBuilder(TreeLSTMBuilder):
    """A tree LSTM that concatenates two LSTMs of half the size, which read a node's children in opposite orders."""

    __slots__ = ()

    def __init__(self, layers: int, input_dim: int, hidden_dim: int, model: ParameterCollection) -> None:
        self._create(_abi.CreateBidirectionalTreeLSTMBuilder, (layers, input_dim, hidden_dim), model)
