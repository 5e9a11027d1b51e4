"""Draws the maze, its markers and its exits."""

from collections.abc import Mapping

from ...core.knobs import by_level
from ...core.types import Box, Fields, Point
from ...draw.canvas import Canvas
from ...draw.colour import blend
from ...draw.geometry import box_center, grown
from ..base import Drawing, Entity, Style
from ..cells import Board, Cell, Lattice, members
from .passages import Passages

CANVAS = by_level((672, 672), (896, 672), (896, 672), (1120, 896), (1120, 896))
_MARGIN = 40
_MARGIN_WITH_EXITS = 72
_TAG_RADIUS = 19
_TAG_OFFSET = 30
_OUTWARD = {"top": (0, -1), "right": (1, 0), "bottom": (0, 1), "left": (-1, 0)}


def place(lattice: Lattice, level: int, *, has_exits: bool) -> Board:
    margin = _MARGIN_WITH_EXITS if has_exits else _MARGIN
    return Board.fitted(lattice, grown((0, 0, *CANVAS[level]), -margin))


def outer_side(lattice: Lattice, cell: Cell) -> str:
    row, column = lattice.places[cell]
    if row in (1, lattice.rows):
        return "top" if row == 1 else "bottom"
    return "left" if column == 1 else "right"


def draw_maze(
    passages: Passages,
    start: Cell,
    goal: Cell | None,
    exits: Mapping[str, Cell],
    board: Board,
    style: Style,
) -> Drawing:
    canvas, lattice = Canvas(*CANVAS[style.level], style.theme), board.lattice
    _draw_floor(canvas, board, style)
    walls = _draw_walls(canvas, passages, board, style)
    radius = min(26, board.side // 2 - 9)
    entities = []
    for kind, letter, cell in (("start", "S", start), ("goal", "G", goal)):
        if cell is not None:
            spot = board.entity(cell, kind)
            box = _draw_marker(canvas, letter, spot.center, radius, style, solid=kind == "start")
            entities.append(spot._replace(id=kind, bbox=box))
    entities += [_draw_exit(canvas, letter, cell, board, style) for letter, cell in exits.items()]
    if goal is not None:
        entities += [board.entity(cell, "cell") for cell in lattice.places]
    relations = {"rows": lattice.rows, "columns": lattice.columns, **walls}
    return Drawing(canvas, entities, relations, board.render_map())


def _draw_floor(canvas: Canvas, board: Board, style: Style) -> None:
    theme = style.theme
    if style["floor"] == "checkered":
        for cell, (row, column) in board.lattice.places.items():
            if (row + column) % 2:
                canvas.rect(board.box(cell), theme.plate)
    board.rule(canvas, blend(theme.panel, theme.ink, 0.2))


def _draw_walls(canvas: Canvas, passages: Passages, board: Board, style: Style) -> Fields:
    """Returns the row and column of each cell with a wall on its right, and with one below."""
    colour = style.theme.accents.get(style["wall_color"], style.theme.ink)
    half, (lattice, left, top, side) = style["wall_width"] // 2, board
    right, below = ([lattice.places[cell] for cell in members(kind)] for kind in passages.walls())
    for row, column in right:
        x, y = left + column * side, top + row * side
        canvas.rect((x - half, y - side - half, x + half, y + half), colour)
    for row, column in below:
        x, y = left + column * side, top + row * side
        canvas.rect((x - side - half, y - half, x + half, y + half), colour)
    canvas.rect(grown(board.outline, half), stroke=colour, width=2 * half)
    return {"walls_right_of": right, "walls_below": below}


def _draw_exit(canvas: Canvas, letter: str, cell: Cell, board: Board, style: Style) -> Entity:
    spot, side = board.entity(cell, "exit"), outer_side(board.lattice, cell)
    (dx, dy), (x, y) = _OUTWARD[side], box_center(spot.bbox)
    x, y = x + dx * board.side // 2, y + dy * board.side // 2
    half = style["wall_width"] // 2
    across, down = (half, board.side // 2 - half) if dx else (board.side // 2 - half, half)
    canvas.rect((x - across, y - down, x + across, y + down), style.theme.panel)
    at = x + dx * _TAG_OFFSET, y + dy * _TAG_OFFSET
    box = _draw_marker(canvas, letter, at, _TAG_RADIUS, style, solid=False)
    return Entity(f"exit_{letter}", "exit", box, {**spot.fields, "label": letter, "side": side})


def _draw_marker(
    canvas: Canvas, letter: str, at: Point, radius: int, style: Style, *, solid: bool
) -> Box:
    theme, accent = style.theme, style["marker_color"]
    fill = theme.accents[accent] if solid else theme.tint(accent)
    canvas.text(letter, at, 24 if radius > 20 else 22, theme.panel if solid else theme.ink)
    return canvas.circle(at, radius, fill, theme.accents[accent], 2)
