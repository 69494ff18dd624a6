#!/usr/bin/env python3
"""Draws docs/performance.svg from the first table of docs/performance.md."""

import math
import re
from pathlib import Path

DOCS = Path(__file__).resolve().parent.parent / "docs"
LEFT, TOP, ROW, DOUBLING = 170, 50, 18, 110


def position(ratio: float) -> float:
    return LEFT + DOUBLING * math.log2(ratio)


def main() -> None:
    page = (DOCS / "performance.md").read_text()
    rows = re.findall(r"^\| ([\w-]+) \| (train|infer|int8) \| (\d+) \|.*\| ([\d.]+) \|$", page, re.MULTILINE)
    bottom = TOP + ROW * len(rows)
    parts = [
        f'<svg xmlns="http://www.w3.org/2000/svg" width="680" height="{bottom + 10}" font-family="sans-serif"'
        ' font-size="12"><rect width="100%" height="100%" fill="white"/>',
        f'<text x="{LEFT}" y="18" font-weight="bold">Speed relative to the best peer, on one core</text>',
    ]
    for tick in (1, 2, 4, 8, 16):
        x = position(tick)
        parts.append(f'<path d="M{x:.0f} {TOP - 4}V{bottom}" stroke="#ccc"/>')
        parts.append(f'<text x="{x:.0f}" y="{TOP - 10}" text-anchor="middle">{tick}x</text>')
    for number, (model, mode, batch, ratio) in enumerate(rows):
        y, end = TOP + ROW * number, position(float(ratio))
        colour = "#2b6cb0" if float(ratio) >= 2 else "#c05621"
        parts.append(f'<text x="{LEFT - 8}" y="{y + 11}" text-anchor="end">{model} {mode} {batch}</text>')
        parts.append(f'<path d="M{LEFT} {y + 7}H{end:.0f}" stroke="{colour}" stroke-width="13"/>')
        parts.append(f'<text x="{end + 5:.0f}" y="{y + 11}">{ratio}</text>')
    (DOCS / "performance.svg").write_text("\n".join([*parts, "</svg>\n"]))


if __name__ == "__main__":
    main()
