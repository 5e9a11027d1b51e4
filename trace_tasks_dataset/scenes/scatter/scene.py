"""The trade-off scatter scene."""

from dataclasses import dataclass
from typing import NamedTuple

from ...core.rng import Rng
from ...core.types import Box, Pixel, Point
from ...draw.canvas import Canvas
from ...draw.geometry import box_center, grown
from ...draw.stamps import CLEARANCE
from ...draw.text import text_extent
from ...models.numeric_axis import written
from ...models.tradeoff import Item, TradeOff
from ...models.tradeoff_priors import FEW_SLOTS
from ..base import Drawing, Entity, Style
from ..chart_frame.legend import Key
from ..lines.strokes import Stroke
from ..numeric_plot import NumericFigure, Plot, Sheet, draw_marker, random_strokes
from .labels import SIDES, place_names

_RADII = (8, 6, 8.5, 11.5, 15, 19.5)
"""By size, from that of a plot whose markers are all alike."""
_KEY_WIDTH, _NAME_SIZE, _MARK_PITCH = 22, 16, 44


class Layout(NamedTuple):
    strokes: tuple[Stroke, ...]
    sides: list[Pixel]
    """Of its marker, on which a name would rather stand."""


@dataclass(frozen=True)
class Scatter(TradeOff, NumericFigure[Layout]):
    """Nine to twenty named points, with a cost across and a result up, in groups by marker.

    Axes may be logarithmic or reversed. Any two points differ by at least 19 px in x and in y, and
    none is on a grid line. A name is within 8 px of its own marker, and at least 18 px from any
    other. There may be a dashed reference line, or markers in five sizes, each about 30% wider than
    the last.
    """

    scene_id = "scatter"
    version = "1"

    def arrange(self, rng: Rng, style: Style) -> Layout:
        sides = [*rng.shuffled(SIDES[:2]), *SIDES[2:]]
        return Layout(random_strokes(rng, style, len(self.groups)), sides)

    def draw(self, layout: Layout, style: Style) -> Drawing:
        def draw_key(canvas: Canvas, group: int, box: Box) -> None:
            draw_marker(canvas, box_center(box), layout.strokes[group], _RADII[0])

        size = (896, 672) if self.slots == FEW_SLOTS else (1120, 896)
        key, title = Key(_KEY_WIDTH, draw_key), self._heading(style)
        sheet = Sheet.laid_out(style, size, title, (self.x, self.y), self.groups, key, self._ink)
        plot, canvas, line = sheet.plot, sheet.plot.canvas, self._line(sheet.plot)
        plot.draw_ground()
        plot.draw_grid()
        if line:
            canvas.line(line, canvas.theme.ink, 2.4 / canvas.pen.weight, dashed=True)
        entities = [self._draw_point(plot, item, layout) for item in self.items]
        face = canvas.face(bold=False)
        extents = [text_extent(item.name, _NAME_SIZE, face) for item in self.items]
        markers = [entity.bbox for entity in entities]
        boxes = place_names(markers, extents, layout.sides, plot.box, sheet.legend_box, line)
        for item, box in zip(self.items, boxes, strict=True):
            canvas.rect(grown(box, CLEARANCE), plot.ground)
            at = box[0], (box[1] + box[3]) / 2
            canvas.text(item.name, at, _NAME_SIZE, face=face, align="left", role="name")
        return sheet.drawing(entities, _MARK_PITCH, groups=self.groups, line=self._line_values())

    def describe(self) -> str:
        text = ["A scatter plot.", self.x.describe("x"), self.y.describe("y")]
        for group in self.groups:
            points = (
                f"{item.name} ({', '.join(self._values(item))})"
                + f" of size {item.size}" * bool(item.size)
                for item in self.members(group)
            )
            text.append(f'Group "{group}": {", ".join(points)}.')
        if ends := self._line_values():
            start, end = (f"({x}, {y})" for x, y in ends)
            text.append(f"A dashed line runs straight on the page from {start} to {end}.")
        return "\n".join(text)

    def _heading(self, style: Style) -> str:
        if self.sized_by:
            return f"{self.title} (marker size: {self.sized_by})"
        if self.guide:
            return f"{self.title} (dashed: reference)"
        return "" if style["title"] == "none" else self.title

    def _values(self, item: Item) -> list[str]:
        return [written(self.value(item, axis)) for axis in "xy"]

    def _pixel(self, plot: Plot, x: float, y: float) -> Pixel:
        return plot.pixel(self.place(self.x, x), self.place(self.y, y))

    def _draw_point(self, plot: Plot, item: Item, layout: Layout) -> Entity:
        point, (x, y) = self._pixel(plot, item.x, item.y), self._values(item)
        stroke = layout.strokes[self.groups.index(item.group)]
        box = draw_marker(plot.canvas, point, stroke, _RADII[item.size])
        fields = {"name": item.name, "group": item.group, "x": x, "y": y, "size": item.size}
        return Entity(item.id(), "point", box, fields, point)

    def _line_places(self) -> list[Point]:
        """The ends of the reference line, if there is one."""
        if not (guide := self.guide):
            return []
        return [
            (self.place(self.x, x), self.place(self.y, guide.start + guide.slope * x))
            for x in (-0.5, self.slots - 0.5)
        ]

    def _line(self, plot: Plot) -> list[Pixel]:
        return [plot.pixel(*end) for end in self._line_places()]

    def _line_values(self) -> list[tuple[str, str]]:
        ends = self._line_places()
        return [(written(self.x.value(x)), written(self.y.value(y))) for x, y in ends]

    def _ink(self, plot: Plot) -> list[Point]:
        """The markers, and points close together along the line."""
        points: list[Point] = [self._pixel(plot, item.x, item.y) for item in self.items]
        if guide := self.guide:
            points += (
                self._pixel(plot, x, guide.start + guide.slope * x) for x in range(self.slots)
            )
        return points
