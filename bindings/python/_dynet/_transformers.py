"""Attention, and transformers that are new or pretrained."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from functools import partial
from typing import Any, Self, SupportsInt

from . import _abi
from ._builder import Builder
from ._core import Expression
from ._model import LookupParameters, ParameterCollection, handle_of
from ._owner import Owner
from ._structure import Subcollection, exclusive
from ._types import Handle, Text

__all__ = ["TransformerBuilder", "TransformerState", "attention"]


def attention(
    queries: Expression,
    keys: Expression,
    values: Expression,
    head_count: SupportsInt = 1,
    is_causal: bool = False,
    dropout: float = 0,
    bias: Expression | None = None,
) -> Expression:
    """Scaled dot-product attention of `queries` (d, n) over `keys` (d, m) and `values` (e, m), which gives (e, n).

    Each head has a consecutive range of the rows. With `is_causal`, query i attends to the keys up to i + m - n.
    `bias` is added to the scaled scores; its shape is (m, n, head_count), where the last two may be 1.
    """
    if bias is None:
        return _abi.ApplyAttention(queries, keys, values, head_count, is_causal, dropout)
    return _abi.ApplyAttentionWithBias(queries, keys, values, bias, head_count, is_causal, dropout)


class TransformerState(Owner):
    """A decoder after some tokens. States are immutable, and those that branch from one share its keys and values."""

    __slots__ = ()

    def __new__(cls) -> Self:
        raise TypeError("TransformerState: call initial_state on a TransformerBuilder")

    def add_tokens(self, token_ids: Iterable[SupportsInt]) -> Self:
        """The state after these further tokens."""
        return self._of(_abi.AddTransformerStateTokens(self._handle, token_ids))

    def logits(self) -> Expression:
        """The scores of the next token."""
        return _abi.GetTransformerStateLogits(self._handle)

    def all_logits(self) -> Expression:
        """The scores of the successor of each token of the latest `add_tokens`, as columns."""
        return _abi.GetTransformerStateAllLogits(self._handle)

    def output(self) -> Expression:
        """The final hidden states of the tokens of the latest `add_tokens`, as columns."""
        return _abi.GetTransformerStateOutput(self._handle)

    @property
    def length(self) -> int:
        """The number of tokens so far."""
        return _abi.GetTransformerStateLength(self._handle)

    def live_expressions(self) -> list[Expression]:
        """What the state needs after the graph's `release_except`."""
        return _abi.GetTransformerStateLiveExpressions(self._handle)


def _describe_transformer(builder: Handle) -> Subcollection:
    return Subcollection(_abi.CloneTransformerBuilderParameterCollection(builder), builder)


def create_transformer(parent: Handle, config: str) -> Subcollection:
    return _describe_transformer(_abi.CreateTransformerBuilder(config, parent))


class TransformerBuilder(Builder):
    """An encoder, a decoder or both. `config` has the keys of a Hugging Face config, or of the model_type 'generic'."""

    __slots__ = ()
    _clone_handle = staticmethod(_abi.CloneTransformerBuilder)
    _size_count = 1

    def __new__(cls, config: Mapping[str, Any] | str, model: ParameterCollection, vocabulary_size: int = 0) -> Self:
        # Imported here, to keep `import dynet` fast.
        import json

        self = super().__new__(cls)
        self._spec = (config if isinstance(config, str) else json.dumps(dict(config)),)
        create = partial(create_transformer, config=self._spec[0])
        self._add_to(model, create, create)
        self.token_embeddings.add_rows(max(0, vocabulary_size - len(self.token_embeddings)))
        return self

    @property
    def spec(self) -> tuple[Any, ...]:
        """The config, and the present number of tokens. A subclass with other arguments assigns its own."""
        return (*self._spec, len(self.token_embeddings)) if type(self) is TransformerBuilder else self._spec

    @spec.setter
    def spec(self, spec: tuple[Any, ...]) -> None:
        self._spec = spec

    @classmethod
    @exclusive
    def from_pretrained(cls, directory: Text, model: ParameterCollection) -> Self:
        """Loads a Hugging Face directory of the type bert, distilbert, roberta, xlm-roberta, gpt2 or marian."""
        return cls._adopt(_abi.CreateTransformerBuilderFromPretrained(directory, handle_of(model)), model)

    @classmethod
    def _adopt(cls, handle: Handle, model: ParameterCollection) -> Self:
        """Wraps a builder that the library has just added to `model`. Call it within `exclusive`."""
        self = object.__new__(cls)
        self._spec = (_abi.GetTransformerBuilderConfig(handle),)
        replay = partial(create_transformer, config=self._spec[0])
        self._add_to(model, lambda _: _describe_transformer(handle), replay)
        return self

    def encode(self, token_ids: Iterable[SupportsInt], type_ids: Iterable[SupportsInt] | None = None) -> Expression:
        """The encoder's final hidden states, (hidden size, length). Without `type_ids`, all tokens have type 0."""
        return _abi.EncodeOnTransformerBuilder(self._get_clone(), token_ids, type_ids)

    def initial_state(self, encoded: Expression | None = None) -> TransformerState:
        """The decoder before its first token. An encoder-decoder takes the result of `encode`."""
        if encoded is None:
            return TransformerState._of(_abi.GetTransformerBuilderInitialState(self._get_clone()))
        return TransformerState._of(_abi.GetTransformerBuilderInitialStateWithSource(self._get_clone(), encoded))

    def set_dropout(self, hidden_dropout: float, attention_dropout: float | None = None) -> None:
        """Sets the probabilities for hidden states and for attention weights, which are equal by default."""
        attention_dropout = hidden_dropout if attention_dropout is None else attention_dropout
        self._configure("dropout", _abi.SetTransformerBuilderDropout, hidden_dropout, attention_dropout)

    def disable_dropout(self) -> None:
        """Sets both probabilities to 0."""
        self.set_dropout(0)

    @property
    def hidden_size(self) -> int:
        """The number of rows of a hidden state."""
        return _abi.GetTransformerBuilderHiddenSize(self._handle)

    @property
    def max_length(self) -> int:
        """The limit on the tokens of a sequence."""
        return _abi.GetTransformerBuilderMaxLength(self._handle)

    @property
    def token_embeddings(self) -> LookupParameters:
        """The table with a row for each token id."""
        return LookupParameters(_abi.GetTransformerBuilderTokenEmbeddings(self._handle))
