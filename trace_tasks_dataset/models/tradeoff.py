"""Named things in groups, each with a cost on x and a result on y."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from fractions import Fraction
from itertools import combinations, product
from statistics import correlation, fmean
from typing import Any, NamedTuple, Self

from ..core.rng import Rng
from ..core.types import Edit
from .base import Model
from .numeric_axis import Axis

# Steps across and up at which a neighbour would leave no room for a name.
_TOO_NEAR = [step for step in product((-2, -1, 1, 2), repeat=2) if min(map(abs, step)) == 1]
_LINE_ROOM = 0.9  # in slots up


class Item(NamedTuple):
    name: str
    group: str
    x: int
    y: int
    """This and x are slots of their axes, from the least value. No two items share one."""
    size: int = 0
    """From 1, where markers differ in size."""

    def id(self) -> str:
        return f"point_{self.name}"


class Guide(NamedTuple):
    """A straight reference line."""

    start: float
    slope: float

    def excess(self, x: int, y: int) -> float:
        """The slots by which a place is above it."""
        return y - self.start - self.slope * x


def has_room(x: int, y: int, taken: Mapping[int, int], guide: Guide | None) -> bool:
    """For an item in a column of its own. `taken` gives the x of each other item, by its y."""
    if y in taken or (guide and abs(guide.excess(x, y)) < _LINE_ROOM):
        return False
    return not any(taken.get(y + up) == x + across for across, up in _TOO_NEAR)


@dataclass(frozen=True)
class TradeOff(Model):
    title: str
    x: Axis
    y: Axis
    sign: int
    """1 if more of y is better, and -1 if less is. Less of x is always better."""
    slots: int
    """The equal parts of each axis. Items stand in their middles, and grid lines between them."""
    groups: tuple[str, ...]
    items: tuple[Item, ...]
    guide: Guide | None = None
    sized_by: str = ""

    def members(self, group: str) -> list[Item]:
        return [item for item in self.items if item.group == group]

    def place(self, axis: Axis, slot: float) -> float:
        return (slot + 0.5) * axis.last / self.slots

    def value(self, item: Item, axis: str, roughly: bool = False) -> Fraction:
        scale, slot = (self.x, item.x) if axis == "x" else (self.y, item.y)
        return scale.value(self.place(scale, slot), roughly)

    def beats(self, item: Item, other: Item) -> bool:
        return item.x < other.x and self.sign * item.y > self.sign * other.y

    def content(self) -> object:
        groups = (sorted(item[2:] for item in self.members(group)) for group in self.groups)
        return tuple(sorted(map(tuple, groups))), tuple(self.guide or ())

    def edits(self, rng: Rng) -> Iterator[Edit[Self]]:
        """Two items trade places, or one moves along an axis."""
        places = range(len(self.items))
        trades = list(combinations(places, 2))
        moves = product(places, "xy", (-6, -4, -2, 2, 4, 6))
        changes: list[tuple[Any, ...]] = [*trades, *moves]
        for change in rng.shuffled(changes):
            if edit := self._traded(*change) if len(change) == 2 else self._moved(*change):
                yield edit

    def _traded(self, first: int, second: int) -> Edit[Self]:
        items, one, other = list(self.items), self.items[first], self.items[second]
        items[first] = one._replace(x=other.x, y=other.y)
        items[second] = other._replace(x=one.x, y=one.y)
        details = {"points": [one.id(), other.id()]}
        return Edit(replace(self, items=tuple(items)), "trade_places", details)

    def _moved(self, place: int, axis: str, by: int) -> Edit[Self] | None:
        before, item, after = self.items[:place], self.items[place], self.items[place + 1 :]
        x, y = item.x + by * (axis == "x"), item.y + by * (axis == "y")
        is_on_plot = 0 <= x < self.slots and 0 < y < self.slots - 1
        taken = {other.y: other.x for other in before + after}
        if not is_on_plot or x in taken.values() or not has_room(x, y, taken, self.guide):
            return None
        moved = replace(self, items=(*before, item._replace(x=x, y=y), *after))
        return Edit(moved, "move_point", {"point": item.id(), "axis": axis, "slots": by})

    def tallies(self) -> Mapping[str, float]:
        xs, ys = [item.x for item in self.items], [self.sign * item.y for item in self.items]
        return {
            "points": len(xs),
            "groups": len(self.groups),
            "correlation": correlation(xs, ys),
            "width": max(xs) - min(xs),
            "height": max(ys) - min(ys),
        }

    def local(self, operand: Any) -> Mapping[str, float]:
        if operand not in self.groups:
            return {}
        members = self.members(operand)
        return {
            "place": self.groups.index(operand),
            "members": len(members),
            "mean x": fmean(item.x for item in members),
        }
