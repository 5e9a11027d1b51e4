"""Draws one clock."""

from typing import NamedTuple

from ...core.types import Pixel, Point
from ...draw.canvas import Canvas
from ...draw.geometry import bounds
from ...draw.text import text_extent
from ...models.clock import Clock
from ..base import Entity
from ..tracks import Arc, Paint, depth, disc, pointer, ticks, tip_entity, towards, turned_about
from .housings import HOUSINGS, REACH

_ROMAN = ("XII", "I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX", "X", "XI")
_HANDS = {"short": (0.62, 6.0), "long": (0.96, 3.6)}
"""Each one's share of the track's radius, and its stem."""


class Make(NamedTuple):
    """How one clock looks."""

    housing: str
    hands: str
    paint: Paint
    track: str
    """"ticks", "railway" or "ring"."""


def draw_clock(canvas: Canvas, clock: Clock, center: Pixel, make: Make) -> tuple[list[Entity], Arc]:
    """Returns the clock and its hands, and the minute track."""
    paint = make.paint
    room = HOUSINGS[make.housing](canvas, center, clock.turn, paint.case)
    disc(canvas, center, room, paint.face, canvas.theme.line, 1.5)
    radius = _numerals(canvas, clock, center, room - 4, paint)
    track = Arc(center, radius, clock.turn, -360 if clock.backward else 360)
    if make.track != "ticks":
        disc(canvas, center, radius + 1, None, paint.ink, 1.3)
    if make.track == "railway":
        disc(canvas, center, radius - 10, None, paint.ink, 1.1)
    ticks(canvas, track, (k / 60 for k in range(60) if k % 5), -9, paint.ink, 1.7)
    ticks(canvas, track, (k / 12 for k in range(12)), -15, paint.ink, 4)
    fields = {"label": clock.label, "numerals": clock.numerals, "twelve": clock.turn}
    fields |= {"clockwise": not clock.backward}
    entities = [Entity(clock.id, "clock", bounds([center], REACH), fields, center)]
    for hand, degrees in clock.hands.items():
        bearing = clock.bearing(degrees)
        if hand in _HANDS:
            share, stem = _HANDS[hand]
            tip = pointer(canvas, center, bearing, share * radius, make.hands, stem, paint.ink)
        else:
            tip = pointer(canvas, center, bearing, 0.88 * radius, "baton", 1, paint.bright)
        facts = {"clock": clock.label, "hand": hand, "bearing": bearing}
        entities.append(tip_entity(f"{clock.id}_{hand}", "hand", center, tip, facts))
    disc(canvas, center, 8, paint.ink)
    disc(canvas, center, 3, paint.bright)
    return entities, track


def _numerals(canvas: Canvas, clock: Clock, center: Point, room: int, paint: Paint) -> int:
    """They stand outside the track, where no hand can hide one. Returns the track's radius."""
    if clock.numerals == "none":
        wedge = [(room - 22, 0), (room - 3, -12), (room - 3, 12)]
        canvas.polygon(turned_about(center, clock.turn, wedge), paint.bright, exact=True)
        return room - 28
    roman, face = clock.numerals == "roman", canvas.face()
    face, size = (canvas.face(True, False)._replace(width=0.8), 20) if roman else (face, 24)
    hours = range(0, 12, 3 if clock.numerals == "quarters" else 1)
    texts = {clock.bearing(30 * hour): _ROMAN[hour] if roman else str(hour or 12) for hour in hours}
    sine, cosine = map(abs, towards((0, 0), 1, clock.turn))
    extents = ((at, *text_extent(text, size, face)) for at, text in texts.items())
    half = max(depth((w * cosine + h * sine, w * sine + h * cosine), at) for at, w, h in extents)
    for bearing, text in texts.items():
        spot, angle = towards(center, room - half, bearing), -clock.turn % 360
        canvas.text(text, spot, size, paint.ink, face=face, angle=angle, role="numeral")
    return int(room - 2 * half - 3)
