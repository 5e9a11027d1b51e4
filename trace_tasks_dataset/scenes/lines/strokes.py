"""Lines and markers that differ without their colour, and the areas under lines."""

import math
from collections.abc import Sequence
from itertools import combinations, pairwise
from typing import NamedTuple

from ...core.types import Box, Pixel, Point
from ...draw.canvas import Canvas
from ...draw.colour import Colour, blend
from ...draw.geometry import shifted
from .spacing import crossing_share

STROKES = ("solid", "dashed", "dotted")
MARKERS = ("circle", "square", "diamond", "triangle")

_OUTLINES = {
    "square": ((-6, -6), (6, -6), (6, 6), (-6, 6)),
    "diamond": ((0, -8.5), (8.5, 0), (0, 8.5), (-8.5, 0)),
    "triangle": ((0, -9), (8, 5.5), (-8, 5.5)),
}
_WIDTH, _DOT_PITCH, _AREA_SHARE = 3, 7, 0.22


class Stroke(NamedTuple):
    colour: Colour
    dashes: str
    marker: str
    hollow: bool


def draw_stroke(canvas: Canvas, points: Sequence[Pixel], stroke: Stroke) -> None:
    if stroke.dashes == "solid":
        canvas.line(points, stroke.colour, _WIDTH)
        return
    # Each stretch on its own, so that a twin's dashes move only where its line does.
    dots: list[Point] = []
    for (x0, y0), (x1, y1) in pairwise(points):
        if stroke.dashes == "dashed":
            canvas.line([(x0, y0), (x1, y1)], stroke.colour, _WIDTH, dashed=True)
            continue
        count = round(math.hypot(x1 - x0, y1 - y0) / _DOT_PITCH)
        dx, dy = (x1 - x0) / count, (y1 - y0) / count
        for step in range(count):
            x, y = x0 + dx * step, y0 + dy * step
            dots += (x, y), (x + dx / 8, y + dy / 8), (math.nan, math.nan)
    if dots:
        canvas.line(dots, stroke.colour, _WIDTH + 0.6)


def draw_marker(canvas: Canvas, point: Pixel, stroke: Stroke) -> Box:
    fill, width = (canvas.theme.panel, 2.4) if stroke.hollow else (stroke.colour, 1)
    if stroke.marker == "circle":
        return canvas.circle(point, 6.5, fill, stroke.colour, width / canvas.pen.weight)
    outline = shifted(_OUTLINES[stroke.marker], point)
    return canvas.polygon(outline, fill, stroke.colour, width / canvas.pen.weight)


def draw_areas(
    canvas: Canvas, lines: Sequence[Sequence[Pixel]], colours: Sequence[Colour], foot: int
) -> None:
    """As if translucent: what lies under several lines has the tints of them all."""
    for count in range(1, len(lines) + 1):
        for under in combinations(range(len(lines)), count):
            tint = canvas.theme.panel
            for series in under:
                tint = blend(tint, colours[series], _AREA_SHARE / len(lines) ** 0.7)
            edge = _lowest_course([lines[series] for series in under])
            canvas.polygon([*edge, (edge[-1][0], foot), (edge[0][0], foot)], tint)


def _lowest_course(lines: Sequence[Sequence[Pixel]]) -> list[Point]:
    course: list[Point] = [max(line[0] for line in lines)]
    for stretches in zip(*map(pairwise, lines), strict=True):
        (x0, _), (x1, _) = stretches[0]
        ys = [(start[1], end[1]) for start, end in stretches]
        turns = filter(None, (crossing_share(*pair) for pair in combinations(ys, 2)))
        for share in (*sorted(turns), 1):
            course.append((x0 + share * (x1 - x0), max(a + share * (b - a) for a, b in ys)))
    return course
