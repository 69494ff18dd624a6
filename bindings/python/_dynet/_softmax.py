"""Output layers, which turn a vector into a distribution over classes."""

from __future__ import annotations

import contextlib
import os
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import partial
from typing import Any, Self, SupportsInt

from . import _abi, _core
from ._builder import Builder
from ._core import Expression, _bindings
from ._model import ParameterCollection
from ._structure import Subcollection
from ._types import Handle, Text

__all__ = ["ClassFactoredSoftmaxBuilder", "HierarchicalSoftmaxBuilder", "SoftmaxBuilder", "StandardSoftmaxBuilder"]


class SoftmaxBinding(_core._BuilderBinding):
    """A softmax builder in one graph."""

    __slots__ = ()

    def _load_parameters(self, update: bool) -> None:
        _abi.ResetSoftmaxBuilderGraph(self.handle, update)


def _describe_builder(builder: Handle) -> Subcollection:
    return Subcollection(_abi.CloneSoftmaxBuilderParameterCollection(builder), builder)


class SoftmaxBuilder(Builder):
    """The base of the output layers. A call without `update` takes the layer's parameters as constants."""

    __slots__ = ()
    _clone_handle = staticmethod(_abi.CloneSoftmaxBuilder)

    def _bound(self, update: bool) -> Handle:
        binding: SoftmaxBinding | None = _bindings().get(self._handle)
        if binding is None:
            handle = self._get_clone()
            _abi.ResetSoftmaxBuilderGraph(handle, update)
            binding = _bindings()[self._handle] = SoftmaxBinding(handle, update)
        return binding.refresh(bool(update))

    def neg_log_softmax(self, x: Expression, c: SupportsInt, update: bool = True) -> Expression:
        """Returns the negative log-probability of class `c`."""
        return _abi.ApplySoftmaxBuilderNegLogSoftmaxOne(self._bound(update), x, c)

    def neg_log_softmax_batch(self, x: Expression, c: Iterable[SupportsInt], update: bool = True) -> Expression:
        """Returns the negative log-probability of one class per batch element."""
        return _abi.ApplySoftmaxBuilderNegLogSoftmax(self._bound(update), x, c)

    def full_log_distribution(self, x: Expression, update: bool = True) -> Expression:
        """Returns the log-probability of every class."""
        return _abi.GetSoftmaxBuilderFullLogDistribution(self._bound(update), x)

    def full_logits(self, x: Expression, update: bool = True) -> Expression:
        """Returns the logits, whose softmax is the distribution."""
        return _abi.GetSoftmaxBuilderFullLogits(self._bound(update), x)

    def sample(self, x: Expression) -> int:
        """Evaluates the graph and draws a class."""
        return _abi.SampleFromSoftmaxBuilder(self._bound(True), x)


def create_standard_builder(parent: Handle, input_dim: int, num_classes: int, bias: bool) -> Subcollection:
    return _describe_builder(_abi.CreateStandardSoftmaxBuilder(input_dim, num_classes, parent, bias))


class StandardSoftmaxBuilder(SoftmaxBuilder):
    """The softmax of W x + b."""

    __slots__ = ()
    _size_count = 2

    def __new__(cls, input_dim: int, num_classes: int, pc: ParameterCollection, bias: bool = True) -> Self:
        self = super().__new__(cls)
        create = partial(create_standard_builder, input_dim=input_dim, num_classes=num_classes, bias=bias)
        self._add_to(pc, create, create)
        self._spec = int(input_dim), int(num_classes), bool(bias)
        return self


def _dictionary(ids: Mapping[str, int]) -> Handle:
    if sorted(ids.values()) != list(range(len(ids))):
        raise ValueError(f"expected a dictionary that numbers its {len(ids)} words from 0, without gaps or repeats")
    words = _abi.CreateDict()
    for word in sorted(ids, key=ids.__getitem__):
        _abi.ConvertDictWord(words, word)
    _abi.FreezeDict(words)
    return words


