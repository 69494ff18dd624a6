"""What the tagger and the parser share: the command line, training with checkpoints, scoring and prediction."""

import argparse
import contextlib
import inspect
import json
import random
import signal
import sys
import time
import zlib
from abc import ABC, abstractmethod
from collections.abc import Iterable
from pathlib import Path
from typing import ClassVar

import dynet as dy

from . import treebank
from .treebank import Sentence, Word

SAMPLE = Path(__file__).parents[1] / "samples/sample.conllu"
BATCH, LEARNING_RATE, DECAY_PER_EPOCH = 16, 0.004, 0.9
UNKNOWN = 0


class Vocabulary:
    """Numbers strings from 1. Any other string is `UNKNOWN`."""

    def __init__(self, strings: Iterable[str]) -> None:
        self.strings = ["", *sorted(set(strings) - {""})]
        self.numbers = {string: number for number, string in enumerate(self.strings)}

    def __len__(self) -> int:
        return len(self.strings)

    def number(self, string: str, dropout: float = 0) -> int:
        """Dropout makes known strings unknown at random, so that a model learns what to do with those."""
        return UNKNOWN if dropout and random.random() < dropout else self.numbers.get(string, UNKNOWN)

    def best(self, scores: list[float]) -> str:
        """The known string with the highest score."""
        return self.strings[max(range(1, len(self)), key=scores.__getitem__)]


class Model(ABC):
    """A network that fills in columns of a treebank. A subclass's docstring heads its `--help`."""

    epochs: ClassVar[int]
    #: The columns that it reads besides FORM, and those that it predicts.
    inputs: ClassVar[tuple[str, ...]] = ()
    outputs: ClassVar[tuple[str, ...]]
    #: Each score is the percentage of words that are right in all of these columns.
    scores: ClassVar[dict[str, tuple[str, ...]]]
    #: Whether `create` can fine-tune a pretrained encoder.
    accepts_encoder: ClassVar[bool] = False

    @staticmethod
    @abstractmethod
    def vocabularies(words: list[Word]) -> dict[str, Vocabulary]: ...

    @abstractmethod
    def __init__(self, parameters: dy.ParameterCollection, vocabularies: dict[str, Vocabulary]) -> None: ...

    @abstractmethod
    def loss(self, sentence: Sentence) -> dy.Expression: ...

    @abstractmethod
    def annotate(self, sentence: Sentence) -> None:
        """Overwrites the output columns."""

    @classmethod
    def create(cls, parameters: dy.ParameterCollection, vocabularies: dict[str, Vocabulary], encoder: str) -> "Model":
        """`encoder` is the value of `--encoder`, or empty."""
        return cls(parameters, vocabularies)

    def create_trainer(self, parameters: dy.ParameterCollection) -> dy.Trainer:
        return dy.AdamTrainer(parameters, LEARNING_RATE)

    def get_learning_rate(self, progress: float) -> float | None:
        """The rate after this fraction of all updates. None keeps the default, which falls after each epoch."""
        return None


@dy.inference_mode()
def annotate(model: Model, sentences: list[Sentence]) -> None:
    for sentence in sentences:
        dy.renew_cg()
        model.annotate(sentence)


def score(model: Model, sentences: list[Sentence]) -> str:
    guessed = [[word | dict.fromkeys(model.outputs, "_") for word in sentence] for sentence in sentences]
    annotate(model, guessed)
    pairs = list(zip(words_of(guessed), words_of(sentences), strict=True))
    right = {name: sum(all(a[c] == b[c] for c in columns) for a, b in pairs) for name, columns in model.scores.items()}
    return ", ".join(f"{name} {100 * count / len(pairs):.2f}" for name, count in right.items())


def words_of(sentences: list[Sentence]) -> list[Word]:
    return [word for sentence in sentences for word in sentence]


