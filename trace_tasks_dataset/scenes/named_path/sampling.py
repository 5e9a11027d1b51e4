"""Fills the stops that a question does not name."""

from collections.abc import Mapping

from ...core.rng import Rng
from ...draw.icons import pick_shapes
from ..icon_sequence import Shapes

_MOST_DECOYS = 8


def with_decoys(rng: Rng, stop_count: int, named: Mapping[int, str]) -> Shapes:
    """The `named` shapes at their places, among others that are single or repeated as they are."""
    free = stop_count - len(named)
    decoys = pick_shapes(rng, min(_MOST_DECOYS, (free + 1) // 2), beside=named.values())
    others = iter(rng.shuffled(decoys + [rng.choice(decoys) for _ in range(free - len(decoys))]))
    return tuple(named.get(place) or next(others) for place in range(stop_count))
