"""Fits a sketch to the canvas, and places each arc, label and arrowhead."""

import math
from collections.abc import Sequence
from itertools import pairwise, permutations
from typing import NamedTuple

from ...core.errors import require
from ...core.knobs import by_level
from ...core.rng import Rng
from ...core.types import Point
from ...draw.fonts import Face
from ...draw.geometry import arc, distance_to_segment, polar, segments_cross
from ...draw.text import text_extent
from ...models.figure import Angle, LabelledFigure, Line, Sketch

_CANVAS = by_level((896, 672), (896, 672), (1120, 672), (1120, 896), (1344, 896))
_MARGIN = 48
_MIN_UNIT, _MAX_UNIT = 130, 330  # pixels to the shortest side
_MIN_RADIUS = 30
_PADDING = 7  # from a label to its arms and its arc
_OTHER_ARC_GAP = 24  # how much farther a label is from every other arc
_ARROW_GAP = 20


class Mark(NamedTuple):
    arc: list[Point]
    label: Point
    half: Point
    """Half the width and height of the label."""


class Arrow(NamedTuple):
    center: Point
    heading: float
    heads: int


class Layout(NamedTuple):
    size: tuple[int, int]
    points: Sequence[Point]
    marks: Sequence[Mark]
    arrows: Sequence[Arrow]


def label_of(degrees: int | None) -> tuple[str, int]:
    """The text and its size."""
    return ("x", 28) if degrees is None else (f"{degrees}°", 22)


def arrange(figure: LabelledFigure, rng: Rng, level: int, face: Face) -> Layout:
    sketch, angles = figure.sketch, figure.sketch.angles
    points = _fitted(sketch, _CANVAS[level], rng)
    marks = [_mark(*pair, points, face) for pair in zip(angles, figure.degrees, strict=True)]
    strokes = [(points[line.points[0]], points[line.points[-1]]) for line in sketch.lines]
    for angle, mark in zip(angles, marks, strict=True):
        for line, stroke in zip(sketch.lines, strokes, strict=True):
            if angle.vertex not in line.points:
                cut_off = segments_cross(points[angle.vertex], mark.label, *stroke)
                near = distance_to_segment(mark.label, *stroke) < _reach(
                    mark.half, _heading(*stroke)
                )
                require(not cut_off and not near, "no room for a label")
    for mark, other in permutations(marks, 2):
        if math.dist(mark.label, other.label) < _MIN_UNIT:
            apart = _gap(mark, [*other.arc, other.label]) >= _PADDING + _OTHER_ARC_GAP
            require(apart, "label is near another arc")
    arrows = [
        _arrow(line, count, points, marks)
        for count, lines in enumerate(sketch.parallels(), start=1)
        for line in lines
    ]
    return Layout(_CANVAS[level], points, marks, arrows)


def _fitted(sketch: Sketch, size: tuple[int, int], rng: Rng) -> list[Point]:
    """Turned so that one line is level or upright: whichever lets the figure be largest."""
    plane = sketch.points
    room = size[0] - 2 * _MARGIN, size[1] - 2 * _MARGIN
    fits = []
    for line in sketch.lines:
        along = plane[line.points[-1]] - plane[line.points[0]]
        rotation = abs(along) / along
        xs, ys = zip(*(((z := p * rotation).real, z.imag) for p in plane), strict=True)
        width, height = max(xs) - min(xs), max(ys) - min(ys)
        middle = complex(max(xs) + min(xs), max(ys) + min(ys)) / 2
        fits.append((min(room[0] / width, room[1] / height), rotation, middle))
        fits.append((min(room[0] / height, room[1] / width), rotation * 1j, middle * 1j))
    # Rounded, so that the last bit of a sine cannot decide between two parallel lines.
    unit, rotation, middle = max(fits, key=lambda fit: round(fit[0], 3))
    require(unit >= _MIN_UNIT, "figure is too large")
    scale = min(unit, _MAX_UNIT) * rng.choice((-1, 1))
    placed = ((point * rotation - middle) * scale + complex(*size) / 2 for point in plane)
    return [(round(z.real, 1), round(z.imag, 1)) for z in placed]


def _mark(angle: Angle, degrees: int | None, points: Sequence[Point], face: Face) -> Mark:
    """The label on the bisector, as far out as it needs to be, and the arc right behind it."""
    vertex = points[angle.vertex]
    start, end = (_heading(vertex, points[point]) for point in angle.ends)
    sweep = math.remainder(end - start, math.tau)
    middle = start + sweep / 2
    width, height = text_extent(*label_of(degrees), face)
    half = width / 2, height / 2
    distance = max(
        max(_reach(half, start), _reach(half, end)) / math.sin(abs(sweep) / 2),
        _MIN_RADIUS + _reach(half, middle + math.pi / 2),
    )
    label = polar(vertex, distance, middle)
    radius = _gap(Mark([], label, half), [vertex]) - _PADDING
    shortest = min(math.dist(vertex, points[point]) for point in angle.ends)
    require(distance <= shortest, "no room for a label")
    return Mark(arc(vertex, radius, start, start + sweep, 10), label, half)


def _heading(start: Point, end: Point) -> float:
    return math.atan2(end[1] - start[1], end[0] - start[0])


def _reach(half: Point, direction: float) -> float:
    """How far a label's middle must be from a line that runs in this direction."""
    across, down = half[0] + _PADDING, half[1] + _PADDING
    return across * abs(math.sin(direction)) + down * abs(math.cos(direction))


def _gap(mark: Mark, points: Sequence[Point]) -> float:
    """From the label's box to the nearest of the points."""
    (x, y), (across, down) = mark.label, mark.half
    return min(
        math.hypot(max(abs(a - x) - across, 0), max(abs(b - y) - down, 0)) for a, b in points
    )


def _arrow(line: Line, count: int, points: Sequence[Point], marks: Sequence[Mark]) -> Arrow:
    """At the place on the line that is farthest from every point, arc and label."""
    places = [
        (x0 + (x1 - x0) * share, y0 + (y1 - y0) * share)
        for (x0, y0), (x1, y1) in pairwise(points[point] for point in line.points)
        for share in (0.5, 0.35, 0.65)
    ]
    others = [*points, *(end for mark in marks for end in (mark.arc[0], mark.arc[-1]))]

    def room(place: Point) -> int:
        labels = min(_gap(mark, [place]) for mark in marks)
        return round(min(labels, *(math.dist(place, other) for other in others)))

    center = max(places, key=room)
    require(room(center) >= _ARROW_GAP, "no room for an arrowhead")
    return Arrow(center, _heading(points[line.points[0]], points[line.points[-1]]), count)
