"""Panels of a pattern on cards, above the options."""

import math
from dataclasses import dataclass
from typing import ClassVar

from ..core.knobs import Knobs
from ..core.rng import Rng
from ..core.types import Box, Point
from ..draw.canvas import Canvas
from ..draw.colour import Colour, blend
from ..draw.geometry import box_around, box_center, polar, shifted
from ..draw.looks import SCHOOL_MEDIA
from ..models.options import lettered
from ..models.pattern_emblems import ABSENT, VALUES, Emblem
from ..models.pattern_puzzle import PanelT, PatternPuzzle
from ..models.pattern_sketches import Sketch
from .base import Drawing, Entity, Scene, Style
from .strokes import dots, lines
from .tiling import rows_for, tiled

_PANEL, _CARD, _BREAK = (176, 190), 160, 30
_ROUND = ((0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1))
_PIPS = ((0,), (1, 2), (1, 0, 2), (1, 2, 3, 4), (0, 1, 2, 3, 4))
_PIP_PLACES = ((0, 0), (-31, -31), (31, 31), (31, -31), (-31, 31))
_ARM = [(-5, -5), (-5, -16), (5, -16)]
_OUTLINES: dict[str, list[Point]] = {
    "triangle": [(0, -16), (16, 12), (-16, 12)],
    "square": [(-12, -12), (12, -12), (12, 12), (-12, 12)],
    "star": [polar((0, 1), 8.5 if k % 2 else 18, (k - 2.5) * math.pi / 5) for k in range(10)],
    "cross": [(z.real, z.imag) for k in range(4) for at in _ARM for z in [complex(*at) * 1j**k]],
}
_COLOURS = ("blue", "purple", "teal", "green")


def panel_id(place: int) -> str:
    return f"panel_{place + 1}"


def option_id(letter: str) -> str:
    return f"option_{letter}"


@dataclass(frozen=True)
class Pattern(PatternPuzzle[PanelT], Scene[None]):
    """Square cards of 160 px, each with a few like shapes or with lines and dots.

    Shapes are hollow, pale or solid. A dot may stand at one of eight places round them, and a bar
    along one side. Lines are spokes and half sides of a faint square. The prompt gives the kinds of
    rule, and every rule of those kinds that fits the cards leads to the same answer.
    """

    domain = "puzzles"
    scene_id = "pattern_rules"
    version = "1"
    topics = ("Find the pattern", "Abstract reasoning", "What comes next", "Picture logic")
    remarks = (
        "Puzzles like this need no words, so they travel well between languages.",
        "It helps to take the features one at a time.",
        "A rule must hold everywhere, and not just where it was first noticed.",
    )
    media = SCHOOL_MEDIA
    takes_texture = True
    style_knobs: ClassVar[Knobs] = {
        "shape_color": (*_COLOURS, "ink"),
        "dot_color": ("red", "orange", "pink"),
    }
    plain_knobs: ClassVar[Knobs] = {"shape_color": ("ink",), "dot_color": ("red",)}

    def arrange(self, rng: Rng, style: Style) -> None:
        return None

    def draw(self, layout: None, style: Style) -> Drawing:
        count = len(self.panels)
        rows = [self.columns] * self.columns or rows_for(count, 4 if count < 9 else 6)
        option_rows = rows_for(len(self.options), 4) if self.options else []
        size, tiles = tiled(rows + option_rows, _PANEL, len(rows), _BREAK * bool(option_rows))
        canvas, theme, entities = style.canvas(*size), style.theme, []
        cards = [box_around((box_center(t)[0], t[1] + _CARD / 2 + 2), _CARD, _CARD) for t in tiles]
        for place, (panel, card) in enumerate(zip(self.panels, cards, strict=False)):
            _draw_card(canvas, style, card, panel, "" if self.columns else str(place + 1))
            entities.append(
                Entity(panel_id(place), "panel", card, {"place": place + 1, **panel.features()})
            )
        if self.columns:
            canvas.card(cards[count], theme.plate, theme.line)
            canvas.text("?", box_center(cards[count]), 48, role="gap")
            entities.append(Entity("gap", "gap", cards[count], {}))
        if self.options:
            y = cards[sum(rows)][1] - _BREAK
            canvas.rule((30, y), (size[0] - 30, y), theme.faint)
        for (letter, panel), card in zip(
            lettered(self.options).items(), cards[sum(rows) :], strict=True
        ):
            _draw_card(canvas, style, card, panel, letter)
            entities.append(
                Entity(option_id(letter), "option", card, {"label": letter, **panel.features()})
            )
        relations = {"columns": self.columns, "longest": self.longest, "turned": self.turned}
        return Drawing(canvas, entities, relations)

    def describe(self) -> str:
        told = [
            f"A grid of {self.columns} by {self.columns} panels, row by row. The last is missing."
            if self.columns
            else "A sequence of panels."
        ]
        if isinstance(self.panels[0], Sketch):
            told.append("A line at N is a spoke from the middle. N-NE lies between N and NE.")
        named = {f"Panel {k}": panel for k, panel in enumerate(self.panels, start=1)}
        named |= {f"Option {letter}": panel for letter, panel in lettered(self.options).items()}
        for name, panel in named.items():
            told.append(f"{name}: {', '.join(map(' '.join, panel.features().items()))}.")
        return "\n".join(told)


