"""Switches, knobs and the icons of buttons."""

import math

from ...core.types import Box, Point
from ...draw.canvas import Canvas
from ...draw.colour import Colour, blend
from ...draw.geometry import arc, polar
from ..base import Style
from .chrome import accent_of, shade

_LIFT = math.nan, math.nan


def _strokes(*strokes: str) -> list[Point]:
    points: list[Point] = []
    for stroke in strokes:
        numbers = list(map(float, stroke.split()))
        points += [*zip(numbers[::2], numbers[1::2], strict=True), _LIFT]
    return points


def _rounded(points: list[Point]) -> list[Point]:
    return [(round(x, 2), round(y, 2)) for x, y in points]


# On a square of 24.
_ICONS = {
    "delete": _strokes(
        "3 6 21 6", "9 6 9 2 15 2 15 6", "5 6 6.5 22 17.5 22 19 6", "10 10 10 18", "14 10 14 18"
    ),
    "edit": _strokes("2 22 3.5 15.5 17 2 22 7 8.5 20.5 2 22", "14 5 19 10", "3.5 15.5 8.5 20.5"),
    "download": _strokes("12 2 12 16", "6 10 12 16 18 10", "3 17 3 22 21 22 21 17"),
    "favourite": _rounded(
        [polar((12, 13), (11, 4.8)[k % 2], math.tau * (k / 10 - 0.25)) for k in range(11)]
    ),
    "lock": _strokes("4 11 20 11 20 22 4 22 4 11", "12 15 12 18")
    + _rounded([(7.5, 11), *arc((12, 6.5), 4.5, math.pi, math.tau, 8), (16.5, 11)]),
    "email": _strokes("1 5 23 5 23 20 1 20 1 5 12 14 23 5"),
    "duplicate": _strokes("9 8 22 8 22 23 9 23 9 8", "5 17 2 17 2 1 15 1 15 4"),
}


def draw_icon(canvas: Canvas, action: str, x: int, y: int, colour: Colour) -> None:
    """Centred on the point."""
    points = [(x - 12 + dx, y - 12 + dy) for dx, dy in _ICONS[action]]
    canvas.line(points, colour, 2 / canvas.pen.weight)


def draw_switch(
    canvas: Canvas, style: Style, right: int, y: int, on: bool, dim: bool = False
) -> Box:
    """On, it is filled and its knob is on the right. Off, it is hollow."""
    theme, box = style.theme, (right - 54, y - 14, right, y + 14)
    radius = 5 if style["platform"] == "classic" else 14
    colour = accent_of(style) if on else theme.line
    if dim:
        colour = blend(shade(style, 0.42), colour, 0.15)
    canvas.rounded(box, radius, colour if on else theme.panel, colour, 2)
    x = right - (14 if on else 40)
    knob, ground = (theme.panel, colour) if on else (colour, theme.panel)
    canvas.rounded((x - 9, y - 9, x + 9, y + 9), radius - 2, knob, ground=ground)
    return box


def draw_slider(canvas: Canvas, style: Style, ticks: list[int], y: int, knob: int) -> Box:
    """A track over ticks at these x, with its knob on one of them. Returns the knob's box."""
    theme, x, accent = style.theme, ticks[knob], accent_of(style)
    canvas.rect((ticks[0] - 1, y - 3, ticks[-1] + 1, y + 3), theme.faint)
    canvas.rect((ticks[0] - 1, y - 3, x, y + 3), accent)
    for tick in ticks:
        canvas.rect((tick - 1, y + 13, tick + 1, y + 20), theme.line)
    if style["platform"] == "classic":
        corners = [(x - 7, y - 11), (x + 7, y - 11), (x + 7, y + 4), (x, y + 11), (x - 7, y + 4)]
        return canvas.polygon(corners, accent, exact=True)
    if style["platform"] == "flat":
        return canvas.rect((x - 5, y - 11, x + 5, y + 11), accent)
    return canvas.circle((x, y), 10, accent)
