"""Recurrent builders."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from typing import Any, Self, SupportsFloat

from . import _abi, _core
from ._builder import Builder
from ._core import Expression, RNNState, _bindings
from ._model import ParameterCollection, Parameters
from ._operations import concatenate
from ._structure import Subcollection
from ._types import Handle

__all__ = [
    "BiRNNBuilder",
    "CompactVanillaLSTMBuilder",
    "CoupledLSTMBuilder",
    "DeepLSTMBuilder",
    "FastLSTMBuilder",
    "GRUBuilder",
    "LSTMBuilder",
    "ResetAfterGRUBuilder",
    "SimpleRNNBuilder",
    "SparseLSTMBuilder",
    "StackedRNNState",
    "VanillaLSTMBuilder",
    "_RNNBuilder",
]


def create_builder(
    parent: Handle, constructor_name: str, sizes: Sequence[int], options: Sequence[Any]
) -> Subcollection:
    builder = getattr(_abi, constructor_name)(*sizes, parent, *options)
    collection = _abi.CloneRNNBuilderParameterCollection(builder)
    return Subcollection(collection, builder, _abi.GetRNNBuilderLayerNormParameters(builder))


class RecurrentBinding(_core._BuilderBinding):
    """A recurrent builder in one graph."""

    __slots__ = ()

    def _load_parameters(self, update: bool) -> None:
        _abi.ReloadRNNBuilderParameters(self.handle, update)


class RecurrentBuilder(Builder):
    """Owns the parameters of a network over sequences or trees."""

    __slots__ = ()
    _clone_handle = staticmethod(_abi.CloneRNNBuilder)
    _size_count = 3

    def _create(
        self,
        constructor: Callable[..., Handle],
        sizes: Sequence[int],
        model: ParameterCollection,
        *options: Any,
        fixed_options: Sequence[Any] = (),
    ) -> Self:
        """`fixed_options` go to `constructor` and are no part of the spec."""
        create = partial(
            create_builder, constructor_name=constructor.__name__, sizes=sizes, options=(*options, *fixed_options)
        )
        self._add_to(model, create, create)
        self._spec = (*map(int, sizes), *options)
        return self

    def _enter_graph(self, update: bool) -> Handle:
        handle = self._get_clone()
        _abi.ResetRNNBuilderGraph(handle, update)
        _abi.StartRNNBuilderNewSequence(handle, ())
        return handle


class _RNNBuilder(RecurrentBuilder):
    """Owns the parameters of a recurrent network. `initial_state` starts its use in a graph."""

    __slots__ = ()

    def get_parameters(self) -> list[list[Parameters]]:
        """Returns a list for each layer."""
        return [list(map(Parameters, _abi.GetRNNBuilderParameters(self._handle, i))) for i in self._list_layers()]

    def get_parameter_expressions(self) -> list[list[Expression]]:
        """Returns the nodes of `get_parameters`, once `initial_state` has been called in this graph."""
        binding = self._find_binding()
        if binding is None:
            raise ValueError("get_parameter_expressions: call initial_state in this graph first")
        return [_abi.GetRNNBuilderParameterExpressions(binding.refresh(), i) for i in self._list_layers()]

    def initial_state(self, vecs: Iterable[Expression] | None = None, update: bool = True) -> RNNState:
        """Returns the state of zeros, or `set_s(vecs)` after it.

        The steps that descend from it train the parameters if `update` is set. All sequences of a graph share their
        dropout masks.
        """
        key = self._handle if update else (self._handle, False)
        root: RNNState | None = _bindings().get(key)
        if root is None:
            binding = self._find_binding()
            if binding is None:
                binding = _bindings()[self._handle, None] = RecurrentBinding(self._enter_graph(update), update)
            root = _bindings()[key] = _core._root_state(self, binding, update)
        # This decides what `get_parameter_expressions` gives.
        root._refresh_parameters()
        return root if vecs is None else root.set_s(vecs)

    def initial_state_from_raw_vectors(self, vecs: Iterable[Iterable[SupportsFloat]], update: bool = True) -> RNNState:
        """Calls `initial_state` with lists of numbers."""
        return self.initial_state([_core.inputVector(v) for v in vecs], update)

    def set_dropout(self, f: float) -> None:
        """Sets every dropout rate of the builder, for this thread and for threads that set none of their own."""
        self._configure("dropout", _abi.SetRNNBuilderDropout, f)

    def disable_dropout(self) -> None:
        """Sets every dropout rate to 0."""
        self._configure("dropout", _abi.DisableRNNBuilderDropout)

    def _list_layers(self) -> range:
        return range(_abi.GetRNNBuilderNumLayers(self._handle))

    def _find_binding(self) -> RecurrentBinding | None:
        return _bindings().get((self._handle, None))

    def _draw_masks(self, draw: Callable[[Handle, int], None], batch_size: int) -> None:
        # Outside a graph there is nothing to draw into, and the first input will draw them.
        if binding := self._find_binding():
            draw(binding.handle, batch_size)


class SimpleRNNBuilder(_RNNBuilder):
    """h = tanh(W x + U h + b)."""

    __slots__ = ()

    def __new__(cls, layers: int, input_dim: int, hidden_dim: int, model: ParameterCollection) -> Self:
        sizes = layers, input_dim, hidden_dim
        return super().__new__(cls)._create(_abi.CreateSimpleRNNBuilder, sizes, model, fixed_options=[False])

    def set_dropouts(self, d: float, d_h: float) -> None:
        """Sets the dropout rates of each layer's input and hidden state."""
        self._configure("dropout", _abi.SetSimpleRNNBuilderDropout, d, d_h)

    def set_dropout_masks(self, batch_size: int = 1) -> None:
        """Draws new masks for the steps that follow."""
        self._draw_masks(_abi.SetSimpleRNNBuilderDropoutMasks, batch_size)


