"""Trains the tagger of docs/walkthrough.md, and saves it in a checkpoint that any language can serve."""

import argparse
import random
import sys
from collections import Counter
from pathlib import Path

import dynet as dy
from common import treebank

EMBEDDING_SIZE, HIDDEN_SIZE, BATCH_SIZE = 64, 128, 16


def train(sentences: list[treebank.Sentence], epoch_count: int, output_path: Path) -> None:
    saver = dy.CheckpointSaver(output_path)
    word_counts = Counter(word["FORM"] for sentence in sentences for word in sentence)
    words = dy.Dict(word_counts, unknown_word="<unk>")
    tags = dy.Dict(word["UPOS"] for sentence in sentences for word in sentence)

    model = dy.ParameterCollection()
    embeddings = model.add_lookup_parameters((len(words), EMBEDDING_SIZE), name="word_embeddings")
    encoder = dy.BiRNNBuilder(1, EMBEDDING_SIZE, HIDDEN_SIZE, model, dy.LSTMBuilder)
    classifier = dy.StandardSoftmaxBuilder(HIDDEN_SIZE, len(tags), model)
    trainer = dy.AdamTrainer(model, 0.01)

    def embed(form: str) -> dy.Expression:
        # Rare words sometimes become the unknown word, so that its embedding is trained too.
        is_dropped = random.random() < 0.5 / word_counts[form]
        return embeddings[words.get_unk_id() if is_dropped else words.convert(form)]

    for epoch in range(1, epoch_count + 1):
        random.shuffle(sentences)
        total_loss = 0.0
        for start in range(0, len(sentences), BATCH_SIZE):
            dy.renew_cg()
            losses = []
            for sentence in sentences[start : start + BATCH_SIZE]:
                states = encoder.transduce([embed(word["FORM"]) for word in sentence])
                for state, word in zip(states, sentence, strict=True):
                    losses.append(classifier.neg_log_softmax(state, tags.convert(word["UPOS"])))
            loss = dy.esum(losses)
            total_loss += loss.scalar_value()
            loss.backward()
            trainer.update()
        print(f"Epoch {epoch}: loss per word {total_loss / word_counts.total():.3f}", file=sys.stderr)

    model.quantize(dy.I8)
    saver.set_dict("words", words)
    saver.set_dict("tags", tags)
    saver.set_builder("encoder", encoder)
    saver.set_builder("classifier", classifier)
    saver.save(model)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="CoNLL-U, or a word, a tab and a tag on each line")
    parser.add_argument("model", type=Path, help="the checkpoint to write")
    parser.add_argument("--epochs", type=int, default=5, help="passes over the data (5)")
    options = parser.parse_args(dy.program_arguments())
    random.seed(dy.get_random_seed())
    try:
        sentences = treebank.read(options.data, ("UPOS",)).sentences
        if not sentences:
            raise ValueError(f"{options.data} contains no sentences")
        train(sentences, options.epochs, options.model)
    except (OSError, RuntimeError, ValueError) as error:
        sys.exit(f"train_tagger: {error}")


if __name__ == "__main__":
    main()
