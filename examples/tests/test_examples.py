"""The examples as their users run them. `EXAMPLES_BUILD` names the directory of the compiled ones."""

import csv
import itertools
import json
import os
import re
import runpy
import shutil
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest
import tokenizers

EXAMPLES = Path(__file__).parents[1]
BUILD = Path(os.environ["EXAMPLES_BUILD"])
PRETRAINED_DIRECTORY = EXAMPLES.parent / "tests/data/transformers"
SAMPLES = {"tagger": "conllu", "parser": "conllu", "sentiment": "trees", "translate": "tsv"}
every_program = pytest.mark.parametrize("name", SAMPLES)
# The rest share their code with one of these.
each_language = pytest.mark.parametrize("name", ["tagger", "sentiment"])


def command(name, *arguments):
    script = EXAMPLES / f"{name}.py"
    return [*([sys.executable, script] if script.exists() else [BUILD / name]), "--dynet-seed", "1", *arguments]


def run(name, *arguments, **options):
    """Its exit status, its output and its messages. Neither the locale nor the cores should matter."""
    environment = os.environ | {"LC_ALL": "C", "OMP_NUM_THREADS": "1"}
    done = subprocess.run(command(name, *arguments), capture_output=True, env=environment, timeout=300, **options)
    return done.returncode, done.stdout.decode(), done.stderr.decode()


def output(name, *arguments, **options):
    status, text, messages = run(name, *arguments, **options)
    assert status == 0, messages
    return text


def get_error(name, *arguments):
    status, _, messages = run(name, *arguments)
    assert status > 0 and "Traceback" not in messages
    return messages


def file(text, name="input"):
    Path(name).write_bytes(text if isinstance(text, bytes) else text.encode())
    return name


def sample(name, count):
    end = "\n\n" if SAMPLES[name] == "conllu" else "\n"
    return end.join((EXAMPLES / f"samples/sample.{SAMPLES[name]}").read_text("utf-8").split(end)[:count]) + end


def conllu(*rows):
    """From the ID, FORM, UPOS, HEAD and DEPREL of each word."""
    form = "{}\t{}\t_\t{}\t_\t_\t{}\t{}\t_\tGloss=x y"
    return "".join((form.format(*row.split()) if row[:1].isdigit() else row) + "\n" for row in rows)


