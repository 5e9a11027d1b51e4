"""Measuring instruments: a bench of gauges, a meter with ranges, a ruler, and a row of dials."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from fractions import Fraction
from typing import Any, NamedTuple, Self

from ..core.rng import Rng
from ..core.types import Edit
from .base import Model
from .scale import Scale, decimal

_NUDGES = (-7, -5, -4, -3, -2, -1, 1, 2, 3, 4, 5, 7)
"""In divisions."""


class Band(NamedTuple):
    """The safe readings, as ticks. Both ends are safe."""

    low: int
    high: int
    as_tolerance: bool
    """Whether it is printed as its middle, give or take so much."""


class Gauge(NamedTuple):
    label: str
    form: str
    unit: str
    scale: Scale
    """As it is printed."""
    tick: int
    multiplier: int = 1
    reversed: bool = False
    """Whether its numbers rise against the usual way for its form."""
    band: Band | None = None
    worth: int = 1
    """Of its unit, in the smallest unit on the bench."""

    @property
    def id(self) -> str:
        return f"instrument_{self.label}"

    @property
    def indicator(self) -> str:
        return f"indicator_{self.label}"

    @property
    def reading(self) -> Fraction:
        return self.value(self.tick)

    def value(self, tick: int) -> Fraction:
        value = self.scale.value(tick)
        return value * self.multiplier if self.multiplier > 1 else value

    @property
    def is_safe(self) -> bool:
        return not self.band or self.band.low <= self.tick <= self.band.high

    @property
    def is_legal(self) -> bool:
        """Neither at an end of its scale nor on a limit."""
        return 0 < self.tick < self.scale.divisions and self.tick not in (self.band or ())[:2]

    @property
    def plate(self) -> str:
        if not self.band:
            return ""
        low, high = self.value(self.band.low), self.value(self.band.high)
        if self.band.as_tolerance:
            return f"Safe: {decimal((low + high) / 2)} +/- {decimal((high - low) / 2)} {self.unit}"
        return f"Safe: {decimal(low)} to {decimal(high)} {self.unit}"


@dataclass(frozen=True)
class Gauges(Model):
    gauges: tuple[Gauge, ...]

    @property
    def labels(self) -> list[str]:
        return [gauge.label for gauge in self.gauges]

    def named(self, label: str) -> Gauge:
        return self.gauges[self.labels.index(label)]

    def content(self) -> object:
        return tuple(sorted((*g.scale.content(), g.tick, (g.band or ())[:2]) for g in self.gauges))

    def edits(self, rng: Rng) -> Iterator[Edit[Self]]:
        for gauge, by in rng.shuffled((gauge, by) for gauge in self.gauges for by in _NUDGES):
            if (moved := gauge._replace(tick=gauge.tick + by)).is_legal:
                gauges = tuple(moved if other is gauge else other for other in self.gauges)
                details = {"indicator": gauge.indicator, "divisions": by}
                yield Edit(replace(self, gauges=gauges), "move_indicator", details)

    def tallies(self) -> dict[str, float]:
        bands = [(g.band.high - g.band.low) / g.scale.divisions for g in self.gauges if g.band]
        return {
            "instruments": len(self.gauges),
            "divisions": sum(gauge.scale.divisions for gauge in self.gauges),
            "safe share": sum(bands),
            "near an end": sum(not 0.2 < g.tick / g.scale.divisions < 0.8 for g in self.gauges),
        }

    def local(self, operand: Any) -> dict[str, float]:
        if operand not in self.labels:
            return {}
        gauge = self.named(operand)
        place, top = self.labels.index(operand), gauge.value(gauge.scale.divisions) * gauge.worth
        return {"place": place, "top": float(top), "parts": gauge.scale.parts, gauge.form: 1}


class Range(NamedTuple):
    """A setting of a meter's knob: what the whole scale then stands for."""

    size: Fraction
    unit: str
    row: int
    """The row of numbers that ends in the same digits."""
    worth: Fraction = Fraction(1)
    """Of its unit, in the meter's."""

    @property
    def text(self) -> str:
        return f"{decimal(self.size)} {self.unit}"