def _draw_card(
    canvas: Canvas, style: Style, card: Box, panel: Emblem | Sketch, caption: str
) -> None:
    theme, middle = style.theme, box_center(card)
    colour = theme.accents.get(style["shape_color"], theme.ink)
    canvas.card(card, theme.panel, theme.line)
    canvas.text(caption, (middle[0], card[3] + 15), 19, role="caption")
    if isinstance(panel, Sketch):
        _draw_sketch(canvas, middle, panel, colour, theme.marks[style["dot_color"]])
    else:
        _draw_emblem(canvas, middle, panel, colour, theme.marks[style["dot_color"]])


def _toward(middle: Point, place: int, reach: float) -> Point:
    return middle[0] + reach * _ROUND[place % 8][0], middle[1] + reach * _ROUND[place % 8][1]


def _draw_emblem(canvas: Canvas, middle: Point, panel: Emblem, colour: Colour, dot: Colour) -> None:
    fill = blend(canvas.theme.panel, colour, (0, 0.4, 1)[panel.shading])
    outline, width = _OUTLINES.get(VALUES["shape"][panel.shape]), 2.2 / canvas.pen.weight
    for at in shifted([_PIP_PLACES[pip] for pip in _PIPS[panel.number]], middle):
        if outline:
            canvas.polygon(shifted(outline, at), fill, colour, width, exact=True)
        else:
            canvas.circle(at, 15, fill, colour, width)
    if panel.dot != ABSENT:
        canvas.circle(_toward(middle, panel.dot, 59), 7, dot)
    if panel.bar != ABSENT:
        size = (7, 100) if panel.bar % 2 else (100, 7)
        canvas.rect(box_around(_toward(middle, 2 * panel.bar, 73), *size), canvas.theme.ink)


def _draw_sketch(canvas: Canvas, middle: Point, panel: Sketch, colour: Colour, dot: Colour) -> None:
    canvas.rect(box_around(middle, 117, 117), None, canvas.theme.faint, 1)
    ends = [_toward(middle, place, 58) for place in range(9)]
    strokes = ((ends[k // 2], ends[k // 2 + 1] if k % 2 else middle) for k in sorted(panel.lines))
    lines(canvas, strokes, colour, 5 / canvas.pen.weight)
    # Each dot is as far from the three lines round it as it can be.
    spots = []
    for part in sorted(panel.dots):
        side, corner = sorted((part // 2, part // 2 + 1), key=lambda place: place % 2)
        spots.append(_toward(_toward(middle, side, 24), corner, 17))
    dots(canvas, spots, 7.5, dot)
