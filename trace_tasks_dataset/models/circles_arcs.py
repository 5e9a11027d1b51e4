"""The circle theorems on angles. Each ties an angle to the arc, or two, that it stands on."""

import cmath
import math
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import combinations
from typing import NamedTuple

from ..core.errors import Rejected
from .lettered_figure import CENTRE, Sketch
from .lettered_working import Formula, Quantity, Step, angle, over


class Theorem(NamedTuple):
    reason: str
    to_angle: Formula
    to_arc: Formula
    """From the angle, and from the other arc if there are two."""


def _halving(say: str, reason: str) -> Theorem:
    half = Formula(say, "{} / 2", lambda arc: over(arc, 2))
    return Theorem(reason, half, Formula(say, "2 * {}", lambda size: 2 * size))


_SAME = Formula("Use an angle at the centre.", "{}", lambda size: size)
_SUPPLEMENT = Formula("Use a pair of tangents.", "180 - {}", lambda size: 180 - size)
_RADII, _CHORDS = "Use two equal radii.", "Use two crossing chords."
INSCRIBED = _halving("Use an angle on the circle.", "is inscribed, and is half of")
TANGENT = _halving("Use a tangent.", "is between a tangent and a chord, and is half of")
CENTRAL = Theorem("is at the centre, and measures the same as", _SAME, _SAME)
TANGENTS = Theorem("is between two tangents, and is the supplement of", _SUPPLEMENT, _SUPPLEMENT)
BASE = Theorem(
    "is a base angle of the isosceles triangle whose radii enclose",
    Formula(_RADII, "(180 - {}) / 2", lambda arc: over(180 - arc, 2)),
    Formula(_RADII, "180 - 2 * {}", lambda size: 180 - 2 * size),
)
CROSSING = Theorem(
    "is between crossing chords, and is the mean of",
    Formula(_CHORDS, "({} + {}) / 2", lambda a, b: over(a + b, 2)),
    Formula(_CHORDS, "2 * {} - {}", lambda size, other: 2 * size - other),
)
SEMICIRCLE = Formula("Use a diameter.", "180", lambda: 180)
_COMBINE = "Combine arcs."


class Standing(NamedTuple):
    """An angle, with the arcs that it stands on."""

    angle: Quantity
    theorem: Theorem
    arcs: tuple[Quantity, ...]

    @property
    def reason(self) -> str:
        return f"Angle {self.angle.name} {self.theorem.reason} {' and '.join(map(str, self.arcs))}"


def arc(sketch: Sketch, start: str, end: str) -> Quantity:
    """Named by every point on it, clockwise."""
    rim = sketch.circle[sketch.circle.index(start) :] + sketch.circle
    return Quantity("arc", rim[: rim.index(end) + 1])


def drawn_size(sketch: Sketch, ends: str) -> float:
    """Of the arc that runs clockwise from the first of these points to the last."""
    return math.degrees(cmath.phase(sketch.points[ends[-1]] / sketch.points[ends[0]])) % 360


def _far_end(sketch: Sketch, vertex: str, toward: str) -> str:
    """The first point of the circle that a ray comes to, or else the ray's last point."""
    line = next(line for line in sketch.lines if vertex in line and toward in line)
    line = line if line.index(vertex) < line.index(toward) else line[::-1]
    ahead = line[line.index(toward) :]
    return next((point for point in ahead if point in sketch.circle), ahead[-1])


def standing(sketch: Sketch, corner: str) -> Standing:
    """Rejects an angle that no theorem speaks of."""
    first, vertex, last = list(corner if sketch.opening(corner) > 0 else corner[::-1])
    a, b = _far_end(sketch, vertex, first), _far_end(sketch, vertex, last)
    rim, name = sketch.circle, angle(corner)
    if a in rim and b in rim:
        inside = arc(sketch, a, b)
        if vertex in rim or vertex == CENTRE:
            return Standing(name, INSCRIBED if vertex in rim else CENTRAL, (inside,))
        if abs(sketch.points[vertex]) > 1:
            return Standing(name, TANGENTS, (arc(sketch, b, a),))
        c, d = (_far_end(sketch, end, vertex) for end in (a, b))
        if c in rim and d in rim:
            return Standing(name, CROSSING, (inside, arc(sketch, c, d)))
    elif vertex in rim and (a in rim or b in rim):
        ends = (a, vertex) if a in rim else (vertex, b)
        if CENTRE in (a, b):
            return Standing(name, BASE, (arc(sketch, *ends[::-1]),))
        return Standing(name, TANGENT, (arc(sketch, *ends),))
    raise Rejected("no theorem fits the angle")


def corners(sketch: Sketch) -> Iterator[str]:
    """Every angle between two drawn rays, named by the nearest point on each."""
    for vertex in sketch.points:
        ends = [one.replace(vertex, "") for one in sketch.segments if vertex in one]
        for first, last in combinations(sorted(ends), 2):
            if abs(sketch.opening(first + vertex + last)) < 179:
                yield first + vertex + last


@cache
def _sum(added: int, taken: int, turns: int) -> Formula:
    terms = [*[" + 360"] * turns, *[" + {}"] * added, *[" - {}"] * taken, *[" - 360"] * -turns]
    return Formula(
        _COMBINE,
        "".join(terms).removeprefix(" + "),
        lambda *arcs: 360 * turns + sum(arcs[:added]) - sum(arcs[added:]),
    )


def links(steps: Sequence[Step], start: str) -> dict[str, list[tuple[Quantity, int]]]:
    """For each point that known arcs lead to, those arcs: 1 if taken clockwise, else -1."""
    arcs = [step.goal for step in steps if step.formula.say != _COMBINE]
    ways: dict[str, list[tuple[Quantity, int]]] = {start: []}
    queue = [start]
    for here in queue:
        for one in arcs:
            for end, way in ((0, 1), (-1, -1)):
                if one.name[end] == here and (there := one.name[~end]) not in ways:
                    ways[there] = [*ways[here], (one, way)]
                    queue.append(there)
    return ways


def combined(sketch: Sketch, steps: Sequence[Step], wanted: Quantity) -> list[Step]:
    """The step that gives an arc from those that are known, if it needs one."""
    if any(step.goal == wanted for step in steps):
        return []
    start, end = wanted.name[0], wanted.name[-1]
    if (way := links(steps, start).get(end)) is None:
        raise Rejected("the labels leave the arc open")
    added, taken = ([one for one, sign in way if sign == side] for side in (1, -1))
    gaps = sum(sign * (len(one.name) - 1) for one, sign in way)
    turns = (len(wanted.name) - 1 - gaps) // len(sketch.circle)
    reason = f"Known arcs lead from {start} to {end}" + ", and a full turn is 360°" * bool(turns)
    return [Step(wanted, _sum(len(added), len(taken), turns), (*added, *taken), reason)]
