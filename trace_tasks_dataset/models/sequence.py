"""Named icons in a fixed order, as on a strip or a path."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import combinations, compress, groupby
from typing import Any, NamedTuple, Self, TypeVar

from ..core.knobs import letters
from ..core.rng import Rng
from ..core.types import Edit, Fields
from ..draw.icons import pick_shapes
from .base import Model

Shapes = tuple[str, ...]
Row = TypeVar("Row", bound="IconSequence")

_HABITS = (1, 1, 5, 25, 125)
"""How much one shape likes to follow another. Uneven, as in patterns that people lay out."""


def icon_id(place: int) -> str:
    return f"icon_{place}"


class Run(NamedTuple):
    """An unbroken stretch of one shape."""

    shape: str
    start: int
    length: int

    def ids(self) -> list[str]:
        return [icon_id(self.start + step) for step in range(self.length)]

    def record(self) -> Fields:
        """For the trace. `end` is the run's last cell."""
        return {"start": self.start, "end": self.start + self.length - 1, "length": self.length}


@dataclass(frozen=True)
class IconSequence(Model):
    shapes: Shapes

    @cached_property
    def kinds(self) -> list[str]:
        """The shapes, in the order of their first icons."""
        return list(dict.fromkeys(self.shapes))

    @cached_property
    def runs(self) -> list[Run]:
        runs, start = [], 0
        for shape, group in groupby(self.shapes):
            runs.append(Run(shape, start, len(list(group))))
            start += runs[-1].length
        return runs

    def places_of(self, shape: str) -> list[int]:
        return [place for place, other in enumerate(self.shapes) if other == shape]

    def content(self) -> object:
        return tuple(map(self.kinds.index, self.shapes))

    def edits(self, rng: Rng) -> Iterator[Edit[Self]]:
        """One icon changes its shape; failing that, two neighbours trade shapes.

        No edit brings in a new shape, so none can bring in a look-alike.
        """
        shapes = self.shapes
        changes = [(k, new) for k, old in enumerate(shapes) for new in self.kinds if new != old]
        for place, new in rng.shuffled(changes):
            changed = replace(self, shapes=(*shapes[:place], new, *shapes[place + 1 :]))
            details = {"icon": icon_id(place), "from": shapes[place], "to": new}
            yield Edit(changed, "change_shape", details)
        yield from self.swaps(rng)

    def swaps(self, rng: Rng) -> Iterator[Edit[Self]]:
        shapes = self.shapes
        for place in rng.shuffled(range(len(shapes) - 1)):
            first, second = shapes[place : place + 2]
            if first != second:
                swapped = replace(
                    self, shapes=(*shapes[:place], second, first, *shapes[place + 2 :])
                )
                yield Edit(swapped, "swap_shapes", {"icons": [icon_id(place), icon_id(place + 1)]})

    def tallies(self) -> Mapping[str, float]:
        counts = Counter(self.shapes).values()
        sizes = {"icons": len(self.shapes), "shapes": len(counts)}
        return sizes | {"commonest": max(counts), "rarest": min(counts)}

    def local(self, operand: Any) -> Mapping[str, float]:
        if operand not in self.kinds:
            return {}
        count = self.shapes.count(operand)
        commoner = sum(self.shapes.count(other) > count for other in self.kinds)
        return {"icons": count, "commoner shapes": commoner, "first": self.shapes.index(operand)}


@dataclass(frozen=True)
class LetteredSequence(IconSequence):
    labels: tuple[str | None, ...]

    @cached_property
    def unlettered_kinds(self) -> list[str]:
        """The shapes that never carry a letter."""
        with_letters = set(compress(self.shapes, self.labels))
        return [shape for shape in self.kinds if shape not in with_letters]

    def content(self) -> object:
        return super().content(), tuple(map(bool, self.labels))

    def edits(self, rng: Rng) -> Iterator[Edit[Self]]:
        yield from super().edits(rng)
        for first, second in rng.shuffled(combinations(filter(None, self.labels), 2)):
            yield Edit(self.traded(first, second), "swap_labels", {"labels": [first, second]})

    def traded(self, first: str, second: str) -> Self:
        other: dict[str | None, str] = {first: second, second: first}
        return replace(self, labels=tuple(other.get(label, label) for label in self.labels))

    def tallies(self) -> Mapping[str, float]:
        return {**super().tallies(), "labels": sum(map(bool, self.labels))}

    def local(self, operand: Any) -> Mapping[str, float]:
        near = [self.labels[max(0, k - 1) : k + 2] for k in self.places_of(operand)]
        letters = sum(bool(label) for labels in near for label in labels)
        seen = {**super().local(operand), "letters beside": letters} if near else {}
        seen.pop("first", None)  # On a winding path, only tracing tells an icon's place.
        return seen


def any_shapes(rng: Rng, count: int, pinned: str | None = None) -> list[str]:
    """Shapes that are unlike each other, in random order. A pinned one is among them."""
    kept = [pinned] if pinned else []
    return rng.shuffled(kept + pick_shapes(rng, count - len(kept), beside=kept))


def _counts_adding_to(rng: Rng, total: int, sizes: Sequence[int]) -> list[int]:
    """Counts drawn from `sizes`, but for the last, which takes what is left."""
    counts: list[int] = []
    while left := total - sum(counts):
        counts.append(min(left, rng.choice(sizes)))
    return counts


def random_row(rng: Rng, length: int, sizes: Sequence[int], pinned: str | None = None) -> Shapes:
    """Each shape has one of `sizes` icons."""
    counts = _counts_adding_to(rng, length, sizes)
    return in_a_pattern(rng, dict(zip(any_shapes(rng, len(counts), pinned), counts, strict=True)))


def lettered(rng: Rng, length: int, places: Sequence[int]) -> tuple[str | None, ...]:
    """The first letters, at these places in random order."""
    at = dict(zip(rng.shuffled(places), letters(len(places)), strict=True))
    return tuple(map(at.get, range(length)))


def in_a_pattern(rng: Rng, counts: Mapping[str, int]) -> Shapes:
    """So many icons of each shape, which follow each other by habits drawn for this row."""
    kinds, left = list(counts), list(counts.values())
    habits = [[rng.choice(_HABITS) for _ in kinds] for _ in kinds]
    places, liking, order = range(len(kinds)), [1] * len(kinds), []
    for _ in range(sum(left)):
        kind = rng.weighted(places, [a * b for a, b in zip(left, liking, strict=True)])
        left[kind] -= 1
        liking = habits[kind]
        order.append(kinds[kind])
    # What is left over gathers at the end, so either end may come first.
    return tuple(order[::-1] if rng.chance(0.5) else order)


def repatterned(rng: Rng, row: Row) -> Row:
    """The same icons in another order."""
    return replace(row, shapes=in_a_pattern(rng, Counter(row.shapes)))


def reshuffled(rng: Rng, row: Row) -> Row:
    """The same icons in an order with no pattern."""
    return replace(row, shapes=tuple(rng.shuffled(row.shapes)))
