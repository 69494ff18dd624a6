"""Reads and writes CoNLL-U. It also reads files with a word, a tab and a tag on each line."""

import re
from dataclasses import dataclass, field
from pathlib import Path

COLUMNS = ("ID", "FORM", "LEMMA", "UPOS", "XPOS", "FEATS", "HEAD", "DEPREL", "DEPS", "MISC")
MULTIWORD_OR_EMPTY_NODE = re.compile(r"\d+[-.]\d+")
QUOTED_CELL = re.compile(r' *"([^"]|"")*" *')

#: The text of each column.
Word = dict[str, str]
Sentence = list[Word]


@dataclass
class Treebank:
    sentences: list[Sentence] = field(default_factory=list)
    #: The sentences' words, and between them all other lines as they were.
    lines: list[Word | str] = field(default_factory=list)

    def __str__(self) -> str:
        return "".join((line if isinstance(line, str) else "\t".join(line.values())) + "\n" for line in self.lines)


def unquote_cells(lines: list[str]) -> list[str]:
    """Undoes a spreadsheet's quoting. One quote that a spreadsheet would have escaped makes all of them literal."""
    rows = [line.split("\t") for line in lines]
    if not all(QUOTED_CELL.fullmatch(cell) for row in rows for cell in row if '"' in cell):
        return lines
    return [
        "\t".join(cell.strip(" ")[1:-1].replace('""', '"') if '"' in cell else cell for cell in row) for row in rows
    ]


def read(path: Path, needed: tuple[str, ...]) -> Treebank:
    """Every word must have a value in the columns `needed`."""

    def fault(number: int, cause: str) -> ValueError:
        return ValueError(f"{path}:{number}: {cause}")

    lines = []
    for number, raw in enumerate(path.read_bytes().splitlines(), 1):
        try:
            lines.append(raw.decode("utf-8-sig"))
            # UTF-16 without a byte order mark would pass for other words.
            if b"\0" in raw:
                raise UnicodeError
        except UnicodeError:
            raise fault(number, "this is not UTF-8 text") from None
    lines = unquote_cells(lines)
    first = next((line for line in lines if line.strip() and not line.startswith("#")), "")
    width = 2 if first.strip().count("\t") == 1 else len(COLUMNS)

    treebank = Treebank()
    words: dict[int, Word] = {}
    for number, line in enumerate([*lines, ""], 1):
        cells = [cell.strip(" ") for cell in line.rstrip(" \t").split("\t")]
        if not line.strip():
            heads = set(map(str, range(len(words) + 1)))
            for at, word in words.items():
                if "HEAD" in needed and (word["HEAD"] not in heads or word["HEAD"] == word["ID"]):
                    raise fault(at, f"HEAD must be 0 or another word's ID, up to {len(words)}, got {word['HEAD']!r}")
            if words:
                treebank.sentences.append(list(words.values()))
                treebank.lines.append("")
                words = {}
        # With two columns, a word may start with a hash.
        elif line.startswith("#") and not len(cells) == width == 2:
            treebank.lines.append(line)
        elif len(cells) != width:
            raise fault(number, f"expected {width} columns with tabs between them, got {len(cells)}")
        elif width > 2 and MULTIWORD_OR_EMPTY_NODE.fullmatch(cells[0]):
            treebank.lines.append("\t".join(cells))
        else:
            position = str(len(words) + 1)
            word = dict(
                zip(COLUMNS, cells if width > 2 else [position, cells[0], "_", cells[1], *"______"], strict=True)
            )
            if word["ID"] != position:
                raise fault(number, f"expected the ID {position} or a blank line, got {word['ID']!r}")
            for column in ("FORM", *needed):
                if not word[column] or (word[column] == "_" and column != "FORM"):
                    raise fault(number, f"the word has no {column}")
            words[number] = word
            treebank.lines.append(word)
    return treebank
