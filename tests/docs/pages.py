"""A Markdown page, as the checks see it: its blocks of code, links, anchors and inline code."""

import re
from dataclasses import dataclass
from pathlib import Path

from markdown_it import MarkdownIt
from markdown_it.token import Token

ROOT = Path(__file__).resolve().parents[2]
_HIDDEN_CODE = re.compile(r"<!-- (?P<language>[\w ]+):(?P<text>.*?)-->\s*", re.DOTALL)


@dataclass(frozen=True)
class Block:
    #: What follows the opening fence. It is empty for a block that names no language.
    kind: str
    text: str
    line: int


@dataclass(frozen=True)
class Page:
    path: Path
    blocks: list[Block]
    links: list[str]
    anchors: set[str]
    inline_code: list[str]


def _block(token: Token) -> Block:
    assert token.map
    line = token.map[0] + 1
    if token.type == "fence":
        return Block(token.info.strip(), token.content, line + 1)
    # Indented code and other HTML get no kind, so that they are rejected rather than passed over.
    hidden = _HIDDEN_CODE.fullmatch(token.content) if token.type == "html_block" else None
    return Block(hidden["language"], hidden["text"].lstrip(" "), line) if hidden else Block("", token.content, line)


def _anchor(heading: Token) -> str:
    """As GitHub makes it."""
    return re.sub(r"[^\w -]", "", "".join(part.content for part in heading.children or []).lower()).replace(" ", "-")


def read(path: Path) -> Page:
    tokens = MarkdownIt().enable("table").parse(path.read_text())
    inline = [part for token in tokens for part in token.children or []]
    return Page(
        path=path,
        blocks=[_block(token) for token in tokens if token.type in {"fence", "code_block", "html_block"}],
        links=[str(part.attrs[name]) for part in inline for name in ("href", "src") if name in part.attrs],
        anchors={_anchor(tokens[at + 1]) for at, token in enumerate(tokens) if token.type == "heading_open"},
        inline_code=[part.content for part in inline if part.type == "code_inline"],
    )
