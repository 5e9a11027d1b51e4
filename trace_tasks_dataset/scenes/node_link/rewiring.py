"""Changes a graph step by step until it gives an answer, keeping its counts as they were."""

from collections.abc import Callable, Sequence

from ...core.errors import Rejected
from ...core.rng import Rng
from .degrees import MAX_DEGREE
from .topology import Edge, Links, distances, links_of

Move = Callable[[Rng, int, list[Edge]], bool]
"""Changes the edges among so many nodes in place, and says whether it could."""

_STEPS_PER_NODE = 14
_DISCONNECTED = 99


def rewired(
    rng: Rng,
    count: int,
    edges: Sequence[Edge],
    moves: Sequence[Move],
    miss: Callable[[list[Edge]], float],
) -> list[Edge]:
    """Edges whose miss is zero. A move is kept unless it makes the miss greater."""
    best = list(edges)
    least = miss(best)
    for _ in range(_STEPS_PER_NODE * count):
        if not least:
            break
        tried = best.copy()
        if rng.choice(moves)(rng, count, tried) and (missed := miss(tried)) <= least:
            best, least = tried, missed
    if least:
        raise Rejected("these counts cannot give the answer")
    return best


def while_connected(count: int, miss: Callable[[Links], float]) -> Callable[[list[Edge]], float]:
    """A miss on an undirected graph that must stay in one piece."""

    def guarded(edges: list[Edge]) -> float:
        links = links_of(count, edges)
        return miss(links) if len(distances(links, 0)) == count else _DISCONNECTED

    return guarded


def _can_join(edges: Sequence[Edge], start: int, end: int) -> bool:
    return start != end and (start, end) not in edges and (end, start) not in edges


def reverse_edge(rng: Rng, count: int, edges: list[Edge]) -> bool:
    place = rng.below(len(edges))
    edges[place] = edges[place][::-1]
    return True


def swap_ends(rng: Rng, count: int, edges: list[Edge]) -> bool:
    """Two edges trade an end, so every node keeps its degree."""
    first, second = rng.below(len(edges)), rng.below(len(edges))
    (a, b), (c, d) = edges[first], edges[second][:: rng.choice((1, -1))]
    if not (_can_join(edges, a, d) and _can_join(edges, c, b)):
        return False
    edges[first], edges[second] = (a, d), (c, b)
    return True


def slide_end(rng: Rng, count: int, edges: list[Edge]) -> bool:
    """One end of an edge slides along another edge, which keeps the graph easy to draw."""
    place, step = rng.below(len(edges)), rng.choice((1, -1))
    kept, moved = edges[place][::step]
    target = rng.choice([a + b - moved for a, b in edges if a == moved or b == moved])
    if not _can_join(edges, kept, target) or (
        len([None for edge in edges if target in edge]) >= MAX_DEGREE - 1
    ):
        return False
    edges[place] = (kept, target) if step == 1 else (target, kept)
    return True