def train_epoch(model: Model, trainer: dy.Trainer, sentences: list[Sentence], epoch: int, epochs: int) -> float:
    """Returns the mean loss of a sentence. `epoch` counts from 1."""
    shuffled, total = random.sample(sentences, len(sentences)), 0.0
    for first in range(0, len(shuffled), BATCH):
        if (rate := model.get_learning_rate((epoch - 1 + first / len(shuffled)) / epochs)) is not None:
            trainer.learning_rate = rate
        dy.renew_cg()
        # The sentences are built one by one, and run together.
        loss = dy.esum([model.loss(sentence) for sentence in shuffled[first : first + BATCH]])
        total += loss.scalar_value()
        loss.backward()
        trainer.update()
        if sys.stderr.isatty():
            print(f"{100 * first // len(shuffled):3}%", end="\r", file=sys.stderr)
    trainer.learning_rate *= DECAY_PER_EPOCH
    return total / len(shuffled)


def read_examples(kind: type[Model], path: Path) -> list[Sentence]:
    if sentences := treebank.read(path, kind.inputs + kind.outputs).sentences:
        return sentences
    raise ValueError(f"{path} holds no example")


def get_requested_seed() -> int:
    """The value of `--dynet-seed`, or 0 for a random seed."""
    parser = argparse.ArgumentParser(add_help=False, allow_abbrev=False)
    parser.add_argument("--dynet-seed", "--dynet_seed", type=int, default=0)
    return int(parser.parse_known_args()[0].dynet_seed)


def check_same_run(checkpoint: Path, saved: dict[str, str], decay: str, epochs: int | None) -> None:
    """Raises if the checkpoint that was just resumed is not on the way to the model that the command asks for."""
    if get_requested_seed() not in (0, dy.get_random_seed()):
        difference = f"with --dynet-seed {dy.get_random_seed()}"
    elif saved.get("weight-decay", decay) != decay:
        difference = f"with --dynet-weight-decay {saved['weight-decay']}"
    elif epochs is not None and int(saved["epoch"]) > epochs:
        difference = f"for {saved['epoch']} epochs"
    else:
        return
    raise ValueError(f"{checkpoint} was trained {difference}; delete it, or name another --model")


