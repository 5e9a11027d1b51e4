"""Measures a table's text, and finds the smallest figure that holds it."""

from collections.abc import Iterable
from itertools import accumulate
from typing import NamedTuple

from ...core.rng import Rng
from ...draw.canvas import side_for
from ...draw.text import widest
from ...models.statement import Statement
from ..base import Style

PAD = 12
"""Between a cell's text and its side."""
NOTE_PITCH = 25
NOTES_ABREAST = 2
LETTER_STRIP, NUMBER_STRIP = 28, 40
"""A spreadsheet's column letters and row numbers."""
_MARGIN, _TITLE, _GAP = 30, 68, 36
_LEAST_PITCH, _MOST_PITCH = 30, 42


class Layout(NamedTuple):
    size: tuple[int, int]
    text_size: int
    title: str
    title_top: int
    top: int
    """Of the upper header."""
    pitch: int
    edges: tuple[int, ...]
    """Of the names, the tags if there are any, and each column of numbers."""
    side_edges: tuple[int, ...]
    """Of the second table's two columns."""
    gutter: int
    """To the right of a column's digits, for a closing bracket and a note's mark."""


def printed(value: int | None) -> str:
    if value is None:
        return "n/a"
    return f"({-value:,})" if value < 0 else f"{value:,}"


def keys_of(table: Statement) -> list[str]:
    """The lines that explain the table's conventions."""
    brackets, blanks = "Parentheses show negative values.", "n/a: not available."
    return [brackets] * table.signed + [blanks] * table.has_blanks


def line_count(table: Statement) -> int:
    return 2 + len(table.names) + 2 * len(table.sections)


def arranged(table: Statement, rng: Rng, style: Style) -> Layout:
    size, bold = style["text_size"], style.pen.face._replace(bold=True)
    is_sheet = style["table_style"] == "spreadsheet"
    title = rng.choice((f"Table {rng.between(1, 12)}. ", f"Exhibit {rng.between(1, 9)}: ", ""))
    title = title * (not is_sheet) + table.title

    def room(texts: Iterable[str]) -> int:
        return widest(texts, size, bold) + 2 * PAD

    # With a digit to spare, which a twin may need.
    largest = max(abs(value or 0) for row in table.values for value in row)
    number = printed(-10 * largest if table.signed else 10 * largest)
    gutter = 9 * table.signed + 36 * bool(table.notes)
    uppers, lowers = zip(*table.headers, strict=True)
    span = uppers.count(uppers[0])
    column = max(room((*lowers, number)) + gutter, (room(uppers) + PAD) // span)
    stub = (table.row_label, "Subtotal", *table.names, *(one.name for one in table.sections))
    widths = [room(stub) + PAD * bool(table.sections)]
    widths += [room((table.tags.label, *table.tags.values))] if table.tags else []
    widths += [column] * len(table.columns)
    side = []
    if table.directory:
        side = [widths[1], room((table.directory.role, *dict(table.directory.people).values()))]
    strip = NUMBER_STRIP * is_sheet
    beside = strip + sum(side) + _GAP * bool(side)
    least = max(sum(widths) + beside, widest([title], 20, bold) + 8, 600)
    width = side_for(least + 2 * _MARGIN)
    spare = (width - 2 * _MARGIN - beside - sum(widths)) // len(widths)
    widths = [one + min(spare, 40) for one in widths]
    left = (width - max(least, sum(widths) + beside)) // 2 + strip
    edges = tuple(accumulate(widths, initial=left))

    foot_lines = -(-len(table.notes) // NOTES_ABREAST) + bool(keys_of(table))
    fixed = _TITLE + LETTER_STRIP * is_sheet + (foot_lines * NOTE_PITCH + 10) * bool(foot_lines)
    lines = line_count(table)
    height = side_for(2 * _MARGIN + fixed + lines * (_LEAST_PITCH + size - 16))
    pitch = min(_MOST_PITCH, (height - 2 * _MARGIN - fixed) // lines)
    title_top = (height - fixed - lines * pitch) // 2
    top = title_top + _TITLE + LETTER_STRIP * is_sheet
    side_edges = tuple(accumulate(side, initial=edges[-1] + _GAP))
    return Layout((width, height), size, title, title_top, top, pitch, edges, side_edges, gutter)
