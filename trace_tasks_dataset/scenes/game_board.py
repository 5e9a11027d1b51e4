"""A game board with lettered columns and numbered rows, and a panel beside it."""

from typing import NamedTuple

from ..core.types import Box, Fields, Point
from ..draw.canvas import Canvas, side_for
from ..draw.colour import Colour
from ..draw.geometry import grown
from ..models.game_squares import column_letter, square_name
from ..models.grid_cells import Cell, Lattice
from .base import Entity
from .cells import Board

RIM = 32
"""The width of the band round the squares in which their letters and numbers stand."""
_MARGIN, _GAP = 22, 20
_LEAST_SIDE, _MOST_SIDE = 50, 76
_LEAST_WIDTH = 672  # a whiteboard's tray does not fit under a narrower figure


class Tabletop(NamedTuple):
    size: tuple[int, int]
    board: Board
    panel: Box


def laid_out(lattice: Lattice, panel: tuple[int, int], panel_side: str, foot: int = 0) -> Tabletop:
    """On the smallest canvas that holds a panel of this size, and `foot` px under the board."""
    beside = panel[0] and panel[0] + _GAP
    spare_x, spare_y = 2 * (_MARGIN + RIM) + beside, 2 * (_MARGIN + RIM) + foot
    width = side_for(max(spare_x + _LEAST_SIDE * lattice.columns, _LEAST_WIDTH))
    height = side_for(max(spare_y + _LEAST_SIDE * lattice.rows, 2 * _MARGIN + panel[1]))
    room = (width - spare_x) // lattice.columns, (height - spare_y) // lattice.rows
    side = min(*room, _MOST_SIDE) // 2 * 2
    across, down = side * lattice.columns, side * lattice.rows
    left, top = (width - across - beside) // 2, (height - down - foot) // 2
    if panel_side == "left":
        x, left = left - RIM, left + beside
    else:
        x = left + across + RIM + _GAP
    y = min(top - RIM, (height - panel[1]) // 2)
    board = Board(lattice, left, top, side)
    return Tabletop((width, height), board, (x, y, x + panel[0], y + panel[1]))


def draw_rim(canvas: Canvas, board: Board, fill: Colour, ink: Colour) -> None:
    """Letters above and below the squares, and numbers on both sides of them."""
    left, top, right, bottom = board.outline
    canvas.rounded(grown(board.outline, RIM), 2 * canvas.pen.corner, fill)
    out, half = RIM // 2 + 1, board.side // 2
    for column, x in enumerate(range(left + half, right, board.side), start=1):
        for y in (top - out, bottom + out):
            canvas.text(column_letter(column), (x, y), 17, ink, role="column")
    for row, y in enumerate(range(top + half, bottom, board.side), start=1):
        for x in (left - out, right + out):
            canvas.text(str(row), (x, y), 16, ink, italic=False, role="row")


def square_entity(board: Board, cell: Cell, fields: Fields) -> Entity:
    name = square_name(board.lattice, cell)
    return Entity(board.lattice.ids[cell], "square", board.box(cell), {"name": name, **fields})


def placed(shape: tuple[Point, ...], at: Point, size: float) -> list[Point]:
    """A shape that is given in squares, about a point."""
    return [(at[0] + x * size, at[1] + y * size) for x, y in shape]
