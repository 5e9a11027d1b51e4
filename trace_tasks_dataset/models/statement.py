"""A table as a report prints it: two levels of header, and perhaps subtotals, notes or a key."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, NamedTuple, Self

from ..core.rng import Rng
from ..core.types import Edit
from .base import Model

Column = tuple[str, str]
"""A period and a series."""


class Cell(NamedTuple):
    row: int
    place: int
    """Of its column."""
    value: int

    def id(self) -> str:
        return f"cell_{self.row}_{self.place}"


class Section(NamedTuple):
    name: str
    rows: range
    subtotals: tuple[int, ...]
    """As they are printed."""


class Note(NamedTuple):
    mark: str
    row: int
    place: int
    wording: str
    """With a slot for the amount, if it has one."""
    amount: int = 0
    sign: int = 0
    """Of the correction. With 0, any amount is the right value itself."""

    @property
    def text(self) -> str:
        return self.wording.format(f"{self.amount:,}")

    def corrected(self, value: int) -> int:
        return value + self.sign * self.amount if self.sign else self.amount or value


class Tags(NamedTuple):
    """A column of words beside the rows' names."""

    label: str
    values: tuple[str, ...]


class Directory(NamedTuple):
    """A second table, which gives a person for each tag."""

    role: str
    people: tuple[tuple[str, str], ...]


@dataclass(frozen=True)
class Statement(Model):
    title: str
    unit: str
    row_label: str
    names: tuple[str, ...]
    columns: tuple[Column, ...]
    """In order. Neighbours share a period, or else a series, as their upper header."""
    values: tuple[tuple[int | None, ...], ...]
    """By row. None is a value that is not available."""
    typical: int
    """The usual size of a value."""
    signed: bool = False
    tags: Tags | None = None
    sections: tuple[Section, ...] = ()
    notes: tuple[Note, ...] = ()
    directory: Directory | None = None

    @cached_property
    def periods(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(period for period, _ in self.columns))

    @cached_property
    def series(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(series for _, series in self.columns))

    @property
    def headers(self) -> list[tuple[str, str]]:
        """The upper and the lower one of each column."""
        by_period = self.columns[0][0] == self.columns[1][0]
        return [(a, b) if by_period else (b, a) for a, b in self.columns]

    @property
    def has_blanks(self) -> bool:
        return any(None in row for row in self.values)

    @property
    def signs_fit(self) -> bool:
        """Whether only a signed table has a subtotal that is not positive."""
        return self.signed or all(min(section.subtotals) > 0 for section in self.sections)

    def under(self, column: Column) -> Sequence[Cell]:
        """Those that hold a number."""
        return self._cells[column]

    @cached_property
    def _cells(self) -> dict[Column, list[Cell]]:
        columns = enumerate(zip(*self.values, strict=True))
        return {
            self.columns[place]: [Cell(row, place, v) for row, v in enumerate(own) if v is not None]
            for place, own in columns
        }

    def tag(self, row: int) -> str:
        return self.tags.values[row] if self.tags else ""

    def true_subtotal(self, section: Section, place: int) -> int:
        return sum(self.values[row][place] or 0 for row in section.rows)

    def content(self) -> object:
        return tuple(tuple("" if value is None else value for value in row) for row in self.values)

    def edits(self, rng: Rng) -> Iterator[Edit[Self]]:
        """One value changes, and its subtotal with it. Those with a note stay as they are."""
        noted = {(note.row, note.place) for note in self.notes}
        cells = [cell for column in self.columns for cell in self.under(column)]
        for cell in rng.shuffled(cells * 2):
            row, place, old = cell
            change = round(self.typical * rng.uniform(0.1, 1)) * rng.choice((-1, 1))
            if (row, place) in noted or (old + change < 1 and not self.signed):
                continue
            values = [*self.values[:row], _added(self.values[row], place, change)]
            sections = tuple(
                one._replace(subtotals=_added(one.subtotals, place, change * (row in one.rows)))
                for one in self.sections
            )
            edited = replace(self, values=(*values, *self.values[row + 1 :]), sections=sections)
            if edited.signs_fit:
                yield Edit(edited, "change_value", {"cell": cell.id()})

    def tallies(self) -> Mapping[str, float]:
        sizes = {"rows": len(self.names), "columns": len(self.columns), "typical": self.typical}
        return sizes | {"notes": len(self.notes), "blanks": sum(r.count(None) for r in self.values)}

    def local(self, operand: Any) -> Mapping[str, float]:
        """Of a column or a tag."""
        if operand in self.columns:
            place = self.columns.index(operand)
            return {"place": place, "notes": sum(note.place == place for note in self.notes)}
        count = self.tags.values.count(operand) if self.tags else 0
        return {"rows": count} if count else {}


def _added(values: tuple[Any, ...], place: int, change: int) -> tuple[Any, ...]:
    return (*values[:place], values[place] + change, *values[place + 1 :])
