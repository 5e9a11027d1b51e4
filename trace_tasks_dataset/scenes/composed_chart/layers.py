"""Draws series one upon another, as columns or as areas. `edges` are by series, then by period."""

from collections.abc import Sequence
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from ...core.types import Box
from ...draw.canvas import Canvas
from ...draw.colour import Colour, blend
from ...models.table import Rows
from ..chart_frame import Axes
from ..chart_frame.fills import Fill, draw_filled

COLUMN_SHARES = {"slim": 0.5, "usual": 0.62, "wide": 0.74}
"""Of a period's slot."""

_LEAST_COLUMN, _MOST_COLUMN, _BAND_MARK = 44, 92, 16
_TINT, _MINOR_GLAZE, _MAJOR_GLAZE = 0.55, 0.2, 0.3


def draw_columns(axes: Axes, edges: Rows, colours: Sequence[Colour]) -> list[list[Box]]:
    """Returns the box of each segment."""
    axes.draw_grid(needed=True)
    wanted = int(axes.slot * COLUMN_SHARES[axes.style["bar_width"]])
    boxes = _boxes(axes, edges, min(_MOST_COLUMN, max(_LEAST_COLUMN, wanted)))
    for row, colour in zip(boxes, colours, strict=True):
        for box in row:
            draw_filled(axes.canvas, box, Fill(colour))
    return boxes


def draw_bands(axes: Axes, edges: Rows, colours: Sequence[Colour]) -> list[list[Box]]:
    """Returns a narrow box across each band at each period."""
    canvas = axes.canvas
    courses = [[(axes.aside(p), axes.along(v)) for p, v in enumerate(row)] for row in edges]
    for (lower, upper), colour in zip(pairwise(courses), colours, strict=True):
        canvas.polygon([*upper, *lower[::-1]], _tint(canvas, colour), exact=True)
    _glaze_grid(axes)
    for upper, colour in zip(courses[1:], colours, strict=True):
        canvas.line(upper, colour, 2.6)
    return _boxes(axes, edges, _BAND_MARK)


def draw_band_key(canvas: Canvas, box: Box, colour: Colour) -> None:
    canvas.rect(box, _tint(canvas, colour), colour)


def _tint(canvas: Canvas, colour: Colour) -> Colour:
    return blend(canvas.theme.panel, colour, _TINT)


def _boxes(axes: Axes, edges: Rows, width: int) -> list[list[Box]]:
    lefts = [axes.aside(place) - width // 2 for place in range(len(edges[0]))]
    return [
        [axes.block(x, x + width, low, high) for x, low, high in zip(lefts, *pair, strict=True)]
        for pair in pairwise(edges)
    ]


def _glaze_grid(axes: Axes) -> None:
    """Translucent lines, since no one colour would show on every band."""
    pixels, scale, (left, top, right, bottom) = axes.canvas.pixels, axes.scale, axes.plot
    ink = np.array((*axes.canvas.theme.ink, 255), np.float32)

    def glazed(under: NDArray[np.uint8], share: float) -> NDArray[np.uint8]:
        return np.asarray(under * np.float32(1 - share) + (ink * share + 0.5), np.uint8)

    major = [axes.along(value) - row for value in scale.ticks[1:] for row in (0, 1)]
    minor = [axes.along(value) for value in scale.lines if value not in scale.ticks]
    for rows, share in (major, _MAJOR_GLAZE), (minor, _MINOR_GLAZE):
        pixels[rows, left:right] = glazed(pixels[rows, left:right], share)
    columns = [axes.aside(place) for place in range(len(axes.names.categories))]
    top = max(top, axes.along(scale.top))
    pixels[top:bottom, columns] = glazed(pixels[top:bottom, columns], _MAJOR_GLAZE)
