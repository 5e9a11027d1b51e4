"""The line, the dots and the name of a graph."""

import math
from collections.abc import Sequence
from itertools import product
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ...core.errors import Rejected
from ...core.types import Box, Pixel, Point
from ...draw.canvas import Canvas
from ...draw.colour import Colour
from ...draw.geometry import box_around, grown, polar
from ...draw.text import text_extent
from ...models.function_plot import Curve, Piece
from .axes import Grid, distance

DOT = 7
_WIDTH, _NAME_SIZE, _NAME_REACHES = 3.6, 24, (27, 33)


class Stroke(NamedTuple):
    colour: Colour
    dashed: bool

    def draw(self, canvas: Canvas, points: Sequence[Point]) -> None:
        canvas.line(points, self.colour, _WIDTH / canvas.pen.weight**0.5, self.dashed)


def course(grid: Grid, piece: Piece, steps: int) -> list[Point]:
    left, width = piece.start[0], piece.end[0] - piece.start[0]
    xs = (left + width * step / steps for step in range(steps + 1))
    return [grid.point(x, piece.height(x)) for x in xs]


def ink_of(grid: Grid, curve: Curve) -> NDArray[np.float64]:
    """Points a few pixels apart, all along a graph and on its dots."""
    parts = [np.array(curve.filled, float).reshape(-1, 2)]
    for piece in curve.pieces:
        (h, k), rise, run, power = piece.form
        xs = np.arange(32 * piece.start[0], 32 * piece.end[0] + 1) / 32
        parts.append(np.column_stack((xs, k + rise * ((xs - h) / run) ** power)))
    return np.asarray(np.concatenate(parts) * (grid.square, -grid.square) + grid.origin)


def draw_line(canvas: Canvas, grid: Grid, curve: Curve, stroke: Stroke) -> None:
    """In steps too short for a freehand pen to bow, which would make a line look curved."""
    for piece in curve.pieces:
        stroke.draw(canvas, course(grid, piece, 32))


def draw_dots(canvas: Canvas, grid: Grid, curve: Curve, colour: Colour) -> None:
    for spots, fill in ((curve.filled, colour), (curve.hollow, canvas.theme.panel)):
        for spot in spots:
            canvas.circle(grid.point(*spot), DOT - 0.5, fill, colour, 2.6 / canvas.pen.weight)


def draw_key(canvas: Canvas, name: str, stroke: Stroke, middle: Pixel) -> None:
    x, y = middle
    stroke.draw(canvas, [(x - 80, y), (x - 30, y)])
    text = f"y = {name}(x)"
    canvas.text(text, (x - 18, y), 21, stroke.colour, italic=True, align="left", role="name")


def draw_name(
    canvas: Canvas,
    grid: Grid,
    curve: Curve,
    colour: Colour,
    inks: Sequence[NDArray[np.float64]],
    taken: Sequence[Box],
) -> Box:
    """Beside its own graph, whose ink comes first, and well away from any other."""
    size, (own, *others) = text_extent(curve.name, _NAME_SIZE, canvas.face(italic=True)), inks
    for reach, step in product(_NAME_REACHES, (3, 2, 4, 1)):
        for piece in reversed(curve.pieces):
            (x0, y0), (x1, y1) = course(grid, piece, 6)[step : step + 2]
            for turn in (-math.pi / 2, math.pi / 2):
                at = polar((x0, y0), reach, math.atan2(y1 - y0, x1 - x0) + turn)
                box = box_around(at, *size)
                if (
                    _holds(grown(grid.box, -5), box)
                    and not any(_meets(grown(box, 10), other) for other in taken)
                    and distance(box, own) >= 12
                    and all(distance(box, ink) >= reach + 12 for ink in others)
                ):
                    canvas.rect(grown(box, 3), canvas.theme.panel)
                    return canvas.text(curve.name, at, _NAME_SIZE, colour, italic=True, role="name")
    raise Rejected("no room for a graph's name")


def _holds(outer: Box, inner: Box) -> bool:
    return all(outer[k] <= inner[k] and inner[k + 2] <= outer[k + 2] for k in (0, 1))


def _meets(first: Box, second: Box) -> bool:
    return all(first[k] < second[k + 2] and second[k] < first[k + 2] for k in (0, 1))
