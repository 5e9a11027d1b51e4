"""Knobs: named settings that the pipeline draws for each row, and that `params` can pin."""

from collections.abc import Mapping, Sequence
from functools import cache
from typing import Any, TypeVar

from .types import LEVELS

T = TypeVar("T")

Knobs = Mapping[str, Sequence[Any] | Mapping[int, Sequence[Any]]]
"""Each knob's values, or its values `by_level`. A repeated value is drawn more often."""


def by_level(first: T, second: T, third: T, fourth: T, fifth: T) -> dict[int, T]:
    return dict(zip(LEVELS, (first, second, third, fourth, fifth), strict=True))


def span(low: int, high: int) -> tuple[int, ...]:
    """The whole numbers from `low` to `high`, both included."""
    return tuple(range(low, high + 1))


@cache
def letters(count: int) -> tuple[str, ...]:
    """The first `count` option letters."""
    return tuple(chr(ord("A") + place) for place in range(count))


def at_level(knobs: Knobs, level: int) -> dict[str, tuple[Any, ...]]:
    return {
        name: tuple(values[level] if isinstance(values, Mapping) else values)
        for name, values in knobs.items()
    }
