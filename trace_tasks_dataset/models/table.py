"""Named series of values over named categories, as any chart or printed table shows them."""

import math
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import pairwise, product
from typing import Any, ClassVar, Literal, NamedTuple, Self

from ..core.rng import Rng
from ..core.types import Edit
from .base import Model
from .table_names import Names

Heights = tuple[tuple[int, ...], ...]
"""By series, then by category: from 1 to the scale's number of intervals."""
Reading = Literal["values", "shares", "order"]
"""What a drawing lets one read: each value, its share of a total, or which of two is greater."""

_LONGEST_MOVE = 4


def cell_id(series: int, place: int) -> str:
    return f"series_{series}_at_{place}"


class Scale(NamedTuple):
    """A height is a whole number of steps above the start."""

    step: int
    intervals: int
    start: int = 0

    def value(self, height: int) -> int:
        return self.start + height * self.step


class Cell(NamedTuple):
    series: int
    place: int
    height: int

    def id(self) -> str:
        return cell_id(self.series, self.place)


@dataclass(frozen=True)
class Table(Model):
    shows: ClassVar[tuple[Reading, ...]]
    in_sequence: ClassVar[bool] = False
    """Whether the drawing gives the order of the categories a meaning."""

    names: Names
    scale: Scale
    heights: Heights

    def read(self, reading: Reading) -> list[Cell]:
        """Every cell, for a question that needs this of the drawing."""
        if reading not in self.shows:
            raise TypeError(f"A {type(self).__name__} does not show {reading}.")
        return self._cells

    @cached_property
    def _cells(self) -> list[Cell]:
        return [Cell(s, p, h) for s, row in enumerate(self.heights) for p, h in enumerate(row)]

    def values(self, series: int) -> list[int]:
        return [self.scale.value(height) for height in self.heights[series]]

    def series_named(self, name: str | None) -> int:
        """A lone series needs no name."""
        return 0 if name is None else self.names.series.index(name)

    def content(self) -> object:
        if self.in_sequence:
            return tuple(sorted(self.heights))
        return tuple(sorted(zip(*sorted(self.heights, key=sorted), strict=True)))

    def edits(self, rng: Rng, *named: str | None) -> Iterator[Edit[Self]]:
        """One value moves, the shortest moves first; failing that, two neighbours trade values.

        With `named` series, only their values change.
        """
        rows = dict.fromkeys(map(self.series_named, named or self.names.series))
        cells = list(product(rows, range(len(self.names.categories))))
        for distance in range(1, _LONGEST_MOVE + 1):
            for (series, place), move in rng.shuffled(product(cells, (-distance, distance))):
                old = self.heights[series][place]
                if 1 <= old + move <= self.scale.intervals:
                    values = {"from": self.scale.value(old), "to": self.scale.value(old + move)}
                    details = {"entity": cell_id(series, place), **values}
                    yield Edit(self._with(series, place, old + move), "change_value", details)
        for series, place in rng.shuffled(cell for cell in cells if cell[1]):
            before, after = self.heights[series][place - 1 : place + 1]
            pair = {"entities": [cell_id(series, place - 1), cell_id(series, place)]}
            if before != after:
                yield Edit(self._with(series, place - 1, after, before), "swap_values", pair)

    def _with(self, series: int, place: int, *heights: int) -> Self:
        rows = list(self.heights)
        rows[series] = (*rows[series][:place], *heights, *rows[series][place + len(heights) :])
        return replace(self, heights=tuple(rows))

    def tallies(self) -> Mapping[str, float]:
        step, top, _ = self.scale
        sizes = {"series": len(self.heights), "categories": len(self.names.categories)}
        scale = {"step": step, "intervals": top, "top value": self.scale.value(top)}
        return sizes | scale | _outline(self.heights, top)

    def local(self, operand: Any) -> Mapping[str, float]:
        """For a category, where it is. For a series, its outline and how it stands to the rest."""
        if operand in self.names.categories:
            return {"place": self.names.categories.index(operand)}
        if operand not in self.names.series:
            return {}
        series, columns = self.series_named(operand), list(zip(*self.heights, strict=True))
        own, rows = self.heights[series], range(len(self.heights))
        middles = [sum(min(c) < c[row] < max(c) for c in columns) for row in rows]
        return _outline([own], self.scale.intervals) | {
            "place": series,
            "share of the ink": sum(own) / sum(map(sum, columns)),
            "has the greatest value": max(own) == max(map(max, columns)),
            "times lowest": sum(column[series] == min(column) for column in columns),
            # Not the count itself: with the times lowest, that is every comparison made.
            "series more often in the middle": sum(n > middles[series] for n in middles),
        }


def _outline(rows: Sequence[Sequence[int]], top: int) -> dict[str, float]:
    shares = [height / top for row in rows for height in row]
    moves = [abs(after - before) / top for row in rows for before, after in pairwise(row)]
    means = {"mean": sum(shares) / len(shares), "jaggedness": sum(moves) / len(moves)}
    return {"lowest": min(shares), "highest": max(shares), **means}


def natural_heights(rng: Rng, names: Names, top: int, together: float = 1.0) -> Heights:
    """Series of differing strength, with noise of their own and ups and downs in common.

    Over time they also have trends, and noise that lingers or rebounds. The larger `together`, the
    more the common part outweighs the rest, and so the closer the series run.
    """
    draw, count = rng.random, len(names.categories)
    drift = names.timed * 6 * draw() ** 2 / count

    def wander(level: float, size: float, memory: float) -> list[float]:
        trend, noise, row = drift * (draw() - 0.5), draw() - draw(), []
        for place in range(count):
            noise = memory * noise + draw() - draw()
            row.append(level + size * (noise + trend * (place - count / 2)))
        return row

    common = wander(0, together * rng.uniform(0.3, 1), 0.6 * names.timed)
    memory = math.cos(rng.uniform(0.3, 3)) if names.timed else 0
    spread = 4 * draw() ** 3
    own = [wander(spread * (draw() - 0.5), 1, memory) for _ in names.series]
    rows = [[a + b for a, b in zip(common, row, strict=True)] for row in own]
    least, most = min(map(min, rows)), max(map(max, rows))
    low, high = 0.5 + 0.45 * top * draw() ** 2, top + 0.49 - 0.35 * top * draw() ** 2
    skew = 2 ** (1.5 * (draw() - draw()))
    return tuple(
        tuple(int(0.5 + low + (high - low) * ((x - least) / (most - least)) ** skew) for x in row)
        for row in rows
    )


def unequal_in_each_series(rng: Rng, heights: Heights, top: int) -> Heights:
    """The same order, with ties broken and each height at least a step above the one below."""

    def spaced(row: Sequence[int]) -> tuple[int, ...]:
        order = sorted(rng.shuffled(range(len(row))), key=row.__getitem__)
        slack = (top - len(row)) / (top - 1)
        return tuple(1 + order.index(p) + round((h - 1) * slack) for p, h in enumerate(row))

    return tuple(map(spaced, heights))


def one_leader_in_each_category(rng: Rng, heights: Heights) -> Heights:
    """Of those that tie for the lead, one keeps it by a step."""
    columns = []
    for column in zip(*heights, strict=True):
        leader = rng.choice([series for series, h in enumerate(column) if h == max(column)])
        lead = max(2, column[leader])
        columns.append([lead if s == leader else min(h, lead - 1) for s, h in enumerate(column)])
    return tuple(zip(*columns, strict=True))
