"""A square sheet of squared paper, folded along its lines and their diagonals.

Lengths are in quarters of a square, from the top left, so that every point of interest is whole.
"""

from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from ..core.errors import require
from .game_squares import column_letter

UNIT = 4
Spot = tuple[int, int]
Layer = tuple[Spot, ...]
"""The corners of a convex piece that no crease crosses."""

WAYS: dict[Spot, str] = {
    (1, 0): "right",
    (-1, 0): "left",
    (0, 1): "down",
    (0, -1): "up",
    (1, 1): "down and right",
    (-1, -1): "up and left",
    (1, -1): "up and right",
    (-1, 1): "down and left",
}


class Line(NamedTuple):
    """The points for which `a * x + b * y == c`. A fold carries its flap the way of (a, b)."""

    a: int
    b: int
    c: int

    def height(self, spot: Sequence[int]) -> int:
        """Below zero on the flap."""
        return self.a * spot[0] + self.b * spot[1] - self.c

    def mirrored(self, spot: Spot) -> Spot:
        steps = self.height(spot) * (1 if self.a and self.b else 2)
        return spot[0] - steps * self.a, spot[1] - steps * self.b

    def part(self, layer: Layer, sign: int) -> Layer:
        """What lies on one side, if that has any area."""
        heights = [sign * self.height(corner) for corner in layer]
        if max(heights) <= 0:
            return ()
        kept = []
        for (start, rise), (end, fall) in pairwise(
            zip((*layer, layer[0]), heights * 2, strict=False)
        ):
            if rise >= 0:
                kept.append(start)
            if rise * fall < 0:
                x, y = (
                    p + (q - p) * rise // (rise - fall) for p, q in zip(start, end, strict=True)
                )
                kept.append((x, y))
        return tuple(kept)

    def in_words(self) -> str:
        """Such as "x - y = 2", in whole squares."""
        sign = self.a or self.b
        terms = {(1, 0): "x", (0, 1): "y", (1, 1): "x + y", (1, -1): "x - y"}
        return f"{terms[self.a * sign, self.b * sign]} = {self.c * sign / UNIT:g}"


Folds = tuple[Line, ...]


@lru_cache(maxsize=512)
def layers(side: int, folds: Folds) -> tuple[Layer, ...]:
    """From the bottom up."""
    if not folds:
        far = side * UNIT
        return (((0, 0), (far, 0), (far, far), (0, far)),)
    fold, before = folds[-1], layers(side, folds[:-1])
    flaps = (tuple(map(fold.mirrored, fold.part(layer, -1))) for layer in reversed(before))
    return tuple(filter(None, (*(fold.part(layer, 1) for layer in before), *flaps)))


@lru_cache(maxsize=1024)
def creases(side: int, folds: Folds, way: Spot) -> tuple[Line, ...]:
    """Those whose flap goes this way and reaches no further than the rest, shallowest first."""
    (a, b), is_slanted = way, all(way)
    reaches = [a * x + b * y for layer in layers(side, folds) for x, y in layer]
    low, half = min(reaches), (max(reaches) - min(reaches)) // (2 * UNIT)
    depths = range(min(2 + is_slanted, half), half + 1) if half > is_slanted else ()
    return tuple(Line(a, b, low + UNIT * depth) for depth in depths)


def is_tidy(side: int, folds: Folds) -> bool:
    """Whether the paper is inside the sheet's first outline, with every corner on the grid."""
    parts = {part for layer in layers(side, folds) for corner in layer for part in corner}
    return parts.issubset(range(0, side * UNIT + 1, UNIT))


def beneath(side: int, folds: Folds, spot: Spot) -> list[Spot]:
    """The points of the open sheet that come to lie at a spot, from the top down."""
    if not folds:
        return [spot] if min(spot) > 0 and max(spot) < side * UNIT else []
    fold, earlier = folds[-1], folds[:-1]
    if (height := fold.height(spot)) < 0:
        return []
    under = beneath(side, earlier, spot)
    require(height or not under, "a hole lies on a crease")
    return beneath(side, earlier, fold.mirrored(spot))[::-1] + under


def carried(folds: Folds, spot: Spot) -> Spot:
    """Where a point of the open sheet comes to lie."""
    for fold in folds:
        spot = fold.mirrored(spot) if fold.height(spot) < 0 else spot
    return spot


@lru_cache(maxsize=16)
def middles(side: int) -> tuple[Spot, ...]:
    """Of the squares, in reading order."""
    steps = range(UNIT // 2, side * UNIT, UNIT)
    return tuple((x, y) for y in steps for x in steps)


def square_name(spot: Spot) -> str:
    return f"{column_letter(spot[0] // UNIT + 1)}{spot[1] // UNIT + 1}"


@lru_cache(maxsize=256)
def clear_spots(side: int, folds: Folds) -> tuple[Spot, ...]:
    """The middles of the squares of the folded sheet that no crease passes through."""
    spots, creased = list(middles(side)), set()
    for fold in folds:
        creased |= {spot for spot in spots if fold.height(spot) == 0}
        creased = {carried((fold,), spot) for spot in creased}
        spots = list(dict.fromkeys(carried((fold,), spot) for spot in spots))
    return tuple(sorted(set(spots) - creased))
