"""A square grid with a pair of axes, and the numbers on them."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ...core.types import Box, Pixel, Point
from ...draw.canvas import Canvas
from ...draw.colour import blend
from ...draw.geometry import box_around, grown
from ...draw.text import text_extent
from ..base import Style

_NUMBER_SIZE = 17
_OVERHANG = 0.5  # of the grid beyond its last numbered line, in squares
_ARROW = 16
_MOST_LOST = 4
_INK_REACH = 13
"""From the middle of a graph's line or dot to the nearest label."""


class _Number(NamedTuple):
    text: str
    role: str
    at: Point
    box: Box


class Grid(NamedTuple):
    xs: range
    ys: range
    origin: Pixel
    square: int

    @classmethod
    def within(cls, box: Box, xs: range, ys: range) -> "Grid":
        left, top, right, bottom = box
        square = min((right - left) // len(xs), (bottom - top) // len(ys), 60)
        x = (left + right - (xs[0] + xs[-1]) * square) // 2
        return cls(xs, ys, (x, (top + bottom + (ys[0] + ys[-1]) * square) // 2), square)

    def point(self, x: float, y: float) -> Point:
        return self.origin[0] + x * self.square, self.origin[1] - y * self.square

    def pixel(self, x: float, y: float) -> Pixel:
        across, down = self.point(x, y)
        return round(across), round(down)

    @property
    def box(self) -> Box:
        top_left = self.pixel(self.xs[0] - _OVERHANG, self.ys[-1] + _OVERHANG)
        return *top_left, *self.pixel(self.xs[-1] + _OVERHANG, self.ys[0] - _OVERHANG)


def distance(box: Box, ink: NDArray[np.float64]) -> float:
    """From a box to the nearest of these points, along the axis on which it is further."""
    (left, top, right, bottom), (xs, ys) = box, ink.T
    across, down = np.maximum(left - xs, xs - right), np.maximum(top - ys, ys - bottom)
    return float(np.maximum(across, down).min())


def draw_axes(canvas: Canvas, grid: Grid, style: Style, ink: NDArray[np.float64]) -> list[Box]:
    """`ink` holds points along the graphs that will be drawn. Returns what labels must avoid."""
    theme, (left, top, right, bottom), (x0, y0) = style.theme, grid.box, grid.origin
    ruling = blend(theme.panel, theme.accents.get(style["grid_color"], theme.line), 0.3)
    for x in grid.xs:
        across = x0 + x * grid.square
        canvas.rect((across - 1, top, across + 1, bottom), ruling)
    for y in grid.ys:
        down = y0 - y * grid.square
        canvas.rect((left, down - 1, right, down + 1), ruling)
    numbers = _on_the_axes(canvas, grid, ink) if style["numbering"] == "axes" else []
    if not numbers:
        numbers = list(_numbers(canvas, grid, (left, bottom)))
        canvas.rect(grid.box, stroke=theme.line, width=1)
    for text, role, at, box in numbers:
        canvas.rect(grown(box, 4), theme.panel)
        canvas.text(text, at, _NUMBER_SIZE, bold=False, italic=False, role=role)
    taken = [(left, y0 - 1, right + 6, y0 + 1), (x0 - 1, top - 6, x0 + 1, bottom)]
    for axis in taken:
        canvas.rect(axis, theme.ink)
    east, north = right + _ARROW, top - _ARROW
    canvas.polygon([(east, y0), (right + 3, y0 - 6), (right + 3, y0 + 6)], theme.ink, exact=True)
    canvas.polygon([(x0, north), (x0 - 6, top - 3), (x0 + 6, top - 3)], theme.ink, exact=True)
    canvas.text("x", (east - 2, y0 - 20), 20, italic=True, role="axis")
    canvas.text("y", (x0 + 20, north - 2), 20, italic=True, role="axis")
    return taken + [number.box for number in numbers]


def _numbers(canvas: Canvas, grid: Grid, corner: Pixel) -> Iterator[_Number]:
    """Below the level line through the corner, and left of the upright one."""
    for role, values in (("x_number", grid.xs), ("y_number", grid.ys)):
        for value in values:
            # The first numbers left of the origin and below it would crowd each other.
            if corner == grid.origin and (not value or (value, role) == (-1, "y_number")):
                continue
            text = str(value).replace("-", "\N{MINUS SIGN}")
            width, height = text_extent(text, _NUMBER_SIZE, canvas.face(False, False))
            x, y = grid.pixel(value, value)
            below, beside = (x, corner[1] + 7 + height / 2), (corner[0] - 7 - width / 2, y)
            at = below if role == "x_number" else beside
            yield _Number(text, role, at, box_around(at, width, height))


def _on_the_axes(canvas: Canvas, grid: Grid, ink: NDArray[np.float64]) -> list[_Number]:
    """As in print, less those that a graph runs through. None at all if that is too many."""
    every = list(_numbers(canvas, grid, grid.origin))
    clear = [number for number in every if distance(number.box, ink) >= _INK_REACH]
    lost = Counter(number.role for number in every if number not in clear)
    return clear if max(lost.values(), default=0) <= _MOST_LOST else []
