"""Lays cables one by one. Each roams past a few random places, and then makes for a random tag."""

import math
from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple, TypeVar

from ..core.errors import require
from ..core.rng import Rng
from .tangle import STEPS, Cell, Route, Tangle, is_on_right

TangleT = TypeVar("TangleT", bound=Tangle)
Strands = dict[Cell, list[tuple[int, int]]]
"""For each cell of the board, the sides by which its strands come and go."""


class Size(NamedTuple):
    cables: int
    columns: int
    roaming: int
    """About how many cells a cable travels before it makes for its number."""


SIZES = {
    1: Size(4, 8, 5),
    2: Size(5, 11, 12),
    3: Size(6, 13, 17),
    4: Size(8, 16, 24),
    5: Size(10, 23, 36),
}
_ROW = math.sqrt(3)
"""From row to row, in half columns."""
_UNITS = [(dx / 2, dy * _ROW / 2) for dx, dy in STEPS]
# How well a turn, in sixths of a circle, follows the last: sweeps are liked, kinks are not.
_GRACE = {
    last: [
        (turn, -1.9 * (abs(turn) == 2) - 0.45 * (last * turn < 0))
        for turn in range(-2, 3)
        if abs(last * turn) < 4
    ]
    for last in range(-2, 3)
}
_WHIM = 1.0
_BRUSHING = 0.5
"""The dislike of sharing a cell without crossing."""
_JAMMING = 0.45
"""The dislike of filling a cell, for each full one beside it, and more near the tags.

A wall of full cells would shut later cables out.
"""
_EFFORT = 3
"""The dead ends that the search for a cable may meet, for each step that the cable may have."""


def random_tangle(rng: Rng, level: int, kind: type[TangleT]) -> TangleT:
    size = SIZES[level]
    rows, far = range(0, 2 * size.cables, 2), 2 * size.columns - 2
    # The cell before a tag joins the board only with its own cable, which nothing can then shut in.
    strands: Strands = {(x, y): [] for y in range(rows[-1] + 1) for x in range(2 - y % 2, far, 2)}
    routes = []
    for start, end in zip(rng.shuffled(rows), rng.shuffled(rows), strict=True):
        first, last = (0, start), (far, end)
        strands[first], strands[last] = [], []
        aims = _aims(rng, strands, first, size)
        tries = (_laid(rng, strands, first, last, aims[:cut], size) for cut in _cuts(len(aims)))
        routes.append(next(filter(None, tries), ()))
        require(routes[-1], "a cable finds no way to its tag")
    tangle = kind(size.columns, tuple(sorted(routes)), frozenset(), downward=rng.chance(0.3))
    return restacked(rng, tangle)


def restacked(rng: Rng, tangle: TangleT) -> TangleT:
    """With a new toss for which strand is on top, wherever two share a cell, and new circles."""
    raised = frozenset(cell for cell in tangle.shared if rng.chance(0.5))
    return with_circles(rng, replace(tangle, raised=raised), len(tangle.circled))


def with_circles(rng: Rng, tangle: TangleT, count: int) -> TangleT:
    """With up to so many crossings circled, no two of them in neighbouring cells."""
    if not count:
        return tangle
    circled: set[Cell] = set()
    for x, y in rng.shuffled(crossing.cell for crossing in tangle.crossings):
        if len(circled) < count and all((x + dx, y + dy) not in circled for dx, dy in STEPS):
            circled.add((x, y))
    return replace(tangle, circled=frozenset(circled))


def _aims(rng: Rng, strands: Strands, start: Cell, size: Size) -> list[Cell]:
    """The place that a cable heads for at each step of its roaming. Bare places draw it."""

    def crowd(cell: Cell) -> int:
        return sum(len(strands.get((cell[0] + dx, cell[1] + dy), "-")) for dx, dy in STEPS)

    inland = [cell for cell in strands if 4 < cell[0] < 2 * size.columns - 6]
    aims: list[Cell] = []
    here, steps = start, round(size.roaming * rng.uniform(0.6, 1.4))
    while len(aims) < steps:
        aim = min((rng.choice(inland) for _ in range(3)), key=crowd)
        aims += [aim] * (2 + int(math.hypot(aim[0] - here[0], (aim[1] - here[1]) * _ROW) / 2))
        here = aim
    return aims[:steps]


def _full_neighbours(strands: Strands, cell: Cell) -> int:
    x, y = cell
    return [len(strands.get((x + dx, y + dy), ())) for dx, dy in STEPS].count(2)


def _cuts(steps: int) -> tuple[int, ...]:
    """A cable that gets stuck tries again with less roaming."""
    return steps, steps * 2 // 3, steps // 3, 0


def _laid(
    rng: Rng, strands: Strands, first: Cell, last: Cell, aims: list[Cell], size: Size
) -> Route:
    """Finds a way by depth-first search, and enters it in `strands`. Empty if it finds none."""
    longest, random = len(aims) + 2 * size.columns, rng.random
    route = [(-2, first[1])]
    dead: set[tuple[Cell, int]] = set()

    def exits(cell: Cell, heading: int, last_turn: int) -> Iterator[tuple[Cell, int, int]]:
        """Each next cell with its heading and turn, the best first, holding the way there."""
        (x, y), entry, held = cell, (heading + 3) % 6, strands[cell]
        aim = aims[len(route)] if len(route) < len(aims) else last
        east, south = aim[0] - x, (aim[1] - y) * _ROW
        reach, ways = math.hypot(east, south) or 1, []
        for turn, grace in _GRACE[last_turn]:
            side = (heading + turn) % 6
            onward = x + STEPS[side][0], y + STEPS[side][1]
            is_open = onward in strands and len(strands[onward]) < 2 and (onward, side) not in dead
            if (side != 0 if cell == last else not is_open) or (held and side in held[0]):
                continue
            score = grace + (east * _UNITS[side][0] + south * _UNITS[side][1]) / reach
            if held and is_on_right(entry, *held[0]) == is_on_right(side, *held[0]):
                score -= _BRUSHING
            if strands.get(onward):
                is_near_tags = not 4 < onward[0] < last[0] - 4
                score -= _JAMMING * (_full_neighbours(strands, onward) + 2 * is_near_tags)
            ways.append((score + _WHIM * random(), onward, side, turn))
        route.append(cell)
        for _, onward, side, turn in sorted(ways, reverse=True) if len(route) < longest else ():
            held.append((entry, side))
            yield onward, side, turn
            held.pop()
        route.pop()
        dead.add((cell, heading))

    stack = [exits(first, 0, 0)]
    while stack and len(dead) < _EFFORT * longest:
        if (way := next(stack[-1], None)) is None:
            stack.pop()
        elif way[0] not in strands:
            return (*route, way[0])
        else:
            stack.append(exits(*way))
    for cell in route[1:]:
        strands[cell].pop()
    return ()
