"""Straight lines and labelled angles. Points are complex numbers, with the y axis pointing down."""

import cmath
import math
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import combinations, product
from typing import NamedTuple, Self

from ..core.errors import Rejected, require
from ..core.rng import Rng
from ..core.types import Edit
from .base import Model

Arms = tuple[int, int]
"""The families of an angle's two arms, the second clockwise from the first."""

X_SLACK, LABEL_SLACK = 40, 22
"""How far x, and a given angle, may be from its drawn size, in degrees."""
_SKEW = 6  # of a line's true direction from its drawn one, beyond what x asks for
_SHARPEST = 15
_NEARLY_RIGHT = 8
_TRIES = 12


def point_id(place: int) -> str:
    return f"P{place + 1}"


def angle_id(place: int) -> str:
    return f"angle_{place}"


def sweep(first: complex, second: complex) -> float:
    """The clockwise turn from one direction to another, from -180 to 180 degrees."""
    return math.degrees(cmath.phase(second / first))


def both_ways(arms: Arms, degrees: int) -> dict[Arms, int]:
    """Vertical and corresponding angles have the same arms, and supplementary ones swap them."""
    return {arms: degrees, (arms[1], arms[0]): 180 - degrees}


class Line(NamedTuple):
    points: tuple[int, ...]
    """In order along the line."""
    family: int
    """Lines of one family are parallel, and list their points in the same direction."""


class Angle(NamedTuple):
    """The angle of less than 180 degrees between two neighbouring rays from a point."""

    vertex: int
    ends: tuple[int, int]
    """The next point along each ray."""


class Triangle(NamedTuple):
    corners: tuple[int, ...]
    first: Arms
    second: Arms
    third: Arms


@dataclass(frozen=True)
class Sketch:
    """A figure before its numbers are written in."""

    points: tuple[complex, ...]
    lines: tuple[Line, ...]
    angles: tuple[Angle, ...]
    asked: int
    """Which of the angles is x."""

    def parallels(self) -> list[list[Line]]:
        families = ([line for line in self.lines if line.family == k] for k in self.headings)
        return [lines for lines in families if len(lines) > 1]

    def drawn_degrees(self, angle: Angle) -> float:
        """Negative if the second end is anticlockwise from the first."""
        return sweep(*(self.points[end] - self.points[angle.vertex] for end in angle.ends))

    @cached_property
    def headings(self) -> dict[int, float]:
        return {k: sweep(1, self.points[on[-1]] - self.points[on[0]]) for on, k in self.lines}

    @cached_property
    def arms(self) -> list[Arms]:
        return list(map(self._arms_of, self.angles))

    @cached_property
    def meetings(self) -> set[Arms]:
        """The families of each two lines that share a point, but for the arms of x."""
        pairs = combinations(self.lines, 2)
        met = {(a.family, b.family) for a, b in pairs if not set(a.points).isdisjoint(b.points)}
        return met - {self.arms[self.asked], self.arms[self.asked][::-1]}

    def could_be(self, arms: Arms, true: Mapping[int, int]) -> bool:
        """Whether these two families, as they are drawn, can stand for their true directions."""
        first, second = arms
        apart = self.headings[second] - self.headings[first]
        drawn = apart % 180
        size = round(drawn + true[second] - true[first] - apart)
        crosses_right = (drawn < 90) != (size < 90) and abs(size - drawn) > 2 * _NEARLY_RIGHT
        is_near = abs(size - drawn) <= LABEL_SLACK and not crosses_right
        return is_near and _SHARPEST <= size <= 180 - _SHARPEST

    @cached_property
    def route(self) -> dict[int, int]:
        """The given angles that turn one arm of x into the other: 1 if clockwise, else -1."""
        start, goal = self.arms[self.asked]
        routes: dict[int, dict[int, int]] = {start: {}}
        given = [(place, arms) for place, arms in enumerate(self.arms) if place != self.asked]
        for place, (first, second) in given * len(given):
            for source, target, way in ((first, second, 1), (second, first, -1)):
                if source in routes and target not in routes:
                    routes[target] = {**routes[source], place: way}
        return routes[goal]

    @cached_property
    def chain(self) -> list[Triangle]:
        """The triangles that lead to x, each with two angles known by the time it is reached."""
        known: dict[frozenset[int], list[Triangle]] = {
            frozenset(self.arms[place]): [] for place in self.route
        }
        triangles = [
            (
                (a, b, c),
                [self._arms_of(Angle(*at)) for at in ((a, (b, c)), (b, (a, c)), (c, (a, b)))],
            )
            for a, b in self._families
            for c in range(b + 1, len(self.points))
            if a < b and (a, c) in self._families and (b, c) in self._families
            if self._families[a, b] != self._families[a, c]
        ]
        for corners, angles in triangles * len(triangles):
            if len(unknown := [arms for arms in angles if frozenset(arms) not in known]) == 1:
                first, second = (arms for arms in angles if arms not in unknown)
                before = dict.fromkeys(known[frozenset(first)] + known[frozenset(second)])
                known[frozenset(*unknown)] = [*before, Triangle(corners, first, second, *unknown)]
        return known[frozenset(self.arms[self.asked])]

    @cached_property
    def _families(self) -> dict[tuple[int, ...], int]:
        """For each two points on one line."""
        return {pair: family for on, family in self.lines for pair in product(on, repeat=2)}

    def _arms_of(self, angle: Angle) -> Arms:
        first, second = (self._families[angle.vertex, end] for end in angle.ends)
        return (first, second) if self.drawn_degrees(angle) > 0 else (second, first)