@dataclass(frozen=True)
class RangedMeter(Model):
    unit: str
    rows: tuple[Scale, ...]
    """Numberings of the same ticks, from the innermost."""
    ranges: tuple[Range, ...]
    selected: int
    tick: int

    @property
    def divisions(self) -> int:
        return self.rows[0].divisions

    def content(self) -> object:
        sizes = tuple(str(one.size * one.worth) for one in self.ranges)
        return tuple(row.content() for row in self.rows), sizes, self.selected, self.tick

    def edits(self, rng: Rng) -> Iterator[Edit[Self]]:
        turns = [
            Edit(replace(self, selected=place), "turn_knob", {"range": other.text})
            for place, other in enumerate(self.ranges)
            if place != self.selected
        ]
        moves = [
            Edit(replace(self, tick=self.tick + by), "move_indicator", {"divisions": by})
            for by in _NUDGES
            if 0 < self.tick + by < self.divisions
        ]
        return iter(rng.shuffled(turns + moves))

    def tallies(self) -> dict[str, float]:
        return {"ranges": len(self.ranges), "selected": self.selected, "divisions": self.divisions}


class Item(NamedTuple):
    """A thing that lies along a ruler, from one tick to a higher."""

    name: str
    start: int
    end: int

    @property
    def ends(self) -> list[str]:
        return [f"{self.name}_low_end", f"{self.name}_high_end"]


@dataclass(frozen=True)
class RuledItems(Model):
    unit: str
    scale: Scale
    items: tuple[Item, ...]
    reversed: bool = False
    """Whether the numbers rise to the left."""

    @property
    def names(self) -> list[str]:
        return [item.name for item in self.items]

    @property
    def is_legal(self) -> bool:
        """No end is at the ruler's own, or within a division of another."""
        ends = sorted(tick for item in self.items for tick in (item.start, item.end))
        apart = all(ends[k] - ends[k - 1] > 1 for k in range(1, len(ends)))
        long = all(5 * (item.end - item.start) >= self.scale.divisions for item in self.items)
        return apart and long and ends[0] > 0 and ends[-1] < self.scale.divisions

    def content(self) -> object:
        return self.scale.content(), tuple(sorted((item.start, item.end) for item in self.items))

    def edits(self, rng: Rng) -> Iterator[Edit[Self]]:
        moves = ((item, end, by) for item in self.items for end in (0, 1) for by in _NUDGES)
        for item, end, by in rng.shuffled(moves):
            moved = Item(item.name, item.start + by * (1 - end), item.end + by * end)
            edited = replace(self, items=tuple(moved if one is item else one for one in self.items))
            if edited.is_legal:
                yield Edit(edited, "move_end", {"end": item.ends[end], "divisions": by})

    def tallies(self) -> dict[str, float]:
        return {"items": len(self.items), "divisions": self.scale.divisions}

    def local(self, operand: Any) -> dict[str, float]:
        return {"place": self.names.index(operand)} if operand in self.names else {}


@dataclass(frozen=True)
class DialRow(Model):
    """Geared dials, each of which goes round once while the one on its left moves by a digit."""

    title: str
    unit: str
    count: int
    clockwise: tuple[bool, ...]
    """For each dial, from the left."""
    numbered_every: int = 1

    def place_value(self, dial: int) -> int:
        return int(10 ** (len(self.clockwise) - 1 - dial))

    def position(self, dial: int) -> Fraction:
        """From 0 up to 10."""
        return Fraction(self.count, self.place_value(dial)) % 10

    def content(self) -> object:
        return self.count, self.clockwise

    def edits(self, rng: Rng) -> Iterator[Edit[Self]]:
        dials = range(len(self.clockwise))
        for by in rng.shuffled(n * self.place_value(d) for d in dials for n in (-2, -1, 1, 2)):
            if self.place_value(0) <= self.count + by < 10 * self.place_value(0):
                yield Edit(replace(self, count=self.count + by), "advance", {"by": by})

    def tallies(self) -> dict[str, float]:
        return {"dials": len(self.clockwise), "clockwise": sum(self.clockwise)}
