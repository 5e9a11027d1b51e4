"""Instruments with a printed face: the round dial, the panel meter and the edgewise meter."""

from typing import NamedTuple

from ...core.types import Box, Point
from ...draw.canvas import Canvas
from ...draw.colour import blend
from ...draw.geometry import box_around, box_center, grown
from ...draw.text import text_extent
from ...models.instrument import Gauge
from ..tracks import (
    Arc,
    Straight,
    Track,
    depth,
    disc,
    graduate,
    metal,
    number,
    pointer,
    turned_about,
)
from .base import Make

_SIZE = 18
_PLUMBED = ("kPa", "bar", "psi", "°C", "°F", "L/min")
"""The units of dials that screw into a pipe."""
_OVERLAP = 3
"""How far a pointer reaches into the ticks."""


class Drawn(NamedTuple):
    track: Track
    """From the scale's low end."""
    root: Point
    tip: Point
    """This and the root are the indicator's."""


def _arc(gauge: Gauge, pivot: Point, radius: float, sweep: int) -> Arc:
    sweep *= -1 if gauge.reversed else 1
    return Arc(pivot, radius, -sweep / 2, sweep)


def _face(
    canvas: Canvas, gauge: Gauge, track: Track, make: Make, unit: Point, times: Point
) -> None:
    scale, ink = gauge.scale, make.paint.ink
    graduate(canvas, track, scale.parts, scale.steps, ink)
    number(canvas, track, scale.numbers(), 22, _SIZE, ink)
    canvas.text(gauge.unit, unit, 22, ink, role="unit")
    if gauge.multiplier > 1:
        canvas.text(f"\u00d7{gauge.multiplier}", times, _SIZE, ink, role="multiplier")


def needle(canvas: Canvas, arc: Arc, share: float, make: Make, stem: float = 3) -> Drawn:
    bearing, length = arc.bearing(share), arc.radius + _OVERLAP
    tip = pointer(canvas, arc.pivot, bearing, length, make.needle, stem, make.paint.bright)
    # A long needle would taper to less than a pixel.
    spine = [(0, 1), (length - 2, 1), (length, 0), (length - 2, -1), (0, -1)]
    canvas.polygon(turned_about(arc.pivot, bearing, spine), make.paint.bright, exact=True)
    disc(canvas, arc.pivot, 10, make.paint.ink)
    return Drawn(arc, arc.pivot, tip)


def screw(canvas: Canvas, at: Point, radius: int = 7) -> None:
    disc(canvas, at, radius, metal(canvas.theme), canvas.theme.ink, 1)
    slot = turned_about(at, 50, [(2 - radius, 0), (radius - 2, 0)])
    canvas.line(slot, canvas.theme.ink, 1.5)


def dial(canvas: Canvas, gauge: Gauge, box: Box, make: Make) -> Drawn:
    (x, y), theme, paint = box_center(box), canvas.theme, make.paint
    reach = min(box[2] - box[0] - 24, box[3] - box[1]) // 2
    if gauge.unit in _PLUMBED and box[3] - y > reach + 70:
        for half, drop in ((14, 66), (26, 40), (18, 18)):
            canvas.rect((x - half, y, x + half, y + reach + drop), metal(theme), theme.line, 1)
    disc(canvas, (x, y), reach - 1, paint.case, theme.line, 1.5)
    room, sweep = reach - 13, 240 if make.variant else 270
    disc(canvas, (x, y), room, paint.face, blend(paint.case, theme.panel, 0.5), 5)
    widest = max(text_extent(text, _SIZE, canvas.face()) for text in gauge.scale.numbers())
    arc = _arc(gauge, (x, y), int(room - 29 - 2 * depth(widest, 70)), sweep)
    if make.variant:
        canvas.line(arc.course(), paint.ink, 1.5)
    _face(canvas, gauge, arc, make, (x, y + room * 0.76), (x, y + room * 0.56))
    return needle(canvas, arc, gauge.tick / gauge.scale.divisions, make, 3.4)


def meter(canvas: Canvas, gauge: Gauge, box: Box, make: Make) -> Drawn:
    theme, paint, case = canvas.theme, make.paint, box_around(box_center(box), 404, 324)
    x, y = box_center(box)[0], case[1] + 276
    canvas.rounded(case, 16 if make.variant else 4, paint.case, theme.line)
    canvas.rounded(grown(case, -8), 8 if make.variant else 0, paint.face, ground=paint.case)
    arc = _arc(gauge, (x, y), 205, 80)
    canvas.line(arc.course(), paint.ink, 1.5)
    _face(canvas, gauge, arc, make, (x - 135, y - 52), (x + 135, y - 52))
    drawn = needle(canvas, arc, gauge.tick / gauge.scale.divisions, make, 2.2)
    canvas.rect((case[0] + 8, y - 14, case[2] - 8, case[3] - 7), paint.case)
    disc(canvas, (x, y), 30, paint.case)
    for across in (-172, 0, 172):
        screw(canvas, (x + across, y + 16))
    return drawn


def edgewise(canvas: Canvas, gauge: Gauge, box: Box, make: Make) -> Drawn:
    (x, y), paint, case = box_center(box), make.paint, box_around(box_center(box), 404, 190)
    canvas.rounded(case, 12 if make.variant else 0, paint.case, canvas.theme.line)
    canvas.rect((case[0] + 8, y - 72, case[2] - 8, y + 72), paint.face)
    ends = [(x - 162, y - 8), (x + 162, y - 8)][:: -1 if gauge.reversed else 1]
    track = Straight(ends[0], ends[1], 0)
    canvas.rect((x - 172, y + 18, x + 172, y + 24), blend(paint.face, paint.ink, 0.35))
    _face(canvas, gauge, track, make, (x, y + 50), (x + 130, y + 50))
    for across in (-180, 180):
        screw(canvas, (x + across, y + 83), 6)
    return slider(canvas, track, gauge, make)


def slider(canvas: Canvas, track: Straight, gauge: Gauge, make: Make) -> Drawn:
    share = gauge.tick / gauge.scale.divisions
    tip, outline = track.point(share, _OVERLAP), [(0, 0), (-22, 7), (-38, 7), (-38, -7), (-22, -7)]
    canvas.polygon(turned_about(tip, track.outward, outline), make.paint.bright, exact=True)
    return Drawn(track, track.point(share, -35), tip)
