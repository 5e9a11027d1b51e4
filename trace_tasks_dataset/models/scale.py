"""A graduated scale, and how its values are written."""

from decimal import Context, Inexact
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

_EXACT = Context(prec=28, traps=[Inexact])
"""Of our own, so that a user's settings change no row."""


def decimal(value: Fraction | int) -> str:
    """Exactly, with no trailing zeros. The denominator must divide a power of ten."""
    return _decimal(*value.as_integer_ratio())


def from_hundredths(count: int) -> str:
    return _decimal(count, 100)


@lru_cache(maxsize=2048)
def _decimal(numerator: int, denominator: int) -> str:
    return f"{_EXACT.divide(numerator, denominator):f}"


class Scale(NamedTuple):
    """Ticks are counted from 0, at the low end."""

    low: Fraction
    step: Fraction
    """From one number to the next."""
    parts: int
    """The divisions of a step."""
    steps: int

    @property
    def divisions(self) -> int:
        return self.parts * self.steps

    @property
    def division(self) -> Fraction:
        return self.step / self.parts

    @property
    def span(self) -> Fraction:
        return self.step * self.steps

    def value(self, tick: int) -> Fraction:
        # As one fraction, which is four times as fast as a sum of two.
        (low, under), (step, over) = self.low.as_integer_ratio(), self.step.as_integer_ratio()
        return Fraction(low * over * self.parts + step * under * tick, under * over * self.parts)

    def numbers(self) -> list[str]:
        return list(
            _numbers(*self.low.as_integer_ratio(), *self.step.as_integer_ratio(), self.steps)
        )

    def content(self) -> tuple[str, str, int, int]:
        return str(self.low), str(self.step), self.parts, self.steps


@lru_cache(maxsize=1024)
def _numbers(low: int, under: int, step: int, over: int, steps: int) -> tuple[str, ...]:
    values = (Fraction(low, under) + Fraction(step * place, over) for place in range(steps + 1))
    return tuple(map(decimal, values))
