"""A level beam with loads at even steps along it, on one pivot or on two supports."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from typing import Any, NamedTuple, Self, TypeVar

from ..core.errors import require
from ..core.rng import Rng
from ..core.types import Edit
from .base import Model
from .machine_units import Unit

HEAVIEST = 20
_USUAL = range(1, 13)


class Load(NamedTuple):
    step: int
    """From the left end."""
    amount: int
    """Negative if it pulls up, and 0 if it is the unknown."""


@dataclass(frozen=True)
class LoadedBeam(Model):
    length: int
    """Even, so that its middle is on a step."""
    supports: tuple[int, ...]
    loads: tuple[Load, ...]
    own: int
    """Its own weight."""
    unit: Unit
    names: str = ""
    """The letter of each support, if there are two."""

    @property
    def known(self) -> list[Load]:
        """With the beam's own weight last, if it has any."""
        given = [load for load in self.loads if load.amount]
        return given + [Load(self.length // 2, self.own)] * bool(self.own)

    def moment(self, about: int) -> int:
        """Clockwise, of all that is known."""
        return sum(amount * (step - about) for step, amount in self.known)

    def content(self) -> object:
        return "beam", self.length, self.supports, tuple(sorted(map(tuple, self.loads))), self.own

    def edits(self, rng: Rng) -> Iterator[Edit[Self]]:
        taken, changes = {*self.supports, *(load.step for load in self.loads)}, []
        for place, (step, amount) in enumerate(self.loads):
            near = [n for n in (step - 1, step + 1) if 0 <= n <= self.length and n not in taken]
            changes += [(place, "move", Load(other, amount)) for other in near]
            others = (size * amount // abs(amount) for size in _USUAL if amount)
            changes += [(place, "revalue", Load(step, other)) for other in others]
        for place, kind, load in rng.shuffled(changes):
            loads = (*self.loads[:place], load, *self.loads[place + 1 :])
            yield Edit(replace(self, loads=loads), kind, {"load": f"load_{place}"})

    def tallies(self) -> Mapping[str, float]:
        first, last = self.supports[0], self.supports[-1]
        return {
            "length": self.length,
            "span": last - first,
            "loads to the left": sum(load.step < first for load in self.loads),
            "loads to the right": sum(load.step > last for load in self.loads),
            "heaviest": max(load.amount for load in self.loads),
            "arm of the unknown": sum(abs(n - first) for n, amount in self.loads if not amount),
        }

    def local(self, operand: Any) -> Mapping[str, float]:
        if operand not in tuple(self.names):
            return {}
        step = self.supports[self.names.index(operand)]
        return {"loads near it": sum(abs(load.step - step) <= 3 for load in self.loads)}


B = TypeVar("B", bound=LoadedBeam)


def loaded(rng: Rng, beam: B, count: int, lifts: int) -> B:
    """With so many known loads at random, of which some pull up."""
    steps = rng.sample((n for n in range(beam.length + 1) if n not in beam.supports), count)
    signs = [-1] * lifts + [1] * (count - lifts)
    loads = (Load(n, sign * rng.choice(_USUAL)) for n, sign in zip(steps, signs, strict=True))
    return replace(beam, loads=tuple(sorted(loads)))


def with_unknown(rng: Rng, beam: B) -> B:
    """With the unknown load where a whole amount would balance the others about the pivot."""
    given = [load for load in beam.loads if load.amount]
    (pivot,), taken = beam.supports, [load.step for load in given]
    moment = beam.moment(pivot)
    arms = [pivot - n for n in range(beam.length + 1) if n not in taken and abs(n - pivot) > 1]
    arms = [arm for arm in arms if moment % arm == 0 and 0 < moment // arm <= HEAVIEST]
    require(arms, "no whole amount balances")
    return replace(beam, loads=tuple(sorted((*given, Load(pivot - rng.choice(arms), 0)))))


def with_whole_reactions(rng: Rng, beam: B) -> B:
    """With one load changed so that each support pushes up by a whole amount."""
    (left, right), place = beam.supports, rng.below(len(beam.loads))
    (step, amount), moments = beam.loads[place], (beam.moment(left), beam.moment(right))
    sizes = []
    for size in _USUAL:
        more = size * amount // abs(amount) - amount
        about_left = moments[0] + more * (step - left)
        if about_left % (right - left) == 0 and about_left > 0 > moments[1] + more * (step - right):
            sizes.append(amount + more)
    require(sizes, "no whole amounts balance")
    loads = (*beam.loads[:place], Load(step, rng.choice(sizes)), *beam.loads[place + 1 :])
    return replace(beam, loads=loads)
