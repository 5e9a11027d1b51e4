"""Curves measured at the same values of x, each point on a grid line, and some with bands."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from itertools import combinations, pairwise, product
from typing import Any, NamedTuple, Self

from ..core.rng import Rng
from ..core.types import Edit
from .base import Model
from .numeric_axis import Axis

STEEPEST = 4
"""In grid lines from one point to the next. A steeper line would graze its neighbours' markers."""


class Sample(NamedTuple):
    """One point of one curve."""

    curve: int
    place: int

    def id(self) -> str:
        return f"point_{self.curve}_{self.place}"


@dataclass(frozen=True)
class Experiment(Model):
    title: str
    x: Axis
    y: Axis
    names: tuple[str, ...]
    rows: tuple[tuple[int, ...], ...]
    """For each curve, its grid line of y at each grid line of x."""
    spreads: tuple[tuple[int, ...], ...]
    """For each curve, the grid lines that its band covers on either side. Empty for no band."""

    @property
    def banded(self) -> list[str]:
        return [name for name, spread in zip(self.names, self.spreads, strict=True) if spread]

    def along(self, curve: int) -> list[Sample]:
        return [Sample(curve, place) for place in range(len(self.x.lines))]

    def across(self, x: str) -> list[Sample]:
        place = self.x.labels.index(x)
        return [Sample(curve, place) for curve in range(len(self.names))]

    def row(self, sample: Sample) -> int:
        return self.rows[sample.curve][sample.place]

    def reading(self, sample: Sample) -> str:
        return self.y.labels[self.row(sample)]

    def band(self, curve: int) -> list[tuple[float, float]]:
        """Its lower and upper edge at each x: halfway between grid lines, or at the axis's end."""
        return [
            (max(0, row - spread - 0.5), min(self.y.last, row + spread + 0.5))
            for row, spread in zip(self.rows[curve], self.spreads[curve], strict=False)
        ]

    def arrival(self, curve: int, line: int) -> float | None:
        """The place on x at which a curve first meets a grid line that it does not start on."""
        rows, shares = self.rows[curve], self.y.shares
        way = line - rows[0]
        for place, row in enumerate(rows):
            if way * (row - line) >= 0:
                return place - (shares[row] - shares[line]) / (
                    shares[row] - shares[rows[place - 1]]
                )
        return None

    def is_clear(self) -> bool:
        steps = (abs(after - before) for rows in self.rows for before, after in pairwise(rows))
        columns = zip(*self.rows, strict=True)
        return max(steps) <= STEEPEST and all(len(set(rows)) == len(rows) for rows in columns)

    def content(self) -> object:
        return tuple(sorted(zip(self.rows, self.spreads, strict=True)))

    def edits(self, rng: Rng) -> Iterator[Edit[Self]]:
        """One point moves, and if another stood there, the two trade values."""
        moves = product(range(len(self.rows)), range(len(self.x.lines)), (-3, -2, -1, 1, 2, 3))
        for curve, place, by in rng.shuffled(moves):
            old = self.rows[curve][place]
            if not 0 < old + by < self.y.last:
                continue
            traded = {old: old + by, old + by: old}
            rows = tuple(
                (*rows[:place], traded.get(rows[place], rows[place]), *rows[place + 1 :])
                for rows in self.rows
            )
            if (edited := replace(self, rows=rows)).is_clear():
                yield Edit(edited, "move_point", {"point": Sample(curve, place).id(), "lines": by})

    def tallies(self) -> Mapping[str, float]:
        crossings = sum(
            (a < b) != (c < d)
            for pair in combinations(self.rows, 2)
            for (a, b), (c, d) in pairwise(zip(*pair, strict=True))
        )
        return {
            "curves": len(self.rows),
            "points": len(self.x.lines),
            "bands": len(self.banded),
            "grid lines": self.y.last,
            "log": self.y.is_log,
            "crossings": crossings,
            "height": max(map(max, self.rows)) - min(map(min, self.rows)),
        }

    def local(self, operand: Any) -> Mapping[str, float]:
        if operand not in self.names:
            return {}
        curve = self.names.index(operand)
        rows = self.rows[curve]
        return {"place": curve, "mean": sum(rows) / len(rows), "band": sum(self.spreads[curve])}
