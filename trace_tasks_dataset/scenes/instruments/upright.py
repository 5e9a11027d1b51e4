"""Tall instruments: the thermometer, the spring balance and glassware."""

from ...core.types import Box, Point
from ...draw.canvas import Canvas
from ...draw.colour import Colour, blend
from ...draw.geometry import box_center
from ...models.instrument import Gauge
from ..tracks import Arc, Straight, disc, graduate, metal, number
from .base import Make
from .panel import Drawn, screw, slider

_LEFT, _RIGHT = 270, 90
_SIZE = 20
_WIDTHS = {"cylinder": 76, "beaker": 250, "burette": 68}


def _scale(canvas: Canvas, gauge: Gauge, track: Straight, ink: Colour, unit: Point) -> None:
    graduate(canvas, track, gauge.scale.parts, gauge.scale.steps, ink, 28)
    number(canvas, track, gauge.scale.numbers(), 31, _SIZE, ink)
    canvas.text(gauge.unit, unit, 22, ink, role="unit")


def _block(x0: float, y0: float, x1: float, y1: float) -> list[Point]:
    return [(x0, y0), (x1, y0), (x1, y1), (x0, y1)]


def thermometer(canvas: Canvas, gauge: Gauge, box: Box, make: Make) -> Drawn:
    x, top, foot, paint = box_center(box)[0], box[1] + 4, box[3] - 4, make.paint
    canvas.rounded(
        (x - 96, top, x + 96, foot), 44 if make.variant else 10, paint.face, paint.case, 6
    )
    screw(canvas, (x, top + 26))
    tube, track = x + 34, Straight((x + 24, foot - 92), (x + 24, top + 84), _LEFT)
    glass = blend(paint.face, paint.ink, 0.5)
    canvas.rounded((tube - 9, top + 62, tube + 9, foot - 50), 9, paint.face, glass, 2, paint.face)
    disc(canvas, (tube, foot - 50), 21, paint.bright, glass)
    level = track.point(gauge.tick / gauge.scale.divisions)[1]
    canvas.polygon(_block(tube - 6, level, tube + 6, foot - 50), paint.bright, exact=True)
    _scale(canvas, gauge, track, paint.ink, (x - 44, top + 48))
    return Drawn(track, (tube, foot - 50), (tube, level))


def spring(canvas: Canvas, gauge: Gauge, box: Box, make: Make) -> Drawn:
    x, top, foot, paint = box_center(box)[0], box[1] + 44, box[3] - 62, make.paint
    steel, rod = canvas.theme.line, x + 42
    disc(canvas, (x, top - 17), 21, None, steel, 5)
    canvas.line([(x, foot), *Arc((x, foot + 38), 18, 0, 270).course()], steel, 5)
    canvas.rounded(
        (x - 88, top, x + 88, foot), 22 if make.variant else 6, paint.face, paint.case, 7
    )
    track = Straight((x + 16, top + 70), (x + 16, foot - 34), _LEFT)
    level, slot = track.point(gauge.tick / gauge.scale.divisions)[1], top + 26
    canvas.rect((rod - 14, slot, rod + 14, foot - 18), blend(paint.face, paint.ink, 0.12))
    coils = [(rod + 10 * (-1) ** k, slot + (level - slot) * k / 24) for k in range(25)]
    canvas.line(coils, blend(paint.face, paint.ink, 0.65), 1.8)
    _scale(canvas, gauge, track, paint.ink, (x - 34, top + 32))
    return slider(canvas, track, gauge, make)


def glassware(canvas: Canvas, gauge: Gauge, box: Box, make: Make) -> Drawn:
    """The liquid climbs the last few pixels to each wall. A burette is numbered from the top."""
    theme, form, width = canvas.theme, gauge.form, _WIDTHS[gauge.form]
    x, top = box_center(box)[0] + 20, box[1] + (130 if form == "beaker" else 12)
    left, right = x - width // 2, x + width // 2
    foot = box[3] - {"cylinder": 26, "beaker": 8, "burette": 100}[form]
    ends = [(left, foot), (left, top + 62)]
    walls: list[Point] = [(left - 12, top - 4), (left, top + 14), (left, foot)]
    floor: list[Point] = [(left, foot), (right, foot)]
    if form == "burette":
        ends, walls = [(left, top + 62), (left, foot - 16)], [(left, top)]
        floor[1:1] = [
            (x - 6, foot + 30),
            (x - 2, foot + 94),
            (x + 2, foot + 94),
            (x + 6, foot + 30),
        ]
    track = Straight(ends[0], ends[1], _RIGHT)
    level = track.point(gauge.tick / gauge.scale.divisions)[1]
    climb = [(0, 6), (2, 3), (5, 1), (10, 0)]
    surface = [(left + across, level - up) for across, up in climb]
    surface += [(right - across, level - up) for across, up in reversed(climb)]
    liquid = theme.marks["blue"] if make.variant else make.paint.bright
    canvas.polygon([*surface[::-1], *floor], blend(theme.panel, liquid, 0.3), exact=True)
    canvas.polygon([*surface, *surface[::-1]], None, liquid, 2 / canvas.pen.weight, exact=True)
    outline = [*walls, *floor, (right, top)]
    canvas.polygon([*outline, *outline[::-1]], None, theme.ink, 2.4, exact=True)
    if form == "cylinder":
        side = [(0, 0), (4, 14), (40, 17), (40, 24)]
        base: list[Point] = [(left - out, foot + down) for out, down in side]
        base += [(right + out, foot + down) for out, down in reversed(side)]
        canvas.polygon(base, blend(theme.panel, make.paint.case, 0.3), theme.ink, 2, exact=True)
    if form == "burette":
        canvas.rect((x - 20, foot + 42, x + 32, foot + 54), metal(theme), theme.line, 1)
        canvas.rect((x + 30, foot + 30, x + 40, foot + 66), make.paint.case, theme.line, 1)
    graduate(canvas, track, gauge.scale.parts, gauge.scale.steps, theme.ink, 36)
    number(canvas, track._replace(outward=_LEFT), gauge.scale.numbers(), 20, _SIZE, theme.ink)
    canvas.text(gauge.unit, (x, top + 28), _SIZE, role="unit")
    return Drawn(track, (x, level), (x, level))
