"""Draws the library's Graphviz text as SVG. It lays the graph out itself, so that a notebook needs no `dot` program."""

import html
import re
from collections import defaultdict
from statistics import mean

#: Larger pictures are unreadable, and slow a browser down.
MOST_NODES = 400
CHARACTER, HEIGHT, GAP = 7.3, 24, 24


def _parse(graphviz: str) -> tuple[dict[str, str], dict[str, list[str]]]:
    """The label and the operands of each node, in the order of their creation."""
    labels = {
        node: html.unescape(re.sub(r"\\(.)", lambda escape: " " if escape[1] == "n" else escape[1], label))
        for node, label in re.findall(r'^ *(N\d+) \[label="(.*)"\];$', graphviz, re.MULTILINE)
    }
    operands = defaultdict(list)
    for source, node in re.findall(r"^ *(N\d+) -> (N\d+);$", graphviz, re.MULTILINE):
        operands[node].append(source)
    return labels, operands


def _rows(nodes: list[str], operands: dict[str, list[str]]) -> list[list[str]]:
    """A node stands below its operands, and an input just above its first use."""
    depths: dict[str, int] = {}
    for node in nodes:
        depths[node] = max((depths[source] + 1 for source in operands[node]), default=0)
    for node in sorted(nodes, key=depths.__getitem__, reverse=True):
        depths |= {source: depths[node] - 1 for source in operands[node] if not operands[source]}
    rows: list[list[str]] = [[] for _ in range(max(depths.values(), default=0) + 1)]
    for node in nodes:
        rows[depths[node]].append(node)
    return rows


def draw(graphviz: str) -> str:
    labels, operands = _parse(graphviz)
    nodes = list(labels)[:MOST_NODES]
    middles: dict[str, tuple[float, float]] = {}
    boxes, width, top = [], 300.0, 0
    for row in _rows(nodes, operands):
        wishes = {node: mean([middles[source][0] for source in operands[node]] or [0]) for node in row}
        left = 1.0
        for node in sorted(row, key=wishes.__getitem__):
            size = CHARACTER * len(labels[node]) + 12
            left = max(left, wishes[node] - size / 2)
            middles[node] = x, y = left + size / 2, top + 1 + HEIGHT / 2
            boxes.append(
                f'<rect x="{left:.0f}" y="{top + 1}" width="{size:.0f}" height="{HEIGHT}" rx="6" stroke="#456" '
                f'fill="{"#e8f0fe" if operands[node] else "#fef7e0"}"/>'
                f'<text x="{x:.0f}" y="{y + 4:.0f}" text-anchor="middle">{html.escape(labels[node])}</text>'
            )
            left += size + GAP
        width, top = max(width, left), top + HEIGHT + GAP
    edges = [
        f'<path d="M{middles[source][0]:.0f} {middles[source][1] + HEIGHT / 2:.0f}'
        f'L{middles[node][0]:.0f} {middles[node][1] - HEIGHT / 2:.0f}" stroke="#789"/>'
        for node in nodes
        for source in operands[node]
    ]
    note = f"The first {len(nodes)} of {len(labels)} nodes" if len(nodes) < len(labels) else f"{len(nodes)} nodes"
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width:.0f}" height="{top}" font-family="monospace" '
        f'font-size="12">{"".join(edges + boxes)}<text x="1" y="{top - 6}" fill="#789">{note}</text></svg>'
    )
