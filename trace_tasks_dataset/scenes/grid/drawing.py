"""Draws the grid and its key."""

from ...core.knobs import by_level
from ...core.types import Box
from ...draw.canvas import Canvas
from ...draw.colour import blend
from ...draw.geometry import box_around, box_center, grown
from ..base import Drawing, Style
from ..cells import Board, Cells, Lattice, members

CANVAS = by_level((672, 672), (896, 672), (896, 672), (1120, 896), (1120, 896))
_MARGIN = 36
_KEY_BAND = 92
_SWATCH = 36


def place(lattice: Lattice, level: int) -> Board:
    width, height = CANVAS[level]
    return Board.fitted(lattice, (_MARGIN, _KEY_BAND, width - _MARGIN, height - _MARGIN))


def draw_grid(filled: Cells, board: Board, style: Style) -> Drawing:
    theme = style.theme
    canvas = Canvas(*CANVAS[style.level], theme)
    ruling = blend(theme.panel, theme.ink, 0.36)
    entities = [board.entity(cell, "filled_cell") for cell in members(filled)]
    for entity in entities:
        _fill(canvas, entity.bbox, style)
    board.rule(canvas, ruling)
    if style["grid_frame"] == "bold":
        canvas.rect(grown(board.outline, 4), stroke=theme.line, width=5)
    key = {}
    for name, shift in (("filled", -140), ("empty", 40)):
        x, y = canvas.width // 2 + shift, board.top - 40
        key[name] = box_around((x, y), _SWATCH, _SWATCH)
        if name == "filled":
            _fill(canvas, key[name], style)
        canvas.rect(key[name], stroke=ruling)
        canvas.text(name, (x + 28, y), align="left", role="key")
    size = {"rows": board.lattice.rows, "columns": board.lattice.columns}
    return Drawing(canvas, entities, size, {**board.render_map(), "key_bboxes": key})


def _fill(canvas: Canvas, box: Box, style: Style) -> None:
    colour, side = style.theme.accents[style["fill_color"]], box[2] - box[0]
    canvas.rect(box, colour)
    if style["fill_pattern"] == "dotted":
        canvas.rect(box_around(box_center(box), side // 7, side // 7), style.theme.panel)
    elif style["fill_pattern"] == "inlaid":
        canvas.rect(grown(box, -side // 4), blend(colour, style.theme.panel, 0.2))
