"""The models of workloads.c in Python, and the cost of single calls, for whichever `dynet` is importable.

Usage: python_workloads.py DATA_DIR PATTERN [--dynet-...]. It prints seconds, and a check value, for each row whose name
matches.
"""

import re
import sys
import tempfile
import timeit
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

import dynet as dy
import numpy as np
from corpora import EMBED, VOCAB, Tree, parse_tree, read_sentences, word_id

#: Each word's id, tag and bytes.
Words = list[tuple[int, int, bytes]]
Loss = Callable[[list[Any]], dy.Expression]
Row = tuple[str, float, float]


def language_model(model: dy.Model) -> Loss:
    words, lstm = model.add_lookup_parameters((VOCAB, EMBED)), dy.LSTMBuilder(1, EMBED, 256, model)
    matrix, bias = model.add_parameters((VOCAB, 256)), model.add_parameters(VOCAB)

    def loss(batch: list[Words]) -> dy.Expression:
        state, ids, losses = lstm.initial_state(), [0] * len(batch), []
        for t in range(len(batch[0])):
            state = state.add_input(words.batch(ids))
            ids = [s[t][0] if t < len(s) else 0 for s in batch]
            step = dy.pickneglogsoftmax_batch(dy.affine_transform([bias, matrix, state.output()]), ids)
            if t >= len(batch[-1]):
                step = dy.cmult(step, dy.inputTensor([float(t < len(s)) for s in batch], batched=True))
            losses.append(step)
        return dy.sum_batches(dy.esum(losses))

    return loss


