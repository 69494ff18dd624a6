"""Creates the Python builder for a configuration that the library has read from a checkpoint and checked."""

from __future__ import annotations

from functools import partial
from typing import Any, TypeAlias

from . import _abi, _rnn, _softmax, _trees
from ._model import ParameterCollection
from ._rnn import BiRNNBuilder, RecurrentBuilder, SimpleRNNBuilder
from ._softmax import SoftmaxBuilder
from ._transformers import TransformerBuilder
from ._types import Handle

AnyBuilder: TypeAlias = RecurrentBuilder | BiRNNBuilder | SoftmaxBuilder | TransformerBuilder

_CLASSES = {name: getattr(module, name) for module in (_rnn, _softmax, _trees) for name in module.__all__}
#: The keys of a configuration, in the order of a builder's spec.
_SPEC_KEYS = "N", "layers", "input_dim", "hidden_dim", "num_classes", "bias", "ln_lstm", "forget_bias"


def create_builder(config: dict[str, Any], model: ParameterCollection) -> Any:
    builder_class = _CLASSES[config["class"]]
    if builder_class is BiRNNBuilder:
        return _create_birnn(config["builders"], model)
    spec = [config[key] for key in _SPEC_KEYS if key in config]
    if builder_class is SimpleRNNBuilder:
        options = [config.get("support_lags", False)]
        return object.__new__(builder_class)._create(_abi.CreateSimpleRNNBuilder, spec, model, fixed_options=options)
    if "clusters" in config:
        ids = {str(word_id): word_id for word_id in range(config["num_classes"])}
        spec = [config["input_dim"], config["clusters"].encode(), ids]
        spec += [config["bias"]] if builder_class is _softmax.ClassFactoredSoftmaxBuilder else []
    return builder_class.from_spec(spec, model)


def create_cell(
    config: dict[str, Any], layers: int, input_dim: int, hidden_dim: int, model: ParameterCollection
) -> Any:
    return create_builder(config | {"layers": layers, "input_dim": input_dim, "hidden_dim": hidden_dim}, model)


def _create_birnn(configs: list[dict[str, Any]], model: ParameterCollection) -> BiRNNBuilder:
    first, hidden_dim = configs[0], configs[-2]["hidden_dim"] + configs[-1]["hidden_dim"]
    arguments = len(configs) // 2, first["input_dim"], hidden_dim, model, partial(create_cell, first)
    uniform_configs = [first] * 2 + [first | {"input_dim": hidden_dim}] * (len(configs) - 2)
    if first["layers"] == 1 and configs == uniform_configs:
        return BiRNNBuilder(*arguments)
    builders = [create_builder(config, model) for config in configs]
    return BiRNNBuilder(*arguments, list(zip(builders[::2], builders[1::2], strict=True)))


def get_builder_handle(builder: AnyBuilder) -> Handle:
    if isinstance(builder, BiRNNBuilder):
        parts = [get_builder_handle(part) for pair in builder.builder_layers for part in pair]
        return _abi.ComposeBiRNNBuilder(parts, builder.model._handle)
    if not isinstance(builder, RecurrentBuilder | SoftmaxBuilder | TransformerBuilder):
        raise TypeError(f"expected one of the library's builders, got {type(builder).__name__}")
    return builder._handle


def get_handle_type_name(builder: AnyBuilder) -> str:
    """Returns the part of the C functions' names that depends on the builder."""
    if isinstance(builder, TransformerBuilder):
        return "TransformerBuilder"
    return "SoftmaxBuilder" if isinstance(builder, SoftmaxBuilder) else "RNNBuilder"
