"""The names of a game board's squares: a column's letter and then a row's number, as in C4."""

from collections.abc import Iterable

from ..core.words import listing
from .grid_cells import Cell, Lattice


def column_letter(column: int) -> str:
    return chr(ord("A") + column - 1)


def square_name(lattice: Lattice, cell: Cell) -> str:
    row, column = lattice.places[cell]
    return f"{column_letter(column)}{row}"


def square_names(lattice: Lattice, cells: Iterable[Cell]) -> str:
    """Such as "A1, C4 and B2"."""
    return listing(square_name(lattice, cell) for cell in cells)


def square_called(lattice: Lattice, name: str) -> Cell:
    return lattice.cell(int(name[1:]), ord(name[0]) - ord("A") + 1)


def quarter_of(lattice: Lattice, name: str) -> int:
    """The quarter of the board that holds a square, from 0 to 3 in reading order."""
    row, column = lattice.places[square_called(lattice, name)]
    return 2 * (2 * row > lattice.rows) + (2 * column > lattice.columns)


def board_in_words(lattice: Lattice) -> str:
    return (
        f"A board with columns A to {column_letter(lattice.columns)} from left to right, and rows "
        f"1 to {lattice.rows} from top to bottom."
    )
