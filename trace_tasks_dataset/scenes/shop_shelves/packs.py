"""Bottles, jars, tins and boxes, each with a white badge."""

from typing import NamedTuple

from ...core.types import Box, Pixel, Point
from ...draw.canvas import Canvas
from ...draw.colour import blend, rgb
from ...draw.geometry import box_around, shifted
from ...models.shop import Pack

TALLEST = 92
_COLOURS = {
    "red": "#d6362f",
    "blue": "#2f74d0",
    "green": "#3a9d4f",
    "yellow": "#e8ae12",
    "purple": "#a565d6",
    "brown": "#6f4526",
}
_EDGE, _PAPER, _METAL = rgb("#2c2a2e"), rgb("#fffdf5"), rgb("#b9bec6")


class _Shape(NamedTuple):
    half: list[Point]
    """The right half of the outline, from the foot up."""
    badge: int
    """The height of the badge's middle."""
    lid: tuple[int, int, int] | None = None
    """Its half width, and the heights of its foot and its top."""


_SHAPES = {
    "bottle": _Shape([(12, 0), (15, 3), (15, 52), (12, 61), (6, 70), (5, 84)], 28, (7, 83, 91)),
    "flask": _Shape([(13, 0), (16, 4), (16, 50), (12, 64), (7, 66)], 29, (8, 66, 79)),
    "carton": _Shape([(15, 0), (15, 66), (9, 80), (9, 86)], 32),
    "box": _Shape([(16, 0), (16, 78)], 38),
    "bag": _Shape([(16, 0), (15, 8), (16, 40), (12, 60), (16, 68), (8, 66), (0, 69)], 30),
    "jar": _Shape([(12, 0), (16, 4), (16, 41), (12, 48)], 23, (14, 48, 58)),
    "tin": _Shape([(15, 0), (15, 42)], 21, (16, 42, 46)),
}


def draw_pack(canvas: Canvas, foot: Pixel, pack: Pack) -> Box:
    (x, y), shape, colour = foot, _SHAPES[pack.shape], rgb(_COLOURS[pack.colour])
    half = [(across, -up) for across, up in shape.half]
    outline = shifted([*half, *((-across, up) for across, up in reversed(half))], foot)
    x0, y0, x1, y1 = canvas.polygon(outline, colour, _EDGE, 2 / canvas.pen.weight, exact=True)
    shine = blend(colour, _PAPER, 0.4)
    canvas.rect((x - 12, y - shape.badge - 17, x - 10, y - shape.badge + 17), shine)
    if shape.lid:
        reach, low, high = shape.lid
        canvas.rect((x - reach, y - high, x + reach, y - low + 1), _METAL, _EDGE, 1)
        y0 = y - high
    middle = x, y - shape.badge
    if pack.badge == "disc":
        canvas.circle(middle, 11, _PAPER)
    elif pack.badge == "diamond":
        canvas.polygon(shifted([(0, -16), (11, 0), (0, 16), (-11, 0)], middle), _PAPER, exact=True)
    else:
        for rise, height in ((0, 16),) if pack.badge == "band" else ((-10, 4), (0, 4), (10, 4)):
            canvas.rect(box_around((x, middle[1] + rise), 28, height), _PAPER)
    return x0, y0, x1, y1
