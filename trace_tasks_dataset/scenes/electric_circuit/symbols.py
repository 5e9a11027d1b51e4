"""The symbols of circuit parts, each drawn along its own wire."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from ...core.types import Box, Pixel, Point
from ...draw.geometry import arc, bounds, shifted
from ...models.electric import AMMETER, BATTERY, DIODE, LAMP, POINT, RESISTOR, SWITCH, Part
from ..base import Style
from ..strokes import Strokes

STROKE = 3
_RADIUS, _METER_RADIUS = 20, 25
_ZIGZAG = [(-30, 0), *((-25 + 10 * turn, 11 * (-1) ** turn) for turn in range(6)), (30, 0)]
_CROSS = [(-14, -14), (14, 14), (math.nan, math.nan), (-14, 14), (14, -14)]
_FILAMENT = [(-_RADIUS, 0), *arc((0, 0), 10, math.pi, 0, 8), (_RADIUS, 0)]
_CONTACT = arc((0, 0), 5.5, 0, math.tau, 12)
_PLATES = {"cell": (6, -6), "battery": (18, 6, -6, -18)}
_HUES = {BATTERY: "red", LAMP: "purple", RESISTOR: "blue", SWITCH: "green", DIODE: "pink"}


class Spot(NamedTuple):
    center: Pixel
    along: Pixel
    """Towards a battery's positive terminal, or the way that a diode points."""
    aside: Pixel
    """Towards the part's label."""

    def at(self, points: Sequence[Point]) -> list[Point]:
        (x, y), (ux, uy), (vx, vy) = self
        return [(x + u * ux + v * vx, y + u * uy + v * vy) for u, v in points]


class Symbol(NamedTuple):
    box: Box
    reach: int
    """Along the wire, which stops there."""
    clearance: int
    """Towards the label."""


def draw_symbol(strokes: Strokes, part: Part, spot: Spot, style: Style) -> Symbol:
    canvas, theme, center = strokes.canvas, style.theme, spot.center
    colour, fill = theme.ink, theme.panel
    if style["symbol_colors"] != "ink":
        hue = _HUES.get(part.kind, "teal")
        colour = theme.accents[hue]
        fill = theme.tint(hue) if style["symbol_colors"] == "filled" else fill

    def stroke(points: Sequence[Point], width: float = STROKE) -> None:
        strokes.line(spot.at(points), colour, width)

    def box(along: int, far: int, near: int) -> Box:
        return bounds(spot.at([(-along, far), (along, near)]), 1)

    if part.kind == LAMP:
        # Never filled, which would look lit.
        ring = canvas.circle(center, _RADIUS, None, colour, STROKE)
        stroke(_CROSS if style["lamp_symbol"] == "cross" else _FILAMENT)
        return Symbol(ring, _RADIUS + 1, _RADIUS)
    if part.kind == AMMETER:
        canvas.text(part.name, center, 18, role="name")
        ring = canvas.circle(center, _METER_RADIUS, fill, colour, STROKE)
        return Symbol(ring, _METER_RADIUS + 1, _METER_RADIUS)
    if part.kind == POINT:
        return Symbol(canvas.circle(center, 7, theme.panel, colour, STROKE), 8, 8)
    if part.kind == RESISTOR:
        if style["resistor_symbol"] == "zigzag":
            stroke(_ZIGZAG)
        else:
            corners = spot.at([(-30, -11), (30, -11), (30, 11), (-30, 11)])
            canvas.polygon(corners, fill, colour, STROKE, exact=True)
        return Symbol(box(30, -11, 11), 30, 12)
    if part.kind == DIODE:
        canvas.polygon(spot.at([(-13, -14), (12, 0), (-13, 14)]), colour, colour, 2)
        stroke([(14, -15), (14, 15)])
        return Symbol(box(15, -15, 15), 14, 15)
    if part.kind == SWITCH:
        # An open blade is lifted away from the label. A closed one is thicker than a wire.
        stroke([(-17, 0), (17, 0)] if part.value else [(-18, -3), (17, -25)], 5)
        for contact in spot.at([(-22, 0), (22, 0)]):
            if style["contacts"] == "solid":
                strokes.dot(contact, 7, colour)
            else:
                strokes.line(shifted(_CONTACT, contact), colour)
        return Symbol(box(28, -6, 6), 28, 8)
    plates = _PLATES[style["battery_symbol"]]
    for place, along in enumerate(plates):
        half, width = (10, 5.5) if place % 2 else (22, STROKE)
        stroke([(along, -half), (along, half)], width)
    stroke([(plates[0] + 9, -17), (plates[0] + 19, -17)], 2)
    stroke([(plates[0] + 14, -22), (plates[0] + 14, -12)], 2)
    return Symbol(box(plates[0] + 2, -22, 22), plates[0], 22)
