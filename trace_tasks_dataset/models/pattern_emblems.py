"""Panels of a few like shapes with a dot and a bar, and the rules that their features follow."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from ..core.errors import require
from ..core.rng import Rng

COMPASS = ("N", "NE", "E", "SE", "S", "SW", "W", "NW")
VALUES: dict[str, tuple[str, ...]] = {
    "shape": ("circle", "triangle", "square", "star", "cross"),
    "number": ("1", "2", "3", "4", "5"),
    "shading": ("hollow", "pale", "solid"),
    "dot": COMPASS,
    "bar": COMPASS[::2],
}
FEATURES = tuple(VALUES)
MOVING = ("dot", "bar")
"""These go round the panel, clockwise."""
ABSENT = -1


class Emblem(NamedTuple):
    """Each feature by its place in `VALUES`."""

    shape: int
    number: int
    shading: int
    dot: int = ABSENT
    bar: int = ABSENT

    def features(self) -> dict[str, str]:
        pairs = zip(FEATURES, self, strict=True)
        return {feature: VALUES[feature][value] for feature, value in pairs if value != ABSENT}

    def having(self, feature: str, value: int) -> "Emblem":
        return self._replace(**{feature: value})


def values_of(panels: Sequence[Emblem], feature: str) -> list[int]:
    return [getattr(panel, feature) for panel in panels]


class Course(NamedTuple):
    """A feature along a sequence: a cycle, which may come of a fixed step round the panel."""

    cycle: tuple[int, ...]
    step: int | None = None

    def at(self, place: int) -> int:
        return self.cycle[place % len(self.cycle)]

    def in_words(self, feature: str) -> str:
        names = [VALUES[feature][value] for value in self.cycle]
        if len(set(names)) == 1:
            return f"The {feature} is always {names[0]}."
        if self.step:
            return f"The {feature} starts at {names[0]} and moves {self.step} place(s) clockwise."
        return f"The {feature} repeats {', '.join(names)}."


def course_of(feature: str, values: Sequence[int], longest: int, but: int = -1) -> Course | None:
    """The simplest that fits the values, but for the one in this place."""
    known = [(place, value) for place, value in enumerate(values) if place != but]
    if feature in MOVING:
        size, (place, value) = len(VALUES[feature]), known[0]
        courses = (_stepping(size, value - step * place, step) for step in range(size))
    else:
        cycles = ({k % period: v for k, v in known} for period in range(1, longest + 1))
        courses = (Course(tuple(cycle[k] for k in sorted(cycle))) for cycle in cycles)
    return next((one for one in courses if all(one.at(k) == v for k, v in known)), None)


def _stepping(size: int, start: int, step: int) -> Course:
    return Course(tuple((start + step * k) % size for k in range(size)), step)


def any_sequence(rng: Rng, length: int, longest: int, changing: Sequence[str]) -> list[Emblem]:
    def course(feature: str) -> Course:
        size = len(VALUES[feature])
        if feature not in changing:
            return Course((ABSENT if feature in MOVING else rng.below(size),))
        if feature in MOVING:
            return _stepping(size, rng.below(size), rng.between(1, size - 1))
        period = rng.between(max(2, longest - 2), longest)
        return Course(tuple(rng.shuffled((rng.shuffled(range(size)) * period)[:period])))

    courses = list(map(course, FEATURES))
    return [Emblem(*(one.at(place) for one in courses)) for place in range(length)]


def completions(feature: str, values: Sequence[int]) -> Iterator[tuple[str, int]]:
    """Each rule that the eight values of a matrix obey along its rows, with the ninth value."""
    first, second, last = values[:3], values[3:6], values[6:]
    size = len(VALUES[feature])
    steps = {b - a for row in (first, second, last) for a, b in pairwise(row)}
    steps = {step % size for step in steps} if feature in MOVING else steps
    if steps == {0}:
        yield "stays the same", last[0]
    elif len(steps) == 1 and feature in MOVING:
        yield f"moves {min(steps)} place(s) clockwise", (last[1] + min(steps)) % size
    elif len(steps) == 1 and feature == "number":
        yield f"changes by {min(steps)}", last[1] + min(steps)
    if len(set(first)) == 3 and set(first) == set(second) > set(last) and last[0] != last[1]:
        yield "takes the same three values", min(set(first) - set(last))


def any_matrix(rng: Rng, changing: Sequence[str]) -> list[Emblem]:
    def nine(feature: str) -> list[int]:
        size = len(VALUES[feature])
        if feature not in changing:
            return [ABSENT if feature in MOVING else rng.below(size)] * 9
        three, kind = rng.sample(range(size), 3), rng.random()
        if kind < 0.2:
            return [value for value in three for _ in range(3)]
        if feature in MOVING and kind < 0.8:
            step = rng.between(1, size - 1)
            return [(start + step * k) % size for start in three for k in range(3)]
        if feature == "number" and kind < 0.55:
            way = rng.choice((1, -1))
            return [mid + way * k for mid in rng.shuffled((1, 2, 3)) for k in (-1, 0, 1)]
        shift = rng.choice((1, 2))
        return [three[(k + shift * row) % 3] for row in range(3) for k in range(3)]

    return [Emblem(*values) for values in zip(*map(nine, FEATURES), strict=True)]


def balanced_options(
    rng: Rng, right: Emblem, shown: Sequence[Emblem], features: Sequence[str]
) -> tuple[Emblem, ...]:
    """Every mixture of two values of each feature, so that no option is the most typical."""
    options = [right]
    for feature in features:
        others = sorted(set(values_of(shown, feature)) - {getattr(right, feature)})
        require(others, "a feature does not change")
        value = rng.choice(others)
        options += [option.having(feature, value) for option in options]
    return tuple(rng.shuffled(options))
