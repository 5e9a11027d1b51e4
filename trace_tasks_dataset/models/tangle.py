"""Cables that wander over a honeycomb of cells, from lettered tags to numbered ones.

A cable crosses a cell from one side to another. No side is used twice and no cell more than twice,
so a cell holds one crossing at most. That is what keeps crossings steep and apart.
"""

from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from itertools import pairwise
from typing import Any, NamedTuple, Self

from ..core.knobs import letters, span
from ..core.rng import Rng
from ..core.types import Edit
from .base import Model

Cell = tuple[int, int]
"""Half columns along the board, and rows. The two add up to an even number."""
Route = tuple[Cell, ...]
"""The first and the last cell lie off the board, at the tags."""

STEPS = ((2, 0), (1, 1), (-1, 1), (-2, 0), (-1, -1), (1, -1))
"""Through each side of a cell, clockwise from the east."""
_SIDES = {step: side for side, step in enumerate(STEPS)}


class Visit(NamedTuple):
    """A cable's way through one cell."""

    cable: int
    step: int
    entry: int
    exit: int


class Passing(NamedTuple):
    """A crossing, as one of its two strands meets it."""

    cell: Cell
    own: Visit
    other: Visit
    on_top: bool

    @property
    def id(self) -> str:
        return f"crossing_{self.cell[0]}_{self.cell[1]}"


def headings(route: Route) -> list[int]:
    return [_SIDES[x1 - x0, y1 - y0] for (x0, y0), (x1, y1) in pairwise(route)]


def is_on_right(side: int, entry: int, exit: int) -> bool:
    """Whether a side of a cell is on the right of the way from `entry` to `exit`."""
    return (side - exit) % 6 < (entry - exit) % 6


@lru_cache(maxsize=4)
def _shared(routes: tuple[Route, ...]) -> dict[Cell, tuple[Visit, Visit]]:
    """Cached, as a sampler tries many stackings of the same routes."""
    first: dict[Cell, Visit] = {}
    shared = {}
    for cable, route in enumerate(routes):
        for step, (before, after) in enumerate(pairwise(headings(route)), start=1):
            cell, visit = route[step], Visit(cable, step, (before + 3) % 6, after)
            if first.setdefault(cell, visit) is not visit:
                shared[cell] = first[cell], visit
    return shared


@dataclass(frozen=True)
class Tangle(Model):
    columns: int
    routes: tuple[Route, ...]
    """In the order of their letters. Tags stand at every other row."""
    raised: frozenset[Cell]
    """Where, if two strands cross, the one through the lowest-numbered side lies on top."""
    circled: frozenset[Cell] = frozenset()
    downward: bool = False
    """Whether rows and columns trade places, so that the letters are at the top."""

    @property
    def labels(self) -> tuple[str, ...]:
        return letters(len(self.routes))

    @property
    def tags(self) -> tuple[str, ...]:
        """The letters, and then the numbers."""
        return *self.labels, *map(str, span(1, len(self.routes)))

    def cable(self, letter: str) -> int:
        return ord(letter) - ord("A")

    def end_of(self, cable: int) -> int:
        """The number on its far tag."""
        return self.routes[cable][-1][1] // 2 + 1

    @cached_property
    def shared(self) -> dict[Cell, tuple[Visit, Visit]]:
        """The cells that hold two strands."""
        return _shared(self.routes)

    @cached_property
    def crossings(self) -> list[Passing]:
        """Each as its upper strand meets it, row by row."""
        found = []
        for cell in sorted(self.shared, key=lambda cell: cell[::-1]):
            one, two = sorted(self.shared[cell], key=lambda visit: min(visit.entry, visit.exit))
            way = one.entry, one.exit
            if is_on_right(two.entry, *way) != is_on_right(two.exit, *way):
                upper, lower = (one, two) if cell in self.raised else (two, one)
                found.append(Passing(cell, upper, lower, True))
        return found

    @cached_property
    def passings(self) -> list[list[Passing]]:
        """Those of each cable, in order from its letter."""
        below = [Passing(cell, lower, upper, False) for cell, upper, lower, _ in self.crossings]
        found: list[list[Passing]] = [[] for _ in self.routes]
        for passing in sorted(self.crossings + below, key=lambda passing: passing.own):
            found[passing.own.cable].append(passing)
        return found

    def beyond(self, visit: Visit, forward: bool) -> list[Passing]:
        """The crossings from a visit to the cable's number, or back to its letter."""
        along = self.passings[visit.cable]
        if forward:
            return [one for one in along if one.own.step > visit.step]
        return [one for one in reversed(along) if one.own.step < visit.step]

    def leaves_rightward(self, passing: Passing) -> bool:
        """Whether, with both heading for their numbers, the other strand goes off to the right."""
        return is_on_right(passing.other.exit, passing.own.entry, passing.own.exit) != self.downward

    def content(self) -> object:
        lower = tuple(crossing.other for crossing in self.crossings)
        return self.routes, tuple(map(tuple, lower)), tuple(sorted(self.circled))

    def edits(self, rng: Rng) -> Iterator[Edit[Self]]:
        moves = [("flip", crossing.cell) for crossing in self.crossings]
        moves += [
            ("rejoin", cell)
            for cell, (one, two) in self.shared.items()
            if one.cable != two.cable and cell not in self.circled
        ]
        for kind, cell in rng.shuffled(moves):
            flipped = replace(self, raised=self.raised ^ {cell})
            yield Edit(flipped if kind == "flip" else self._rejoined(cell), kind, {"cell": cell})

    def _rejoined(self, cell: Cell) -> Self:
        """With the two cables of a cell going on as each other."""
        routes, (one, two) = list(self.routes), self.shared[cell]
        for head, tail in ((one, two), (two, one)):
            start, rest = self.routes[head.cable], self.routes[tail.cable]
            routes[head.cable] = start[: head.step] + rest[tail.step :]
        return replace(self, routes=tuple(routes))

    def tallies(self) -> Mapping[str, float]:
        halves = Counter(crossing.cell[0] < self.columns for crossing in self.crossings)
        return {
            "cables": len(self.routes),
            "length": sum(map(len, self.routes)),
            "crossings": len(self.crossings),
            "crossings near the letters": halves[True],
            "circles": len(self.circled),
        }

    def local(self, operand: Any) -> Mapping[str, float]:
        return {"place": self.cable(operand)} if operand in self.labels else {}