class GRUBuilder(_RNNBuilder):
    """The gated recurrent unit. Its dropout draws a new mask at every step."""

    __slots__ = ()

    def __new__(cls, layers: int, input_dim: int, hidden_dim: int, model: ParameterCollection) -> Self:
        return super().__new__(cls)._create(_abi.CreateGRUBuilder, (layers, input_dim, hidden_dim), model)


class ResetAfterGRUBuilder(_RNNBuilder):
    """The GRU of PyTorch and cuDNN, which applies the reset gate after the recurrent matmul."""

    __slots__ = ()

    def __init__(self, layers: int, input_dim: int, hidden_dim: int, model: ParameterCollection) -> None:
        self._create(_abi.CreateResetAfterGRUBuilder, (layers, input_dim, hidden_dim), model)


class CoupledLSTMBuilder(_RNNBuilder):
    """The LSTM with peepholes, whose forget gate is 1 minus its input gate."""

    __slots__ = ()

    def __new__(cls, layers: int, input_dim: int, hidden_dim: int, model: ParameterCollection) -> Self:
        return super().__new__(cls)._create(_abi.CreateCoupledLSTMBuilder, (layers, input_dim, hidden_dim), model)


class FastLSTMBuilder(_RNNBuilder):
    """The coupled LSTM without peepholes. It ignores dropout."""

    __slots__ = ()

    def __new__(cls, layers: int, input_dim: int, hidden_dim: int, model: ParameterCollection) -> Self:
        return super().__new__(cls)._create(_abi.CreateFastLSTMBuilder, (layers, input_dim, hidden_dim), model)


class DeepLSTMBuilder(_RNNBuilder):
    """The coupled LSTM whose layers all read the input, and whose output stacks all layers. It ignores dropout."""

    __slots__ = ()

    def __init__(self, layers: int, input_dim: int, hidden_dim: int, model: ParameterCollection) -> None:
        self._create(_abi.CreateDeepLSTMBuilder, (layers, input_dim, hidden_dim), model)


