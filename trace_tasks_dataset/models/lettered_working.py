"""Exact working on a lettered figure: quantities, the steps between them, and routes to a goal."""

import math
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cache
from typing import Any, NamedTuple

from ..core.errors import Rejected, require

_NUDGE = 1e-6
_LEAST_EFFECT = 1e-3  # of a nudge on the goal, as a share of each


class Quantity(NamedTuple):
    kind: str
    """Such as "length", "area", "angle" or "arc"."""
    name: str

    @property
    def id(self) -> str:
        return f"{self.kind}_{self.name}"

    def __str__(self) -> str:
        return _SPOKEN.get(self.kind, "{}").format(self.name)


_SPOKEN = {"area": "the area of {}", "angle": "angle {}", "arc": "arc {}"}


@cache
def length(ends: str) -> Quantity:
    return Quantity("length", min(ends, ends[::-1]))


def angle(points: str) -> Quantity:
    return Quantity("angle", min(points, points[::-1]))


@dataclass(frozen=True)
class Root:
    """The square root of a whole number that is no square. It can only be squared again."""

    square: int

    def __pow__(self, power: int) -> int:
        return self.square

    def __float__(self) -> float:
        return math.sqrt(self.square)

    def __str__(self) -> str:
        return f"√{self.square}"


Value = Any
"""An int, Fraction or Root; or a float, where only its size matters."""


def root(square: Value) -> Value:
    require(square > 0, "no such figure")
    if isinstance(square, float):
        return math.sqrt(square)
    whole = math.isqrt(square)
    return whole if whole * whole == square else Root(square)


def over(top: Value, bottom: Value) -> Value:
    if isinstance(top, float):
        return top / bottom
    return Fraction(top, bottom) if top % bottom else top // bottom


class Formula(NamedTuple):
    say: str
    """The order with which a solution begins the step."""
    text: str
    """The sum, with a slot for each input."""
    apply: Callable[..., Value]
    takes_roots: bool = False


_PYTHAGORAS, _PARTS = "Use Pythagoras' theorem.", "Compare the parts of a line."
HYPOTENUSE = Formula(_PYTHAGORAS, "√({}² + {}²)", lambda a, b: root(a**2 + b**2), True)
LEG = Formula(_PYTHAGORAS, "√({}² - {}²)", lambda c, a: root(c**2 - a**2), True)
WHOLE = Formula(_PARTS, "{} + {}", lambda a, b: a + b)
REST = Formula(_PARTS, "{} - {}", lambda a, b: a - b)
HALF = Formula(_PARTS, "{} / 2", lambda a: over(a, 2))


class Step(NamedTuple):
    goal: Quantity
    formula: Formula
    inputs: tuple[Quantity, ...]
    reason: str

    def value(self, known: Mapping[Quantity, Value]) -> Value:
        """Rejects what is not positive, or is no longer simple enough to work by hand."""
        values = [known[one] for one in self.inputs]
        for kind in map(type, values):
            if kind is Fraction or (kind is Root and not self.formula.takes_roots):
                raise Rejected("not exact")
        result = self.formula.apply(*values)
        if float(result) <= 0:
            raise Rejected("no such figure")
        return result

    def written(self, known: Mapping[Quantity, Value]) -> str:
        values = (known[one] for one in self.inputs)
        return self.formula.text.format(*(f"({v})" if type(v) is Root else v for v in values))


def estimated(steps: Iterable[Step], givens: Mapping[Quantity, float]) -> dict[Quantity, float]:
    known = {quantity: float(value) for quantity, value in givens.items()}
    for step in steps:
        known[step.goal] = step.value(known)
    return known


class Route(NamedTuple):
    """The steps that lead to a goal, in order, and the givens from which they start."""

    steps: Sequence[Step]
    givens: Mapping[Quantity, int]

    @classmethod
    def to(cls, goal: Quantity, steps: Sequence[Step], givens: Mapping[Quantity, int]) -> "Route":
        wanted, taken = {goal}, []
        for step in reversed(steps):
            if step.goal in wanted:
                wanted.remove(step.goal)
                wanted.update(step.inputs)
                taken.append(step)
        return cls(taken[::-1], {one: size for one, size in givens.items() if one in wanted})

    def needs_every_given(self) -> bool:
        """Whether none cancels out on the way, so that no shorter argument can do without it."""
        goal, inputs = self.steps[-1].goal, [one for step in self.steps for one in step.inputs]
        if len(set(inputs)) == len(inputs):
            return True
        result = estimated(self.steps, self.givens)[goal]
        for quantity, size in self.givens.items():
            nudged = estimated(self.steps, {**self.givens, quantity: size * (1 + _NUDGE)})[goal]
            if abs(nudged / result - 1) < _NUDGE * _LEAST_EFFECT:
                return False
        return True
