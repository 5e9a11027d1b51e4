"""The shapes that nodes are drawn as."""

import math
from collections.abc import Sequence
from functools import cache
from itertools import pairwise
from typing import NamedTuple

from ...core.types import Box, Pixel, Point
from ...draw.canvas import Canvas
from ...draw.colour import Colour
from ...draw.geometry import arc, shifted, turn

GLYPHS = ("circle", "rounded_box", "hexagon")
_STROKE = 3


class Glyph(NamedTuple):
    """A circle of `radius`, or else a convex outline that is symmetric about both axes."""

    radius: float = 0
    outline: Sequence[Point] = ()
    sides: Sequence[Point] = ()
    """The sides of one quarter, each as the (a, b) of its line ax + by = 1."""

    def reach(self, dx: float, dy: float) -> float:
        """From the centre to the outside of the ink, along a unit vector."""
        dx, dy = abs(dx), abs(dy)
        return (self.radius or 1 / max([a * dx + b * dy for a, b in self.sides])) + _STROKE / 2

    def draw(self, canvas: Canvas, center: Pixel, fill: Colour, stroke: Colour) -> Box:
        if self.radius:
            return canvas.circle(center, self.radius, fill, stroke, _STROKE)
        return canvas.polygon(shifted(self.outline, center), fill, stroke, _STROKE)


@cache
def glyph_for(name: str, wide: bool) -> Glyph:
    """A wide glyph holds a place name, and the others two characters."""
    if name == "circle":
        return Glyph(34.5 if wide else 27.5)
    quarter: list[Point]
    if name == "hexagon":
        quarter = [(37.5, 0), (28, 23.5)] if wide else [(30.5, 0), (15.25, 26.5)]
    else:
        quarter = arc((23.5, 13.5) if wide else (15.5, 15.5), 10, 0, math.pi / 2, 3)
    half = quarter + [(-x, y) for x, y in reversed(quarter)]
    outline = list(dict.fromkeys(half + [(-x, -y) for x, y in half]))
    sides = [
        ((q[1] - p[1]) / turn((0, 0), p, q), (p[0] - q[0]) / turn((0, 0), p, q))
        for p, q in pairwise([outline[-1], *outline[: len(quarter) + 1]])
    ]
    return Glyph(0, outline, sides)
