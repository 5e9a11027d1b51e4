"""Graphs of several components, with an edge to add or remove."""

from ...core.errors import require
from ...core.rng import Rng
from .sampling import random_forest, random_sizes, with_cycles
from .topology import Edge, links_of, weak_points

_IDLE = 0.2
"""How often the edit leaves the component as it is."""


def edit_puzzle(rng: Rng, count: int, size: int, *, adding: bool) -> tuple[list[Edge], Edge]:
    """Edges, and the one to add or remove, after which node 0's component has `size` nodes."""
    idle, total = rng.chance(_IDLE), count - rng.between(1, 2)
    own = [size]
    if adding and not idle:
        own = rng.partition(size, 2, 1 + (size > 4))
    elif not idle:
        own.append(rng.between(1, count - size - 2))
    rest = random_sizes(rng, count - sum(own), count // 2)
    forest, groups = random_forest(rng, own + rest)
    edges = with_cycles(rng, count, forest, total - (not adding and not idle))
    if not idle:
        link = rng.choice(groups[0]), rng.choice(groups[1])
        return edges if adding else [*edges, link], link
    links = links_of(count, edges)
    if adding:
        # Inside the component, or between two others.
        pairs = [(a, b) for b in range(count) for a in range(b) if (a < size) == (b < size)]
        choices = [(a, b) for a, b in pairs if a not in links[b]]
    else:
        bridges = weak_points(links)[1]
        choices = [(a, b) for a, b in edges if a < size and (min(a, b), max(a, b)) not in bridges]
    require(choices, "no edit leaves the component as it is")
    return edges, rng.choice(choices)
