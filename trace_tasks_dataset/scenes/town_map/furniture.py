"""What a map has besides streets: scenery, a compass and a scale bar."""

import math

from ...core.types import Box, Pixel
from ...draw.canvas import Canvas
from ...draw.colour import Colour, rgb
from ...draw.geometry import box_center, polar, shifted
from ..strokes import dots

_LEAF, _LIGHT_LEAF, _WATER, _SHORE = map(rgb, ("#5f9e5a", "#7db872", "#9ccbee", "#6fa8d6"))
_WALL, _ROOFS = rgb("#fbf3e0"), (rgb("#c9705a"), rgb("#8592a6"))
_POND = [
    polar((0, 0), 36 + 6 * math.sin(3 * k * math.tau / 24), k * math.tau / 24) for k in range(24)
]


def draw_scenery(canvas: Canvas, kind: str, lot: Box) -> None:
    middle = box_center(lot)
    if kind == "pond":
        canvas.polygon(shifted(_POND, middle), _WATER, _SHORE, 2, exact=True)
    elif kind == "park":
        trees = shifted([(-24, -22), (20, -26), (0, 2), (-26, 24), (25, 20)], middle)
        dots(canvas, trees, 15, _LEAF)
        dots(canvas, shifted(trees, (-3, -3)), 9, _LIGHT_LEAF)
    else:
        for k, (dx, dy) in enumerate(((-23, -18), (23, -18), (23, 26), (-23, 26))):
            x, y = middle[0] + dx, middle[1] + dy
            canvas.rect((x - 13, y - 4, x + 13, y + 13), _WALL)
            canvas.rect((x - 3, y + 3, x + 3, y + 13), _ROOFS[1])
            canvas.polygon(
                [(x - 17, y - 3), (x, y - 19), (x + 17, y - 3)], _ROOFS[k % 2], exact=True
            )


def draw_compass(canvas: Canvas, middle: Pixel, north: int, colour: Colour) -> None:
    theme, heading = canvas.theme, (north - 2) * math.pi / 4
    canvas.circle(middle, 30, theme.plate, theme.line, 2)
    for quarter in (1, 2, 3, 0):
        angle = heading + quarter * math.pi / 2
        tip = polar(middle, 27 if quarter else 46, angle)
        point = [
            tip,
            polar(middle, 10, angle - math.pi / 4),
            middle,
            polar(middle, 10, angle + math.pi / 4),
        ]
        canvas.polygon(point, theme.faint if quarter else colour, exact=True)
    canvas.text("N", polar(middle, 64, heading), 20, bold=True, italic=False, role="compass")


def draw_scale(canvas: Canvas, middle: Pixel, length: int, metres: int) -> Box:
    (x, y), ink = middle, canvas.theme.ink
    bar = canvas.rect((x - length // 2, y, x + length // 2, y + 9), None, ink)
    canvas.rect((bar[0], y, x, y + 9), ink)
    canvas.text("0", (bar[0], y - 14), 16, bold=False, role="scale")
    canvas.text(f"{metres} m", (bar[2] - 8, y - 14), 16, bold=False, role="scale")
    return bar
