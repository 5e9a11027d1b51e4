"""Random chains of triangles, each joined to a corner of the last.

Directions are in degrees, and lengths in units of the shortest side allowed.
"""

import cmath
import math
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple, TypeVar

from ..core.errors import Rejected, require
from ..core.rng import Rng
from .figure import Angle, Line, Sketch

T = TypeVar("T")

_MIN_ANGLE = 34  # of a triangle, which must have room for a number
_MAX_ACUTE = 76  # x, or 180 less x, as drawn: it must not pass for a right angle
_MIN_SPREAD, _MIN_CROSSING = 8, 20  # between lines that are not parallel, and lines that meet
_MIN_OUTSIDE, _MAX_OUTSIDE = 45, 145
_MAX_SIDE, _STUB, _GAP = 1.9, 0.62, 0.4
_TRIES = 16


class _Ray(NamedTuple):
    line: int
    sign: int
    """1 along the line's direction, -1 against it."""

    def __neg__(self) -> "_Ray":
        return _Ray(self.line, -self.sign)


class _Corner(NamedTuple):
    vertex: int
    first: _Ray
    second: _Ray

    def others(self) -> list["_Corner"]:
        """The vertical angle and the two supplementary ones."""
        vertex, first, second = self
        pairs = ((-first, -second), (first, -second), (second, -first))
        return [_Corner(vertex, *pair) for pair in pairs]


def triangle_chain(
    rng: Rng, triangles: int, parallels: int, decoys: int, outside: float, obtuse: bool
) -> Sketch:
    """A figure in which x takes one given angle from each triangle, and two from the last.

    Each triangle hands one of its angles on to the next: as a vertical angle, along a straight
    line, or across a pair of parallels. A decoy is a further triangle, whose given angle is no use.
    `outside` is the chance that a label stands outside its triangle. An `obtuse` x does.
    """
    draft = _Draft(rng, rng.uniform(_MIN_ANGLE, _MAX_ACUTE))
    first = _Corner(0, _Ray(0, 1), _Ray(1, 1))
    free = draft.attempt(draft.close, first)
    asked = rng.choice(first.others()[1:]) if obtuse else first
    draft.mark(asked)
    labelled = [first]
    for crossing in rng.shuffled([True] * parallels + [False] * (triangles - 1 - parallels)):
        is_last = len(labelled) == triangles - 1
        kept, free = draft.attempt(draft.lead_on, free, labelled, crossing, is_last)
        labelled.append(kept)
    labelled += free
    for _ in range(decoys):
        labelled.append(draft.attempt(draft.decoy, labelled))
    given = [draft.attempt(draft.label, corner, outside) for corner in labelled[1:]]
    return draft.finish([draft.mark(asked), *given])


