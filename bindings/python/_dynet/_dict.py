"""Vocabularies."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import Any

from . import _abi
from ._owner import Owner

__all__ = ["Dict"]


class Dict(Owner):
    """A vocabulary, which assigns ids from 0 to words in order of first use. A checkpoint can store it.

    `Dict(words)` adds `words`. With an `unknown_word`, it then also calls `freeze` and `set_unk`.
    """

    __slots__ = ()

    def __init__(self, words: Iterable[str] = (), unknown_word: str | None = None) -> None:
        self._handle = _abi.CreateDict()
        for word in words:
            self.convert(word)
        if unknown_word is not None:
            self.freeze()
            self.set_unk(unknown_word)

    def __len__(self) -> int:
        return _abi.GetDictSize(self._handle)

    def __contains__(self, word: str) -> bool:
        return _abi.HasDictWord(self._handle, word)

    def __iter__(self) -> Iterator[str]:
        return map(self.get_word, range(len(self)))

    def __reduce__(self) -> tuple[Any, ...]:
        unknown_id = self.get_unk_id()
        return type(self), (list(self), self.get_word(unknown_id) if unknown_id >= 0 else None), self.is_frozen()

    def __setstate__(self, is_frozen: bool) -> None:
        if is_frozen:
            self.freeze()

    def convert(self, word: str) -> int:
        """Returns the id of `word`, and adds a new word.

        A frozen dictionary returns the id of the unknown word instead, or raises `RuntimeError` if it has none.
        """
        return _abi.ConvertDictWord(self._handle, word)

    def get_word(self, id: int) -> str:
        """Returns the word that has this id."""
        return _abi.GetDictWord(self._handle, id)

    def freeze(self) -> None:
        """Stops `convert` from adding words."""
        _abi.FreezeDict(self._handle)

    def is_frozen(self) -> bool:
        """Returns whether `freeze` has been called."""
        return _abi.IsDictFrozen(self._handle)

    def set_unk(self, word: str) -> None:
        """Adds the word that represents all unknown words. Call it once, after `freeze`."""
        _abi.SetDictUnknownWord(self._handle, word)

    def get_unk_id(self) -> int:
        """Returns the id of the unknown word, or -1 if there is none."""
        return _abi.GetDictUnknownId(self._handle)
