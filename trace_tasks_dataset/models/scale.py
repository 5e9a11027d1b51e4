"""A graduated scale, and how its values are written."""

from decimal import Decimal
from fractions import Fraction
from typing import NamedTuple


def decimal(value: Fraction | int) -> str:
    """Exactly, with no trailing zeros. The denominator must divide a power of ten."""
    return f"{Decimal(value.numerator) / value.denominator:f}"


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
        return self.low + self.step * tick / self.parts

    def numbers(self) -> list[str]:
        return [decimal(self.low + self.step * place) for place in range(self.steps + 1)]

    def content(self) -> tuple[str, str, int, int]:
        return str(self.low), str(self.step), self.parts, self.steps