class _MaskedLSTMBuilder(_RNNBuilder):
    """An LSTM with dropout masks on each layer's input and hidden state."""

    __slots__ = ()
    _set_rates: Callable[..., None]
    _set_masks: Callable[..., None]

    def set_dropouts(self, d: float, d_r: float) -> None:
        """Sets the dropout rates of each layer's input and hidden state."""
        self._configure("dropout", self._set_rates, d, d_r)

    def set_dropout_masks(self, batch_size: int = 1) -> None:
        """Draws new masks for the steps that follow."""
        self._draw_masks(self._set_masks, batch_size)


class VanillaLSTMBuilder(_MaskedLSTMBuilder):
    """The LSTM without peepholes. With `ln_lstm`, its products and its cell are layer-normalized."""

    __slots__ = ()
    _set_rates = staticmethod(_abi.SetVanillaLSTMBuilderDropout)
    _set_masks = staticmethod(_abi.SetVanillaLSTMBuilderDropoutMasks)

    def __init__(
        self,
        layers: int,
        input_dim: int,
        hidden_dim: int,
        model: ParameterCollection,
        ln_lstm: bool = False,
        forget_bias: float = 1.0,
    ) -> None:
        self._create(_abi.CreateVanillaLSTMBuilder, (layers, input_dim, hidden_dim), model, ln_lstm, forget_bias)


LSTMBuilder = VanillaLSTMBuilder


class CompactVanillaLSTMBuilder(_MaskedLSTMBuilder):
    """The vanilla LSTM with a forget bias of 1 and optional noise on its weights."""

    __slots__ = ()
    _set_rates = staticmethod(_abi.SetCompactVanillaLSTMBuilderDropout)
    _set_masks = staticmethod(_abi.SetCompactVanillaLSTMBuilderDropoutMasks)

    def __init__(self, layers: int, input_dim: int, hidden_dim: int, model: ParameterCollection) -> None:
        self._create(_abi.CreateCompactVanillaLSTMBuilder, (layers, input_dim, hidden_dim), model)

    def set_weightnoise(self, std: float) -> None:
        """Makes every step add fresh normal noise to the weights."""
        self._configure("weight noise", _abi.SetCompactVanillaLSTMBuilderWeightnoise, std)


class SparseLSTMBuilder(_MaskedLSTMBuilder):
    """The vanilla LSTM with a mask on each matrix, which starts as all ones."""

    __slots__ = ()
    _set_rates = staticmethod(_abi.SetSparseLSTMBuilderDropout)
    _set_masks = staticmethod(_abi.SetSparseLSTMBuilderDropoutMasks)

    def __init__(
        self,
        layers: int,
        input_dim: int,
        hidden_dim: int,
        model: ParameterCollection,
        ln_lstm: bool = False,
        forget_bias: float = 1.0,
    ) -> None:
        self._create(_abi.CreateSparseLSTMBuilder, (layers, input_dim, hidden_dim), model, ln_lstm, forget_bias)

    def set_sparsity(self, sparsity: float) -> None:
        """Masks this fraction of all matrix entries: the smallest. It holds for the steps that follow."""
        _abi.SetSparseLSTMBuilderSparsity(self._handle, sparsity)


