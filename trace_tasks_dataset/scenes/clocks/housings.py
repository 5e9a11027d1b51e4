"""The cases of clocks and watches. Each draws itself, and returns the radius left for the face."""

from collections.abc import Callable

from ...core.types import Point
from ...draw.canvas import Canvas
from ...draw.colour import Colour, blend
from ..tracks import Arc, disc, metal, towards, turned_about

REACH = 184
"""No case goes further from its middle, across or down."""


def _shape(canvas: Canvas, outline: list[Point], fill: Colour) -> None:
    canvas.polygon(outline, fill, canvas.theme.line, 1.5, exact=True)


def _round(canvas: Canvas, center: Point, turn: int, case: Colour) -> int:
    disc(canvas, center, 182, case, canvas.theme.line, 1.5)
    disc(canvas, center, 172, blend(case, canvas.theme.panel, 0.45))
    return 167


def _slim(canvas: Canvas, center: Point, turn: int, case: Colour) -> int:
    disc(canvas, center, 180, case)
    return 174


def _octagon(canvas: Canvas, center: Point, turn: int, case: Colour) -> int:
    _shape(canvas, [towards(center, 183, turn + 22.5 + 45 * k) for k in range(8)], case)
    return 162


def _square(canvas: Canvas, center: Point, turn: int, case: Colour) -> int:
    corners = [towards(center, 200, 45 + 90 * k) for k in range(4)]
    arcs = (Arc(corner, 38, 90 * k, 90).course() for k, corner in enumerate(corners))
    _shape(canvas, [point for arc in arcs for point in arc], case)
    return 168


def _alarm(canvas: Canvas, center: Point, turn: int, case: Colour) -> int:
    steel = metal(canvas.theme)
    for side in (-1, 1):
        foot = [(150, -13), (214, -5), (214, 5), (150, 13)]
        _shape(canvas, turned_about(center, 180 + 36 * side, foot), steel)
        stalk = [(150, -4), (218, -4), (218, 4), (150, 4)]
        _shape(canvas, turned_about(center, 42 * side, stalk), steel)
        _shape(canvas, Arc(towards(center, 152, 42 * side), 58, 42 * side - 72, 144).course(), case)
    hammer = [
        (150, -3),
        (172, -3),
        (172, -14),
        (182, -14),
        (182, 14),
        (172, 14),
        (172, 3),
        (150, 3),
    ]
    _shape(canvas, turned_about(center, 0, hammer), steel)
    disc(canvas, center, 163, case, canvas.theme.line, 1.5)
    return 154


def _wrist(canvas: Canvas, center: Point, turn: int, case: Colour) -> int:
    steel = metal(canvas.theme)
    for bearing in (turn, turn + 180):
        lugs = [(130, -92), (166, -76), (166, 76), (130, 92)]
        _shape(canvas, turned_about(center, bearing, lugs), steel)
        _shape(
            canvas, turned_about(center, bearing, [(0, -62), (176, -62), (176, 62), (0, 62)]), case
        )
    crown = [(150, -14), (176, -14), (176, 14), (150, 14)]
    _shape(canvas, turned_about(center, turn + 90, crown), steel)
    disc(canvas, center, 161, steel, canvas.theme.line, 1.5)
    return 152


HOUSINGS: dict[str, Callable[[Canvas, Point, int, Colour], int]] = {
    "round": _round,
    "slim": _slim,
    "octagon": _octagon,
    "square": _square,
    "alarm": _alarm,
    "wrist": _wrist,
}
STANDING = ("square", "alarm", "wrist")
"""Those that fit, and have their parts on the proper side, only on an upright clock."""
