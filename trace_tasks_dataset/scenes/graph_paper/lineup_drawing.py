"""Lays out and draws a shape, its mirror line and the option cards."""

from collections.abc import Sequence
from typing import NamedTuple

from ...core.knobs import letters
from ...core.types import Box, Point
from ...draw.canvas import Canvas
from ...draw.geometry import box_center, grown
from ..base import Drawing, Entity, Style
from .cells import Cells, outline
from .paper import Paper, draw_on_paper

_MARGIN, _GAP, _TAB, _BORDER = 26, 12, 36, 2
_COLUMNS = 2
_SPARE_SQUARES = 4  # across the sheet, beside the shape, for the mirror line
_DIRECTIONS = {"vertical": (0, 1), "horizontal": (1, 0), "rising": (1, -1), "falling": (1, 1)}


class Layout(NamedTuple):
    width: int
    height: int
    sheet: Paper
    cards: Sequence[Paper]


def arrange_lineup(side: int, option_count: int) -> Layout:
    """The sheet on the left, and on the right the cards, each with a tab for its letter."""
    rows = -(-option_count // _COLUMNS)
    width, height = 896, 224 * rows
    pitch = (height - 2 * _MARGIN + _GAP) // rows
    card = pitch - _GAP
    left = width - _MARGIN + _GAP - _COLUMNS * (_TAB + pitch)
    sheet = (_MARGIN, _MARGIN, left - 2 * _GAP, _MARGIN + rows * pitch - _GAP)
    square = min(int(card / (side + 0.8)), (sheet[2] - sheet[0]) // (side + _SPARE_SQUARES))

    def paper(area: Box) -> Paper:
        x, y = box_center(area)
        return Paper(area, (x - side * square // 2, y - side * square // 2), square)

    cards = []
    for place in range(option_count):
        row, column = divmod(place, _COLUMNS)
        x, y = left + column * (_TAB + pitch) + _TAB, _MARGIN + row * pitch
        cards.append(paper((x, y, x + card, y + card)))
    return Layout(width, height, paper(sheet), cards)


def draw_lineup(
    shape: Cells, mirror: str, options: Sequence[Cells], layout: Layout, style: Style
) -> Drawing:
    theme, sheet = style.theme, layout.sheet
    canvas = Canvas(layout.width, layout.height, theme)
    box = draw_on_paper(canvas, sheet, outline(shape), style)
    ends = _mirror_ends(sheet, shape[-1][0] + 1, mirror, style["mirror_side"] == "after")
    canvas.line(ends, theme.ink, 4, dashed=True)
    canvas.rect(sheet.area, stroke=theme.line, width=_BORDER)
    entities = [Entity("shape", "shape", box, {"squares": shape})]
    origins = {"shape": sheet.origin}
    for letter, option, card in zip(letters(len(options)), options, layout.cards, strict=True):
        draw_on_paper(canvas, card, outline(option), style)
        left, top, right, bottom = card.area
        tab = canvas.rect((left - _TAB, top, left, bottom), theme.line)
        canvas.text(letter, box_center(tab), 24, theme.panel, role="option")
        box = canvas.rect((tab[0], top, right, bottom), stroke=theme.line, width=_BORDER)
        name = f"option_{letter}"
        entities.append(Entity(name, "option", box, {"label": letter, "squares": option}))
        origins[name] = card.origin
    render_map = {"origins": origins, "square": sheet.square, "mirror_line": ends}
    return Drawing(canvas, entities, {"mirror": mirror}, render_map)


def _mirror_ends(sheet: Paper, side: int, mirror: str, after: bool) -> list[Point]:
    """The line passes a grid point one square off the shape's box, and crosses the whole sheet."""
    beyond, edge = (side + 1, side) if after else (-1, 0)
    through = {"vertical": (beyond, 0), "horizontal": (0, beyond), "rising": (edge, beyond)}
    x, y = sheet.pixel(through.get(mirror, (side - edge, beyond)))
    (dx, dy), (left, top, right, bottom) = _DIRECTIONS[mirror], grown(sheet.area, -_BORDER)
    limits = ((x, dx, left, right), (y, dy, top, bottom))
    spans = [sorted(((low - at) * by, (high - at) * by)) for at, by, low, high in limits if by]
    first, last = max(span[0] for span in spans), min(span[1] for span in spans)
    return [(x + dx * along, y + dy * along) for along in (first, last)]