class BiRNNBuilder:
    """Layers of a forward and a backward network, whose outputs are concatenated.

    `hidden_dim` is the size of both directions together. `rnn_builder_factory` is called like a builder's class, with
    one layer. `builder_layers` returns ready pairs of builders instead.
    """

    def __init__(
        self,
        num_layers: int,
        input_dim: int,
        hidden_dim: int,
        model: ParameterCollection,
        rnn_builder_factory: Callable[..., Any],
        builder_layers: list[tuple[Any, Any]] | None = None,
    ) -> None:
        if builder_layers is None and (num_layers < 1 or hidden_dim % 2 != 0):
            raise AssertionError(
                f"BiRNNBuilder: expected 1 layer or more and an even hidden_dim, got {num_layers} and {hidden_dim}"
            )
        self.spec = num_layers, input_dim, hidden_dim, rnn_builder_factory, builder_layers
        self.model = model.add_subcollection("birnn")
        if builder_layers is None:
            builder_layers = []
            for size in [input_dim] + [hidden_dim] * (num_layers - 1):
                forward, backward = (rnn_builder_factory(1, size, hidden_dim // 2, self.model) for _ in range(2))
                builder_layers.append((forward, backward))
        self.builder_layers = builder_layers

    @classmethod
    def from_spec(cls, spec: Sequence[Any], model: ParameterCollection) -> Self:
        """Returns a new builder like the one whose `spec` this is."""
        num_layers, input_dim, hidden_dim, factory, builder_layers = spec
        return cls(num_layers, input_dim, hidden_dim, model, factory, builder_layers)

    def param_collection(self) -> ParameterCollection:
        """Returns the builder's own sub-collection."""
        return self.model

    def whoami(self) -> str:
        """Returns the name of this class."""
        return "BiRNNBuilder"

    def set_dropout(self, p: float) -> None:
        """Sets the dropout rates of all builders."""
        for pair in self.builder_layers:
            for builder in pair:
                builder.set_dropout(p)

    def disable_dropout(self) -> None:
        """Turns dropout off in all builders."""
        for pair in self.builder_layers:
            for builder in pair:
                builder.disable_dropout()

    def transduce(self, es: Iterable[Expression]) -> list[Expression]:
        """Returns, for each position, the top layer's forward output and its backward output, concatenated."""
        return _transduce(self.builder_layers, list(es))

    def add_inputs(self, es: Iterable[Expression]) -> list[tuple[RNNState, RNNState]]:
        """Returns, for each position, the top layer's forward state and its backward state."""
        *lower, (forward, backward) = self.builder_layers
        xs = _transduce(lower, list(es))
        pairs = forward.initial_state().add_inputs(xs), backward.initial_state().add_inputs(xs[::-1])[::-1]
        return list(zip(*pairs, strict=True))


def _transduce(layers: Iterable[tuple[Any, Any]], xs: list[Expression]) -> list[Expression]:
    states = [builder.initial_state() for pair in layers for builder in pair]
    if states and all(isinstance(state, RNNState) and state._pointer == -1 for state in states):
        for state in states:
            state._refresh_parameters()
        return _abi.TransduceBidirectionally([state._handle for state in states], xs)
    # The engine cannot call builders that are written in Python, or start from a state that they have chosen.
    for forward, backward in zip(states[::2], states[1::2], strict=True):
        lefts, rights = forward.transduce(xs), backward.transduce(xs[::-1])
        xs = [concatenate([left, right]) for left, right in zip(lefts, reversed(rights), strict=True)]
    return xs


class StackedRNNState:
    """States of several builders, each of which reads the output of the one before."""

    __slots__ = ("_previous", "_states")

    def __init__(self, states: Iterable[RNNState], prev: StackedRNNState | None = None) -> None:
        self._states, self._previous = list(states), prev

    def add_input(self, x: Expression) -> StackedRNNState:
        """Returns the state after `x`."""
        states = []
        for state in self._states:
            states.append(state.add_input(x))
            x = states[-1].output()
        return StackedRNNState(states, self)

    def add_inputs(self, xs: Iterable[Expression]) -> list[StackedRNNState]:
        """Returns the state after each input of a sequence."""
        states = [self]
        for x in xs:
            states.append(states[-1].add_input(x))
        return states[1:]

    def output(self) -> Expression | Any:
        """Returns the last builder's output."""
        return self._states[-1].output()

    def prev(self) -> StackedRNNState | None:
        """Returns the state that this one extends."""
        return self._previous

    def h(self) -> list[tuple[Expression, ...]]:
        """Returns each builder's hidden states."""
        return [state.h() for state in self._states]

    def s(self) -> list[tuple[Expression, ...]]:
        """Returns each builder's full state."""
        return [state.s() for state in self._states]
