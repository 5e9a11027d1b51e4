"""A figure under construction: triangles and parallels, each joined to a corner of the last.

Every line has a true direction in whole degrees, from which the labels come, and is drawn a little
off it. A new line is fixed by one point and its direction alone, so the true figure always exists.
Lengths are in units of the shortest side allowed.
"""

import math
from functools import cache
from typing import NamedTuple

from ...core.errors import require
from ...core.rng import Rng
from ...core.types import Point
from ...draw.geometry import distance_to_segment, polar, segments_cross
from .sketch import Angle, Line, Sketch

MIN_ANGLE = 36
"""The least true angle of a triangle. A narrower one would have no room for its label."""
MAX_SKEW = 3.5
"""How far a line is drawn from its true direction, in degrees."""
_MIN_SPREAD = 12  # between the directions of lines that are not parallel
_MIN_CROSSING = 24  # between lines that meet
_MAX_SIDE, _STUB, _GAP = 1.9, 0.62, 0.4


class Ray(NamedTuple):
    line: int
    sign: int
    """1 along the line's direction, -1 against it."""

    def __neg__(self) -> "Ray":
        return Ray(self.line, -self.sign)


class Corner(NamedTuple):
    vertex: int
    first: Ray
    second: Ray

    def others(self) -> list["Corner"]:
        """The vertical angle and the two supplementary ones."""
        vertex, first, second = self
        pairs = ((-first, -second), (first, -second), (second, -first))
        return [Corner(vertex, *pair) for pair in pairs]


