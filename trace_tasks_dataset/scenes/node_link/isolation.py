"""Graphs in which removing node 0 leaves a given number of isolated nodes.

The answer is the nodes that are isolated already plus the removed node's own leaves. Neither part
may tell the whole, and no count may tell the second part. So every node's degree is drawn first,
from degrees that allow many answers, and only the wiring decides which leaves hang on node 0.
"""

from functools import cache
from typing import NamedTuple

from ...core.errors import require
from ...core.rng import Rng
from .sampling import MAX_DEGREE, joined
from .topology import Edge

_BREADTH_POWER = 8


class _Counts(NamedTuple):
    degree: int
    """The removed node's."""
    leaves: int
    own_leaves: tuple[int, ...]
    """How many of the leaves can be the removed node's."""


def isolating_edges(rng: Rng, count: int, answer: int, most: int) -> list[Edge]:
    """Edges among `count` nodes, at a level whose greatest answer is `most`."""
    splits, weights = _splits(count, answer, most)
    isolated = rng.weighted(splits, weights)
    own = answer - isolated
    choices, weights = _counts(count - isolated - 1, own, most - isolated)
    degree, leaves, possible = rng.weighted(choices, weights)
    inner = count - isolated - 1 - leaves
    degrees = _inner_degrees(rng, inner, degree + leaves, degree + leaves - 2 * max(possible))
    shared = rng.sample(range(inner), degree - own)
    for node in shared:
        degrees[node] -= 1
    rest = joined(rng, [0, *degrees, *[1] * (leaves - own)])
    first_own = 1 + inner + leaves - own
    return rest + [(0, node + 1) for node in shared] + [(0, first_own + n) for n in range(own)]


@cache
def _splits(count: int, answer: int, most: int) -> tuple[list[int], list[float]]:
    """How many nodes may be isolated already, with weights that favour answers of both parts."""
    splits = [
        isolated
        for isolated in range(answer + 1)
        if _counts(count - isolated - 1, answer - isolated, most - isolated)[0]
    ]
    return splits, [_split_weight(isolated, answer - isolated) for isolated in splits]


def _split_weight(isolated: int, own: int) -> float:
    if isolated and own:
        return 1.0
    return 1.0 / (isolated + own + 1)


@cache
def _counts(others: int, own: int, most_own: int) -> tuple[list[_Counts], list[float]]:
    """The counts that allow `own` leaves, weighted by how many other numbers they allow too."""
    choices = []
    for degree in range(1, min(MAX_DEGREE, others) + 1):
        for leaves in range(min(others, most_own + 2) + 1):
            possible = tuple(
                number
                for number in range(min(degree, leaves, most_own) + 1)
                if _can_wire(others - leaves, degree - number, leaves - number)
            )
            if own in possible:
                choices.append(_Counts(degree, leaves, possible))
    return choices, [len(choice.own_leaves) ** _BREADTH_POWER for choice in choices]


def _can_wire(inner: int, shared: int, other_leaves: int) -> bool:
    """Whether `inner` nodes can all have two edges or more, `shared` of them one to node 0."""
    if inner == 0:
        return shared == 0 and other_leaves % 2 == 0
    return shared <= inner and (inner > 2 or shared + other_leaves >= 2)


def _inner_degrees(rng: Rng, inner: int, outer_ends: int, least_outside: int) -> list[int]:
    """Degrees of two or more, often with a hub, whose sum is even with `outer_ends`."""
    degrees = [2] * inner
    extra = outer_ends % 2 + 2 * rng.below(1 + inner // 4 + (inner > 2))
    limit = min(MAX_DEGREE - 1, max(3, inner - 1 + least_outside))
    for _ in range(extra):
        roomy = [node for node in range(inner) if degrees[node] < limit]
        require(roomy, "these degrees cannot give the answer")
        degrees[rng.weighted(roomy, [degrees[node] ** 2 for node in roomy])] += 1
    return degrees