def train(
    kind: type[Model],
    path: Path,
    held_out_path: Path | None,
    checkpoint: Path,
    requested_epochs: int | None,
    encoder: str,
) -> None:
    training = read_examples(kind, path)
    if held_out_path:
        held_out = read_examples(kind, held_out_path)
    else:
        stride = max(10, len(training) // 1000)
        held_out = training[::stride]
        del training[::stride]
    if not training:
        raise ValueError(f"{path} holds one example, so --held-out must name another file")

    vocabularies = kind.vocabularies(words_of(training))
    parameters = dy.ParameterCollection()
    model = kind.create(parameters, vocabularies, encoder)
    trainer, epochs = model.create_trainer(parameters), requested_epochs or model.epochs
    identity = {"program": kind.__name__, "data": str(zlib.crc32(json.dumps(training).encode()))}
    saver = dy.CheckpointSaver(checkpoint)
    saver.set_metadata(identity | {"vocabularies": json.dumps({key: v.strings for key, v in vocabularies.items()})})
    decay = f"{parameters.get_weight_decay():g}"
    saver.set_metadata({"weight-decay": decay, "encoder": encoder})
    done = 0
    if checkpoint.exists():
        loader = dy.CheckpointLoader(checkpoint)
        if not identity.items() <= loader.metadata().items():
            raise ValueError(f"{checkpoint} was trained on other data; delete it, or name another --model")
        if (saved_encoder := loader.metadata().get("encoder", "")) != encoder:
            difference = f"with --encoder {saved_encoder}" if saved_encoder else "without --encoder"
            raise ValueError(f"{checkpoint} was trained {difference}; delete it, or name another --model")
        loader.resume(parameters, trainer)
        check_same_run(checkpoint, loader.metadata(), decay, requested_epochs)
        done = int(loader.metadata()["epoch"])
        print(f"Resuming {checkpoint} after epoch {done}", file=sys.stderr)

    print(f"Training on {len(training)} examples, with {len(held_out)} held out", file=sys.stderr)
    result = ""
    for epoch in range(done + 1, epochs + 1):
        began = time.monotonic()
        # The checkpoint has the library's generators, and Python's follows from them.
        random.seed(f"{dy.get_random_seed()} {epoch}")
        loss = train_epoch(model, trainer, training, epoch, epochs)
        saver.set_metadata({"epoch": str(epoch)})
        saver.save(parameters, trainer)
        result = score(model, held_out)
        print(f"Epoch {epoch}/{epochs}: loss {loss:.3f}, {result}, {time.monotonic() - began:.1f} s", file=sys.stderr)
    print(f"{checkpoint}: held-out {result or score(model, held_out)}")


def find_only_model(kind: type[Model]) -> Path:
    """The one model of this program in the current directory."""
    found = []
    for path in sorted(filter(Path.is_file, Path().glob("*.safetensors"))):
        with contextlib.suppress(RuntimeError):
            if dy.CheckpointLoader(path).metadata().get("program") == kind.__name__:
                found.append(path)
    if len(found) != 1:
        listed = ", ".join(map(str, found)) or "no model of this program"
        raise ValueError(f"--predict needs --model, since the current directory has {listed}")
    print(f"Using {found[0]}", file=sys.stderr)
    return found[0]


def predict(kind: type[Model], path: Path, checkpoint: Path, encoder: str) -> None:
    loader = dy.CheckpointLoader(checkpoint)
    saved = loader.metadata()
    if saved.get("program") != kind.__name__:
        raise ValueError(f"{checkpoint} is not a model of this program")
    parameters = dy.ParameterCollection()
    vocabularies = {key: Vocabulary(strings) for key, strings in json.loads(saved["vocabularies"]).items()}
    model = kind.create(parameters, vocabularies, encoder or saved.get("encoder", ""))
    loader.populate(parameters)
    text = treebank.read(path, kind.inputs)
    annotate(model, text.sentences)
    sys.stdout.buffer.write(str(text).encode())


def main(kind: type[Model]) -> None:
    name = kind.__name__.lower()
    parser = argparse.ArgumentParser(
        description=inspect.getdoc(kind),
        epilog="Run the same command again to resume. The --dynet-* flags work too, such as --dynet-seed N.",
    )
    add = parser.add_argument
    add("file", nargs="?", type=Path, metavar="FILE", help="the training data (a small sample)")
    add("--held-out", type=Path, metavar="FILE", help="the data to score on (a part of the training data)")
    add("--epochs", type=int, metavar="N", help=f"passes over the data ({kind.epochs})")
    add("--model", type=Path, metavar="FILE", help=f"saved after each epoch ({name}-STEM.safetensors, after FILE)")
    add("--predict", type=Path, metavar="FILE", help="print this file with the model's predictions, and do not train")
    if kind.accepts_encoder:
        add("--encoder", metavar="NAME", help="fine-tune this Hugging Face model or directory, such as bert-base-cased")
    parser.set_defaults(encoder="")
    options = parser.parse_args(dy.program_arguments())
    if options.epochs is not None and options.epochs < 1:
        parser.error(f"--epochs takes a positive integer, got {options.epochs}")
    file = options.file or SAMPLE
    checkpoint = options.model or Path(f"{name}-{file.stem}.safetensors")

    # Saves are whole or absent, so the program may end at any moment.
    for number in signal.SIGINT, signal.SIGPIPE:
        signal.signal(number, signal.SIG_DFL)
    try:
        if options.predict:
            checkpoint = checkpoint if options.model or options.file else find_only_model(kind)
            predict(kind, options.predict, checkpoint, options.encoder)
        else:
            train(kind, file, options.held_out, checkpoint, options.epochs, options.encoder)
    except (OSError, RuntimeError, ValueError) as error:
        sys.exit(f"{name}: {error}")
