"""What a page points to must exist: linked files and headings, paths in the repository, and C names."""

import functools
import re
from collections.abc import Iterator
from urllib.parse import unquote, urlsplit

from pages import ROOT, Page, read

_PATH = re.compile(r"(?<![\w./-])(?:\.ci|bench|bindings|capi|cmake|core|docs|examples|scripts|tests)/[\w./*{},-]*")
_C_NAME = re.compile(r"\b(?:dynet[A-Z]|DYNET_C_)\w*\b(?![*…])")
#: A word in capitals, or Foo, stands for any.
_PLACEHOLDER = re.compile(r"\b[A-Z]{3,}\b|Foo\w*|\{.*\}")

_linked_page = functools.cache(read)


@functools.cache
def _c_names() -> set[str]:
    return {name for header in (ROOT / "capi/include").rglob("*.h") for name in _C_NAME.findall(header.read_text())}


def faults(page: Page) -> Iterator[str]:
    for link in page.links:
        parts = urlsplit(link)
        target = page.path.parent / unquote(parts.path) if parts.path else page.path
        if parts.scheme:
            continue
        if not target.exists():
            yield f"the link {link} leads to no file"
        elif parts.fragment and unquote(parts.fragment) not in _linked_page(target.resolve()).anchors:
            yield f"the link {link} leads to no heading"
    for code in page.inline_code + [block.text for block in page.blocks if block.kind.startswith("sh")]:
        for path in _PATH.findall(code):
            if not any(ROOT.glob(_PLACEHOLDER.sub("*", path))):
                yield f"there is no {path}"
        for name in _C_NAME.findall(code):
            if name not in _c_names() and "Foo" not in name:
                yield f"the C headers have no {name}"
