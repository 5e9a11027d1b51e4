"""Where a plate's dimension arrows, their guide lines and their labels go."""

import math
from collections.abc import Collection, Iterator
from typing import NamedTuple

from ...core.types import Point
from ...draw.canvas import Canvas
from ...draw.geometry import polar
from ...models.plate import Plate, overall
from ...models.plate_parts import CORNER, HOLE, SIDE, Part
from ..strokes import lines

Segment = tuple[Point, Point]
_FIRST_TIER, _TIER, _OVERSHOOT, _CLEAR = 24, 52, 7, 5
_BESIDE_A_HOLE, _HEAD = 13, 11


class Sheet(NamedTuple):
    """A plate as it lies on the canvas."""

    plate: Plate
    origin: Point
    scale: int
    """Pixels to a unit of length."""

    def place(self, point: Point) -> Point:
        return self.origin[0] + self.scale * point[0], self.origin[1] + self.scale * point[1]

    def at(self, side: int, along: float, inward: float = 0, outward_pixels: float = 0) -> Point:
        return self.place(self.plate.point(side, along, inward - outward_pixels / self.scale))

    def spans(self) -> dict[str, Segment]:
        """Each named length, where it lies on the plate."""
        spans = {}
        for side, chain in enumerate(self.plate.stretches):
            for name, start, end in (*chain, (overall(side), 0, self.plate.length(side))):
                spans[name] = self.at(side, start), self.at(side, end)
        for part in self.plate.parts:
            spans |= dict(zip(part.inner_sizes, self._inner_spans(part), strict=False))
        return spans

    def _inner_spans(self, part: Part) -> list[Segment]:
        side, start, end = part.side, part.along, part.along + part.width
        if part.form.place != HOLE:
            middle = (start + end) / 2
            return [(self.at(side, middle), self.at(side, middle, -part.form.sign * part.depth))]
        top = part.inset + part.is_round * part.depth / 2
        corner = self.at(side, start, top)
        return [(corner, self.at(side, end, top)), (corner, self.at(side, start, top + part.depth))]


class Dimension(NamedTuple):
    name: str
    arrow: Segment
    beside: Point
    """The point of the arrow that its label stands by."""
    way: Point
    """From there towards the label."""
    guides: tuple[Segment, ...] = ()


def margin(plate: Plate, side: int, shown: Collection[str]) -> int:
    """The pixels that the arrows and labels of one side take."""
    tiers = any(name in shown for name in plate.chains[side]) + (overall(side) in shown)
    return _FIRST_TIER + tiers * _TIER - 10 if tiers else 0


def dimensions(sheet: Sheet, shown: Collection[str]) -> Iterator[Dimension]:
    plate, spans = sheet.plate, sheet.spans()
    for side, chain in enumerate(plate.stretches):
        inner = [stretch for stretch in chain if stretch[0] in shown]
        away = _FIRST_TIER + sheet.scale * plate.reach(side)
        yield from (_outside(sheet, side, *stretch, away) for stretch in inner)
        if overall(side) in shown:
            away += _TIER * bool(inner)
            yield _outside(sheet, side, overall(side), 0, plate.length(side), away)
    for part in plate.parts:
        yield from (_inside(part, name, spans[name]) for name in part.inner_sizes)


def _outside(sheet: Sheet, side: int, name: str, start: int, end: int, away: int) -> Dimension:
    # A guide at a corner that is cut away starts from where the plate does reach that far.
    first, last = (sheet.plate.part_at(CORNER, corner) for corner in (side, side + 1))
    feet = {0: first.depth if first else 0, sheet.plate.length(side): last.width if last else 0}
    guides = tuple(
        (sheet.at(side, at, feet.get(at, 0), _CLEAR), sheet.at(side, at, 0, away + _OVERSHOOT))
        for at in (start, end)
    )
    tail, head, middle = (sheet.at(side, at, 0, away) for at in (start, end, (start + end) / 2))
    return Dimension(name, (tail, head), middle, ((0, -1), (1, 0), (0, 1), (-1, 0))[side], guides)


def _inside(part: Part, name: str, span: Segment) -> Dimension:
    (x0, y0), (x1, y1) = span
    dx, dy = (0, -1) if y0 == y1 else (-1, 0)
    off = _BESIDE_A_HOLE * (part.form.place == HOLE and not part.is_round)
    # A triangle has room for a label only near its base.
    is_pointed = part.form.place == SIDE and part.form.shape == "triangle"
    share = 26 / math.dist(*span) if is_pointed else 0.5
    x0, x1, y0, y1 = x0 + off * dx, x1 + off * dx, y0 + off * dy, y1 + off * dy
    beside = x0 + share * (x1 - x0), y0 + share * (y1 - y0)
    return Dimension(name, ((x0, y0), (x1, y1)), beside, (dx, dy))


def draw_arrows(canvas: Canvas, drawn: Collection[Dimension], *, filled: bool) -> None:
    colour, strokes = canvas.theme.line, []
    lines(canvas, (guide for one in drawn for guide in one.guides), colour, 1.1)
    for tail, head in (one.arrow for one in drawn):
        strokes.append([tail, head])
        for tip, (x, y) in ((tail, head), (head, tail)):
            back = math.atan2(y - tip[1], x - tip[0])
            barbs = [polar(tip, _HEAD, back - 0.36), tip, polar(tip, _HEAD, back + 0.36)]
            if filled:
                canvas.polygon(barbs, colour, exact=True)
            else:
                strokes.append(barbs)
    lines(canvas, strokes, colour, 1.6)