class _Draft:
    def __init__(self, rng: Rng, opening: float) -> None:
        self.rng, self.points = rng, [0j]
        self.lines = [Line((0,), 0), Line((0,), 1)]
        base = rng.uniform(0, 360)
        self.directions = [base, base + opening]
        """By family."""

    def attempt(self, step: Callable[..., T], *arguments: Any) -> T:
        """Keep the first try at a random step that fits."""
        before = self.points[:], self.lines[:], self.directions[:]
        for _ in range(_TRIES):
            try:
                return step(*arguments)
            except Rejected:
                self.points[:], self.lines[:], self.directions[:] = before
        raise Rejected("no room for the next step")

    def lead_on(
        self, free: Sequence[_Corner], labelled: Sequence[_Corner], crossing: bool, is_last: bool
    ) -> tuple[_Corner, list[_Corner]]:
        """Of a triangle's two free corners, one is kept for a label and the other leads on."""
        taken = {corner.vertex for corner in labelled}
        kept, onward = sorted(self.rng.shuffled(free), key=lambda corner: corner.vertex in taken)
        starts = onward.others()
        if crossing:
            first, second = self.rng.shuffled((onward.first, onward.second))
            require(self._next(onward.vertex, -first) is None, "arm is taken")
            point = self._extend(onward.vertex, -first, self.rng.uniform(1.0, 1.3))
            self.lines.append(Line((point,), self.lines[second.line].family))
            like = _Corner(point, first, _Ray(len(self.lines) - 1, second.sign))
            starts = [like, *like.others()]
        free = self._close_any(starts)
        require(not is_last or free[0].vertex not in {*taken, kept.vertex}, "two labels at a point")
        return kept, free

    def decoy(self, labelled: Sequence[_Corner]) -> _Corner:
        taken = {corner.vertex for corner in labelled}
        free = self._close_any(self.rng.choice(labelled).others())
        return self.rng.choice([corner for corner in free if corner.vertex not in taken])

    def close(self, corner: _Corner) -> list[_Corner]:
        """Join the corner's arms with a new line. Returns the triangle's two other corners."""
        (vertex, first, second), opening = corner, self._opening(corner)
        apex = abs(opening)
        base = self.rng.uniform(_MIN_ANGLE, 180 - apex - _MIN_ANGLE)
        direction = self._heading(-first) - math.copysign(base, opening)
        spread = min(_apart(direction, other) for other in self.directions)
        require(spread >= _MIN_SPREAD, "lines look parallel")
        ratios = [_sin(angle) / _sin(apex + base) for angle in (base, apex)]
        shortest = 1 / min(1, *ratios)
        near = self._next(vertex, first)
        if near is None:
            near = self._extend(vertex, first, shortest * self.rng.uniform(1.001, 1.1))
        length = abs(self.points[near] - self.points[vertex])
        require(shortest <= length <= _MAX_SIDE / max(1, *ratios), "side too short or too long")
        for points, family in self.lines:
            if near in points:
                require(_apart(self.directions[family], direction) >= _MIN_CROSSING, "shallow")
        far = self._extend(vertex, second, length * ratios[0])
        self._require_clear(near, far)
        self.lines.append(Line((near, far), len(self.directions)))
        self.directions.append(direction)
        closing = _Ray(len(self.lines) - 1, 1)
        return [_Corner(near, -first, closing), _Corner(far, -second, -closing)]

    def label(self, corner: _Corner, outside: float) -> Angle:
        other = self.rng.choice(corner.others())
        fits = _MIN_OUTSIDE <= abs(self._opening(other)) <= _MAX_OUTSIDE
        return self.mark(other if fits and self.rng.chance(outside) else corner)

    def mark(self, corner: _Corner) -> Angle:
        """The corner as an angle, with a short stroke for an arm that is not drawn yet."""
        (vertex, first, second), opening = corner, self._opening(corner)
        for line, (points, _) in enumerate(self.lines):
            if vertex in points and line not in (first.line, second.line):
                for ray in (_Ray(line, 1), _Ray(line, -1)):
                    share = self._opening(_Corner(vertex, first, ray)) / opening
                    require(not 0 < share < 1 or self._next(vertex, ray) is None, "angle is split")

        def end(ray: _Ray) -> int:
            point = self._next(vertex, ray)
            return self._extend(vertex, ray, _STUB) if point is None else point

        return Angle(vertex, (end(first), end(second)))

    def finish(self, angles: Sequence[Angle]) -> Sketch:
        """Renumbered along one axis, so that no order tells how it was built. x comes first."""
        order = sorted(range(len(self.points)), key=lambda old: self.points[old].real)
        new = {old: place for place, old in enumerate(order)}
        lines = [Line(tuple(sorted(map(new.__getitem__, on))), k) for on, k in self.lines]
        marked = [
            Angle(new[at], (min(new[a], new[b]), max(new[a], new[b]))) for at, (a, b) in angles
        ]
        points, ordered = tuple(self.points[old] for old in order), tuple(sorted(marked))
        return Sketch(points, tuple(sorted(lines)), ordered, ordered.index(marked[0]))

    def _close_any(self, corners: Sequence[_Corner]) -> list[_Corner]:
        """The first arm may be a side that is drawn already."""
        fitting = [
            corner
            for corner in corners
            if self._next(corner.vertex, corner.second) is None
            and _MIN_ANGLE <= abs(self._opening(corner)) <= 180 - 2 * _MIN_ANGLE
        ]
        require(fitting, "no corner can take a triangle")
        return self.close(self.rng.choice(fitting))

    def _heading(self, ray: _Ray) -> float:
        return self.directions[self.lines[ray.line].family] + 180 * (ray.sign < 0)

    def _opening(self, corner: _Corner) -> float:
        return math.remainder(self._heading(corner.second) - self._heading(corner.first), 360)

    def _next(self, point: int, ray: _Ray) -> int | None:
        points = self.lines[ray.line].points
        place = points.index(point) + ray.sign
        return points[place] if 0 <= place < len(points) else None

    def _extend(self, start: int, ray: _Ray, length: float) -> int:
        """Carry a line on from its end to a new point."""
        point, step = len(self.points), cmath.rect(length, math.radians(self._heading(ray)))
        self.points.append(self.points[start] + step)
        self._require_clear(start, point)
        points, family = self.lines[ray.line]
        self.lines[ray.line] = Line((*points, point) if ray.sign > 0 else (point, *points), family)
        return point

    def _require_clear(self, start: int, end: int) -> None:
        """A stroke between these points must neither cross nor graze what it does not join."""
        origin, along = self.points[start], self.points[end] - self.points[start]
        # In this frame the stroke runs from 0 to 1.
        seen, gap = [(point - origin) / along for point in self.points], _GAP / abs(along)
        for place, z in enumerate(seen):
            if -gap < z.imag < gap and place != start and place != end:
                require(abs(z - min(1, max(0, z.real))) >= gap, "lines graze")
        for points, _ in self.lines:
            c, d = seen[points[0]], seen[points[-1]]
            if end not in points and c != d:
                if start not in points and c.imag * d.imag < 0:
                    require(not 0 < (c + (d - c) * c.imag / (c - d).imag).real < 1, "lines cross")
                share = min(1, max(0, ((1 - c) / (d - c)).real))
                require(abs(c + (d - c) * share - 1) >= gap, "lines graze")


def _sin(degrees: float) -> float:
    return math.sin(math.radians(degrees))


def _apart(first: float, second: float) -> float:
    """The acute angle between two directions."""
    return abs(math.remainder(second - first, 180))