class Draft:
    """A step that rejects leaves the draft half changed, so try it on a `copy`."""

    def __init__(self, rng: Rng) -> None:
        self.rng = rng
        self.points: list[Point] = [(0.0, 0.0)]
        self.lines: list[Line] = []
        self.directions: list[tuple[int, float]] = []
        """For each family, its true direction in degrees and its drawn one in radians."""

    def copy(self) -> "Draft":
        other = Draft(self.rng)
        other.points, other.lines = self.points[:], self.lines[:]
        other.directions = self.directions[:]
        return other

    def start(self, degrees: int) -> Corner:
        """The arms are skewed opposite ways, so that every error is as likely as none."""
        base, skew = self.rng.below(360), self._skew()
        for family, (direction, off) in enumerate(((base, skew), (base + degrees, -skew))):
            self.directions.append((direction, math.radians(direction + off)))
            self.lines.append(Line((0,), family))
        return Corner(0, Ray(0, 1), Ray(1, 1))

    def degrees(self, corner: Corner) -> int:
        return abs(self._opening(corner))

    def can_close(self, corner: Corner) -> bool:
        """The first arm may be a side that is drawn already."""
        fits = MIN_ANGLE <= self.degrees(corner) <= 180 - 2 * MIN_ANGLE
        return fits and self._next(corner.vertex, corner.second) is None

    def close_triangle(self, corner: Corner) -> tuple[Corner, Corner]:
        """Join the corner's arms with a new line. Returns the triangle's two other corners."""
        vertex, first, second = corner
        opening = self._opening(corner)
        rest = 180 - abs(opening)
        side = 1 if opening > 0 else -1
        back = self._true(-first)
        direction = self._distinct(
            range(back - side * MIN_ANGLE, back - side * (rest - MIN_ANGLE + 1), -side)
        )
        drawn = math.radians(direction + self._skew())
        at_vertex = math.sin(self._drawn(second) - self._drawn(first))
        at_far = math.sin(drawn - self._drawn(second))
        ratios = (math.sin(drawn - self._drawn(first)) / at_far, at_vertex / at_far)
        shortest, longest = 1 / min(1, *ratios), _MAX_SIDE / max(1, *ratios)
        near = self._next(vertex, first)
        if near is None:
            near = self._extend(vertex, first, shortest * self.rng.uniform(1.001, 1.2))
        length = math.dist(self.points[vertex], self.points[near])
        require(shortest <= length <= longest, "side too short or too long")
        far = self._extend(vertex, second, length * ratios[0])
        for points, family in self.lines:
            if near in points:
                require(_apart(self.directions[family][0], direction) >= _MIN_CROSSING, "shallow")
        self._require_clear(near, far)
        self.directions.append((direction, drawn))
        self.lines.append(Line((near, far), len(self.directions) - 1))
        closing = Ray(len(self.lines) - 1, 1)
        return Corner(near, -first, closing), Corner(far, -second, -closing)

    def add_parallel(self, corner: Corner) -> Corner:
        """Prolong one arm backward, to a line parallel to the other. Returns the like corner."""
        vertex, first, second = corner
        require(self._next(vertex, -first) is None, "arm is taken")
        point = self._extend(vertex, -first, self.rng.uniform(1.0, 1.4))
        self.lines.append(Line((point,), self.lines[second.line].family))
        return Corner(point, first, Ray(len(self.lines) - 1, second.sign))

    def mark(self, corner: Corner, *, asked: bool = False) -> Angle:
        """The corner as an angle to label, with a short stroke for an arm that is not drawn yet."""
        vertex, first, second = corner
        opening = self._opening(corner)
        for line, (points, _) in enumerate(self.lines):
            if vertex in points and line not in (first.line, second.line):
                for ray in (Ray(line, 1), Ray(line, -1)):
                    share = self._opening(Corner(vertex, first, ray)) / opening
                    require(not 0 < share < 1 or self._next(vertex, ray) is None, "angle is split")

        def end(ray: Ray) -> int:
            point = self._next(vertex, ray)
            return self._extend(vertex, ray, _STUB) if point is None else point

        return Angle(vertex, (end(first), end(second)), None if asked else abs(opening))

    def finish(self, angles: list[Angle]) -> tuple[Sketch, tuple[Angle, ...]]:
        """Renumbered from left to right, so that no order tells how the figure was built."""
        order = sorted(range(len(self.points)), key=self.points.__getitem__)
        new = {old: place for place, old in enumerate(order)}
        lines = []
        for points, family in self.lines:
            rightward = points if new[points[0]] < new[points[-1]] else points[::-1]
            lines.append(Line(tuple(new[point] for point in rightward), family))
        marked = (
            Angle(new[vertex], (min(new[a], new[b]), max(new[a], new[b])), degrees)
            for vertex, (a, b), degrees in angles
        )
        sketch = Sketch(tuple(self.points[old] for old in order), tuple(sorted(lines)))
        return sketch, tuple(sorted(marked, key=lambda angle: angle[:2]))

    def _true(self, ray: Ray) -> int:
        return self.directions[self.lines[ray.line].family][0] + 180 * (ray.sign < 0)

    def _drawn(self, ray: Ray) -> float:
        return self.directions[self.lines[ray.line].family][1] + math.pi * (ray.sign < 0)

    def _opening(self, corner: Corner) -> int:
        """The turn from the first arm to the second, between -180 and 180."""
        return (self._true(corner.second) - self._true(corner.first) + 180) % 360 - 180

    def _skew(self) -> float:
        return self.rng.uniform(-MAX_SKEW, MAX_SKEW)

    def _distinct(self, directions: range) -> int:
        """One of the directions that no line could be thought parallel to."""
        taken = frozenset[int]().union(*(_alike(other % 180) for other, _ in self.directions))
        free = [direction for direction in directions if direction % 180 not in taken]
        require(free, "lines look parallel")
        return self.rng.choice(free)

    def _next(self, point: int, ray: Ray) -> int | None:
        points = self.lines[ray.line].points
        place = points.index(point) + ray.sign
        return points[place] if 0 <= place < len(points) else None

    def _extend(self, start: int, ray: Ray, length: float) -> int:
        """Carry a line on from its end to a new point."""
        point, place = len(self.points), polar(self.points[start], length, self._drawn(ray))
        self.points.append(place)
        self._require_clear(start, point)
        points, family = self.lines[ray.line]
        self.lines[ray.line] = Line((*points, point) if ray.sign > 0 else (point, *points), family)
        return point

    def _require_clear(self, start: int, end: int) -> None:
        """A stroke between these points must neither cross nor graze what it does not join."""
        a, b = self.points[start], self.points[end]
        for place, point in enumerate(self.points):
            if place not in (start, end):
                require(distance_to_segment(point, a, b) >= _GAP, "lines cross or graze")
        for points, _ in self.lines:
            if end not in points:
                c, d = self.points[points[0]], self.points[points[-1]]
                crosses = start not in points and segments_cross(a, b, c, d)
                require(
                    not crosses and distance_to_segment(b, c, d) >= _GAP, "lines cross or graze"
                )


@cache
def _alike(direction: int) -> frozenset[int]:
    return frozenset(other for other in range(180) if _apart(direction, other) < _MIN_SPREAD)


def _apart(first: int, second: int) -> int:
    """The acute angle between two directions."""
    return abs((second - first + 90) % 180 - 90)
