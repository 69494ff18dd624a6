"""The corpora of workloads.c, for the Python versions of its models."""

from pathlib import Path
from typing import Any

VOCAB, EMBED = 10000, 128
TAGS = "ADJ ADP ADV AUX CCONJ DET INTJ NOUN NUM PART PRON PROPN PUNCT SCONJ SYM VERB X".split()
Sentence = list[tuple[bytes, int]]
Tree = tuple[Any, ...]  # (label, word id) or (label, left, right)


def word_id(text: bytes) -> int:
    h = 2166136261
    for byte in text:
        h = ((h ^ byte) * 16777619) & 0xFFFFFFFF
    return h % VOCAB


def read_sentences(path: Path) -> list[Sentence]:
    blocks = path.read_bytes().strip().split(b"\n\n")
    rows = ([line.split(b"\t") for line in block.split(b"\n")] for block in blocks)
    return [[(word, TAGS.index(tag.decode())) for word, tag in row] for row in rows]


def parse_tree(text: bytes, at: int = 0) -> tuple[Tree, int]:
    label = text[at + 1] - ord("0")
    if text[at + 3] != ord("("):
        end = text.index(b")", at)
        return (label, word_id(text[at + 3 : end])), end + 1
    left, at = parse_tree(text, at + 3)
    right, at = parse_tree(text, at + 1)
    return (label, left, right), at + 1


def leaves(tree: Tree) -> int:
    return 1 if len(tree) == 2 else leaves(tree[1]) + leaves(tree[2])
