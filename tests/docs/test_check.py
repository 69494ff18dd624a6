"""The check of the pages notices each kind of fault."""

from pathlib import Path

import pytest
from check import faults


def fence(kind: str, text: str) -> str:
    return f"```{kind}\n{text}\n```\n"


@pytest.mark.parametrize(
    ("text", "fault"),
    [
        ("[a](absent.md)", "leads to no file"),
        ("![a](absent.svg)", "leads to no file"),
        ("# A heading\n[a](#a-heading) [b](#another)", "#another leads to no heading"),
        ("`core/absent.h`", "there is no core/absent.h"),
        ("`dynetApplyNothing`", "no dynetApplyNothing"),
        (fence("", "1"), "nothing checks"),
        (fence("c++", "1"), "nothing checks"),
        ("    indented();", "nothing checks"),
        ("<pre>hidden();</pre>", "nothing checks"),
        (fence("c from=core/base/dim.cc", "elsewhere();"), "does not stand in"),
        (fence("sh", "if"), "syntax error"),
        (fence("sh run", "false\ntrue"), "page.sh failed"),
        (fence("c", "dynetDeleteDim(NULL);"), "dynetDeleteDim"),
        (fence("c", "int main(void) { return 3; }"), "failed with 3"),
        (fence("cpp", "ComputationGraph g;\nzeros(g, {2}) + zeros(g, {3});"), "invalid_argument"),
        (fence("rust", "ComputationGraph::new()?.input([2], &[1.0], None)?;"), "InvalidArgument"),
        (fence("go", "must(dynet.DeviceAt(99))"), "panic"),
        (fence("python", "x = 1") + "<!-- python: assert x == 2 -->", "AssertionError"),
        (fence("python", "print(1)") + fence("output", "2"), "print something else"),
    ],
)
def test_notices(tmp_path: Path, text: str, fault: str) -> None:
    (tmp_path / "page.md").write_text(text)
    (found,) = faults(tmp_path / "page.md")
    assert fault in found
