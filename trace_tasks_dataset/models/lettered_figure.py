"""A textbook figure with lettered points. Points are complex numbers, with y pointing down."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import pairwise
from typing import NamedTuple, Self

from ..core.errors import Rejected
from ..core.rng import Rng
from ..core.types import Edit
from .base import Model
from .figure import sweep
from .lettered_working import Quantity, Route, Step, estimated

CENTRE = "O"
LONGEST = 99
MOST_STRETCH = 2.4
"""Between the scales at which two labelled lengths are drawn."""
_FLATTEST = 0.92  # a triangle's longest side, as a share of the other two


def is_triangle(sides: Iterable[float]) -> bool:
    a, b, c = sorted(sides)
    return c < _FLATTEST * (a + b)


class Expression(NamedTuple):
    letter: str
    factor: int = 1
    constant: int = 0

    def __str__(self) -> str:
        term = f"{self.factor}{self.letter}" if self.factor > 1 else self.letter
        sign = "+" if self.constant > 0 else "-"
        return f"{term} {sign} {abs(self.constant)}" if self.constant else term


@dataclass(frozen=True)
class Sketch:
    """A figure before its numbers are written in. Every mark is true of it as it is drawn."""

    points: Mapping[str, complex]
    lines: Sequence[str]
    """The letters along each, in order."""
    right_angles: Sequence[str]
    parallels: Sequence[tuple[str, str]]
    """Pairs of segments, named in the same direction."""
    equals: Sequence[tuple[str, str]]
    regions: Sequence[str]
    """Polygons that do not overlap, which a drawing may tint."""
    circle: str
    """The points on the unit circle, clockwise. Empty if no circle is drawn."""
    tangents: Sequence[str]
    """Each is the point of contact, and another point of the line."""

    @cached_property
    def segments(self) -> list[str]:
        """From each point to the next."""
        return [a + b for line in self.lines for a, b in pairwise(line)]

    def span(self, ends: str) -> float:
        return abs(self.points[ends[0]] - self.points[ends[1]])

    def opening(self, corner: str) -> float:
        """In degrees; negative if its last arm is anticlockwise from its first."""
        first, vertex, last = (self.points[name] for name in corner)
        return sweep(first - vertex, last - vertex)


@dataclass(frozen=True)
class LetteredFigure(Model):
    """Its givens are independent of each other, so just one set of them fixes any quantity."""

    sketch: Sketch
    givens: Mapping[Quantity, int]
    unknowns: Mapping[Quantity, Expression]
    steps: Sequence[Step]
    """What follows from the givens, each step after those that it needs."""
    triangles: Sequence[tuple[Quantity, Quantity, Quantity]]
    """Lengths that must be able to make a triangle, where no step would show it."""
    fuller: Self | None = None
    """The figure from which this one's missing label was rubbed out, if one was."""

    @cached_property
    def labels(self) -> dict[Quantity, str]:
        forms = {"length": "{}", "area": "Area {}", "angle": "{}°"}
        numbers = {one: forms[one.kind].format(size) for one, size in self.givens.items()}
        return numbers | {one: str(expression) for one, expression in self.unknowns.items()}

    def derived(self, kind: str) -> list[str]:
        return [step.goal.name for step in self.steps if step.goal.kind == kind]

    def route(self, goal: Quantity, *closing: Step) -> Route:
        """`closing` are further steps, which one question needs."""
        return Route.to(goal, [*self.steps, *closing], self.givens)

    def without(self, label: Quantity) -> Self:
        """With one number rubbed out, and all that followed from it."""
        givens = {one: size for one, size in self.givens.items() if one != label}
        lost, steps = {label}, []
        for step in self.steps:
            if lost.isdisjoint(step.inputs):
                steps.append(step)
            else:
                lost.add(step.goal)
        triangles = [sides for sides in self.triangles if lost.isdisjoint(sides)]
        return replace(self, givens=givens, steps=steps, triangles=triangles, fuller=self)

    @cached_property
    def scales(self) -> list[float]:
        """What each labelled length would make of the sketch's unit, from least to greatest."""
        lengths = (one for one in self.givens if one.kind == "length")
        return sorted(self.givens[one] / self.sketch.span(one.name) for one in lengths)

    def is_plausible(self) -> bool:
        """Whether a figure with these numbers exists, and the sketch could stand for it."""
        if self.scales and self.scales[-1] > MOST_STRETCH * self.scales[0]:
            return False
        try:
            known = estimated(self.steps, self.givens)
        except Rejected:
            return False
        return all(is_triangle(known[side] for side in sides) for sides in self.triangles)

    def content(self) -> object:
        """Coarser than the figure, so that no turned or relettered copy is in another split."""
        terms = sorted((one.factor, one.constant) for one in self.unknowns.values())
        return tuple(sorted(self.givens.values())), tuple(terms), len(self.sketch.segments)

    def edits(self, rng: Rng) -> Iterator[Edit[Self]]:
        """One number changes, and the sketch stays."""
        changes = [(one, new) for one in self.givens for new in self._rewrites(one)]
        for quantity, new in rng.shuffled(changes):
            twin = replace(self, givens={**self.givens, quantity: new})
            if twin.is_plausible():
                details = {"label": quantity.id, "from": self.givens[quantity], "to": new}
                yield Edit(twin, "change_label", details)

    def _rewrites(self, quantity: Quantity) -> list[int]:
        old = self.givens[quantity]
        if quantity.kind == "angle":
            return [old - 2, old + 2]
        most = old * 3 // 2 if quantity.kind == "area" else min(old * 3 // 2, LONGEST)
        return [new for new in range(old * 2 // 3 + 1, most + 1) if new != old]

    def tallies(self) -> Mapping[str, float]:
        sketch, shown = self.sketch, [*self.givens.values()] or [0]
        return {
            "points": len(sketch.points),
            "lines": len(sketch.lines),
            "right angles": len(sketch.right_angles),
            "labels": len(self.labels),
            "least label": min(shown),
            "greatest label": max(shown),
            "sum of labels": sum(shown),
        }

    def local(self, operand: object) -> Mapping[str, float]:
        """What a ruler or a protractor gives for a segment or an angle."""
        if not isinstance(operand, str) or not set(operand) <= self.sketch.points.keys():
            return {}
        if len(operand) == 2 and self.scales:
            return {"as drawn": self.sketch.span(operand) * self.scales[len(self.scales) // 2]}
        return {"as drawn": abs(self.sketch.opening(operand))} if len(operand) == 3 else {}
