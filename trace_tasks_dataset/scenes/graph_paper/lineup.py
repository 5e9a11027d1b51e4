"""A shape, a mirror line and lettered options, all on graph paper."""

from dataclasses import dataclass
from typing import ClassVar

from ...core.knobs import Knobs
from ...core.rng import Rng
from ...core.types import Box
from ...draw.canvas import SIDE_STEP
from ...draw.geometry import box_center
from ...draw.looks import SCHOOL_MEDIA
from ...models.polyomino import Cells, outline
from ...models.polyomino_lineup import MirrorLineup
from ..base import Drawing, Entity, Scene, Style
from .paper import PLAIN_KNOBS, REMARKS, STYLE_KNOBS, TOPICS, Paper, draw_on_paper

_WIDTH, _MARGIN, _GAP, _TAB, _BORDER = 1120, 26, 12, 36, 2
_COLUMNS = 2
_COURSES = {
    "vertical": ((0, 1), "is vertical"),
    "horizontal": ((1, 0), "is horizontal"),
    "rising": ((1, -1), "runs at 45 degrees, rising from left to right"),
    "falling": ((1, 1), "runs at 45 degrees, falling from left to right"),
}


@dataclass(frozen=True)
class Lineup(MirrorLineup, Scene[None]):
    """A shaded shape beside a dashed mirror line on graph paper, and a card for each option.

    Every shape is one piece made of whole squares, with no hole, and all are drawn at one scale
    with the grid showing through. The mirror line follows a grid line or the squares' diagonals.
    It does not touch the shape, and the paper has room for the whole reflection behind it.
    """

    domain = "geometry"
    scene_id = "graph_paper"
    version = "2"
    topics = (*TOPICS, "Mirror images")
    remarks = REMARKS
    media = SCHOOL_MEDIA
    plain_knobs: ClassVar[Knobs] = PLAIN_KNOBS
    style_knobs: ClassVar[Knobs] = {**STYLE_KNOBS, "mirror_side": ("before", "after")}

    def arrange(self, rng: Rng, style: Style) -> None:
        """Nothing is left to chance: the sheet is on the left, and the cards on the right."""

    def draw(self, layout: None, style: Style) -> Drawing:
        theme, rows = style.theme, len(self.options) // _COLUMNS
        canvas = style.canvas(_WIDTH, SIDE_STEP * rows)
        pitch = (canvas.height - 2 * _MARGIN + _GAP) // rows
        card, left = pitch - _GAP, _WIDTH - _MARGIN + _GAP - _COLUMNS * (_TAB + pitch)
        area = (_MARGIN, _MARGIN, left - 2 * _GAP, _MARGIN + rows * pitch - _GAP)
        square = min(int(card / (self.side + 0.8)), (area[2] - area[0]) // (2 * self.side + 3))
        sheet = self._sheet(area, square, style["mirror_side"])
        box = draw_on_paper(canvas, sheet, outline(self.shape), style)
        (x, y), (dx, dy) = box_center(area), _COURSES[self.mirror][0]
        reach = (x if dx else y) - _MARGIN - 2 * _BORDER
        ends = [(x + dx * along, y + dy * along) for along in (-reach, reach)]
        canvas.line(ends, theme.ink, 4, dashed=True)
        canvas.rect(area, stroke=theme.line, width=_BORDER)
        entities = [Entity("shape", "shape", box, {"squares": self.shape})]
        origins, inset = {"shape": sheet.origin}, (card - self.side * square) // 2
        for place, (letter, option) in enumerate(self.lettered.items()):
            row, column = divmod(place, _COLUMNS)
            x, y = left + column * (_TAB + pitch) + _TAB, _MARGIN + row * pitch
            paper = Paper((x, y, x + card, y + card), (x + inset, y + inset), square)
            draw_on_paper(canvas, paper, outline(option), style)
            tab = canvas.rect((x - _TAB, y, x, y + card), theme.line)
            canvas.text(letter, box_center(tab), 24, theme.panel, role="option")
            box = canvas.rect((x - _TAB, y, x + card, y + card), stroke=theme.line, width=_BORDER)
            name = f"option_{letter}"
            entities.append(Entity(name, "option", box, {"label": letter, "squares": option}))
            origins[name] = paper.origin
        render_map = {"origins": origins, "square": square, "mirror_line": ends}
        return Drawing(canvas, entities, {"mirror": self.mirror}, render_map)

    def _sheet(self, area: Box, square: int, mirror_side: str) -> Paper:
        """The line runs through the middle, one square off the shape's box."""
        side, half = self.side, -(self.side // 2)
        places = {"vertical": (1, half), "horizontal": (half, 1), "rising": (0, 1)}
        x, y = places.get(self.mirror, (-side, 1))
        spot = (x, y) if mirror_side == "before" else (-side - x, -side - y)
        return Paper(area, Paper(area, box_center(area), square).pixel(spot), square)

    def describe(self) -> str:
        def rows(cells: Cells) -> str:
            box = range(self.side)
            return " / ".join("".join(".#"[(x, y) in cells] for x in box) for y in box)

        lines = [
            "Shapes on graph paper, each given row by row from the top: # is a shaded square.",
            f"The dashed line {_COURSES[self.mirror][1]}.",
            f"Shape beside the line: {rows(self.shape)}",
            *(f"Option {letter}: {rows(option)}" for letter, option in self.lettered.items()),
        ]
        return "\n".join(lines)
