"""The distinctive-shape symbols of logic gates."""

import math
from functools import cache
from typing import NamedTuple

from ...core.types import Box, Pixel, Point
from ...draw.canvas import Canvas
from ...draw.colour import Colour
from ...draw.geometry import arc, bounds, curve, shifted

_STROKE = 3
_BULGE = 0.26  # how far an OR gate's back curves in, as a share of the height


class Symbol(NamedTuple):
    """A gate pointing right. The origin is the middle of its back."""

    body: list[Point]
    extra_back: list[Point]
    """The second curve of XOR and XNOR."""
    bubble: tuple[Point, float] | None
    pins: list[Pixel]
    """Where wires end, the upper one first."""
    output: Pixel


@cache
def symbol(operator: str, height: int) -> Symbol:
    half, length, pin = height / 2, height * 1.15, round(height * 0.26)
    extra_back: list[Point] = []
    pins = [(0, -pin), (0, pin)]
    if operator == "NOT":
        length = height * 0.85
        body, pins = [(0.0, -half * 0.9), (length, 0.0), (0.0, half * 0.9)], [(0, 0)]
    elif operator in ("AND", "NAND"):
        body = [(0, -half), *arc((length - half, 0), half, -math.pi / 2, math.pi / 2), (0, half)]
    else:
        back = curve((0, half), (2 * _BULGE * height, 0), (0, -half))
        top = curve((0, -half), (length * 0.75, -half), (length, 0))
        body = [*back, *top[1:], *((x, -y) for x, y in reversed(top[1:-1]))]
        reach = round(_BULGE * height * (1 - (pin / half) ** 2))
        pins = [(reach, -pin), (reach, pin)]
        if operator.startswith("X"):
            gap = round(height * 0.2)
            body, extra_back, length = shifted(body, (gap, 0)), back, length + gap
    bubble = None
    if operator in ("NOT", "NAND", "NOR", "XNOR"):
        radius = height * 0.13
        bubble, length = ((length + radius + 1, 0.0), radius), length + 2 * radius + 1
    return Symbol(body, extra_back, bubble, pins, (round(length), 0))


def draw_symbol(canvas: Canvas, shape: Symbol, at: Pixel, fill: Colour, stroke: Colour) -> Box:
    """Returns the box of the symbol's ink."""
    outline = shifted(shape.body, at)
    canvas.polygon(outline, fill, stroke, _STROKE, exact=True)  # a bent back would make AND an OR
    if shape.extra_back:
        back = shifted(shape.extra_back, at)
        canvas.line(back, stroke, _STROKE)
        outline += back
    if shape.bubble:
        (x, y), radius = shape.bubble
        canvas.circle((at[0] + x, at[1] + y), radius, canvas.theme.panel, stroke, _STROKE)
        outline.append((at[0] + x + radius, at[1] + y))
    return bounds(outline, _STROKE * canvas.pen.weight / 2)
