"""What the C functions become in a language with methods: whose they are, and their names."""

import re
from dataclasses import dataclass

from .spec import CALLBACK_STRUCTS, Function, Header, Parameter

BUILDERS = {"RNNBuilder", "SoftmaxBuilder"}
#: Their functions take the graph as an argument, so they are not in one graph at a time as `BUILDERS` are.
TRANSFORMER_KINDS = {"TransformerBuilder", "TransformerState"}
#: The kinds of handle through which a model's parameters can be reached.
MODEL_KINDS = {"Parameter", "LookupParameter", "ParameterCollection", "Trainer", *BUILDERS, *TRANSFORMER_KINDS}
#: Kinds whose types the bindings write by hand, although the user owns them.
HANDWRITTEN_KINDS = {"ComputationGraph", "Batcher"}
#: Kinds that the bindings define by hand, because a user neither owns nor deletes them.
VALUE_KINDS = {"Dim", "Expression", "Tensor", "Device"}

#: They use the builder's graph although no argument says so.
_USE_BUILDERS_GRAPH = re.compile(r"Masks|StatePointer|OneStep|History|NumElements|Reload")
#: Empty handles, functions about the ownership of handles, and those that the bindings replace by hand.
_NEEDLESS = re.compile(
    r"dynet(Create(Expression|Parameter|LookupParameter)|CloneExpression|GetLookupParameterValues"
    r"|Get\w+BuilderParameterCollection|IsExpressionStale|SetComputationGraphOwnsExpressions"
    r"|TransduceBidirectionally)"
)
_NAMES = {
    "dynetAddRNNBuilderInputToState": "AddInputToState",
    "dynetBackwardExprFullyOnComputationGraph": "BackwardFully",
    "dynetBackwardExprOnComputationGraph": "Backward",
    "dynetCloneRNNBuilderParameterCollection": "ParameterCollection",
    "dynetCloneSoftmaxBuilderParameterCollection": "ParameterCollection",
    "dynetCloneTransformerBuilderParameterCollection": "ParameterCollection",
    "dynetComposeBiRNNBuilder": "ComposeBiRNN",
    "dynetDoesExpressionNeedGradient": "NeedsGradient",
    "dynetEvaluateTensorArgmax": "Argmax",
    "dynetEvaluateTensorAsArray": "Floats",
    "dynetEvaluateTensorAsDoubleArray": "Doubles",
    "dynetEvaluateTensorAsIndexArray": "Indices",
    "dynetEvaluateTensorAsScalar": "Scalar",
    "dynetEvaluateTensorTopk": "Topk",
    "dynetForwardExprIncrementallyOnComputationGraph": "IncrementalForward",
    "dynetForwardExprOnComputationGraph": "Forward",
    "dynetGetDevice": "DeviceAt",
    "dynetGetExprGradientFromComputationGraph": "Gradient",
    "dynetGetExprValueFromComputationGraph": "Value",
    "dynetLoadLookupParameterFromParameterCollection": "LoadLookupParameter",
    "dynetLoadParameterFromParameterCollection": "LoadParameter",
    "dynetRepresentComputationGraphAsString": "Graphviz",
    "dynetRepresentTensorAsString": "Text",
    "dynetResetRNNBuilderGraph": "NewGraph",
    "dynetResetSoftmaxBuilderGraph": "NewGraph",
    "dynetStartRNNBuilderNewSequence": "StartNewSequence",
}


@dataclass(frozen=True)
class Method:
    function: Function
    #: In CamelCase. It is empty for a kind's plain constructor.
    name: str
    #: The kind that it belongs to, if any.
    owner: str | None
    receiver: Parameter | None

    @property
    def args(self) -> list[Parameter]:
        return self.function.args[1:] if self.receiver else self.function.args

    @property
    def uses_builders_graph(self) -> bool:
        if not self.receiver or self.owner not in BUILDERS:
            return False
        kinds = {each.base for each in (*self.args, self.function.returns) if each}
        return "Expression" in kinds or bool(_USE_BUILDERS_GRAPH.search(self.function.name))


def is_regular(function: Function) -> bool:
    """The others concern the error message, or take what only C has."""
    return not function.manual and not any(arg.base in {"argv", *CALLBACK_STRUCTS} for arg in function.args)


def is_path(arg: Parameter) -> bool:
    return arg.base == "str" and arg.name in {"filename", "path", "f", "cluster_file"}


def is_written(function: Function, arg: Parameter) -> bool:
    """Whether the call writes into this array. DyNet left the `const` out of one that it only reads."""
    return arg.mutable and not arg.is_handle and function.name != "dynetAddTreeLSTMBuilderInput"


def _method(function: Function) -> Method:
    name = function.name.removeprefix("dynet")
    if name.startswith("Create") and function.returns:
        kind = function.returns.base
        name = name.removeprefix("Create").replace(kind if kind != "RNNBuilder" else "Builder", "")
        return Method(function, name, kind, None)
    first = function.args[0] if function.args else None
    receiver = first if first and first.is_handle and not first.is_array and first.base != "Dim" else None
    if name == "Initialize":
        receiver = None
    if receiver and not (name.startswith("Apply") and receiver.base not in BUILDERS):
        words = {"RNNBuilder": "Builder" if receiver.subclass else "RNNBuilder"}.get(receiver.base, receiver.base)
        words = "Checkpoint(Saver)?" if words.startswith("Checkpoint") else words
        name = re.sub(f"(On|To|From)?{words}", "", name, count=1)
    name = _NAMES.get(function.name, re.sub("^(Apply|Get)", "", name))
    return Method(function, name, receiver.base if receiver else None, receiver)


def methods(headers: list[Header]) -> list[Method]:
    """Shapes are plain values in the bindings, and deleting is left to each language's own means."""
    return [
        _method(function)
        for header in headers
        for function in header.functions
        if header.name not in {"dim", "batcher"}
        and is_regular(function)
        and not _NEEDLESS.fullmatch(function.name)
        and not any(arg.consumed for arg in function.args)
    ]


def owned_kinds(headers: list[Header]) -> dict[str, str]:
    return {
        kind: doc
        for header in headers
        for kind, doc in header.handles.items()
        if kind not in VALUE_KINDS | HANDWRITTEN_KINDS
    }
