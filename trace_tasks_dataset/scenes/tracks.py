"""What clocks and instruments are drawn with: tracks, their ticks and numbers, and pointers.

Nothing here is freehand, since a reading must be exact. Bearings are degrees clockwise from up.
"""

import math
from collections.abc import Iterable, Sequence
from functools import cache
from typing import NamedTuple

from ..core.rng import Rng
from ..core.types import Box, Fields, Pixel, Point
from ..draw.canvas import Canvas
from ..draw.colour import Colour, blend
from ..draw.geometry import bounds
from ..draw.text import text_extent
from ..draw.themes import ACCENTS, Theme
from .base import Entity, Style

MIXED = "mixed"
"""The value of a style knob that leaves each clock or instrument to chance."""
FACE_COLOURS = ("light", "light", "tinted", "inverted")
POINTERS = {
    # One side of each: shares of its length from the pivot, and half-widths in units of its stem.
    "baton": ((-0.16, 1), (0.88, 1), (1, 0)),
    "taper": ((-0.18, 1.3), (0.96, 0.35), (1, 0)),
    "dauphine": ((-0.16, 0.4), (0.14, 1.5), (0.95, 0.3), (1, 0)),
    "leaf": ((-0.12, 0.5), (0.12, 0.5), (0.3, 1.2), (0.5, 1.4), (0.72, 1), (0.95, 0.3), (1, 0)),
    "spade": ((-0.16, 0.6), (0.6, 0.55), (0.63, 1.3), (0.7, 1.7), (0.78, 1.2), (0.88, 0.4), (1, 0)),
    "arrow": ((-0.16, 0.7), (0.78, 0.7), (0.76, 1.9), (1, 0)),
}
CELL = 448
_MARGIN = 20
_LIFT = (math.nan, math.nan)


def towards(center: Point, reach: float, bearing: float) -> Point:
    angle = math.radians(bearing)
    return center[0] + reach * math.sin(angle), center[1] - reach * math.cos(angle)


class Arc(NamedTuple):
    """A track round a pivot. A place on any track is a `share` of it, and so many pixels `out`."""

    pivot: Point
    radius: float
    start: float
    sweep: float

    def bearing(self, share: float) -> float:
        return self.start + self.sweep * share

    def point(self, share: float, out: float = 0) -> Point:
        return towards(self.pivot, self.radius + out, self.start + self.sweep * share)

    def course(self, out: float = 0) -> list[Point]:
        steps = round(abs(self.sweep) / 4)
        return [self.point(step / steps, out) for step in range(steps + 1)]

    def traced(self) -> Fields:
        return self._asdict()


class Straight(NamedTuple):
    start: Point
    end: Point
    outward: float
    """A bearing."""

    def bearing(self, share: float) -> float:
        return self.outward

    def point(self, share: float, out: float = 0) -> Point:
        (x0, y0), (x1, y1) = self.start, self.end
        return towards((x0 + (x1 - x0) * share, y0 + (y1 - y0) * share), out, self.outward)

    def traced(self) -> Fields:
        return self._asdict()


Track = Arc | Straight


class Paint(NamedTuple):
    face: Colour
    ink: Colour
    case: Colour
    bright: Colour
    """For a needle, a liquid or a seconds hand."""


def chosen(rng: Rng, style: Style, knob: str, values: Iterable[str]) -> str:
    drawn = rng.choice(tuple(values))
    return drawn if style[knob] == MIXED else str(style[knob])


def random_paint(rng: Rng, style: Style) -> Paint:
    theme, accent = style.theme, rng.choice(ACCENTS)
    face, ink = {
        "light": (theme.panel, theme.ink),
        "tinted": (blend(theme.panel, theme.marks[accent], 0.14), theme.ink),
        "inverted": (theme.ink, theme.panel),
    }[chosen(rng, style, "face_color", FACE_COLOURS)]
    cases = theme.marks[accent], theme.accents[accent], theme.line, metal(theme)
    bright = theme.marks[rng.choice(("red", "red", "orange", "blue"))]
    return Paint(face, ink, rng.choice(cases), bright)


def metal(theme: Theme) -> Colour:
    return blend(theme.panel, theme.ink, 0.4)


