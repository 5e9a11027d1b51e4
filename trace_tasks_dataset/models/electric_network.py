"""Loops of wire on a lattice, and how their links stand in series and in parallel."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable
from dataclasses import dataclass
from functools import cache, cached_property
from itertools import combinations, pairwise
from typing import Any, NamedTuple

from ..core.errors import Rejected
from ..core.rng import Rng

Node = tuple[int, int]
"""Column and row, from 0 at the top left."""
Link = tuple[Node, Node]
_Routes = list[Any]
"""The ways between two nodes: None for a link, or a node and its routes to each of the two."""


class Group(NamedTuple):
    parallel: bool
    members: tuple[int, ...]
    """Links, and groups, which are numbered on from the links. A series runs with the current."""


@dataclass(frozen=True, eq=False)
class Network:
    links: tuple[Link, ...]
    """Each the way that current would take it. The first holds the battery."""
    groups: tuple[Group, ...]
    """Each after its members. The last is all that lies between the battery's terminals."""

    @property
    def whole(self) -> int:
        return len(self.links) + len(self.groups) - 1

    def group(self, piece: int) -> Group:
        return self.groups[piece - len(self.links)]

    @cached_property
    def inward(self) -> list[tuple[int, Group]]:
        """The numbered groups, each before its members."""
        return list(enumerate(self.groups, len(self.links)))[::-1]

    @cached_property
    def holders(self) -> dict[int, int]:
        return {member: piece for piece, group in self.inward for member in group.members}

    @cached_property
    def links_in(self) -> list[set[int]]:
        """By piece."""
        within = [{link} for link in range(len(self.links))]
        for group in self.groups:
            within.append(set().union(*(within[member] for member in group.members)))
        return within

    def lineage(self, piece: int) -> list[tuple[int, int]]:
        """From the whole down to a piece: each group, and its member that holds the piece."""
        line = [piece]
        while line[-1] in self.holders:
            line.append(self.holders[line[-1]])
        return list(pairwise(reversed(line)))

    def stretch(self, link: int) -> list[int]:
        """The links that are in series with this one, and so carry the same current."""
        parallel, members = self.group(self.holders[link])
        return [link] if parallel else [one for one in members if one < len(self.links)]

    @cached_property
    def branches(self) -> list[tuple[int, ...]]:
        """The links of each parallel branch that does not fork again."""
        count = len(self.links)
        forks = (member for group in self.groups if group.parallel for member in group.members)
        runs = ((one,) if one < count else self.group(one).members for one in forks)
        return [run for run in runs if max(run) < count]

    @cached_property
    def in_reading_order(self) -> list[int]:
        middles = [(y0 + y1, x0 + x1) for (x0, y0), (x1, y1) in self.links]
        return sorted(range(len(middles)), key=middles.__getitem__)

    @cached_property
    def junctions(self) -> list[Node]:
        degrees = Counter(node for link in self.links for node in link)
        return [node for node in degrees if degrees[node] > 2]


def random_network(rng: Rng, columns: int, rows: int, loops: int, rim: int = 6) -> Network:
    """Rectangles laid one against another, so long as no wire forms a bridge.

    The first has at least `rim` links.
    """
    rings = _rings(columns, rows)
    sides, corners = rng.choice([ring for ring in rings if len(ring[0]) >= rim])
    edges, nodes, junctions = dict.fromkeys(sides), set(corners), set[Node]()
    for sides, corners in rng.shuffled(rings):
        # It must share one arc with the wires so far, and touch them nowhere else.
        shared = edges.keys() & sides
        if not shared or len(touched := nodes & corners) != len(shared) + 1:
            continue
        ends = {node for side in sides if side not in shared for node in side} & touched
        wider = edges | dict.fromkeys(sides)
        if junctions.isdisjoint(touched - ends) or _reduced(wider, sides[0]):
            edges, nodes, junctions = wider, nodes | corners, junctions | ends
            if len(edges) - len(nodes) + 1 == loops:
                return _powered(rng, edges)
    raise Rejected("no room for another loop")


@cache
def _rings(columns: int, rows: int) -> list[tuple[list[Link], set[Node]]]:
    """The outline of each rectangle on a lattice of so many cells."""
    outlines = (
        [((x, y), (x + 1, y)) for x in range(left, right) for y in (top, bottom)]
        + [((x, y), (x, y + 1)) for y in range(top, bottom) for x in (left, right)]
        for left, right in combinations(range(columns + 1), 2)
        for top, bottom in combinations(range(rows + 1), 2)
    )
    return [(sides, {node for side in sides for node in side}) for sides in outlines]


def _reduced(edges: Iterable[Link], ends: Link) -> _Routes | None:
    """The routes between two nodes, if series and parallel steps leave no other node."""
    near: dict[Node, dict[Node, _Routes]] = defaultdict(dict)
    for first, second in edges:
        near[first][second] = near[second][first] = [None]
    waiting = list(near)
    for node in waiting:
        if len(near.get(node, ())) == 2 and node not in ends:
            first, second = sides = near.pop(node)
            del near[first][node], near[second][node]
            routes = near[second][first] = near[first].setdefault(second, [])
            routes.append((node, sides))
            waiting += sides
    return near[ends[0]][ends[1]] if len(near) == 2 else None


def _powered(rng: Rng, drawn: Collection[Link]) -> Network:
    """With the battery on the rim, and with no column or row of the lattice left unused."""
    xs, ys = (sorted({node[axis] for edge in drawn for node in edge}) for axis in (0, 1))
    edges = [((a - xs[0], b - ys[0]), (c - xs[0], d - ys[0])) for (a, b), (c, d) in drawn]
    rims = (0, len(xs) - 1), (0, len(ys) - 1)
    outer = [(a, b) for a, b in edges if any(a[i] == b[i] in rims[i] for i in (0, 1))]
    minus, plus = battery = rng.choice(outer)
    edges.remove(battery)
    if rng.chance(0.5):
        minus, plus = plus, minus
    links, groups = [(minus, plus)], list[Group]()

    def joined(parallel: bool, members: list[int]) -> int:
        if len(members) == 1:
            return members[0]
        groups.append(Group(parallel, tuple(members)))
        return len(drawn) + len(groups) - 1

    def in_series(routes: _Routes, start: Node, end: Node) -> list[int]:
        if len(routes) > 1:
            ways = [joined(False, in_series([route], start, end)) for route in routes]
            return [joined(True, ways)]
        if routes[0] is None:
            links.append((start, end))
            return [len(links) - 1]
        middle, sides = routes[0]
        return in_series(sides[start], start, middle) + in_series(sides[end], middle, end)

    routes = _reduced(edges, battery)
    assert routes
    joined(False, in_series(routes, plus, minus))
    return Network(tuple(links), tuple(groups))
