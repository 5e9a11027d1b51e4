"""Lines and markers that differ without their colour."""

from collections.abc import Sequence

from ...core.types import Box, Pixel
from ...draw.canvas import Canvas
from ...draw.colour import Colour
from ...draw.geometry import box_around, shifted

STROKES = ("solid", "dashed", "double")
MARKERS = ("circle", "square", "diamond")
"""One for each stroke. All are symmetric, so that the middle is plainly the value."""

_DIAMOND = ((0, -11), (11, 0), (0, 11), (-11, 0))


def draw_stroke(canvas: Canvas, points: Sequence[Pixel], colour: Colour, look: int) -> None:
    if STROKES[look] == "double":
        canvas.line(points, colour, 7)
        canvas.line(points, canvas.theme.panel, 2.4)
    else:
        canvas.line(points, colour, 3.5, dashed=STROKES[look] == "dashed")


def draw_marker(canvas: Canvas, point: Pixel, colour: Colour, look: int) -> Box:
    if MARKERS[look] == "circle":
        return canvas.circle(point, 8, colour)
    if MARKERS[look] == "square":
        return canvas.rect(box_around(point, 16, 16), canvas.theme.panel, colour, 4)
    return canvas.polygon(shifted(_DIAMOND, point), colour)
