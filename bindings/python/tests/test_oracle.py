"""Agreement with what dynet38 gave, as oracle/record.py recorded it."""

import functools
import json
import re
from pathlib import Path

import _dynet
import dynet as dy
import pytest
import record

HERE = Path(__file__).parent
RECORDED = [json.loads(line) for line in (record.HERE / "recorded.jsonl").read_text().splitlines()]
SURFACE = {entry["name"]: entry["parameters"] for entry in RECORDED if "name" in entry}
RESULTS = {entry["snippet"]: entry["gives"] for entry in RECORDED if "snippet" in entry}


def leaves(value, path=""):
    """The floats by their paths, for `approx`. Any other leaf must be equal, and so is part of its path."""
    if isinstance(value, dict | list) and value:
        items = value.items() if isinstance(value, dict) else enumerate(value)
        return {place: leaf for key, item in items for place, leaf in leaves(item, f"{path}/{key}").items()}
    return {path: value} if isinstance(value, float) else {f"{path} is {value!r}": 0}


@pytest.mark.parametrize("name", SURFACE)
def test_name_has_dynets_parameters(name):
    found = functools.reduce(getattr, name.split("."), _dynet if name.startswith("_") else dy)
    if SURFACE[name] is not None:
        assert record.parameters(found) == SURFACE[name]
        assert found.__doc__


@pytest.mark.parametrize("snippet", record.snippets(), ids=lambda snippet: snippet[:60])
def test_snippet_gives_what_dynet_gives(snippet):
    expected = pytest.approx(leaves(RESULTS[snippet]), rel=1e-4, abs=1e-5, nan_ok=True)
    assert leaves(record.outcome(snippet, dy)) == expected


def test_every_name_is_used_by_a_case():
    text = "".join(path.read_text() for path in [*HERE.glob("test_*.py"), record.HERE / "cases.txt"])
    used = set(re.findall(r"\.(\w+)", text))
    names = {name.rpartition(".")[2] for name in SURFACE if not name.startswith("_") or "." in name}
    assert names - used == set()
