"""Graphs in which removing node 0 leaves a given number of isolated nodes.

The answer is the nodes that are isolated already plus the removed node's own leaves. Neither part
may tell the whole, and no count may tell the second part. So every node's degree is drawn first,
from degrees that allow many answers, and only the wiring decides which leaves hang on node 0.
"""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from ...core.errors import Rejected
from ...core.rng import Rng
from .degrees import MAX_DEGREE, graphical, joined
from .topology import Edge

_TRIES = 12
_NO_WIRING = "these degrees cannot give the answer"
_BREADTH_POWER = 30
_ONE_PART = 0.6
_MINOR_NODE = 0.14
_FEW_NODES = 7
"""Below this, the best counts alone give too few graphs to fill every split."""
# A small graph has room to hide the leaves beside only some numbers of isolated nodes. These
# weights, by node count and then by isolated nodes, minimise the best guess from the counts.
_ISOLATED_WEIGHTS = {
    5: (100, 2, 1, 5, 45, 2),
    6: (3, 100, 1, 1, 94, 2),
    7: (100, 2, 3, 1, 1, 27),
    8: (1, 100, 4, 1, 1, 1),
    9: (27, 13, 100, 53, 21, 2),
    10: (36, 100, 45, 74, 5, 5),
}


class _Counts(NamedTuple):
    isolated: int
    degree: int
    """The removed node's."""
    leaves: int
    own_leaves: tuple[int, ...]
    """How many of the leaves can be the removed node's."""


def isolating_edges(rng: Rng, count: int, answer: int, most: int) -> list[Edge]:
    """Edges among `count` nodes, at a level whose greatest answer is `most`."""
    counts = rng.weighted(*_choices(count, answer, most))
    if count < _FEW_NODES and rng.chance(0.3):
        counts = rng.choice(_allowing(count, range(answer + 1), answer, most))
    elif rng.chance(_MINOR_NODE):
        counts = rng.choice(_minor(count, counts.isolated, answer, most) or [counts])
    inner = count - counts.isolated - 1 - counts.leaves
    for _ in range(_TRIES):
        degrees = _inner_degrees(rng, inner, counts.degree + counts.leaves)
        # Degrees that allow only some of the answers would tell which it is.
        extremes = counts.own_leaves[-1], counts.own_leaves[0]
        if all(graphical(_ends_left(counts, degrees, own, range(inner))) for own in extremes):
            return _wired(rng, counts, degrees, answer - counts.isolated)
    raise Rejected(_NO_WIRING)


def _ends_left(counts: _Counts, degrees: list[int], own: int, order: Sequence[int]) -> list[int]:
    """Once node 0 has its own leaves, and its other edges go to the first inner nodes in order."""
    left = degrees + [1] * (counts.leaves - own)
    for node in order[: counts.degree - own]:
        left[node] -= 1
    return left


def _wired(rng: Rng, counts: _Counts, degrees: list[int], own: int) -> list[Edge]:
    for _ in range(_TRIES):
        order = rng.shuffled(range(len(degrees)))
        left = _ends_left(counts, degrees, own, order)
        if graphical(left):
            near = [*order[: counts.degree - own], *range(len(left), len(left) + own)]
            return joined(rng, [0, *left]) + [(0, node + 1) for node in near]
    raise Rejected(_NO_WIRING)


@cache
def _choices(count: int, answer: int, most: int) -> tuple[list[_Counts], list[float]]:
    """The counts that allow the answer, likelier if they allow many others with a low degree."""
    choices, weights = [], []
    for isolated in range(answer + 1):
        candidates = _all_counts(count, isolated, most)
        breadths = [len(c.own_leaves) ** _BREADTH_POWER / c.degree**4 for c in candidates]
        if count in _ISOLATED_WEIGHTS:
            share = _ISOLATED_WEIGHTS[count][isolated] * (1 if isolated < answer else _ONE_PART)
        else:
            share = 1 if 0 < isolated < answer else _ONE_PART
        total = sum(breadths)
        for counts, breadth in zip(candidates, breadths, strict=True):
            if answer - isolated in counts.own_leaves:
                choices.append(counts)
                weights.append(share * breadth / total)
    likely = [place for place, weight in enumerate(weights) if weight > max(weights) / 1000]
    return [choices[place] for place in likely], [weights[place] for place in likely]


@cache
def _minor(count: int, isolated: int, answer: int, most: int) -> list[_Counts]:
    """Counts in which the removed node has few edges, and there is room for a greater hub."""
    return [
        counts
        for counts in _allowing(count, (isolated,), answer, most)
        if counts.degree <= 3 and counts.degree < counts.leaves < count - isolated - 2
    ]


@cache
def _allowing(count: int, isolated: Sequence[int], answer: int, most: int) -> list[_Counts]:
    candidates = (counts for number in isolated for counts in _all_counts(count, number, most))
    return [counts for counts in candidates if answer - counts.isolated in counts.own_leaves]


@cache
def _all_counts(count: int, isolated: int, most: int) -> list[_Counts]:
    others, most_own = count - isolated - 1, most - isolated
    found = []
    for degree in range(1, min(MAX_DEGREE, others) + 1):
        for leaves in range(min(others, most_own + 2 + count // 12) + 1):
            possible = tuple(
                own
                for own in range(min(degree, leaves, most_own) + 1)
                if _can_wire(others - leaves, degree - own, leaves - own)
            )
            found.append(_Counts(isolated, degree, leaves, possible))
    return found


def _can_wire(inner: int, shared: int, other_leaves: int) -> bool:
    """Whether `inner` nodes can all have two edges or more, `shared` of them one to node 0."""
    if inner == 0:
        return shared == 0 and other_leaves % 2 == 0
    return shared <= inner and (inner > 2 or shared + other_leaves >= 2)


def _inner_degrees(rng: Rng, inner: int, outer_ends: int) -> list[int]:
    """Degrees of two or more, greatest first, whose sum is even with `outer_ends`."""
    degrees = [2] * inner
    extra = outer_ends % 2 + 2 * rng.between(inner > 4, 1 + inner // 4 + (inner > 2))
    for _ in range(extra if inner else 0):
        # The rich get richer, so that some other node is often the hub.
        weights = [degree**6 * (degree < MAX_DEGREE - 1) for degree in degrees]
        degrees[rng.weighted(range(inner), weights)] += 1
    return sorted(degrees, reverse=True)
