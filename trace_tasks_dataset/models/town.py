"""A town of square blocks: its streets, its landmarks, and a route or a note to go with them."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import combinations, pairwise
from typing import NamedTuple, Self

from ..core.rng import Rng
from ..core.types import Edit
from .base import Model
from .options import lettered, replaced

Spot = tuple[int, int]
"""A junction, or the block to its lower right, as (column, row) from the top left."""
Leg = tuple[Spot, Spot]

BEARINGS = (
    "north",
    "north-east",
    "east",
    "south-east",
    "south",
    "south-west",
    "west",
    "north-west",
)
HANDS = ("left", "right")
SCENERY = ("houses", "park", "pond")
_ON_THE_PAGE = ((0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1))
WAYS = _ON_THE_PAGE[::2]


def onward(spot: Spot, way: Spot) -> Spot:
    return spot[0] + way[0], spot[1] + way[1]


def way_of(leg: Leg) -> Spot:
    return leg[1][0] - leg[0][0], leg[1][1] - leg[0][1]


def veered(way: Spot, hand: str) -> Spot:
    return (way[1], -way[0]) if hand == "left" else (-way[1], way[0])


def block_beside(leg: Leg, hand: str) -> Spot:
    (x0, y0), (x1, y1) = leg
    dx, dy = veered(way_of(leg), hand)
    return (x0 + x1 + dx) // 2, (y0 + y1 + dy) // 2


class Note(NamedTuple):
    """Directions, as they are printed beside the map."""

    start: str
    """A junction's letter, or a landmark."""
    bearing: str = ""
    turns: tuple[tuple[int, str], ...] = ()
    """Each as (2, "left")."""
    hops: tuple[str, ...] = ()
    """Bearings from one landmark to the next."""

    def lines(self) -> list[str]:
        head = f"From {self.start}, go {self.bearing}" if self.bearing else f"From: {self.start}"
        turns = (f"{('1st', '2nd', '3rd')[count - 1]} {hand}" for count, hand in self.turns)
        return [head, *(f"{k}. {step}" for k, step in enumerate((*turns, *self.hops), start=1))]


@dataclass(frozen=True)
class Town(Model):
    columns: int
    lots: tuple[str, ...]
    """A landmark or `SCENERY` for each block, in reading order."""
    legs: frozenset[Leg]
    """Between neighbouring junctions. A one-way street has one, and any other has two."""
    north: int
    """In eighths of a turn clockwise from the top of the page."""
    block_metres: int
    corners: tuple[Spot, ...] = ()
    """The lettered junctions."""
    route: tuple[Spot, ...] = ()
    note: Note | None = None

    @property
    def rows(self) -> int:
        return len(self.lots) // self.columns

    @cached_property
    def landmarks(self) -> dict[Spot, str]:
        places = ((divmod(k, self.columns), lot) for k, lot in enumerate(self.lots))
        return {(x, y): lot for (y, x), lot in places if lot not in SCENERY}

    @cached_property
    def sites(self) -> dict[str, Spot]:
        return {name: block for block, name in self.landmarks.items()}

    @cached_property
    def one_way(self) -> list[Leg]:
        return sorted(leg for leg in self.legs if leg[::-1] not in self.legs)

    def towards(self, bearing: str) -> Spot:
        return _ON_THE_PAGE[(BEARINGS.index(bearing) + self.north) % 8]

    def exits(self, junction: Spot) -> list[Spot]:
        ends = (onward(junction, way) for way in WAYS)
        return [end for end in ends if (junction, end) in self.legs]

    def turnings(self, leg: Leg, hand: str) -> Iterator[Leg]:
        """The streets that lead off to one side, for a walker who keeps straight on."""
        way = way_of(leg)
        while leg in self.legs:
            if (side := (leg[1], onward(leg[1], veered(way, hand)))) in self.legs:
                yield side
            leg = leg[1], onward(leg[1], way)

    def sighted(self, name: str, way: Spot) -> str | None:
        """The nearest landmark that lies exactly this way from another."""
        (x, y), reach = self.sites[name], range(1, max(self.columns, self.rows))
        blocks = ((x + k * way[0], y + k * way[1]) for k in reach)
        return next(filter(None, map(self.landmarks.get, blocks)), None)

    def quarter_of(self, name: object) -> int:
        x, y = self.sites[str(name)]
        return 2 * (2 * y >= self.rows) + (2 * x >= self.columns)

    def content(self) -> object:
        """The plan, so that no split has seen another's with other signs on it."""
        streets = {leg if leg[0] < leg[1] else leg[::-1] for leg in self.legs}
        return tuple(sorted(streets)), tuple(self.landmarks)

    def canonical(self) -> object:
        return tuple(sorted(self.legs)), tuple(self.landmarks), self.route, self.corners

    def edits(self, rng: Rng) -> Iterator[Edit[Self]]:
        for first, second in rng.shuffled(self.one_way):
            legs = self.legs ^ {(first, second), (second, first)}
            yield Edit(replace(self, legs=legs), "reverse_street", {"from": first, "to": second})
        if self.route:
            yield Edit(replace(self, route=self.route[::-1]), "reverse_route", {})
            for route in (self.route[:-1], self.route[1:]):
                yield Edit(replace(self, route=route), "shorten_route", {})
        for a, b in rng.shuffled(combinations(range(len(self.lots) * (not self.one_way)), 2)):
            lots = replaced(replaced(self.lots, a, self.lots[b]), b, self.lots[a])
            yield Edit(replace(self, lots=lots), "swap_lots", {"lots": [lots[a], lots[b]]})

    def tallies(self) -> Mapping[str, float]:
        ways = [way_of(leg) for leg in pairwise(self.route)]
        return {
            "landmarks": len(self.landmarks),
            "legs": len(self.legs),
            "route": len(ways),
            "bends": sum(before != after for before, after in pairwise(ways)),
        }

    def local(self, operand: object) -> Mapping[str, float]:
        corner = lettered(self.corners).get(str(operand))
        return {"column": corner[0], "row": corner[1]} if corner else {}
