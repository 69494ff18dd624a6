#!/usr/bin/env python3
"""Times models, builders and trainers at awkward sizes, through `import dynet`, beside another DyNet.

Each case runs in a process of its own on one core, in both interpreters. The peer gets the better of its two batching
settings. Rows are printed with the smallest lead first.
"""

import argparse
import importlib
import os
import random
import re
import statistics
import subprocess
import sys
import time
from collections.abc import Callable
from typing import Any

Expr = Any
Sentence = list[int]
Loss = Callable[[Sentence], Expr]
WORDS, TAGS, EMBED = 3001, 21, 100
dy: Any = None


def layer(model: Any, inputs: int, outputs: int) -> Callable[[Expr], Expr]:
    w, b = model.add_parameters((outputs, inputs)), model.add_parameters(outputs)
    return lambda x: dy.affine_transform([b, w, x])


def embedder(model: Any) -> Callable[[Sentence], list[Expr]]:
    table = model.add_lookup_parameters((WORDS, EMBED))
    return lambda words: [table[word] for word in words]


def tagging(model: Any, size: int, read: Callable[[list[Expr]], list[Expr]]) -> Loss:
    embed, output = embedder(model), layer(model, size, TAGS)
    return lambda words: dy.esum(
        [dy.pickneglogsoftmax(output(h), word % TAGS) for h, word in zip(read(embed(words)), words, strict=True)]
    )


def deep_tagger(model: Any) -> Loss:
    lstm = dy.BiRNNBuilder(2, EMBED, 250, model, dy.VanillaLSTMBuilder)
    lstm.set_dropout(0.3)
    return tagging(model, 250, lambda xs: [dy.dropout(h, 0.5) for h in lstm.transduce(xs)])


def recurrent(name: str) -> Callable[[Any], Loss]:
    def make(model: Any) -> Loss:
        builder = getattr(dy, name)(2, EMBED, 170, model)
        return tagging(model, 170, lambda xs: builder.initial_state().transduce(xs))

    return make


def window_tagger(model: Any) -> Loss:
    hidden = layer(model, 3 * EMBED, 450)
    return tagging(
        model, 450, lambda xs: [dy.tanh(hidden(dy.concatenate([xs[t - 2], xs[t - 1], x]))) for t, x in enumerate(xs)]
    )


def crf(model: Any) -> Loss:
    embed, output, moves = embedder(model), layer(model, EMBED, TAGS), model.add_lookup_parameters((TAGS, TAGS))

    def loss(words: Sentence) -> Expr:
        into, paths, gold = [moves[tag] for tag in range(TAGS)], dy.zeros(TAGS), []
        for x, word in zip(embed(words), words, strict=True):
            scores = output(x)
            paths = dy.concatenate([dy.logsumexp_dim(paths + into[tag], 0) + scores[tag] for tag in range(TAGS)])
            gold.append(scores[word % TAGS])
        return dy.logsumexp_dim(paths, 0) - dy.esum(gold)

    return loss


def biaffine_parser(model: Any) -> Loss:
    embed, lstm = embedder(model), dy.BiRNNBuilder(1, EMBED, 220, model, dy.VanillaLSTMBuilder)
    head, dependent, pairing = layer(model, 220, 90), layer(model, 220, 90), layer(model, 90, 90)

    def loss(words: Sentence) -> Expr:
        n, states = len(words), dy.concatenate_cols(lstm.transduce(embed(words)))
        scores = dy.transpose(dy.rectify(head(states))) * pairing(dy.rectify(dependent(states)))
        return dy.sum_batches(dy.pickneglogsoftmax_batch(dy.reshape(scores, (n,), n), [word % n for word in words]))

    return loss


def self_attention(model: Any) -> Loss:
    mix, up, down = layer(model, EMBED, 3 * EMBED), layer(model, EMBED, 300), layer(model, 300, EMBED)

    def read(xs: list[Expr]) -> list[Expr]:
        x = dy.concatenate_cols(xs)
        mixed, heads = mix(x), []
        for first in range(0, EMBED, 25):
            query, key, value = (dy.pick_range(mixed, k * EMBED + first, k * EMBED + first + 25) for k in range(3))
            heads.append(value * dy.softmax(dy.transpose(key) * query / 5))
        x = x + dy.concatenate(heads)
        x = x + down(dy.rectify(up(x)))
        return [dy.pick(x, t, 1) for t in range(len(xs))]

    return tagging(model, EMBED, read)


