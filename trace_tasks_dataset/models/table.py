"""Named series of values over named categories, as any chart or printed table shows them."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import pairwise, product
from typing import Any, ClassVar, Literal, NamedTuple, Self

from ..core.rng import Rng
from ..core.types import Edit
from .base import Model
from .table_names import Names

Rows = tuple[tuple[int, ...], ...]
"""Values by series, then by category."""
Reading = Literal["values", "shares", "order"]
"""What a drawing lets one read: each value, its share of a total, or which of two is greater."""

_MOVES = 4
_MOVES_IN_SCALE = 18


def cell_id(series: int, place: int) -> str:
    return f"series_{series}_at_{place}"


class Scale(NamedTuple):
    step: int
    """Between labelled ticks."""
    intervals: int
    start: int = 0
    parts: int = 1
    """Into which minor grid lines divide a step."""

    @property
    def span(self) -> int:
        return self.step * self.intervals

    @property
    def top(self) -> int:
        return self.start + self.span

    @property
    def ticks(self) -> range:
        return range(self.start, self.top + 1, self.step)

    @property
    def lines(self) -> range:
        """The values of all grid lines, major and minor."""
        return range(self.start, self.top + 1, self.step // self.parts)


class Cell(NamedTuple):
    series: int
    place: int
    value: int

    def id(self) -> str:
        return cell_id(self.series, self.place)


@dataclass(frozen=True)
class Table(Model):
    in_sequence: ClassVar[bool] = False
    """Whether the drawing gives the order of the categories a meaning."""

    names: Names
    scale: Scale
    rows: Rows
    allowed: range
    """The values that the drawing can show."""
    margin: int
    """The least difference between two values that the drawing makes plain."""

    def shows(self, reading: Reading) -> bool:
        return True

    def read(self, reading: Reading) -> list[Cell]:
        """Every cell, for a question that needs this of the drawing."""
        if not self.shows(reading):
            raise TypeError(f"This {type(self).__name__} does not show {reading}.")
        return self._cells

    @cached_property
    def _cells(self) -> list[Cell]:
        return [Cell(s, p, v) for s, row in enumerate(self.rows) for p, v in enumerate(row)]

    def series_named(self, name: str | None) -> int:
        """A lone series needs no name."""
        return 0 if name is None else self.names.series.index(name)

    def is_clear(self) -> bool:
        """Whether the drawing can show these allowed values together."""
        return True

    def content(self) -> object:
        """In thousandths of a step, so that the same picture in other units agrees."""
        step, _, start, _ = self.scale
        rows = [tuple((value - start) * 1000 // step for value in row) for row in self.rows]
        if self.in_sequence:
            return tuple(sorted(rows))
        return tuple(sorted(zip(*sorted(rows, key=sorted), strict=True)))

    def edits(self, rng: Rng, *named: str | None) -> Iterator[Edit[Self]]:
        """One value moves, the shortest moves first; failing that, two neighbours trade values.

        With `named` series, only their values change.
        """
        rows = dict.fromkeys(map(self.series_named, named or self.names.series))
        cells = list(product(rows, range(len(self.names.categories))))
        return (edit for edit in self._edits(rng, cells) if edit.scene.is_clear())

    def _edits(self, rng: Rng, cells: Sequence[tuple[int, int]]) -> Iterator[Edit[Self]]:
        stride = self.allowed.step * max(1, round(len(self.allowed) / _MOVES_IN_SCALE))
        for distance in range(stride, stride * _MOVES + 1, stride):
            for (series, place), move in rng.shuffled(product(cells, (-distance, distance))):
                old = self.rows[series][place]
                if old + move in self.allowed:
                    details = {"entity": cell_id(series, place), "from": old, "to": old + move}
                    yield Edit(self._with(series, place, old + move), "change_value", details)
        for series, place in rng.shuffled(cell for cell in cells if cell[1]):
            before, after = self.rows[series][place - 1 : place + 1]
            pair = {"entities": [cell_id(series, place - 1), cell_id(series, place)]}
            if before != after:
                yield Edit(self._with(series, place - 1, after, before), "swap_values", pair)

    def _with(self, series: int, place: int, *values: int) -> Self:
        rows = list(self.rows)
        rows[series] = (*rows[series][:place], *values, *rows[series][place + len(values) :])
        return replace(self, rows=tuple(rows))

    def tallies(self) -> Mapping[str, float]:
        step, intervals, _, _ = self.scale
        sizes = {"series": len(self.rows), "categories": len(self.names.categories)}
        scale = {"step": step, "intervals": intervals, "top value": self.scale.top}
        return sizes | scale | _outline(self.rows, self.scale)

    def local(self, operand: Any) -> Mapping[str, float]:
        """For a category, where it is. For a series, its outline and how it stands to the rest."""
        if operand in self.names.categories:
            return {"place": self.names.categories.index(operand)}
        if operand not in self.names.series:
            return {}
        series, columns = self.series_named(operand), list(zip(*self.rows, strict=True))
        own, rows = self.rows[series], range(len(self.rows))
        middles = [sum(min(c) < c[row] < max(c) for c in columns) for row in rows]
        return _outline([own], self.scale) | {
            "place": series,
            "share of the ink": sum(own) / sum(map(sum, columns)),
            "has the greatest value": max(own) == max(map(max, columns)),
            "times lowest": sum(column[series] == min(column) for column in columns),
            # Not the count itself: with the times lowest, that is every comparison made.
            "series more often in the middle": sum(n > middles[series] for n in middles),
        }


def _outline(rows: Sequence[Sequence[int]], scale: Scale) -> dict[str, float]:
    span = scale.span
    shares = [(value - scale.start) / span for row in rows for value in row]
    moves = [abs(after - before) / span for row in rows for before, after in pairwise(row)]
    means = {"mean": sum(shares) / len(shares), "jaggedness": sum(moves) / len(moves)}
    return {"lowest": min(shares), "highest": max(shares), **means}
