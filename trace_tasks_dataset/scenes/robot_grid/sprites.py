"""The things on a robot's floor, each drawn to fill a square."""

from ...core.types import Box, Point
from ...draw.canvas import Canvas
from ...draw.colour import Colour, blend, rgb
from ...draw.geometry import bounds, box_center, grown
from ...draw.text import fitting_size
from ...models.robot_floor import WAYS
from ..base import Style
from ..game_board import placed

_WOOD, _GRAIN = rgb("#dc9f55"), rgb("#8a5522")
_GOLD, _GOLD_RIM, _STAMPED = rgb("#f7cd3c"), rgb("#a87400"), rgb("#3a2800")
_ARROW_HALF = ((-0.09, 0.32), (-0.09, 0.0), (-0.28, 0.0))
_ARROW_UP = (*_ARROW_HALF, (0.0, -0.34), *((-x, y) for x, y in reversed(_ARROW_HALF)))
_PENNANT = ((-0.2, -0.38), (0.38, -0.15), (-0.2, 0.08))
_HEAD = (
    *((-0.24, -0.2), (0.24, -0.2), (0.33, -0.11), (0.33, 0.29)),
    *((0.24, 0.38), (-0.24, 0.38), (-0.33, 0.29), (-0.33, -0.11)),
)


def draw_arrow(canvas: Canvas, at: Point, size: float, way: str, colour: Colour) -> None:
    shape: tuple[Point, ...] = _ARROW_UP
    for _ in range(WAYS.index(way)):
        shape = tuple((-y, x) for x, y in shape)
    canvas.polygon(placed(shape, at, size), colour, exact=True)


class Sprites:
    def __init__(self, canvas: Canvas, style: Style) -> None:
        self.canvas, self.style, self.theme = canvas, style, style.theme

    def draw(self, box: Box, holds: str, detail: str = "") -> None:
        """`detail` is a belt's way or a coin's letter."""
        if holds == "belt":
            self.belt(box, detail)
        elif holds == "coin":
            self.coin(box, detail)
        else:
            plain = {"wall": self.wall, "crate": self.crate, "robot": self.robot, "flag": self.flag}
            plain[holds](box)

    def wall(self, box: Box) -> None:
        canvas, theme, (x0, y0, x1, y1) = self.canvas, self.theme, box
        stone = blend(theme.line, theme.accents.get(self.style["wall_color"], theme.line), 0.6)
        mortar, side = blend(stone, theme.panel, 0.35), x1 - x0
        canvas.rect(grown(box, -1), stone)
        if self.style["walls"] == "block":
            canvas.rect(grown(box, -side // 7), stroke=mortar)
            return
        courses = y0 + 1, y0 + side // 3, y0 + 2 * side // 3, y1 - 1
        for y in courses[1:3]:
            canvas.rect((x0 + 1, y - 1, x1 - 1, y + 1), mortar)
        for course, quarters in ((0, 2), (1, 1), (1, 3), (2, 2)):
            x = x0 + side * quarters // 4
            canvas.rect((x - 1, courses[course], x + 1, courses[course + 1]), mortar)

    def crate(self, box: Box) -> None:
        side = box[2] - box[0]
        outer = self.canvas.rect(grown(box, -round(0.13 * side)), _WOOD, _GRAIN)
        x0, y0, x1, y1 = grown(self.canvas.rect(grown(outer, -side // 9), stroke=_GRAIN), -1)
        self.canvas.polygon([(x0, y0), (x1, y1), (x1, y0), (x0, y1)], None, _GRAIN, 2, exact=True)

    def belt(self, box: Box, way: str) -> None:
        accent = self.style["belt_color"]
        self.canvas.rect(grown(box, -1), self.theme.tint(accent))
        draw_arrow(self.canvas, box_center(box), box[2] - box[0], way, self.theme.accents[accent])

    def coin(self, box: Box, letter: str) -> None:
        canvas, at, radius = self.canvas, box_center(box), 0.41 * (box[2] - box[0])
        canvas.circle(at, radius, _GOLD, _GOLD_RIM, 2)
        size = fitting_size("W", 24, canvas.face(True, False), radius * 1.05)
        canvas.text(letter, at, size, _STAMPED, bold=True, italic=False, role="coin")

    def robot(self, box: Box) -> None:
        canvas, at, side = self.canvas, box_center(box), box[2] - box[0]
        paint, light = self.theme.accents[self.style["robot_color"]], self.theme.panel
        canvas.rect(bounds(placed(((-0.03, -0.32), (0.03, -0.1)), at, side)), paint)
        canvas.rect(bounds(placed(((-0.41, -0.02), (0.41, 0.2)), at, side)), paint)
        canvas.polygon(placed(_HEAD, at, side), paint, exact=True)
        knob, *eyes = placed(((0, -0.35), (-0.14, 0.01), (0.14, 0.01)), at, side)
        canvas.circle(knob, 0.075 * side, paint)
        for eye in eyes:
            canvas.circle(eye, 0.085 * side, light)
        canvas.rect(bounds(placed(((-0.15, 0.21), (0.15, 0.27)), at, side)), light)

    def flag(self, box: Box) -> None:
        canvas, at, side = self.canvas, box_center(box), box[2] - box[0]
        canvas.polygon(placed(_PENNANT, at, side), self.theme.marks["red"], exact=True)
        for corners in (((-0.26, -0.39), (-0.19, 0.36)), ((-0.36, 0.32), (-0.08, 0.39))):
            canvas.rect(bounds(placed(corners, at, side)), self.theme.ink)
