"""Shafts that drive one another through gears and belts."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, NamedTuple, Self, TypeVar

from ..core.rng import Rng
from ..core.types import Edit
from .base import Model

MESH, OPEN, CROSSED = "mesh", "open", "crossed"
NAMES = "ABCDEFGHJKLMN"
_TURNS = (2, 3, 4, 5, 6, 8, 9, 10, 12, 15)
_SIZES = {True: (12, 15, 16, 18, 20, 24, 30), False: (11, 12, 14, 16, 18)}
_PAIRS = {
    True: ((30, 12), (32, 12), (36, 12), (36, 15), (36, 16), (36, 18)),
    False: ((18, 9), (20, 9), (20, 10), (22, 11)),
}
"""The two wheels of one shaft, by whether there must be room for a number on each."""
_UNSIZED_STEPS = (24, 10), (26, 10), (26, 12)
"""Two wheels of one kind, which must differ more to be told apart."""


class Wheel(NamedTuple):
    size: int
    """A gear's teeth, or a pulley's diameter."""
    toothed: bool


class Shaft(NamedTuple):
    name: str
    wheels: tuple[Wheel, ...]
    """One, or a large one with a small one in front."""
    driver: int = -1
    """The shaft that drives it, which comes before it."""
    link: str = ""
    source: int = 0
    """Which of the driver's wheels does so."""
    sink: int = 0
    """Which of its own is driven."""


@dataclass(frozen=True)
class Train(Model):
    shafts: tuple[Shaft, ...]
    """The first is turned from outside."""
    clockwise: bool
    turns: int
    """Of the first shaft. With none, no size is printed either."""

    @cached_property
    def places(self) -> dict[str, int]:
        return {shaft.name: place for place, shaft in enumerate(self.shafts)}

    def route(self, place: int) -> list[int]:
        """From the first shaft to this one."""
        return [*self.route(self.shafts[place].driver), place] if place >= 0 else []

    def sizes(self, place: int) -> tuple[int, int]:
        """Of the wheel that drives a shaft, and of the wheel that it drives there."""
        shaft = self.shafts[place]
        return self.shafts[shaft.driver].wheels[shaft.source].size, shaft.wheels[shaft.sink].size

    def senses(self, reversing: tuple[str, ...] = (MESH, CROSSED)) -> list[bool]:
        """Whether each shaft turns clockwise, if these links reverse the sense."""
        senses = [self.clockwise]
        for shaft in self.shafts[1:]:
            senses.append(senses[shaft.driver] != (shaft.link in reversing))
        return senses

    def content(self) -> object:
        shafts = tuple((*map(tuple, shaft.wheels), *shaft[2:]) for shaft in self.shafts)
        return "drive", shafts, self.clockwise, self.turns

    def edits(self, rng: Rng) -> Iterator[Edit[Self]]:
        edits = [Edit(replace(self, clockwise=not self.clockwise), "reverse", {})]
        if self.turns:
            edits.append(Edit(replace(self, turns=rng.choice(_TURNS)), "revalue", {}))
        for place, shaft in enumerate(self.shafts):
            if shaft.link in (OPEN, CROSSED):
                twisted = shaft._replace(link=OPEN if shaft.link == CROSSED else CROSSED)
                shafts = (*self.shafts[:place], twisted, *self.shafts[place + 1 :])
                edits.append(Edit(replace(self, shafts=shafts), "twist", {"shaft": shaft.name}))
        yield from rng.shuffled(edits)

    def tallies(self) -> Mapping[str, float]:
        links = [shaft.link for shaft in self.shafts]
        counts = {link: links.count(link) for link in (MESH, OPEN, CROSSED)}
        return counts | {"clockwise": self.clockwise, "turns": self.turns}

    def local(self, operand: Any) -> Mapping[str, float]:
        if operand not in self.places:
            return {}
        wheels = self.shafts[self.places[operand]].wheels
        return {"size": wheels[0].size, "wheels": len(wheels)}


T = TypeVar("T", bound=Train)


def random_train(
    rng: Rng, scene: type[T], count: int, belts: float, stepped: float, *, sized: bool
) -> T:
    """`belts` and `stepped` are the chances of a belt, and of two like wheels on one shaft."""
    drivers, links = [-1], [""]
    for place in range(1, count):
        forks = [one for one in range(1, place - 1) if drivers.count(one) == 1]
        drivers.append(rng.choice(forks) if forks and rng.chance(0.3) else place - 1)
        # A third belt on one shaft would lie across the others.
        taken = [links[one] for one in range(1, place) if drivers[-1] in (one, drivers[one])]
        has_belt = len(taken) - taken.count(MESH) < 2 and rng.chance(belts)
        links.append(rng.choice((OPEN, OPEN, CROSSED)) if has_belt else MESH)
    names = [NAMES[0], *rng.shuffled(NAMES[1:count])]
    fronts: set[tuple[int, int]] = set()  # each shaft, with a link that its front wheel takes
    shafts = []
    for place in range(count):
        own = [one for one in range(1, count) if place in (one, drivers[one])]
        belted = [one for one in own if links[one] != MESH]
        front = belted if len(belted) < len(own) else []
        if not front and len(own) > 1 and rng.chance(stepped):
            # Two front gears in mesh would put the gears behind them in each other's way.
            free = [one for one in own if (drivers[place], one) not in fronts or belted]
            front = [rng.choice(free)]
        fronts.update((place, one) for one in front)
        wheels: tuple[Wheel, ...] = (Wheel(rng.choice(_SIZES[sized]), not belted),)
        if front:
            is_stepped = len(belted) in (0, len(own))
            large, small = rng.choice(_UNSIZED_STEPS if is_stepped and not sized else _PAIRS[sized])
            wheels = Wheel(large, len(belted) < len(own)), Wheel(small, not belted)
        source, sink = (int((end, place) in fronts) for end in (drivers[place], place))
        shafts.append(Shaft(names[place], wheels, drivers[place], links[place], source, sink))
    return scene(tuple(shafts), rng.chance(0.5), rng.choice(_TURNS) * sized)
