"""Random trade-offs: results that follow cost loosely or closely, and groups that cluster."""

from collections.abc import Mapping
from functools import cache
from typing import Any, TypeVar

from ..core.errors import Rejected
from ..core.rng import Rng
from .numeric_axis import DECADES, LINEAR, Axis, Quantity, axis_of
from .tradeoff import Guide, Item, TradeOff, has_room
from .tradeoff_subjects import FIELDS, NAMES, Field

T = TypeVar("T", bound=TradeOff)

SIZES = 5
FEW_SLOTS, MANY_SLOTS = 24, 30
_FEW_POINTS = 12
_INTERVALS = {FEW_SLOTS: (4, 6, 6, 8), MANY_SLOTS: (5, 5, 6)}
_POOLS = [names.split() for names in NAMES]
_NUDGES = (0, 1, -1, 2, -2, 3, -3, 4, -4, 5, -5, 6, -6, 7, -7)


@cache
def _pairs(log_axes: str) -> list[tuple[Field, Quantity, Quantity]]:
    wanted = "x" in log_axes, "y" in log_axes
    every = ((field, x, y) for field in FIELDS for x in field.costs for y in field.results)
    return [(f, x, y) for f, x, y in every if (x.scale != LINEAR, y.scale != LINEAR) == wanted]


def random_tradeoff(
    rng: Rng, kind: type[T], knobs: Mapping[str, Any], *, guided: bool = False, sized: bool = False
) -> T:
    count, flipped = knobs["point_count"], knobs["reversed_axis"]
    field, cost, result = rng.choice(_pairs(knobs["log_axes"]))
    slots = FEW_SLOTS if count <= _FEW_POINTS else MANY_SLOTS
    x, y = _axis(rng, cost, slots, flipped == "x"), _axis(rng, result, slots, flipped == "y")
    guide = _guide(rng, slots, result.sign) if guided else None
    spots = _spots(rng, count, slots, result.sign, guide)
    # Groups take turns along a blurred cost, so some keep to one end and some range widely.
    pull = rng.uniform(0, 1.2) / slots
    spots.sort(key=lambda spot: pull * spot[0] + rng.random())
    groups = rng.sample(field.groups.split(","), knobs["group_count"])
    names = rng.sample(rng.choice(_POOLS), count)
    items = (
        Item(name, groups[n * len(groups) // count], *spot, sized * rng.between(1, SIZES))
        for n, (name, spot) in enumerate(zip(names, spots, strict=True))
    )
    legend, sized_by = tuple(rng.shuffled(groups)), field.sized_by * sized
    return kind(
        field.title, x, y, result.sign, slots, legend, tuple(sorted(items)), guide, sized_by
    )


def _axis(rng: Rng, quantity: Quantity, slots: int, is_reversed: bool) -> Axis:
    """A linear one with few ticks has a grid line between each two."""
    choices = _INTERVALS[slots]
    intervals = choices[0] if quantity.scale == DECADES else rng.choice(choices)
    every = 1 + (quantity.scale == LINEAR and intervals == choices[0])
    unit = rng.choice(quantity.units.split())
    return axis_of(quantity, unit, intervals * every, every, is_reversed)


def _guide(rng: Rng, slots: int, sign: int) -> Guide:
    """Across the whole plot, along the trend."""
    ends = rng.between(2, slots // 3), rng.between(2 * slots // 3, slots - 3)
    start, end = ends[::sign]
    return Guide(start, (end - start) / (slots - 1))


def _spots(
    rng: Rng, count: int, slots: int, sign: int, guide: Guide | None
) -> list[tuple[int, int]]:
    """A line is worth drawing where points stray from it, so it comes with a loose trend."""
    noise, bend = rng.uniform(0.5, 1) if guide else rng.uniform(0.1, 0.8), rng.uniform(0.6, 1.2)
    taken: dict[int, int] = {}
    for x in rng.sample(range(slots), count):
        share = (1 - noise) * ((x + 0.5) / slots) ** bend + noise * rng.random()
        wanted, way = int(slots * (share if sign > 0 else 1 - share)), rng.choice((1, -1))
        for nudge in _NUDGES:
            if 0 < (y := wanted + way * nudge) < slots - 1 and has_room(x, y, taken, guide):
                taken[y] = x
                break
        else:
            raise Rejected("no room for a point")
    return [(x, y) for y, x in taken.items()]