def translator(width: int) -> Callable[[Any], Loss]:
    """With a width it searches, reading the scores at each step. With 0 it gives a loss."""

    def make(model: Any) -> Loss:
        embed, encoder = embedder(model), dy.BiRNNBuilder(1, EMBED, 150, model, dy.VanillaLSTMBuilder)
        decoder, score = dy.VanillaLSTMBuilder(1, EMBED + 150, 150, model), model.add_parameters((1, 60))
        key, query, output = layer(model, 150, 60), layer(model, 150, 60), layer(model, 150, WORDS)

        def run(words: Sentence) -> Expr:
            memory = dy.concatenate_cols(encoder.transduce(embed(words)))
            keys, zeros = key(memory), dy.zeros(150)

            def step(state: Any, word: int) -> Any:
                weights = dy.softmax(dy.transpose(score * dy.tanh(dy.colwise_add(keys, query(state.h()[0])))))
                return state.add_input(dy.concatenate([*embed([word]), memory * weights]))

            states, chosen, losses = [decoder.initial_state([zeros, zeros])] * max(width, 1), [0] * width, []
            for word in words:
                states = [step(state, previous) for state, previous in zip(states, chosen or [word], strict=True)]
                if width == 0:
                    losses.append(dy.pickneglogsoftmax(output(states[0].output()), word // 2))
                    continue
                scores = dy.concatenate_cols([dy.log_softmax(output(state.output())) for state in states])
                best = scores.npvalue().reshape(WORDS, width).argmax(0)
                chosen = [(int(found) + k) % WORDS for k, found in enumerate(best)]
            return dy.esum(losses) if losses else dy.scalarInput(0)

        return run

    return make


BUILDERS = ["SimpleRNN", "GRU", "VanillaLSTM", "CoupledLSTM", "CompactVanillaLSTM", "FastLSTM"]
TRAINERS = ["SimpleSGD", "MomentumSGD", "Adagrad", "Adadelta", "RMSProp", "Adam", "Amsgrad"]
# The model, its trainer or None, and the batch sizes.
CASES: dict[str, tuple[Callable[[Any], Loss], str | None, tuple[int, ...]]] = {
    "attention": (translator(0), "Adam", (1, 16)),
    "beam-search": (translator(5), None, (1,)),
    "greedy-search": (translator(1), None, (1,)),
    "biaffine-parser": (biaffine_parser, "Adam", (1, 16)),
    "crf": (crf, "Adam", (1, 16)),
    "deep-tagger": (deep_tagger, "Adam", (1, 16)),
    "self-attention": (self_attention, "Adam", (1, 16)),
    **{name + "Builder": (recurrent(name + "Builder"), "Adam", (8,)) for name in BUILDERS},
    **{name + "Trainer": (window_tagger, name, (1,)) for name in TRAINERS},
}


def words_per_second(name: str, batch: int) -> float:
    """Of the fastest pass over 32 sentences within 0.3 s, after one pass to warm up."""
    global dy
    dy = importlib.import_module("dynet")
    make, trainer_name, _ = CASES[name]
    draws = random.Random(1)
    corpus = [[draws.randrange(WORDS) for _ in range(draws.randrange(3, 38))] for _ in range(32)]
    model = dy.ParameterCollection()
    loss_of = make(model)
    trainer = trainer_name and getattr(dy, trainer_name + "Trainer")(model)
    times: list[float] = []
    while sum(times[1:]) < 0.3:
        start = time.perf_counter()
        for first in range(0, len(corpus), batch):
            dy.renew_cg()
            loss = dy.esum([loss_of(words) for words in corpus[first : first + batch]])
            loss.value()
            if trainer:
                loss.backward()
                trainer.update()
        times.append(time.perf_counter() - start)
    return sum(map(len, corpus)) / min(times)


def measure(python: str, name: str, batch: int, autobatch: int) -> float:
    """0 if the case fails there."""
    flags = ["--dynet-seed", "1", "--dynet-autobatch", str(autobatch)]
    # The peer must not find our module.
    env = os.environ | ({} if python == sys.executable else {"PYTHONPATH": ""})
    command = [python, __file__, "--case", name, str(batch), *flags]
    done = subprocess.run(command, env=env, capture_output=True, text=True)
    return float(done.stdout.split()[-1]) if done.returncode == 0 else 0


def main() -> None:
    if sys.argv[1:2] == ["--case"]:
        return print(words_per_second(sys.argv[2], int(sys.argv[3])))
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("peer", help="a Python interpreter that has the other DyNet")
    parser.add_argument("--only", default="", help="regular expression on the names")
    options = parser.parse_args()
    os.sched_setaffinity(0, [max(os.sched_getaffinity(0))])
    rows = []
    for name, (_, _, batches) in CASES.items():
        for batch in batches if re.search(options.only, name) else ():
            ours = measure(sys.executable, name, batch, 1)
            peer = max(measure(options.peer, name, batch, on) for on in (0, 1))
            if not ours or not peer:
                raise SystemExit(f"{name} failed; run this script with --case {name} {batch} to see why")
            rows.append((ours / peer, name, batch, ours, peer))
    print(f"{'case':28}{'batch':>6}{'words/s':>10}{'peer':>10}{'times':>8}")
    for ratio, name, batch, ours, peer in sorted(rows):
        print(f"{name:28}{batch:6}{ours:10.0f}{peer:10.0f}{ratio:8.2f}")
    print(f"geometric mean {statistics.geometric_mean(row[0] for row in rows):.2f}")


if __name__ == "__main__":
    main()