@pytest.fixture(autouse=True)
def empty_directory(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.fixture(scope="session")
def trained(tmp_path_factory):
    """For each program, the model and the report from a run on its sample."""
    directory = tmp_path_factory.mktemp("trained")
    return {name: (directory / f"{name}-sample.safetensors", output(name, cwd=directory)) for name in SAMPLES}


@pytest.fixture
def predict(trained):
    return lambda name, text, *more: output(name, "--model", trained[name][0], "--predict", file(text), *more)


def test_xor():
    rows = re.findall(r"(\d) xor (\d) = (\S+)", output("xor"))
    assert len(rows) == 4 and all(abs(float(y) - (a != b)) < 0.05 for a, b, y in rows)


@every_program
def test_learns_its_sample(name, trained):
    assert float(trained[name][1].split()[-1]) > 90


@every_program
def test_help(name):
    text = output(name, "--help")
    assert "--predict" in text and ("--beam" in text) == (name == "translate")


@every_program
def test_a_killed_run_resumes_to_the_same_model(name):
    arguments = [file(sample(name, 20)), "--model"]
    with subprocess.Popen(command(name, *arguments, "killed", "--epochs", "9999"), stderr=subprocess.PIPE) as process:
        next(line for line in process.stderr if line.startswith(b"Epoch 2"))
        process.kill()
    done = int(re.search(r"trained for (\d+) epochs", get_error(name, *arguments, "killed", "--epochs", "1"))[1])
    # A resumed run that asks for no particular seed has the saved one.
    resumed = output(name, *arguments, "killed", "--epochs", str(done + 2), "--dynet-seed", "0")
    whole = output(name, *arguments, "whole", "--epochs", str(done + 2))
    assert resumed.removeprefix("killed") == whole.removeprefix("whole")
    assert Path("killed").read_bytes() == Path("whole").read_bytes()


ANNOTATED = [
    "# sent_id = 1\tand a tab",
    "1 Москва PROPN 4 nsubj",
    "2-3 cannot _ _ _",
    "2 can AUX 4 aux",
    "3 not PART 4 advmod",
    "4 watch VERB 0 root",
    "4.1 watch VERB _ _",
    "5 the DET 6 det",
    "6 watch NOUN 4 obj",
    "7 . PUNCT 4 punct",
    "",
]


@pytest.mark.parametrize("name, hidden", [("tagger", r"\1 _ \3"), ("parser", r"\1 \2 _ _")])
def test_prediction_changes_only_its_columns(name, hidden, predict):
    blank = conllu(*(re.sub(r"^(\d \S+) (\S+) (.*)", hidden, row) for row in ANNOTATED))
    assert predict(name, blank) == conllu(*ANNOTATED) != blank


def test_the_tagger_reads_two_columns(predict):
    rows = [row.split("\t") for row in predict("tagger", "#\tX\n\nthe\t_\nunseen😀\t_").splitlines() if row]
    assert [row[:2] for row in rows] == [["1", "#"], ["1", "the"], ["2", "unseen😀"]] and rows[1][3] == "DET"


def test_the_parser_finds_the_best_tree(monkeypatch):
    def is_tree(heads):
        reached = {0}
        for _ in heads:
            reached |= {word for word, head in enumerate(heads, 1) if head in reached}
        return heads.count(0) == 1 and len(reached) > len(heads)

    monkeypatch.syspath_prepend(EXAMPLES)
    best_tree = runpy.run_path(str(EXAMPLES / "parser.py"))["best_tree"]
    for n in range(1, 6):
        trees = np.array(list(filter(is_tree, itertools.product(range(n + 1), repeat=n))))
        for scores in np.random.default_rng(n).normal(size=(50, n + 1, n + 1)):
            assert best_tree(scores) == trees[scores[trees, range(1, n + 1)].sum(1).argmax()].tolist()


def test_sentiment_rates_every_phrase_of_any_parse(predict):
    tree = "({} ({} ({} The) ({} plot)) ({} ({} is) ({} ({} not) ({} awful))))\n"
    assert predict("sentiment", tree.format(*"S NP DT NN VP VB _ _ _".split())) == tree.format(*"322232320")
    deep = "(_ " * 5000 + "good" + ")" * 5000
    assert re.sub(r"\d", "_", predict("sentiment", deep)) == deep + "\n"


@pytest.mark.parametrize("beam", ["1", "40"])
def test_translation_keeps_the_lines_aligned(beam, predict):
    text = "two thousand fifteen\n\nforty\u00a0two ||| ignored\n"
    assert predict("translate", text, "--beam", beam) == "二 千 十 五\n\n四 十 二\n"


def test_bleu(trained):
    # Of 二 千 十 五, 4/4, 3/3, 2/2 and 1/1 n-grams match; of 四 十 二, 2/3, 1/2 and 0/1. The references have 9 words.
    held_out = file("two thousand fifteen\t二 千 十 五\nforty two\t四 十 x y z\n")
    # Without its own held-out part, the program trains on all of this.
    lines = sample("translate", 800).splitlines(keepends=True)
    training = file("".join(line for i, line in enumerate(lines) if i % 10), "training")
    report = output("translate", training, "--held-out", held_out, "--model", trained["translate"][0])
    assert float(report.split()[-1]) == pytest.approx(
        100 * np.exp(1 - 9 / 7) * (6 / 7 * 4 / 5 * 2 / 3) ** 0.25, abs=0.01
    )


@pytest.mark.parametrize("name", ["tagger", "sentiment", "translate"])
def test_files_as_people_save_them_give_the_same_model(name):
    clean = sample(name, 5)
    windows = "\ufeff" + clean.rstrip("\n").replace("\n", "\r\n")
    untidy = "\r" + clean.replace("\n", " \t\r") + " \r\r"
    quoted = re.sub(r"[^\t\n]+", r'"\g<0>"', clean)
    for i, text in enumerate([clean, windows, untidy, quoted]):
        output(name, file(text), "--epochs", "1", "--model", f"model{i}")
    assert len({model.read_bytes() for model in Path().glob("model?")}) == 1


@pytest.mark.parametrize("name", ["tagger", "translate"])
def test_quotes_are_escaped_or_literal_throughout_a_file(name):
    rows = [["a", "A"], ['"b"', "B"], ['"', "C"], ['5"', '"D"']]
    for model, quoting in ("literal", {"quoting": csv.QUOTE_NONE, "quotechar": None}), ("escaped", {}):
        with open("input", "w", newline="") as table:
            csv.writer(table, "excel-tab", **quoting).writerows([*rows, []] * 3)
        output(name, "input", "--epochs", "1", "--model", model)
    assert Path("literal").read_bytes() == Path("escaped").read_bytes()
    # The vocabulary is in the model's metadata, where JSON escapes the quotes.
    assert re.search(rb'\\"b\\+"' + (rb'\\"' if name == "tagger" else b" "), Path("escaped").read_bytes())


@each_language
def test_prediction_without_a_named_model_needs_exactly_one(name, trained):
    text = file(sample(name, 3))
    assert "no model of this program" in get_error(name, "--predict", text)
    for each in name, "translate":
        shutil.copy(trained[each][0], ".")
    file("no checkpoint", "other.safetensors")
    expected = output(name, "--predict", text, "--model", trained[name][0])
    assert output(name, "--predict", text) == expected
    output(name, text, "--epochs", "1", "--model", "own.safetensors")
    assert f"own.safetensors, {name}-sample.safetensors" in get_error(name, "--predict", text)


@pytest.mark.parametrize(
    "name, text, cause",
    [
        ("tagger", conllu("1 a X 0 root") + "2 b _ X\n", "2: expected 10 columns"),
        ("tagger", conllu("1 a X 0 root", "1 b X 0 root"), "2: expected the ID 2"),
        ("tagger", conllu("# c", "1 a _ 0 root"), "2: the word has no UPOS"),
        ("tagger", "a\tX\r\ncafé\tX".encode("latin-1"), "2: this is not UTF-8"),
        ("tagger", "a\tX".encode("utf-16-le"), "1: this is not UTF-8"),
        ("parser", conllu("1 a X 3 dep", "2 b X 0 root"), "1: HEAD must be"),
        ("parser", conllu("1 a X 0 root", "2 b X 2 dep"), "2: HEAD must be"),
        ("sentiment", "(2 a)\r\n\r\n(2 (2 a)", "3: the line ends inside"),
        ("sentiment", "(2 a))", "1: expected one tree"),
        ("sentiment", "(2 (5 a))", "1: expected a label from 0 to 4"),
        ("sentiment", "(_ (2 a))", "1: expected a label from 0 to 4"),
        ("sentiment", "(2 a b)", "1: a phrase has either"),
        ("sentiment", "(2 (2 a) b)", "1: a phrase has either"),
        ("sentiment", "(2 ())", "1: a phrase needs"),
        ("sentiment", "(2 a)\n(2 café)".encode("latin-1"), "2: this is not UTF-8"),
        ("translate", "a\tb".encode("utf-16-le"), "1: this is not UTF-8"),
        ("translate", "a\tb\na b", "2: expected 2 columns"),
        ("translate", "a\tb\tc", "1: expected 2 columns"),
        ("translate", "\tb", "1: the source is empty"),
    ],
)
def test_a_malformed_line_is_named(name, text, cause):
    assert f"input:{cause}" in get_error(name, file(text))
    assert os.listdir() == ["input"]


@each_language
def test_errors_name_their_cause_and_keep_the_model(name, trained):
    model = trained[name][0]
    saved = model.read_bytes()
    assert "trained on other data" in get_error(name, file(sample(name, 5)), "--model", model)
    assert "trained with --dynet-seed 1;" in get_error(name, "--model", model, "--dynet-seed", "2")
    assert "trained with --dynet-weight-decay 0;" in get_error(name, "--model", model, "--dynet-weight-decay", "0.1")
    assert "not a model of this program" in get_error(name, "--predict", "input", "--model", trained["translate"][0])
    assert "No such file" in get_error(name, "absent")
    assert "holds no example" in get_error(name, file("\n"))
    assert "--held-out" in get_error(name, file(sample(name, 1)))
    assert "positive integer" in get_error(name, "--epochs", "0")
    assert "Epoch" not in get_error(name, "--model", "absent/model")
    assert model.read_bytes() == saved


def test_embed_prints_the_normalized_mean_state():
    directory = PRETRAINED_DIRECTORY / "roberta"
    recorded = json.loads((directory / "expected.json").read_text())
    mean = np.reshape(recorded["output"], (len(recorded["token_ids"]), -1)).mean(0)

    def run_embed(text):
        return subprocess.run([BUILD / "embed", directory], input=text.encode(), capture_output=True, check=False)

    line = " ".join(map(str, recorded["token_ids"]))
    lines = run_embed("\ufeff" + "2 3\r\n" * 40 + "\n" + line).stdout.splitlines()
    assert len(lines) == 42 and not lines[40]
    assert list(map(float, lines[41].split())) == pytest.approx(mean / np.linalg.norm(mean), abs=1e-5)
    assert b"line 2: expected a token id, got 'x'" in run_embed("2\n2 x\n").stderr
    assert b"has 9 tokens" in run_embed("2 " * 9).stderr


def test_the_tagger_fine_tunes_an_encoder():
    shutil.copytree(PRETRAINED_DIRECTORY / "bert", "encoder")
    tokenizer = tokenizers.Tokenizer(tokenizers.models.WordLevel({"?": 0, "dogs": 1, "bark": 2}, "?"))
    tokenizer.pre_tokenizer = tokenizers.pre_tokenizers.Whitespace()
    tokenizer.save("encoder/tokenizer.json")
    # The last sentence has more tokens than the encoder has positions.
    data = file("dogs\tNOUN\nbark\tVERB\n\nbark\tVERB\ndogs\tNOUN\n\n" * 200 + "dogs\tNOUN\n" * 12)
    output("tagger", data, "--encoder", "encoder", "--epochs", "20", "--model", "tuned")
    tagged = output("tagger", "--model", "tuned", "--predict", data)
    assert re.findall(r"NOUN|VERB", tagged) == re.findall(r"NOUN|VERB", Path(data).read_text())
    assert "with --encoder encoder" in get_error("tagger", data, "--model", "tuned")


def test_the_translator_trains_a_transformer():
    assert float(output("translate", "--transformer", "--epochs", "4").split()[-1]) > 80
    source, target = sample("translate", 2).splitlines()[1].split("\t")
    assert output("translate", "--predict", file(source)).strip() == target
    assert "with --transformer" in get_error("translate")
