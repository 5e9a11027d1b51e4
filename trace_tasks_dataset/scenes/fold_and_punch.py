"""The steps of folding a sheet, side by side, and the sheet opened out again."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import ClassVar

from ..core.knobs import Knobs
from ..core.rng import Rng
from ..core.types import Box, Point
from ..core.words import listing
from ..draw.canvas import Canvas
from ..draw.colour import blend
from ..draw.geometry import bounds, box_around, curve, grown, polar
from ..draw.looks import SCHOOL_MEDIA
from ..draw.themes import ACCENTS
from ..models.folded_paper import UNIT, WAYS, Layer, Line, Spot, layers, middles, square_name
from ..models.folded_puzzle import FoldedPuzzle
from ..models.game_squares import column_letter
from ..models.options import lettered
from .base import Drawing, Entity, Scene, Style
from .strokes import arrowhead, lines
from .tiling import rows_for, tiled

_PANEL, _SHEET, _RIM = (288, 316), 240, 30


def square_id(spot: Spot) -> str:
    return f"square_{square_name(spot)}"


def step_id(number: int) -> str:
    return f"fold_{number}"


def option_id(letter: str) -> str:
    return f"option_{letter}"


@dataclass(frozen=True)
class FoldAndPunch(FoldedPuzzle, Scene[None]):
    """A sheet of up to 8 by 8 squares, before each of up to four folds and after the last.

    Every step stands on the grid of the whole sheet, whose squares are at least 30 px wide. Creases
    follow the grid's lines or its diagonals, and no corner lies off the grid. Holes and lettered
    spots are in the middles of squares that no crease passes through. A cut runs level or upright
    through the middles of squares.
    """

    domain = "puzzles"
    scene_id = "fold_and_punch"
    version = "1"
    topics = ("Paper folding", "Paper craft", "Creases", "Open it out", "Folded paper")
    remarks = (
        "Paper snowflakes are made in much this way.",
        "Each crease acts as a mirror.",
        "Try it in your head, and then check with real paper.",
    )
    media = SCHOOL_MEDIA
    style_knobs: ClassVar[Knobs] = {"paper_color": ACCENTS, "holes": ("dark", "open")}
    plain_knobs: ClassVar[Knobs] = {"paper_color": ("blue",), "holes": ("dark",)}

    def arrange(self, rng: Rng, style: Style) -> None:
        return None

    def draw(self, layout: None, style: Style) -> Drawing:
        count = len(self.folds) + 1 + (not self.options)
        rows = rows_for(count, 2 if count == 4 and not self.options else 3)
        rows += rows_for(len(self.options), 3) if self.options else []
        size, panels = tiled(rows, _PANEL)
        canvas, entities = style.canvas(*size), []
        frames = (_Frame(canvas, style, panel, self.side) for panel in panels)
        opened = next(frames) if self.star else None
        for number, fold in enumerate(self.folds, start=1):
            frame, pile = next(frames), layers(self.side, self.folds[: number - 1])
            frame.paper(pile, f"Fold {number}")
            frame.fold(fold, pile)
            fields = {"number": number, "way": WAYS[fold[:2]], "crease": fold.in_words()}
            entities.append(Entity(step_id(number), "fold", frame.outline, fields))
        entities += self._draw_folded(next(frames))
        for letter, pattern in lettered(self.options).items():
            (frame := next(frames)).paper(layers(self.side, ()), letter)
            for hole in pattern:
                frame.hole(hole)
            fields = {"label": letter, "holes": list(map(square_name, pattern))}
            entities.append(Entity(option_id(letter), "option", frame.outline, fields))
        if not self.options:
            entities += self._draw_open(opened or next(frames))
        return Drawing(canvas, entities, {"side": self.side}, pitch=_SHEET // self.side)

    def _draw_folded(self, frame: "_Frame") -> list[Entity]:
        pile = layers(self.side, self.folds)
        frame.paper(pile, "Cut" if self.cut else "Folded" if self.spots else "Punch")
        entities = [Entity("folded", "folded", frame.outline, {})]
        for number, spot in enumerate(self.holes, start=1):
            fields = {"square": square_name(spot)}
            entities.append(Entity(f"hole_{number}", "hole", frame.hole(spot), fields))
        for letter, spot in lettered(self.spots).items():
            fields = {"label": letter, "square": square_name(spot)}
            entities.append(Entity(f"spot_{letter}", "spot", frame.letter(spot, letter), fields))
        if self.cut:
            ends = frame.across(self.cut, pile, 11)
            frame.canvas.line(ends, frame.theme.ink, 4.5 / frame.canvas.pen.weight)
            entities.append(Entity("cut", "cut", bounds(ends, 2), {"line": self.cut.in_words()}))
        return entities

    def _draw_open(self, frame: "_Frame") -> list[Entity]:
        frame.paper(layers(self.side, ()), "Open sheet")
        frame.rim()
        if self.star:
            frame.star(self.star)
        return [
            Entity(
                square_id(spot),
                "square",
                box_around(frame.point(spot), frame.pitch, frame.pitch),
                {"name": square_name(spot), "star": spot == self.star},
            )
            for spot in middles(self.side)
        ]

    def describe(self) -> str:
        told = [
            f"A sheet of {self.side} by {self.side} squares, with columns from A and rows from 1. "
            "x and y count squares to the right of and down from its top left corner."
        ]
        for number, fold in enumerate(self.folds, start=1):
            way = WAYS[fold[:2]]
            told.append(f"Fold {number}: along {fold.in_words()}, with the flap going {way}.")
        told += [f"Punched at {square_name(spot)}." for spot in self.holes]
        told += [f"Spot {k} is at {square_name(spot)}." for k, spot in lettered(self.spots).items()]
        told += [f"The open sheet has a star on {square_name(self.star)}."] if self.star else []
        told += [f"Cut along {self.cut.in_words()}."] if self.cut else []
        for letter, pattern in lettered(self.options).items():
            told.append(f"Sheet {letter} has holes on {listing(map(square_name, pattern))}.")
        return "\n".join(told)


class _Frame:
    """The grid of the whole sheet, in a panel."""

    def __init__(self, canvas: Canvas, style: Style, panel: Box, side: int) -> None:
        self.canvas, self.style, self.theme, self.side = canvas, style, style.theme, side
        self.left, self.top, self.pitch = panel[0] + _RIM, panel[1] + _RIM, _SHEET // side
        self.outline = grown((self.left, self.top, self.left + _SHEET, self.top + _SHEET), 1)
        self.fill = blend(self.theme.panel, self.theme.marks[style["paper_color"]], 0.3)

    def point(self, spot: Sequence[float]) -> Point:
        return self.left + spot[0] * self.pitch / UNIT, self.top + spot[1] * self.pitch / UNIT

    def paper(self, pile: Sequence[Layer], caption: str) -> None:
        canvas, theme, (x0, y0, x1, y1) = self.canvas, self.theme, self.outline
        canvas.rect(self.outline, None, theme.faint)
        for layer in pile:
            corners = list(map(self.point, layer))
            canvas.polygon(corners, self.fill, theme.ink, 2 / canvas.pen.weight, exact=True)
        # The grid is ruled under the paper's edges.
        ruled = blend(self.fill, theme.ink, 0.24)
        for step in range(self.pitch, _SHEET, self.pitch):
            x, y = self.left + step, self.top + step
            canvas.underlay((x, y0, x + 1, y1), ruled, self.fill, theme.panel)
            canvas.underlay((x0, y, x1, y + 1), ruled, self.fill, theme.panel)
        canvas.text(caption, ((x0 + x1) / 2, y1 + 26), 20, role="caption")

    def rim(self) -> None:
        for step in range(self.side):
            x, y = self.point((UNIT * (step + 0.5),) * 2)
            self.canvas.text(column_letter(step + 1), (x, self.top - 15), 16, role="column")
            self.canvas.text(str(step + 1), (self.left - 15, y), 16, italic=False, role="row")

    def across(self, line: Line, pile: Iterable[Layer], beyond: int) -> list[Point]:
        """The ends of a line that crosses the paper, and runs on so many pixels."""
        parts = (line.part(layer, sign) for layer in pile for sign in (1, -1))
        on = sorted(corner for part in parts for corner in part if not line.height(corner))
        first, last = self.point(on[0]), self.point(on[-1])
        heading = math.atan2(last[1] - first[1], last[0] - first[0])
        return [polar(first, -beyond, heading), polar(last, beyond, heading)]

    def fold(self, fold: Line, pile: Sequence[Layer]) -> None:
        canvas, ink = self.canvas, self.theme.ink
        start, end = self.across(fold, pile, 11)
        # An edge that lies along the crease would fill the gaps between its dashes.
        canvas.line(self.across(fold, pile, -4), self.fill, 3 / canvas.pen.weight)
        canvas.line([start, end], ink, 3 / canvas.pen.weight, dashed=True)
        middle = (start[0] + end[0]) / 2, (start[1] + end[1]) / 2
        heading = math.atan2(fold.b, fold.a)
        tail, tip = polar(middle, -30, heading), polar(middle, 32, heading)
        bend = polar(middle, 24, heading - math.pi / 2)
        lines(canvas, [curve(tail, bend, tip, 10)[:-1]], ink, 2.6 / canvas.pen.weight)
        landing = math.atan2(tip[1] - bend[1], tip[0] - bend[0])
        canvas.polygon(arrowhead(tip, landing, 16), ink, exact=True)

    def hole(self, spot: Spot) -> Box:
        fill = self.theme.ink if self.style["holes"] == "dark" else self.theme.panel
        radius = min(0.28 * self.pitch, 12)
        return self.canvas.circle(self.point(spot), radius, fill, self.theme.ink, 2)

    def letter(self, spot: Spot, letter: str) -> Box:
        box = self.canvas.rect(box_around(self.point(spot), 24, 24), self.theme.panel)
        self.canvas.text(letter, self.point(spot), 16, bold=True, italic=False, role="spot")
        return box

    def star(self, spot: Spot) -> None:
        radii = (min(0.42 * self.pitch, 19) * (0.45 if k % 2 else 1) for k in range(10))
        tips = [polar(self.point(spot), r, (k - 2.5) * math.pi / 5) for k, r in enumerate(radii)]
        self.canvas.polygon(tips, self.theme.ink, exact=True)
