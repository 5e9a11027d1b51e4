"""Loads at rest on ropes that run over fixed pulleys and under the loads' own."""

from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, NamedTuple, Self, TypeVar

from ..core.errors import Rejected, require
from ..core.rng import Rng
from ..core.types import Edit
from .base import Model
from .machine_units import MOST, Unit

_LETTERS = ("ABCDEF", "PQRSTU", "WXYZVU")
_MOST_FIXINGS = 3


class Fixing(NamedTuple):
    """Where a rope meets a load. It goes on over a fixed pulley to its next, or to the ceiling."""

    rope: int
    load: int
    strands: int
    """2 for a pulley, and 1 for a knot."""


@dataclass(frozen=True)
class Rigging(Model):
    fixings: tuple[Fixing, ...]
    """From the left."""
    loads: tuple[int | str, ...]
    """Each one's amount, or else its name."""
    pulley: int
    """What each pulley weighs."""
    unit: Unit

    @property
    def names(self) -> list[str]:
        return [load for load in self.loads if isinstance(load, str)]

    @cached_property
    def strands(self) -> list[Counter[int]]:
        """For each load, how many strands of each rope hold it."""
        strands = [Counter[int]() for _ in self.loads]
        for rope, load, count in self.fixings:
            strands[load][rope] += count
        return strands

    def pulleys(self, load: int) -> int:
        return sum(fixing[1:] == (load, 2) for fixing in self.fixings)

    @cached_property
    def tensions(self) -> dict[int, tuple[int, int]]:
        """By rope, in an order that can be worked: the load that gives it, and its tension."""
        found: dict[int, tuple[int, int]] = {}
        waiting = {n: amount for n, amount in enumerate(self.loads) if isinstance(amount, int)}
        while waiting:
            load = next((n for n in waiting if len(self.strands[n].keys() - found) == 1), None)
            if load is None:
                raise Rejected("the given loads do not fix one rope after another")
            held = self.strands[load]
            (rope,) = held.keys() - found
            rest = waiting.pop(load) + self.pulley * self.pulleys(load)
            rest -= sum(held[other] * tension for other, (_, tension) in found.items())
            require(rest > 0 and rest % held[rope] == 0, "a tension is not a whole amount")
            found[rope] = load, rest // held[rope]
        require(all(self.weight(n, found) > 0 for n in range(len(self.loads))), "a load floats")
        return found

    def weight(self, load: int, tensions: Mapping[int, tuple[int, int]]) -> int:
        pull = sum(count * tensions[rope][1] for rope, count in self.strands[load].items())
        return pull - self.pulley * self.pulleys(load)

    def content(self) -> object:
        amounts = tuple(0 if isinstance(load, str) else load for load in self.loads)
        return "hoist", tuple(map(tuple, self.fixings)), amounts, self.pulley

    def edits(self, rng: Rng) -> Iterator[Edit[Self]]:
        given = [(n, amount) for n, amount in enumerate(self.loads) if isinstance(amount, int)]
        changes = [(n, amount + more) for n, amount in given for more in range(-12, 13) if more]
        for place, amount in rng.shuffled(one for one in changes if 0 < one[1] <= MOST):
            loads = (*self.loads[:place], amount, *self.loads[place + 1 :])
            yield Edit(replace(self, loads=loads), "revalue", {"load": f"load_{place}"})

    def tallies(self) -> Mapping[str, float]:
        given = [load for load in self.loads if isinstance(load, int)]
        return {"fixings": len(self.fixings), "heaviest": max(given), "lightest": min(given)}

    def local(self, operand: Any) -> Mapping[str, float]:
        return {"pulleys": self.pulleys(self.loads.index(operand))} if operand in self.names else {}


R = TypeVar("R", bound=Rigging)


def random_rigging(
    rng: Rng, scene: type[R], unit: Unit, fixings: int, ropes: int, loads: int, pulley: int
) -> R:
    """Each rope shares a load with the next, and as many loads are given as there are ropes."""
    rope_of = [n for n, size in enumerate(rng.partition(fixings, ropes, 2)) for _ in range(size)]
    joints = [n for n in range(1, fixings) if rope_of[n - 1] == rope_of[n]]
    cuts = rng.sample(joints, loads - 1)
    load_of = [sum(cut <= n for cut in cuts) for n in range(fixings)]
    require(max(Counter(load_of).values()) <= _MOST_FIXINGS, "a load is too wide")
    is_knot = [not (n in joints and n + 1 in joints) and rng.chance(0.65) for n in range(fixings)]
    placed = tuple(map(Fixing, rope_of, load_of, (2 - knot for knot in is_knot)))
    blank = scene(placed, (0,) * loads, pulley, unit)
    tensions = {rope: (0, rng.between(2, 16)) for rope in range(ropes)}
    given, names = rng.sample(range(loads), ropes), iter(rng.choice(_LETTERS))
    amounts = {load: blank.weight(load, tensions) for load in given}
    require(all(0 < amount <= MOST for amount in amounts.values()), "a label does not fit")
    return replace(blank, loads=tuple(amounts.get(n) or next(names) for n in range(loads)))
