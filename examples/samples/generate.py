"""Writes the three samples beside this file. A language model wrote these grammars, so the data is model-labelled."""

import random
from collections.abc import Callable, Iterable
from pathlib import Path

draw = random.Random(1)


def pick(words: str) -> str:
    return draw.choice(words.split())


def sentence() -> str:
    """CoNLL-U. Only their context tells whether words such as `watch` are nouns or verbs."""
    words: list[dict[str, str | int]] = []

    def add(form: str, tag: str, relation: str, *dependents: int) -> int:
        words.append({"form": form, "tag": tag, "head": 0, "relation": relation})
        return attach(len(words), *dependents)

    def attach(head: int, *dependents: int) -> int:
        for dependent in dependents:
            words[dependent - 1]["head"] = head
        return head

    def noun_phrase(relation: str, *before: int) -> int:
        if draw.random() < 0.2:
            return add(pick("Zoë Ōsaka Αθήνα Москва 東京"), "PROPN", relation, *before)
        modifiers = [add(pick("the a this every"), "DET", "det")]
        modifiers += [add(pick("old small light quiet naïve"), "ADJ", "amod") for _ in range(draw.choice([0, 0, 1, 2]))]
        noun = add(pick("watch book light ship duck café garden cook"), "NOUN", relation, *before, *modifiers)
        return attach(noun, noun_phrase("nmod", add("of", "ADP", "case"))) if draw.random() < 0.15 else noun

    before = [add(pick("we they you"), "PRON", "nsubj") if draw.random() < 0.4 else noun_phrase("nsubj")]
    before.append(add(pick("can will may"), "AUX", "aux"))
    is_contracted = words[-1]["form"] == "can" and draw.random() < 0.5
    if is_contracted:
        before.append(add("not", "PART", "advmod"))
    verb = add(pick("watch book light ship cook see find"), "VERB", "root", *before)
    attach(verb, noun_phrase("obj"))
    if draw.random() < 0.4:
        attach(verb, noun_phrase("obl", add(pick("in near with"), "ADP", "case")))
    attach(verb, add(".", "PUNCT", "punct"))

    rows = ["{}\t{form}\t_\t{tag}\t_\t_\t{head}\t{relation}\t_\t_".format(i, **word) for i, word in enumerate(words, 1)]
    if is_contracted:
        rows.insert(verb - 3, f"{verb - 2}-{verb - 1}\tcannot" + "\t_" * 8)
    text = " ".join(str(word["form"]) for word in words).replace("can not", "cannot")
    return "\n".join([f"# text = {text}", *rows, ""])


def review() -> str:
    """A tree. `very` strengthens an opinion, `not` turns it round, and after `but` it decides."""

    def opinion() -> tuple[int, str]:
        rating = draw.randrange(5)
        words = ["awful dreadful", "dull clichéd slow", "long French recent", "good warm clever", "superb wonderful"]
        tree = f"({rating} {pick(words[rating])})"
        for adverb, ratings in ("very", (0, 0, 2, 4, 4)), ("not", (3, 3, 2, 1, 1)):
            if draw.random() < 0.3:
                rating = ratings[rating]
                tree = f"({rating} (2 {adverb}) {tree})"
        return rating, tree

    rating, tree = opinion()
    if draw.random() < 0.3:
        rating, second = opinion()
        tree = f"({rating} {tree} ({rating} (2 but) {second}))"
    subject = f"(2 (2 {pick('The This')}) (2 {pick('film plot cast ending score')}))"
    return f"({rating} {subject} ({rating} (2 {pick('is was seems')}) {tree}))"


ENGLISH = "one two three four five six seven eight nine".split()
ENGLISH_TEENS = "ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen".split()
ENGLISH_TENS = "twenty thirty forty fifty sixty seventy eighty ninety".split()
JAPANESE = "一二三四五六七八九"


def english(number: int) -> list[str]:
    for unit, name in (1000, "thousand"), (100, "hundred"):
        if number >= unit:
            return [*english(number // unit), name, *english(number % unit)]
    if number >= 20:
        return [ENGLISH_TENS[number // 10 - 2], *english(number % 10)]
    return [(ENGLISH + ENGLISH_TEENS)[number - 1]] if number else []


def japanese(number: int) -> list[str]:
    for unit, name in (1000, "千"), (100, "百"), (10, "十"):
        if number >= unit:
            return [*(japanese(number // unit) if number >= 2 * unit else []), name, *japanese(number % unit)]
    return [JAPANESE[number - 1]] if number else []


def numeral() -> str:
    """A number in English, a tab, and the same in Japanese."""
    number = draw.randrange(1, 10 ** draw.choice([2, 3, 4]))
    return " ".join(english(number)) + "\t" + " ".join(japanese(number))


def distinct(make: Callable[[], str], count: int) -> Iterable[str]:
    """So that no held-out example is among those trained on."""
    examples: dict[str, None] = {}
    while len(examples) < count:
        examples[make()] = None
    return examples


for suffix, make, count in ("conllu", sentence, 100), ("trees", review, 600), ("tsv", numeral, 800):
    text = "".join(example + "\n" for example in distinct(make, count))
    Path(__file__).with_name(f"sample.{suffix}").write_text(text, encoding="utf-8")
