"""For answers that are too many to list, such as names and amounts: groups, which are dealt."""

from bisect import bisect_right
from collections.abc import Callable, Sequence
from fractions import Fraction
from typing import Any, NamedTuple

from ..core.types import Answer


class Groups(NamedTuple):
    """A task that has these lists group numbers as its `answers`."""

    of: Callable[[Any, Answer], int]
    """The group of an answer in a scene."""
    examples: Sequence[Answer]
    """Answers for the prompt's example of the format."""
    measured: bool = True
    """Whether a group holds many answers of one scene, so that to know it is not to know which."""


def by_place(names: Callable[[Any], Sequence[Answer]], examples: Sequence[Answer]) -> Groups:
    """The answer is one of a scene's `names`, and its group is its place among them, from 0."""
    return Groups(lambda scene, answer: list(names(scene)).index(answer), examples, measured=False)


def by_range(cuts: Sequence[float | str], examples: Sequence[Answer]) -> Groups:
    """Group k runs from `cuts[k]` up to the next cut. Answers and cuts are numbers or times."""
    edges = [_size(cut) for cut in cuts]
    return Groups(lambda scene, answer: bisect_right(edges, _size(answer)) - 1, examples)


def _size(value: float | str) -> float:
    if not isinstance(value, str):
        return value
    if ":" in value:
        hours, minutes, *_ = map(int, value.split(":"))
        return 60 * hours + minutes
    return float(Fraction(value) if "/" in value else value)