@contextlib.contextmanager
def _write_temporary_file(contents: bytes) -> Iterator[str]:
    # Imported here, to keep `import dynet` fast.
    import tempfile

    with tempfile.NamedTemporaryFile(prefix="clusters-") as file:
        file.write(contents)
        file.flush()
        yield file.name


def create_factored_builder(
    parent: Handle, constructor_name: str, spec: Sequence[Any], path: Text | None = None
) -> Subcollection:
    """`path` names a file with the clusters of `spec`, if there is one."""
    input_dim, clusters, ids, *options = spec
    with _write_temporary_file(clusters) if path is None else contextlib.nullcontext(path) as cluster_file:
        constructor = getattr(_abi, constructor_name)
        return _describe_builder(constructor(input_dim, cluster_file, _dictionary(ids), parent, *options))


class _FactoredSoftmaxBuilder(SoftmaxBuilder):
    """Its spec has the contents of the cluster file, so that a saved builder does not depend on that file."""

    __slots__ = ()
    _size_count = 3

    @classmethod
    def from_spec(cls, spec: Sequence[Any], model: ParameterCollection) -> Self:
        """Returns a new builder like the one whose `spec` this is."""
        with _write_temporary_file(spec[1]) as path:
            return super().from_spec((spec[0], path, *spec[2:]), model)

    def _create(
        self,
        constructor: Callable[..., Handle],
        input_dim: int,
        path: Text,
        ids: Mapping[str, int],
        model: ParameterCollection,
        *options: bool,
    ) -> Self:
        try:
            with open(os.fspath(path), "rb") as file:
                self._spec = (input_dim, file.read(), dict(ids), *options)
        except OSError as error:
            raise RuntimeError(f"{self.whoami()}: cannot read {os.fsdecode(path)}: {error.strerror}") from None
        replay = partial(create_factored_builder, constructor_name=constructor.__name__, spec=self._spec)
        # The library's messages name the file that it reads, but a pipe cannot be read twice.
        self._add_to(model, partial(replay, path=path if os.path.isfile(path) else None), replay)
        return self


class ClassFactoredSoftmaxBuilder(_FactoredSoftmaxBuilder):
    """p(word) = p(class) p(word | class). Each line of the file is a class and a word, and `dic` numbers the words."""

    __slots__ = ()

    def __new__(
        cls, input_dim: int, cluster_file: Text, dic: Mapping[str, int], pc: ParameterCollection, bias: bool = True
    ) -> Self:
        return (
            super().__new__(cls)._create(_abi.CreateClassFactoredSoftmaxBuilder, input_dim, cluster_file, dic, pc, bias)
        )

    def class_log_distribution(self, x: Expression, update: bool = True) -> Expression:
        """Returns the log-probabilities of the classes, in order of first appearance."""
        return _abi.GetClassFactoredSoftmaxBuilderClassLogDistribution(self._bound(update), x)

    def class_logits(self, x: Expression, update: bool = True) -> Expression:
        """Returns the scores of the classes."""
        return _abi.GetClassFactoredSoftmaxBuilderClassLogits(self._bound(update), x)

    def subclass_log_distribution(self, x: Expression, classid: int, update: bool = True) -> Expression:
        """Returns the log-probabilities of the words within one class, in the file's order."""
        return _abi.GetClassFactoredSoftmaxBuilderSubclassLogDistribution(self._bound(update), x, classid)

    def subclass_logits(self, x: Expression, classid: int, update: bool = True) -> Expression:
        """Returns the scores of the words within one class."""
        return _abi.GetClassFactoredSoftmaxBuilderSubclassLogits(self._bound(update), x, classid)


class HierarchicalSoftmaxBuilder(_FactoredSoftmaxBuilder):
    """p(word) is the product of the decisions on its path. Each line of the file is a path, a tab and the word."""

    __slots__ = ()

    def __new__(cls, input_dim: int, cluster_file: Text, dic: Mapping[str, int], pc: ParameterCollection) -> Self:
        return super().__new__(cls)._create(_abi.CreateHierarchicalSoftmaxBuilder, input_dim, cluster_file, dic, pc)
