"""A board game set up on a table, with the cards that say how its pieces move."""

import math
from dataclasses import dataclass
from typing import ClassVar

from ...core.knobs import Knobs
from ...core.rng import Rng
from ...core.types import Box
from ...core.words import listing
from ...draw.canvas import Canvas
from ...draw.colour import blend, rgb
from ...draw.geometry import box_center, polar
from ...draw.looks import SCHOOL_MEDIA
from ...draw.text import fitting_size
from ...draw.themes import ACCENTS
from ...models.game_squares import board_in_words
from ...models.rule_cards import Card, offset_in_words
from ...models.rule_position import SIDES, WHITE, Position
from ..base import Drawing, Scene, Style
from ..cells import Board
from ..game_board import Tabletop, draw_rim, laid_out, square_entity
from .cards import draw_cards, panel_size

# Light squares, dark squares and rim. They ignore the theme, so that both sides show on each.
_BOARDS = {
    "walnut": ("#e6c99a", "#c49a64", "#5e3b1e"),
    "baize": ("#cbd9aa", "#8fae74", "#2f4a2a"),
    "slate": ("#c0cedb", "#8fa5ba", "#33465c"),
    "rosewood": ("#e5c0b6", "#c9928a", "#622c2d"),
    "bamboo": ("#e8cd8a", "#d2a955", "#6b4a16"),
    "marble": ("#cfcdc8", "#a3a19d", "#474643"),
}
_IVORY, _EBONY, _STAR = rgb("#fdfbf4"), rgb("#1f1d1b"), rgb("#d3261c")


@dataclass(frozen=True)
class RuleBoard(Position, Scene[Tabletop]):
    """A board of white and black pieces, beside cards that show how each kind of piece moves.

    The cards are new in every row: a dot is a jump, and an arrow a slide of any length. Each piece
    bears its card's initial, and no two cards share one. Squares are at least 50 px wide, with
    column letters and row numbers on all four sides. A set of cards belongs to one split.
    """

    domain = "games"
    scene_id = "rule_board"
    version = "1"
    topics = ("A board game", "Game of the week", "Strange pieces", "Tactics", "The games club")
    remarks = (
        "Players have been inventing new pieces for centuries.",
        "A fresh set of cards makes a fresh game.",
        "Good players look at the whole board before they touch a piece.",
        "Boards like this one have been carved in wood and stone.",
        "The rules take a minute to learn.",
    )
    media = SCHOOL_MEDIA
    plain_knobs: ClassVar[Knobs] = {"board": ("walnut",), "cards": ("plain",)}
    style_knobs: ClassVar[Knobs] = {
        "card_color": ACCENTS,
        "cards": ("plain", "tinted"),
        "board": tuple(_BOARDS),
        "squares": ("checkered", "checkered", "ruled"),
        "pieces": ("flat", "raised"),
        "panel_side": ("right", "right", "left"),
    }

    def arrange(self, rng: Rng, style: Style) -> Tabletop:
        return laid_out(self.lattice, panel_size(len(self.cards)), style["panel_side"])

    def draw(self, layout: Tabletop, style: Style) -> Drawing:
        canvas, board, entities = style.canvas(*layout.size), layout.board, []
        _draw_board(canvas, board, style)
        for cell in self.lattice.places:
            holds, name = None, None
            if piece := self.occupants.get(cell):
                holds, name = piece.side, self.cards[piece.kind].name
                _draw_piece(canvas, board.box(cell), holds, name[0], style)
            elif cell == self.star:
                holds = "star"
                _draw_star(canvas, board.box(cell))
            entities.append(square_entity(board, cell, {"holds": holds, "card": name}))
        entities += draw_cards(canvas, self.cards, layout.panel, style)
        return Drawing(canvas, entities, {}, board.render_map(), board.side)

    def describe(self) -> str:
        lines = [board_in_words(self.lattice), *map(card_in_words, self.cards)]
        for side in SIDES:
            pieces = (f"{self.cards[p.kind].name} {self.name(p.cell)}" for p in self.of_side(side))
            lines.append(f"{side.capitalize()} pieces: {', '.join(pieces)}.")
        if self.star is not None:
            lines.append(f"A star marks {self.name(self.star)}.")
        return "\n".join(lines)


def card_in_words(card: Card) -> str:
    """Such as "The Fox jumps 1 up and 2 left 1 down, and slides in steps of 1 right."."""
    jumps, slides = (listing(map(offset_in_words, one), "") for one in (card.jumps, card.slides))
    return f"The {card.name} jumps {jumps}{slides and ', and slides in steps of '}{slides}."


def _draw_board(canvas: Canvas, board: Board, style: Style) -> None:
    light, dark, rim = map(rgb, _BOARDS[style["board"]])
    draw_rim(canvas, board, rim, _IVORY)
    canvas.rect(board.outline, light)
    if style["squares"] == "ruled":
        board.rule(canvas, blend(dark, rim, 0.5))
        return
    for cell, (row, column) in board.lattice.places.items():
        if (row + column) % 2:
            canvas.rect(board.box(cell), dark)


def _draw_piece(canvas: Canvas, box: Box, side: str, initial: str, style: Style) -> None:
    (x, y), radius = box_center(box), 0.41 * (box[2] - box[0])
    fill, ink = (_IVORY, _EBONY) if side == WHITE else (_EBONY, _IVORY)
    if style["pieces"] == "raised":
        canvas.circle((x + 1, y + 3), radius, rgb(_BOARDS[style["board"]][2]))
    canvas.circle((x, y), radius, fill, _EBONY, 1.5)
    size = fitting_size("W", 26, canvas.face(True, False), radius * 1.08)
    canvas.text(initial, (x, y), size, ink, bold=True, italic=False, role="piece")


def _draw_star(canvas: Canvas, box: Box) -> None:
    middle, side = box_center(box), box[2] - box[0]
    corners = [
        polar(middle, side * (0.42, 0.19)[k % 2], math.pi * (k / 5 - 0.5)) for k in range(10)
    ]
    canvas.polygon(corners, _STAR, _EBONY, 1.5, exact=True)
