"""A numeric axis, linear or logarithmic. A `place` on it counts grid lines from the least."""

import math
from dataclasses import dataclass
from decimal import Decimal
from fractions import Fraction
from functools import cache, cached_property
from typing import NamedTuple

from ..core.types import Fields
from .scale import decimal

LINEAR, ONE_TWO_FIVE, DOUBLING, DECADES = "linear", "1-2-5", "base 2", "base 10"

_TINY = Fraction(1, 10_000)


def written(value: Fraction) -> str:
    """Such as "250", "0.05" or "1e-8". The value must be a terminating decimal."""
    text = decimal(value)
    return f"{Decimal(text):e}" if 0 < value < _TINY else text


def _rounded(value: float, grain: float) -> Fraction:
    """To the greatest power of ten that is no more than `grain`."""
    unit = Fraction(10) ** math.floor(math.log10(grain) + 1e-9)
    return math.floor(value / unit + 0.5 + 1e-9) * unit


@dataclass(frozen=True)
class Axis:
    title: str
    scale: str
    lines: tuple[Fraction, ...]
    """The value at each grid line, from the least."""
    every: int
    """One grid line in so many is labelled."""
    is_reversed: bool

    @property
    def is_log(self) -> bool:
        return self.scale != LINEAR

    @property
    def last(self) -> int:
        return len(self.lines) - 1

    @cached_property
    def labels(self) -> tuple[str, ...]:
        """Each grid line's value, in words."""
        return tuple(map(written, self.lines))

    @cached_property
    def _heights(self) -> tuple[float, ...]:
        return tuple(map(math.log10 if self.is_log else float, self.lines))

    def _height(self, place: float) -> float:
        below = min(int(place), self.last - 1)
        low, high = self._heights[below : below + 2]
        return low + (high - low) * (place - below)

    def share(self, place: float) -> float:
        """How far a place is from the left end or the foot, from 0 to 1."""
        low, high = self._heights[0], self._heights[-1]
        share = (self._height(place) - low) / (high - low)
        return 1 - share if self.is_reversed else share

    @cached_property
    def shares(self) -> tuple[float, ...]:
        """That of each grid line."""
        return tuple(map(self.share, range(len(self.lines))))

    def value(self, place: float, roughly: bool = False) -> Fraction:
        """Between grid lines it is rounded: to within a pixel, or `roughly`, as an eye would."""
        if place == int(place):
            return self.lines[int(place)]
        height = self._height(place)
        if self.is_log:
            return _rounded(10**height, 10**height / (10 if roughly else 100))
        return _rounded(height, self._step / (10 if roughly else 100))

    def amount(self, places: float) -> Fraction:
        """Roughly what a distance along a linear axis is worth."""
        return _rounded(places * self._step / self.every, self._step / 10)

    @property
    def _step(self) -> float:
        return self._heights[self.every] - self._heights[0]

    def fields(self) -> Fields:
        return {
            "title": self.title,
            "log": self.is_log,
            "reversed": self.is_reversed,
            "lines": self.labels,
            "ticks": self.labels[:: self.every],
        }

    def describe(self, name: str) -> str:
        kind = ("logarithmic" if self.is_log else "linear") + " and reversed" * self.is_reversed
        ticks = ", ".join(self.labels[:: self.every])
        return f'The {name} axis, "{self.title}", is {kind}, with ticks at {ticks}.'


class Quantity(NamedTuple):
    """Something that an axis can show."""

    title: str
    scale: str
    units: str
    """Choices, between spaces: a linear axis's step, the top of `DECADES`, or else the foot."""
    sign: int = 1
    """Which way it goes as x grows."""
    ceiling: int = 0
    """Where its linear axis ends, if it does not start from nought."""


@cache
def axis_of(
    quantity: Quantity, unit: str, last: int, every: int, is_reversed: bool, skipped: int = 0
) -> Axis:
    """With grid lines 0 to `last`. A linear one starts `skipped` ticks after nought."""
    size, places = Fraction(unit), range(last + 1)
    if quantity.scale == LINEAR:
        start = quantity.ceiling - size * last / every if quantity.ceiling else size * skipped
        lines = [start + size * place / every for place in places]
    elif quantity.scale == ONE_TWO_FIVE:
        lines = [size * (1, 2, 5)[place % 3] * 10 ** (place // 3) for place in places]
    elif quantity.scale == DOUBLING:
        lines = [size * 2**place for place in places]
    else:
        lines = [size / 10 ** (last - place) for place in places]
    return Axis(quantity.title, quantity.scale, tuple(lines), every, is_reversed)


def cautions(**axes: Axis) -> list[str]:
    """What a worked solution notes of axes that do not read in the usual way."""
    return [
        f"The {name} axis is {kind}."
        for name, axis in axes.items()
        for kind, holds in (("logarithmic", axis.is_log), ("reversed", axis.is_reversed))
        if holds
    ]
