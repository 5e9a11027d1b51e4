"""Shapes, drawn straight on matplotlib's Agg renderer, with no Figure or artists."""

import math
from collections.abc import Sequence
from functools import lru_cache
from typing import Any

import numpy as np
from matplotlib.path import Path
from matplotlib.transforms import Affine2D
from numpy.typing import NDArray

from ..core.errors import require
from ..core.types import Box, Pixel, Point
from .agg import borrowed_renderer, new_renderer
from .colour import Colour
from .geometry import arc, bounds
from .pen import Pen, freehand
from .stamps import word_of
from .themes import Theme

_CIRCLE = Path.unit_circle()
# As a hand draws one: a little flat between the four points that make its box.
_HAND_CIRCLE = Path(
    np.round(
        [
            (reach * math.cos(angle), reach * math.sin(angle))
            for angle in (math.tau * step / 48 for step in range(49))
            for reach in [1 + 0.05 * math.sin(2 * angle) ** 2 * math.sin(angle + 1)]
        ],
        4,
    ),
    closed=True,
)


class Surface:
    """Coordinates are pixels from the top left of the part that is drawn on."""

    def __init__(self, width: int, height: int, theme: Theme, pen: Pen, ground: Colour) -> None:
        self.theme, self.pen = theme, pen
        self._renderer, board = borrowed_renderer(width, height)
        self._board_height, self._whole = len(board), board[:height, :width]
        self._confine((0, 0, width, height))
        self.words.fill(word_of(ground))

    def _confine(self, box: Box) -> None:
        x0, y0, x1, y1 = box
        self.origin: Pixel = x0, y0
        self.width, self.height = x1 - x0, y1 - y0
        self.pixels = self._whole[y0:y1, x0:x1]
        self.words = self._whole.view(np.uint32)[y0:y1, x0:x1, 0]
        """The same pixels, each as one number."""
        self._foot = self._board_height - y0
        self._flip = Affine2D(np.array([[1.0, 0, x0], [0, -1, self._foot], [0, 0, 1]]))

    def rect(
        self, box: Box, fill: Colour | None = None, stroke: Colour | None = None, width: int = 2
    ) -> Box:
        """An upright rectangle, crisp in every look, with its stroke inside. The fastest shape."""
        area = self._area(box)
        if fill:
            area.fill(word_of(fill))
        if stroke:
            area[:width] = area[-width:] = area[:, :width] = area[:, -width:] = word_of(stroke)
        return box

    def underlay(self, box: Box, fill: Colour, *grounds: Colour) -> None:
        """Fills only what has one of these colours, and so seems to lie under all else."""
        area, word = self._area(box), word_of(fill)
        for ground in grounds:
            area[area == word_of(ground)] = word

    def card(
        self, box: Box, fill: Colour | None = None, stroke: Colour | None = None, width: int = 2
    ) -> Box:
        """A rectangle as the look draws tags and cells: square, rounded or freehand."""
        x0, y0, x1, y1 = box
        if self.pen.freehand:
            inset = width / 2 + 0.4
            xs, ys = (x0 + inset, x1 - inset), (y0 + inset, y1 - inset)
            corners = [(xs[0], ys[0]), (xs[1], ys[0]), (xs[1], ys[1]), (xs[0], ys[1])]
            ring = freehand([*corners, corners[0]], most=0.9)
            self._draw(_path(ring, closed=True), self._flip, fill, stroke or fill, width)
            return box
        return self.rounded(box, self.pen.corner, fill, stroke, width)

    def rounded(
        self,
        box: Box,
        radius: int,
        fill: Colour | None = None,
        stroke: Colour | None = None,
        width: int = 2,
        ground: Colour | None = None,
    ) -> Box:
        """A rectangle with round corners, which are smoothed against `ground` or the panel."""
        area = self._area(box)
        radius = min(radius, min(area.shape) // 2)
        if radius <= width:
            return self.rect(box, fill, stroke, width)
        ends = slice(radius), slice(None, -radius - 1, -1)
        corners = [area[rows, columns] for rows in ends for columns in ends]
        under = [corner.copy() for corner in corners]
        self.rect(box, fill, stroke, width)
        ink, bare = _corner(radius, fill, stroke, width, ground or self.theme.panel)
        for corner, before in zip(corners, under, strict=True):
            corner[:] = np.where(bare, before, ink)
        return box

    def rule(self, start: Pixel, end: Pixel, colour: Colour, width: int = 2) -> None:
        """A level or upright line with square ends: crisp, unless the look draws freehand."""
        if self.pen.freehand:
            self._draw(_path(freehand([start, end])), self._flip, None, colour, width)
            return
        (x0, x1), (y0, y1) = sorted((start[0], end[0])), sorted((start[1], end[1]))
        before, after = width // 2, width - width // 2
        self.rect((x0 - before, y0 - before, x1 + after, y1 + after), colour)

    def line(
        self,
        points: Sequence[Point],
        colour: Colour,
        width: float = 3,
        dashed: bool = False,
        *,
        exact: bool = False,
    ) -> None:
        """An open line through the points, with round ends and corners. NaN lifts the pen."""
        points = freehand(points) if self.pen.freehand and not exact else points
        self._draw(_path(points), self._flip, None, colour, width * self.pen.weight, dashed)

    def polygon(
        self,
        points: Sequence[Point],
        fill: Colour | None = None,
        stroke: Colour | None = None,
        width: float = 3,
        *,
        exact: bool = False,
    ) -> Box:
        """A closed shape, never freehand if it is `exact`. Returns the box of its ink."""
        ring, width = [*points, points[0]], width * self.pen.weight
        ring = freehand(ring) if self.pen.freehand and not exact else ring
        self._draw(_path(ring, closed=True), self._flip, fill, stroke, width)
        return bounds(ring, width / 2 if stroke else 0)

    def circle(
        self,
        center: Point,
        radius: float,
        fill: Colour | None = None,
        stroke: Colour | None = None,
        width: float = 3,
    ) -> Box:
        """Returns the box of its ink."""
        x, y, width = center[0] + self.origin[0], self._foot - center[1], width * self.pen.weight
        place = Affine2D(np.array([[radius, 0, x], [0, radius, y], [0, 0, 1.0]]))
        self._draw(_HAND_CIRCLE if self.pen.freehand else _CIRCLE, place, fill, stroke, width)
        return bounds([center], radius + (width / 2 if stroke else 0))

    def _area(self, box: Box) -> NDArray[np.uint32]:
        x0, y0, x1, y1 = box
        require(x0 >= 0 and y0 >= 0 and x1 <= self.width and y1 <= self.height, "off the canvas")
        return self.words[y0:y1, x0:x1]

    def _draw(
        self,
        path: Path,
        transform: Affine2D,
        fill: Colour | None,
        stroke: Colour | None,
        width: float,
        dashed: bool = False,
    ) -> None:
        _paint(self._renderer, path, transform, fill, stroke, width, dashed)


def _path(points: Sequence[Point], closed: bool = False) -> Path:
    return Path(np.array(points, float), closed=closed)


def _paint(
    renderer: Any,
    path: Path,
    transform: Affine2D,
    fill: Colour | None,
    stroke: Colour | None,
    width: float,
    dashed: bool = False,
) -> None:
    # Simplifying and snapping would follow the user's matplotlibrc.
    if path.should_simplify:
        path.should_simplify = False
    pen = renderer.new_gc()
    pen.set_snap(False)
    pen.set_linewidth(width if stroke else 0)
    if stroke:
        pen.set_foreground(_rgba(stroke), isRGBA=True)
        pen.set_capstyle("butt" if dashed else "round")
    if dashed:
        pen.set_dashes(0, [width * 3.5, width * 2.5])
    renderer.draw_path(pen, path, transform, _rgba(fill) if fill else None)


def _rgba(colour: Colour) -> tuple[float, float, float, float]:
    return colour[0] / 255, colour[1] / 255, colour[2] / 255, 1.0


@lru_cache(maxsize=2048)
def _corner(
    radius: int, fill: Colour | None, stroke: Colour | None, width: int, ground: Colour
) -> tuple[NDArray[np.uint32], NDArray[np.bool_]]:
    """The pixels of a top left corner, and which of them it leaves bare."""
    renderer = new_renderer(radius, radius)
    words = np.asarray(renderer.buffer_rgba()).view(np.uint32)[:, :, 0]
    words.fill(word_of(ground))
    ring = arc((radius, 0), radius - width / 2 * bool(stroke), 0, math.tau, 64)
    _paint(renderer, _path(np.round(ring, 3).tolist(), True), Affine2D(), fill, stroke, width)
    y, x = np.ogrid[-radius:0, -radius:0]
    outside = (x + 0.5) ** 2 + (y + 0.5) ** 2 > (radius - 0.5) ** 2
    return words.copy(), (words == word_of(ground)) & (outside | (fill is None))
