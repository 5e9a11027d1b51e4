"""Many lines or dots of one colour and width at once, which is faster than one by one."""

import math
from collections import defaultdict
from collections.abc import Iterable, Sequence

from ..core.types import Point
from ..draw.canvas import Canvas
from ..draw.colour import Colour
from ..draw.geometry import polar

_LIFT = math.nan, math.nan


def lines(
    canvas: Canvas,
    strokes: Iterable[Sequence[Point]],
    colour: Colour,
    width: float,
    *,
    exact: bool = False,
) -> None:
    if points := [point for stroke in strokes for point in (*stroke, _LIFT)]:
        canvas.line(points, colour, width, exact=exact)


def dots(canvas: Canvas, centers: Iterable[Point], radius: float, colour: Colour) -> None:
    specks = ([(x - 0.05, y), (x + 0.05, y)] for x, y in centers)
    lines(canvas, specks, colour, 2 * radius / canvas.pen.weight)


class Strokes:
    """Gathers lines and dots of any colour, until `flush`."""

    def __init__(self, canvas: Canvas) -> None:
        self.canvas = canvas
        self._lines: dict[tuple[Colour, float], list[Sequence[Point]]] = defaultdict(list)
        self._dots: dict[tuple[float, Colour], list[Point]] = defaultdict(list)

    def line(self, points: Sequence[Point], colour: Colour, width: float = 3) -> None:
        self._lines[colour, width].append(points)

    def dot(self, center: Point, radius: float, colour: Colour) -> None:
        self._dots[radius, colour].append(center)

    def flush(self) -> None:
        for pen, strokes in self._lines.items():
            lines(self.canvas, strokes, *pen)
        for nib, centers in self._dots.items():
            dots(self.canvas, centers, *nib)


def arrowhead(tip: Point, heading: float, length: float = 13) -> list[Point]:
    """The corners of one that points `heading` radians clockwise from east."""
    return [tip, polar(tip, -length, heading - 0.42), polar(tip, -length, heading + 0.42)]
