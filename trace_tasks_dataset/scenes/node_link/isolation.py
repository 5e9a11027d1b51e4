"""Graphs in which removing one node leaves a given number of isolated nodes.

The answer is the nodes that are isolated already plus the removed node's own leaves. No count may
tell it, and nor may guessing which node is removed. Ten nodes leave so little room for decoys that
only a careful mix of graphs does both, so builders/isolation_profiles.py solves for the mix.
"""

from collections import defaultdict
from functools import cache
from importlib.resources import files
from typing import NamedTuple

from ...core.rng import Rng
from .degrees import joined
from .topology import Edge

PROFILES = "isolation_profiles.txt"


class Star(NamedTuple):
    """A node's degree, and how many of its neighbours are leaves."""

    degree: int
    leaves: int


A_LEAF = Star(1, 0)


class Profile(NamedTuple):
    """A graph, less the wiring between its stars. Nodes that no star accounts for are isolated."""

    removed: Star
    """One of the stars, or `A_LEAF` of one."""
    stars: tuple[Star, ...]

    def wired(self, rng: Rng) -> tuple[list[Edge], int]:
        """Random edges with this profile, and the node to remove."""
        edges = joined(rng, [star.degree - star.leaves for star in self.stars])
        hosts = [node for node, star in enumerate(self.stars) for _ in range(star.leaves)]
        leaves = list(enumerate(hosts, start=len(self.stars)))
        if self.removed == A_LEAF:
            removed = rng.choice([leaf for leaf, host in leaves if self.stars[host].degree > 1])
        else:
            removed = self.stars.index(self.removed)
        return edges + leaves, removed


def isolating_edges(rng: Rng, level: int, count: int, answer: int) -> tuple[list[Edge], int]:
    """Edges among `count` nodes, and the node whose removal gives the answer."""
    return rng.weighted(*_profiles(level)[count, answer]).wired(rng)


@cache
def _profiles(wanted: int) -> dict[tuple[int, int], tuple[list[Profile], list[int]]]:
    table: dict[tuple[int, int], tuple[list[Profile], list[int]]] = defaultdict(lambda: ([], []))
    for line in files(__package__).joinpath(PROFILES).read_text("ascii").splitlines():
        if line.startswith(f"{wanted} "):
            _, count, answer, weight, *pairs = line.split()
            removed, *stars = (Star(*map(int, pair.split(":"))) for pair in pairs)
            profiles, weights = table[int(count), int(answer)]
            profiles.append(Profile(removed, tuple(stars)))
            weights.append(int(weight))
    return dict(table)
