"""Random graphs."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from ...core.errors import require
from ...core.rng import Rng
from .labels import draw_labels
from .scene import Graph
from .topology import Edge

MAX_DEGREE = 6
"""More edges than this seldom leave a node at clear angles."""


def labelled(
    rng: Rng, knobs: Mapping[str, Any], edges: Iterable[Edge], **options: bool
) -> tuple[Graph, list[int]]:
    """The graph with its nodes in a random order of labels, and each node's new number."""
    count = knobs["node_count"]
    moved = rng.shuffled(range(count))
    pairs = [(moved[start], moved[end]) for start, end in edges]
    directed = options.pop("directed", knobs.get("graph_directionality") == "directed")
    if not directed:
        pairs = [(start, end) if start < end else (end, start) for start, end in pairs]
    labels = draw_labels(rng, knobs["label_format"], count)
    return Graph(labels, tuple(sorted(pairs)), directed, (), **options), moved


def oriented(rng: Rng, edges: Iterable[Edge]) -> list[Edge]:
    """Each edge pointing either way."""
    return [(start, end) if rng.chance(0.5) else (end, start) for start, end in edges]


def joined(rng: Rng, degrees: Sequence[int]) -> list[Edge]:
    """Random edges that give each node its degree. Rejects if it runs into a dead end."""
    left, edges = list(degrees), []
    while most := max(left):
        node = left.index(most)
        left[node] = 0
        others = [other for other, free in enumerate(left) if free]
        require(len(others) >= most, "these degrees cannot give the answer")
        others.sort(key=lambda other: -left[other] * rng.uniform(0.3, 1))
        for other in others[:most]:
            left[other] -= 1
            edges.append((node, other))
    return edges