def cells(count: int, height: int = CELL) -> tuple[Pixel, list[Box]]:
    """A figure's size, and a box for each thing on it: up to three in a row, in reading order."""
    columns = count if count < 4 else (count + 1) // 2
    size = CELL * columns, height * -(-count // columns)
    width, boxes = (size[0] - 2 * _MARGIN) // columns, []
    for row, column in (divmod(place, columns) for place in range(count)):
        left = (size[0] - width * min(columns, count - row * columns)) // 2 + column * width
        boxes.append((left, row * height + _MARGIN, left + width, (row + 1) * height - _MARGIN))
    return size, boxes


@cache
def _ring(radius: float) -> list[Point]:
    return Arc((0, 0), radius, 0, 360).course()[:-1]


def disc(
    canvas: Canvas,
    center: Point,
    radius: float,
    fill: Colour | None,
    stroke: Colour | None = None,
    width: float = 2,
) -> None:
    """A circle that is true on a whiteboard too."""
    if canvas.pen.freehand:
        ring = [(center[0] + x, center[1] + y) for x, y in _ring(round(radius))]
        canvas.polygon(ring, fill, stroke, width, exact=True)
    else:
        canvas.circle(center, radius, fill, stroke, width)


def ticks(
    canvas: Canvas, track: Track, shares: Iterable[float], reach: float, ink: Colour, width: float
) -> None:
    """From the track to `reach` out of it. Their width is the same in every look."""
    ends: list[Point] = []
    for share in shares:
        ends.append(track.point(share))
        if reach > 24 and canvas.pen.freehand:  # which would bow so long a stroke
            ends.append(track.point(share, reach / 2))
        ends += track.point(share, reach), _LIFT
    if ends:
        canvas.line(ends, ink, width / canvas.pen.weight)


def graduate(
    canvas: Canvas, track: Track, parts: int, steps: int, ink: Colour, reach: float = 20
) -> None:
    """Long ticks between the steps, short ones between their parts, and middling ones halfway."""
    count, half = parts * steps, parts // 2 if parts % 2 == 0 and parts > 4 else parts
    short = (tick / count for tick in range(count) if tick % half)
    ticks(canvas, track, short, reach * 0.55, ink, 1.6)
    halfway = (tick / count for tick in range(0, count, half) if tick % parts)
    ticks(canvas, track, halfway, reach * 0.8, ink, 1.6)
    ticks(canvas, track, (step / steps for step in range(steps + 1)), reach, ink, 2.6)


def depth(extent: tuple[float, float], bearing: float) -> float:
    """How far an upright box, with the clear ground that a label needs, reaches from its middle."""
    x, y = towards((0, 0), 1, bearing)
    return (extent[0] / 2 + 4) * abs(x) + (extent[1] / 2 + 4) * abs(y)


def number(
    canvas: Canvas, track: Track, texts: Sequence[str], out: float, size: int, ink: Colour
) -> None:
    """Numbers evenly from end to end, each just clear of `out`."""
    for place, text in enumerate(texts):
        share = place / (len(texts) - 1)
        clear = depth(text_extent(text, size, canvas.face()), track.bearing(share))
        canvas.text(text, track.point(share, out + clear), size, ink, role="number")


def pointer(
    canvas: Canvas,
    pivot: Point,
    bearing: float,
    length: float,
    shape: str,
    stem: float,
    ink: Colour,
) -> Point:
    """Returns its tip."""
    side = [(along * length, half * stem) for along, half in POINTERS[shape]]
    outline = [*side, *((along, -half) for along, half in reversed(side))]
    canvas.polygon(turned_about(pivot, bearing, outline), ink, exact=True)
    return towards(pivot, length, bearing)


def turned_about(pivot: Point, bearing: float, outline: Iterable[Point]) -> list[Point]:
    """Points that are given as so far along a bearing, and so far to its right."""
    (x, y), (dx, dy) = pivot, towards((0, 0), 1, bearing)
    return [(x + dx * along - dy * side, y + dy * along + dx * side) for along, side in outline]


def tip_entity(name: str, kind: str, root: Point, tip: Point, fields: Fields) -> Entity:
    return Entity(name, kind, bounds([root, tip], 4), fields, (round(tip[0]), round(tip[1])))
