"""Rectangles of square cells: their neighbours, flood fill and symmetries.

A cell is a number that grows in reading order. A set of cells is an integer with those bits set,
so that a flood advances on every front in a few shifts.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cache

from ..core.rng import Rng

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
    left = within
    while source:
        left &= ~source
        source = spread(source) & left
    return within ^ left


def least_form(lines: Sequence[str]) -> tuple[str, ...]:
    """The same for a block of text however it is turned or mirrored."""
    forms = [lines, [*map("".join, zip(*lines, strict=True))]]
    forms += [[line[::-1] for line in form] for form in forms]
    return min(tuple(form[::way]) for form in forms for way in (1, -1))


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

    def named(self, cells: Cells) -> Iterator[str]:
        return (self.ids[cell] for cell in members(cells))

    def lines(self, cells: Cells) -> list[str]:
        """A row a line, with 1 for these cells and 0 for the others."""
        bits = f"{cells:0{self.rows * self.stride}b}"[::-1]
        return [bits[start : start + self.columns] for start in range(0, len(bits), self.stride)]

    def in_words(self, cell: Cell) -> str:
        return "row {}, column {}".format(*self.places[cell])


@cache
def lattice_of(rows: int, columns: int) -> Lattice:
    return Lattice(rows, columns)
