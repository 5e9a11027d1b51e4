"""Graphs whose every degree is given."""

from collections.abc import Sequence

from ...core.errors import require
from ...core.rng import Rng
from .topology import Edge

MAX_DEGREE = 6
"""More edges than this seldom leave a node at clear angles."""


def graphical(degrees: Sequence[int]) -> bool:
    """Whether a simple graph has these degrees, by Havel and Hakimi's reduction."""
    left = sorted(degrees)
    while left and (most := left.pop()):
        if most > len(left) or not left[-most]:
            return False
        left[-most:] = [free - 1 for free in left[-most:]]
        left.sort()
    return True


def joined(rng: Rng, degrees: Sequence[int]) -> list[Edge]:
    """Random edges that give each node its degree, which must be possible."""
    left, edges = list(degrees), []
    while most := max(left):
        node = left.index(most)
        left[node] = 0
        others = [other for other, free in enumerate(left) if free]
        others.sort(key=lambda other: -left[other] * rng.uniform(0.3, 1))
        taken = others[:most]
        if not graphical([free - (other in taken) for other, free in enumerate(left)]):
            taken = sorted(others, key=lambda other: -left[other])[:most]
        for other in taken:
            left[other] -= 1
            edges.append((node, other))
    return edges


def with_leaves(rng: Rng, count: int, edge_count: int, leaves: int) -> list[Edge]:
    """Random edges that leave no node isolated. The last nodes are the leaves."""
    degrees = [2] * (count - leaves) + [1] * leaves
    for _ in range(2 * edge_count - sum(degrees)):
        degrees[rng.choice([node for node, degree in enumerate(degrees) if 1 < degree < 4])] += 1
    require(graphical(degrees), "no graph has these degrees")
    return joined(rng, degrees)
