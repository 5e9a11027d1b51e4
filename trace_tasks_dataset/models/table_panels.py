"""Lettered tables with the same series and periods, each on a scale of its own."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import product
from typing import Any, NamedTuple, Self

from ..core.errors import require
from ..core.knobs import letters
from ..core.rng import Rng
from ..core.types import Edit
from .base import Model
from .table import Rows, Scale, cell_id
from .table_names import Names

LINES, BARS, DOTS = "lines", "bars", "dots"
LETTERS = letters(9)

_LONGEST_MOVE = 6  # in grid lines


class Panel(NamedTuple):
    title: str
    form: str
    scale: Scale
    rows: Rows
    """That of a series which it does not show is empty. No two series are equal in a period."""

    def height(self, value: int) -> float:
        """As a share of the axis."""
        return (value - self.scale.start) / self.scale.span

    def free(self, place: int) -> list[int]:
        """The values to which a series could move in a period."""
        taken = [row[place] for row in self.rows if row]
        return [value for value in self.scale.lines[1:] if value not in taken]


class Mark(NamedTuple):
    panel: int
    series: int
    place: int
    value: int

    def id(self) -> str:
        return f"panel_{self.letter}_{cell_id(self.series, self.place)}"

    @property
    def letter(self) -> str:
        return LETTERS[self.panel]


@dataclass(frozen=True)
class Panels(Model):
    names: Names
    panels: tuple[Panel, ...]

    @property
    def letters(self) -> tuple[str, ...]:
        return LETTERS[: len(self.panels)]

    def course(self, panel: int, series: int) -> list[Mark]:
        row = self.panels[panel].rows[series]
        return [Mark(panel, series, place, value) for place, value in enumerate(row)]

    def courses(self, name: str) -> list[list[Mark]]:
        """Of a series, in each panel that shows it."""
        series = self.names.series.index(name)
        return list(filter(None, (self.course(p, series) for p in range(len(self.panels)))))

    @cached_property
    def marks(self) -> list[Mark]:
        cells = product(range(len(self.panels)), range(len(self.names.series)))
        return [mark for panel, series in cells for mark in self.course(panel, series)]

    def traded(self, first: str, second: str) -> Self:
        """With two panels in each other's place."""
        panels, one, other = list(self.panels), LETTERS.index(first), LETTERS.index(second)
        panels[one], panels[other] = panels[other], panels[one]
        return replace(self, panels=tuple(panels))

    def moved(self, mark: Mark, value: int) -> Self:
        panels, rows = list(self.panels), list(self.panels[mark.panel].rows)
        row = rows[mark.series]
        rows[mark.series] = (*row[: mark.place], value, *row[mark.place + 1 :])
        panels[mark.panel] = panels[mark.panel]._replace(rows=tuple(rows))
        return replace(self, panels=tuple(panels))

    def with_step_reversed(self, rng: Rng, panel: int, series: int, place: int) -> Self:
        """One end of the step from `place` to the next moves just past the other."""
        ends = self.course(panel, series)[place : place + 2]
        moves = [
            (mark, value)
            for mark, other in (ends, ends[::-1])
            for value in self.panels[panel].free(mark.place)
            if (value - other.value) * (mark.value - other.value) < 0
        ]
        require(moves, "the step has no room to reverse")
        return self.moved(*min(rng.shuffled(moves), key=lambda move: abs(move[1] - move[0].value)))

    def content(self) -> object:
        """In grid lines, whatever the order of the panels and of the series."""
        grids = ((panel.scale.lines.index, panel.rows) for panel in self.panels)
        return tuple(sorted(tuple(sorted(tuple(map(of, r)) for r in rows)) for of, rows in grids))

    def edits(
        self, rng: Rng, wanted: Callable[[Mark], bool] = lambda mark: True
    ) -> Iterator[Edit[Self]]:
        """One `wanted` mark moves, the shortest moves first."""
        marks = list(filter(wanted, self.marks))
        for distance in range(1, _LONGEST_MOVE + 1):
            for mark, lines in rng.shuffled(product(marks, (-distance, distance))):
                panel = self.panels[mark.panel]
                if (value := mark.value + lines * panel.scale.lines.step) in panel.free(mark.place):
                    details = {"entity": mark.id(), "from": mark.value, "to": value}
                    yield Edit(self.moved(mark, value), "change_value", details)

    def tallies(self) -> Mapping[str, float]:
        tops = [panel.scale.top for panel in self.panels]
        shown = [sum(bool(p.rows[s]) for p in self.panels) for s in range(len(self.names.series))]
        return {
            "series": len(shown),
            "periods": len(self.names.categories),
            "highest axis": max(tops),
            "panel with the highest axis": tops.index(max(tops)),
            "series most often absent": shown.index(min(shown)),
            "absences": len(tops) * len(shown) - sum(shown),
        }

    def local(self, operand: Any) -> Mapping[str, float]:
        """For a panel, its place and axis. For a series, how high its ink stands."""
        if operand in self.letters:
            place = LETTERS.index(operand)
            return {"place": place, "top": self.panels[place].scale.top}
        if operand not in self.names.series:
            return {}
        courses = self.courses(operand)
        ink = [(self.panels[m.panel].height(m.value), m.panel) for one in courses for m in one]
        return {
            "place": self.names.series.index(operand),
            "panels": len(courses),
            "mean height": sum(height for height, _ in ink) / len(ink),
            "panel with the tallest ink": max(ink)[1],
        }
