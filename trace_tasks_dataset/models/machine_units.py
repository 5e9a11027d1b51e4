"""The units in which a machine's loads are labelled."""

from typing import NamedTuple

MOST = 99
"""The greatest amount that a label shows, before its unit's `scale`."""


class Unit(NamedTuple):
    symbol: str
    word: str
    scale: int = 1
    """Every load is a multiple of this."""

    def label(self, amount: int) -> str:
        return f"{amount * self.scale} {self.symbol}"


NEWTONS = tuple(Unit("N", "newtons", scale) for scale in (1, 5, 10))
FORCES = (*NEWTONS, Unit("kN", "kilonewtons"))
GRAMS = tuple(Unit("g", "grams", scale) for scale in (1, 5, 10))
KILOGRAMS, POUNDS, OUNCES = Unit("kg", "kilograms"), Unit("lb", "pounds"), Unit("oz", "ounces")
