"""Wholes that are split into the same named parts, in whole percentages."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from itertools import permutations
from typing import Any, NamedTuple, Self

from ..core.rng import Rng
from ..core.types import Edit
from .base import Model

LEAST_SHARE = 4
"""In per cent. A thinner slice has no room for its label."""


class Whole(NamedTuple):
    name: str
    total: int
    """A multiple of 100, so that every amount is whole."""
    shares: tuple[int, ...]
    withheld: int | None = None
    """The part whose share is not stated."""
    anchor: int | None = None
    """The part whose amount is stated in place of the total."""

    def amount(self, part: int) -> int:
        return self.total * self.shares[part] // 100

    def label(self, part: int) -> str:
        return "?" if part == self.withheld else f"{self.shares[part]}%"

    def label_id(self, part: int) -> str:
        return f"share_{self.id}_{part}"

    @property
    def id(self) -> str:
        return self.name.replace(" ", "_")

    @property
    def note_id(self) -> str:
        return f"note_{self.id}"

    @property
    def stated(self) -> list[int]:
        return [part for part in range(len(self.shares)) if part != self.withheld]

    def moved(self, giver: int, taker: int, points: int) -> "Whole":
        shares = list(self.shares)
        shares[giver] -= points
        shares[taker] += points
        return self._replace(shares=tuple(shares))


@dataclass(frozen=True)
class Breakdown(Model):
    title: str
    unit: str
    parts: tuple[str, ...]
    wholes: tuple[Whole, ...]

    @property
    def names(self) -> list[str]:
        return [whole.name for whole in self.wholes]

    def named(self, name: str) -> Whole:
        return self.wholes[self.names.index(name)]

    def content(self) -> object:
        by_part = sorted(zip(*(whole.shares for whole in self.wholes), strict=True))
        return tuple(whole.total for whole in self.wholes), tuple(by_part)

    def edits(self, rng: Rng) -> Iterator[Edit[Self]]:
        """A few points go from one part to another, or two neighbours trade their shares."""
        places = range(len(self.parts))
        moves: list[tuple[int, int, Whole | None]] = [
            (part, part + 1, None) for part in places[:-1]
        ]
        moves += [(*pair, whole) for pair in permutations(places, 2) for whole in self.wholes]
        for giver, taker, chosen in rng.shuffled(moves):
            points = rng.choice((1, 2, 3, 5, 8))
            wholes = tuple(
                whole.moved(giver, taker, points * (whole is chosen))
                if chosen
                else whole.moved(giver, taker, whole.shares[giver] - whole.shares[taker])
                for whole in self.wholes
            )
            if all(min(whole.shares) >= LEAST_SHARE for whole in wholes):
                details = {"parts": [self.parts[giver], self.parts[taker]]}
                kind = "move_points" if chosen else "trade_shares"
                yield Edit(replace(self, wholes=wholes), kind, details)

    def tallies(self) -> Mapping[str, float]:
        first, last = self.wholes[0], self.wholes[-1]
        return {
            "parts": len(self.parts),
            "wholes": len(self.wholes),
            "first total": first.total,
            "growth": last.total / first.total,
        }

    def local(self, operand: Any) -> Mapping[str, float]:
        if operand in self.names:
            return {"place": self.names.index(operand), "total": self.named(operand).total}
        if operand in self.parts:
            part = self.parts.index(operand)
            is_largest = sum(whole.shares[part] == max(whole.shares) for whole in self.wholes)
            return {"place": part, "largest in": is_largest}
        return {}
