"""The maze scene."""

from dataclasses import dataclass
from typing import ClassVar

from ..core.knobs import Knobs
from ..core.rng import Rng
from ..core.types import Box, Fields, Point
from ..draw.canvas import Canvas
from ..draw.colour import blend
from ..draw.geometry import box_center, grown
from ..draw.looks import SCHOOL_MEDIA
from ..draw.text import fitting_size
from ..draw.themes import ACCENTS
from ..models.grid_cells import Cell, Lattice, members
from ..models.maze import Labyrinth
from ..models.maze_passages import Passages
from .base import Drawing, Entity, Scene, Style
from .cells import CANVAS, Board

_MARGIN = 40
_MARGIN_WITH_EXITS = 72
_TAG_RADIUS = 19
_TAG_OFFSET = 30
_OUTWARD = {"top": (0, -1), "right": (1, 0), "bottom": (0, 1), "left": (-1, 0)}


@dataclass(frozen=True)
class Maze(Labyrinth, Scene[Board]):
    """A maze of square cells with a start, S, and either a goal, G, or lettered gaps in its rim.

    Cells are at least 48 px wide, and thin, faint lines show every one. Walls are at least three
    times as thick as those lines, with a contrast of at least 4.5:1 to the floor. No marker
    touches a wall, and each letter stands just outside its gap.
    """

    domain = "puzzles"
    scene_id = "maze"
    version = "2"
    topics = ("The maze", "Find the way", "Maze puzzle", "Paths and walls", "A labyrinth")
    remarks = (
        "Mazes have been built from hedges, stone and ice.",
        "Robots are often tested in simple mazes.",
        "Solving one is mostly a matter of patience.",
        "Floor plans can be read in much the same way.",
        "Garden mazes were once a fashion among the rich.",
    )
    media = SCHOOL_MEDIA
    plain_knobs: ClassVar[Knobs] = {"wall_color": ("ink",), "floor": ("plain",)}
    style_knobs: ClassVar[Knobs] = {
        "wall_color": ("ink", "ink", *ACCENTS),
        "wall_width": (6, 8, 10),
        "marker_color": ACCENTS,
        "floor": ("plain", "checkered"),
    }

    def arrange(self, rng: Rng, style: Style) -> Board:
        margin = _MARGIN_WITH_EXITS if self.exits else _MARGIN
        return Board.fitted(self.lattice, grown((0, 0, *CANVAS[style.level]), -margin))

    def draw(self, layout: Board, style: Style) -> Drawing:
        canvas, lattice = style.canvas(*CANVAS[style.level]), self.lattice
        board, exits = layout, self.lettered_exits
        _draw_floor(canvas, board, style)
        walls = _draw_walls(canvas, self.passages, board, style)
        radius = min(26, board.side // 2 - 9)
        entities = []
        for kind, letter, cell in (("start", "S", self.start), ("goal", "G", self.goal)):
            if cell is not None:
                spot = board.entity(cell, kind)
                box = _draw_marker(
                    canvas, letter, spot.center, radius, style, solid=kind == "start"
                )
                entities.append(spot._replace(id=kind, bbox=box))
        entities += [
            _draw_exit(canvas, letter, cell, board, style) for letter, cell in exits.items()
        ]
        if self.goal is not None:
            entities += [board.entity(cell, "cell") for cell in lattice.places]
        relations = {"rows": lattice.rows, "columns": lattice.columns, **walls}
        pitch = None if self.exits else board.side
        return Drawing(canvas, entities, relations, board.render_map(), pitch)

    def describe(self) -> str:
        lattice = self.lattice
        lines = [
            f"A maze of {lattice.rows} rows and {lattice.columns} columns of cells, numbered from "
            "1 at the top left, with a wall all round it.",
            f"S is in {lattice.in_words(self.start)}.",
        ]
        if self.goal is not None:
            lines.append(f"G is in {lattice.in_words(self.goal)}.")
        for letter, cell in self.lettered_exits.items():
            side = _outer_side(lattice, cell)
            lines.append(f"Exit {letter} is a gap on the {side} side of {lattice.in_words(cell)}.")
        lines.append("These are all the inner walls:")
        walls = [[lattice.places[c] for c in members(cells)] for cells in self.passages.walls()]
        for row in range(1, lattice.rows + 1):
            right, below = (", ".join(str(c) for r, c in kind if r == row) for kind in walls)
            lines.append(
                f"Row {row}: a wall to the right of the cells in columns [{right}], "
                f"and below those in columns [{below}]."
            )
        return "\n".join(lines)


def _outer_side(lattice: Lattice, cell: Cell) -> str:
    row, column = lattice.places[cell]
    if row in (1, lattice.rows):
        return "top" if row == 1 else "bottom"
    return "left" if column == 1 else "right"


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
        canvas.rule((x, y - side), (x, y), colour, 2 * half)
    for row, column in below:
        x, y = left + column * side, top + row * side
        canvas.rule((x - side, y), (x, y), colour, 2 * half)
    canvas.rect(grown(board.outline, half), stroke=colour, width=2 * half)
    return {"walls_right_of": right, "walls_below": below}


def _draw_exit(canvas: Canvas, letter: str, cell: Cell, board: Board, style: Style) -> Entity:
    spot, side = board.entity(cell, "exit"), _outer_side(board.lattice, cell)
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
    size = fitting_size("G", 24, canvas.face(), radius * 0.85)
    canvas.text(letter, at, size, theme.panel if solid else theme.ink)
    return canvas.circle(at, radius, fill, theme.accents[accent], 2)