def tagger(model: dy.Model, with_chars: bool = False) -> Loss:
    words, lstm = model.add_lookup_parameters((VOCAB, EMBED)), dy.BiRNNBuilder(1, EMBED, 100, model, dy.LSTMBuilder)
    hidden, output = model.add_parameters((32, 100)), model.add_parameters((17, 32))
    if with_chars:
        chars = model.add_lookup_parameters((256, 20))
        forward, backward = (dy.LSTMBuilder(1, 20, EMBED // 2, model) for _ in range(2))

    def spell(text: bytes) -> dy.Expression:
        letters = [chars[byte] for byte in text[:24]]
        left, right = forward.initial_state().transduce(letters), backward.initial_state().transduce(reversed(letters))
        return dy.concatenate([left[-1], right[-1]])

    def loss(batch: list[Words]) -> dy.Expression:
        losses = []
        for sentence in batch:
            xs = [spell(text) if with_chars and len(text) >= 7 else words[row] for row, _, text in sentence]
            for state, (_, tag, _) in zip(lstm.transduce(xs), sentence, strict=True):
                losses.append(dy.pickneglogsoftmax(output * dy.tanh(hidden * state), tag))
        return dy.esum(losses)

    return loss


def tree_lstm(model: dy.Model) -> Loss:
    words, output = model.add_lookup_parameters((VOCAB, EMBED)), model.add_parameters((5, 128))
    leaf, inner = ([model.add_parameters((128, width)) for _ in range(3)] for width in (EMBED, 256))
    forget_left, forget_right = model.add_parameters((128, 128)), model.add_parameters((128, 128))
    bi, bo, bu, bf = (model.add_parameters(128) for _ in range(4))

    def encode(tree: Tree, losses: list[dy.Expression]) -> tuple[dy.Expression, dy.Expression]:
        x: dy.Expression
        if len(tree) == 2:
            x, (wi, wo, wu) = words[tree[1]], leaf
        else:
            (left_h, left_c), (right_h, right_c) = encode(tree[1], losses), encode(tree[2], losses)
            x, (wi, wo, wu) = dy.concatenate([left_h, right_h]), inner
        c = dy.cmult(dy.logistic(dy.affine_transform([bi, wi, x])), dy.tanh(dy.affine_transform([bu, wu, x])))
        if len(tree) == 3:
            c += dy.cmult(dy.logistic(dy.affine_transform([bf, forget_left, left_h])), left_c)
            c += dy.cmult(dy.logistic(dy.affine_transform([bf, forget_right, right_h])), right_c)
        h = dy.cmult(dy.logistic(dy.affine_transform([bo, wo, x])), dy.tanh(c))
        losses.append(dy.pickneglogsoftmax(output * h, tree[0]))
        return h, c

    def loss(batch: list[Tree]) -> dy.Expression:
        losses: list[dy.Expression] = []
        for tree in batch:
            encode(tree, losses)
        return dy.esum(losses)

    return loss


def time_model(create: Callable[[dy.Model], Loss], corpus: list[Any], trains: bool, size: int) -> tuple[float, float]:
    """The fastest of two passes, and the loss of the first batch."""
    dy.reset_random_seed(1)
    model = dy.Model()
    build, trainer = create(model), dy.AdamTrainer(model)

    def step(first: int) -> float:
        dy.renew_cg()
        loss = build(corpus[first : first + size])
        value = loss.scalar_value()
        if trains:
            loss.backward()
            trainer.update()
        return value

    first_loss = step(0)
    passes = timeit.repeat(lambda: list(map(step, range(0, len(corpus), size))), "gc.enable()", repeat=2, number=1)
    return min(passes), first_loss


def models(data: Path, is_selected: Callable[[str], object]) -> Iterator[Row]:
    sentences = [[(word_id(text), tag, text) for text, tag in s] for s in read_sentences(data / "ewt-dev.tsv")[:96]]
    trees = [parse_tree(line)[0] for line in (data / "sst-train.txt").read_bytes().splitlines()[:64]]
    tasks: dict[str, tuple[Callable[[dy.Model], Loss], list[Any]]] = {
        "lm": (language_model, sorted(sentences, key=len, reverse=True)[48:64]),
        "tagger": (tagger, sentences),
        "char-tagger": (lambda model: tagger(model, True), sentences),
        "tree": (tree_lstm, trees),
    }
    for task, (create, corpus) in tasks.items():
        for mode, size in (("train", 1), ("train", 16), ("infer", 1), ("infer", 16)):
            if is_selected(name := f"{task} {mode} {size}"):
                yield name, *time_model(create, corpus, mode == "train", size)


CALLS = [
    "dy.tanh(x)",
    "x + x",
    "W * x",
    "E[1]",
    "x[1]",
    "dy.pickneglogsoftmax(x, 1)",
    "dy.concatenate([x, x])",
    "dy.affine_transform([x, W, x])",
    "state.add_input(x)",
    "dy.inputTensor(array)",
    "x.npvalue()",
]


def calls(is_selected: Callable[[str], object]) -> Iterator[Row]:
    model = dy.Model()
    names = {"dy": dy, "array": np.ones(8), "lstm": dy.LSTMBuilder(1, 8, 8, model)}
    names |= {"W": model.add_parameters((8, 8)), "E": model.add_lookup_parameters((8, 8))}
    start = "dy.renew_cg(); x = dy.ones(8); state = lstm.initial_state().add_input(x)"
    for call in CALLS:
        if is_selected(name := f"call {call}"):
            yield name, min(timeit.repeat(call, start, globals=names, repeat=15, number=1000)) / 1000, 0


def loading() -> Row:
    dy.reset_random_seed(1)
    model = dy.Model()
    matrix = model.add_parameters((1000, 1000))
    model.add_lookup_parameters((15000, 100))
    with tempfile.TemporaryDirectory() as directory:
        model.save(f"{directory}/model")
        matrix.zero()
        seconds = min(timeit.repeat(lambda: model.populate(f"{directory}/model"), repeat=2, number=1))
    return "load 40 MB", seconds, float(np.abs(matrix.as_array()).sum())


def main() -> None:
    data, is_selected = Path(sys.argv[1]), re.compile(sys.argv[2]).search
    for row in [*models(data, is_selected), *calls(is_selected), *([loading()] if is_selected("load 40 MB") else [])]:
        print(*row, sep="\t")


if __name__ == "__main__":
    main()
