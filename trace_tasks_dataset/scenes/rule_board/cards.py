"""A rule card: the piece's name over a small grid of dots and arrows."""

import math

from ...core.types import Box, Pixel
from ...draw.canvas import Canvas
from ...draw.colour import Colour
from ...draw.geometry import box_around, box_center, polar
from ...draw.text import fitting_size
from ...models.grid_cells import lattice_of
from ...models.rule_cards import Card, Offset
from ..base import Entity, Style
from ..cells import Board

_SIDE, _PADDING, _HEADING, _GAP = 32, 8, 32, 4
_WIDTH, _HEIGHT = 5 * _SIDE + 2 * _PADDING, _HEADING + 5 * _SIDE + _PADDING


def _across(count: int) -> int:
    return 1 if count < 3 else 2


def panel_size(count: int) -> tuple[int, int]:
    across = _across(count)
    return across * (_WIDTH + _GAP) - _GAP, -(-count // across) * (_HEIGHT + _GAP) - _GAP


def draw_cards(canvas: Canvas, cards: tuple[Card, ...], panel: Box, style: Style) -> list[Entity]:
    entities = []
    for place, card in enumerate(cards):
        row, column = divmod(place, _across(len(cards)))
        corner = panel[0] + column * (_WIDTH + _GAP), panel[1] + row * (_HEIGHT + _GAP)
        entities.append(_draw_card(canvas, card, corner, style))
    return entities


def card_id(card: Card) -> str:
    return f"card_{card.name}"


def _draw_card(canvas: Canvas, card: Card, corner: Pixel, style: Style) -> Entity:
    theme, accent, (left, top) = style.theme, style["card_color"], corner
    ground = theme.tint(accent) if style["cards"] == "tinted" else theme.plate
    box = canvas.card((left, top, left + _WIDTH, top + _HEIGHT), ground, theme.accents[accent])
    at = left + _WIDTH / 2, top + 22
    canvas.text(card.name, at, 17, bold=True, baseline=True, role="card")
    grid = Board(lattice_of(5, 5), left + _PADDING, top + _HEADING, _SIDE)
    canvas.rect(grid.outline, theme.panel)
    grid.rule(canvas, theme.faint)
    x, y = middle = box_center(grid.outline)
    for right, down in card.jumps:
        canvas.circle((x + right * _SIDE, y + down * _SIDE), 10, theme.accents[accent])
    for slide in card.slides:
        _draw_slide(canvas, middle, slide, theme.accents[accent])
    canvas.rect(box_around(middle, _SIDE, _SIDE), theme.ink)
    size = fitting_size("W", 20, canvas.face(True, False), 20)
    canvas.text(card.name[0], middle, size, theme.panel, bold=True, italic=False, role="piece")
    return Entity(card_id(card), "card", box, card._asdict(), middle)


def _draw_slide(canvas: Canvas, middle: Pixel, slide: Offset, colour: Colour) -> None:
    angle = math.atan2(slide[1], slide[0])
    length = 2.42 * _SIDE * math.hypot(*slide)
    neck = polar(middle, length - 20, angle)
    canvas.line([middle, neck], colour, 5 / canvas.pen.weight)
    barbs = (polar(neck, 11, angle + turn) for turn in (-math.pi / 2, math.pi / 2))
    canvas.polygon([polar(middle, length, angle), *barbs], colour, exact=True)
