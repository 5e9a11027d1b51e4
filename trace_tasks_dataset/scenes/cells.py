"""Rectangles of square cells: their neighbours, flood fill, and their place on the canvas.

A cell is a number that grows in reading order. A set of cells is an integer with those bits set,
so that a flood advances on every front in a few shifts.
"""

from collections.abc import Callable, Iterable, Iterator
from functools import cache
from typing import NamedTuple

from ..core.rng import Rng
from ..core.types import Box, Fields
from ..draw.canvas import Canvas
from ..draw.colour import Colour
from .base import Entity

Cell = int
Cells = int
Spread = Callable[[Cells], Cells]
"""From some cells to those one step away."""


def cells_of(cells: Iterable[Cell]) -> Cells:
    return sum(1 << cell for cell in cells)


def first(cells: Cells) -> Cell:
    return (cells & -cells).bit_length() - 1


def members(cells: Cells) -> Iterator[Cell]:
    """In reading order."""
    while cells:
        yield first(cells)
        cells &= cells - 1


def any_member(rng: Rng, cells: Cells) -> Cell:
    for _ in range(rng.below(cells.bit_count())):
        cells &= cells - 1
    return first(cells)


def waves(source: Cells, spread: Spread, within: Cells = -1) -> list[Cells]:
    """The cells at each number of steps from the source, from 0 up."""
    found = []
    while source:
        found.append(source)
        within &= ~source
        source = spread(source) & within
    return found


def flood(source: Cells, spread: Spread, within: Cells = -1) -> Cells:
    return sum(waves(source, spread, within))


class Lattice:
    """Rows and columns count from 1, at the top left. Get one from `lattice_of`."""

    def __init__(self, rows: int, columns: int) -> None:
        self.rows, self.columns = rows, columns
        self.stride = columns + 1
        """From a cell to the one below. The spare column keeps shifts from wrapping round."""
        self.places = {
            row * self.stride + column: (row + 1, column + 1)
            for row in range(rows)
            for column in range(columns)
        }
        self.everything = cells_of(self.places)
        self.neighbours = {cell: tuple(members(self.beside(1 << cell))) for cell in self.places}
        self.ids = {cell: f"cell_{row}_{column}" for cell, (row, column) in self.places.items()}

    def cell(self, row: int, column: int) -> Cell:
        return (row - 1) * self.stride + column - 1

    def beside(self, cells: Cells) -> Cells:
        """The cells that share a side with one of these."""
        near = cells << 1 | cells >> 1 | cells << self.stride | cells >> self.stride
        return near & self.everything

    def around(self, cells: Cells) -> Cells:
        """These cells, and all that share a side or a corner with one."""
        wide = cells | cells << 1 | cells >> 1
        return (wide | wide << self.stride | wide >> self.stride) & self.everything

    def blocks_apart(self, cell: Cell, other: Cell) -> int:
        """The Manhattan distance."""
        (row, column), (other_row, other_column) = self.places[cell], self.places[other]
        return abs(row - other_row) + abs(column - other_column)

    def in_words(self, cell: Cell) -> str:
        return "row {}, column {}".format(*self.places[cell])


@cache
def lattice_of(rows: int, columns: int) -> Lattice:
    return Lattice(rows, columns)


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
