"""The place of a rectangle of square cells on the canvas."""

from typing import NamedTuple

from ..core.knobs import by_level
from ..core.types import Box, Fields
from ..draw.canvas import Canvas
from ..draw.colour import Colour
from ..models.grid_cells import Cell, Lattice
from .base import Entity

CANVAS = by_level((672, 672), (896, 672), (896, 672), (1120, 896), (1120, 896))


class Board(NamedTuple):
    """A lattice in pixels."""

    lattice: Lattice
    left: int
    top: int
    side: int

    @classmethod
    def fitted(cls, lattice: Lattice, area: Box) -> "Board":
        """As large as the area allows, in its middle."""
        x0, y0, x1, y1 = area
        side = min((x1 - x0) // lattice.columns, (y1 - y0) // lattice.rows) // 2 * 2
        left, top = (x0 + x1 - side * lattice.columns) // 2, (y0 + y1 - side * lattice.rows) // 2
        return cls(lattice, left, top, side)

    @property
    def outline(self) -> Box:
        lattice, left, top, side = self
        return left, top, left + side * lattice.columns, top + side * lattice.rows

    def box(self, cell: Cell) -> Box:
        lattice, left, top, side = self
        row, column = lattice.places[cell]
        x, y = left + column * side, top + row * side
        return x - side, y - side, x, y

    def entity(self, cell: Cell, kind: str) -> Entity:
        row, column = self.lattice.places[cell]
        return Entity(self.lattice.ids[cell], kind, self.box(cell), {"row": row, "column": column})

    def rule(self, canvas: Canvas, colour: Colour) -> None:
        """Lines 2 px wide along every side of every cell."""
        left, top, right, bottom = self.outline
        for x in range(left, right + 1, self.side):
            canvas.rect((x - 1, top - 1, x + 1, bottom + 1), colour)
        for y in range(top, bottom + 1, self.side):
            canvas.rect((left, y - 1, right, y + 1), colour)

    def render_map(self) -> Fields:
        return {"board_bbox": self.outline, "cell_size": self.side}