@dataclass(frozen=True)
class LabelledFigure(Model):
    sketch: Sketch
    degrees: tuple[int | None, ...]
    """For each angle of the sketch. None for x."""

    @classmethod
    def labelled(cls, rng: Rng, sketch: Sketch, x: int | None = None) -> Self:
        """Numbers for a figure that is not to scale. x stays acute, or obtuse, as it is drawn.

        They come from a true direction for each line, so they agree with each other.
        """
        drawn = abs(sketch.drawn_degrees(sketch.angles[sketch.asked]))
        if x is None:
            acute = rng.between(_SHARPEST, 90)
            x = acute if drawn < 90 else 180 - acute
        require(abs(x - drawn) <= X_SLACK, "x is too far from its drawn size")
        first, second = sketch.arms[sketch.asked]
        headings = sketch.headings
        for _ in range(_TRIES):
            skews = {family: rng.uniform(-_SKEW, _SKEW) for family in headings}
            skews[first] += (drawn - x) * rng.uniform(0.3, 0.7)
            skews[first] = round(headings[first] + skews[first]) - headings[first]
            skews[second] = skews[first] + x - drawn
            true = {family: round(headings[family] + skews[family]) for family in headings}
            if all(sketch.could_be(pair, true) for pair in sketch.meetings):
                sizes = enumerate((true[b] - true[a]) % 180 for a, b in sketch.arms)
                return cls(sketch, tuple(None if k == sketch.asked else n for k, n in sizes))
        raise Rejected("the numbers would not fit the drawing")

    @cached_property
    def given(self) -> dict[int, int]:
        return {place: size for place, size in enumerate(self.degrees) if size is not None}

    def is_near_at_hand(self, size: int) -> bool:
        """Whether it, or 180 less it, is a label, or the sum or difference of two."""
        pairs, sizes = combinations([0, *self.given.values()], 2), (size, 180 - size)
        return any(a + b in sizes or abs(a - b) in sizes for a, b in pairs)

    def content(self) -> object:
        """Coarser than the figure, so that no turned or renumbered copy is in another split."""
        return tuple(sorted(self.given.values())), len(self.sketch.lines)

    def edits(self, rng: Rng) -> Iterator[Edit[Self]]:
        """One label changes by a degree. The givens are independent, so they still agree."""
        for (place, old), by in rng.shuffled(product(self.given.items(), (-1, 1))):
            degrees = (*self.degrees[:place], old + by, *self.degrees[place + 1 :])
            details = {"angle": angle_id(place), "from": old, "to": old + by}
            yield Edit(replace(self, degrees=degrees), "change_label", details)

    def tallies(self) -> Mapping[str, float]:
        sketch, shown = self.sketch, self.given.values()
        return {
            "points": len(sketch.points),
            "lines": len(sketch.lines),
            "sets of parallels": len(sketch.parallels()),
            "least label": min(shown),
            "greatest label": max(shown),
            "sum of labels": sum(shown),
            "x as drawn": abs(sketch.drawn_degrees(sketch.angles[sketch.asked])),
        }
