"""Distances that the eye can tell apart, and fields that compare the distances to two icons."""

import math
from typing import NamedTuple

from ...core.rng import Rng
from ...core.types import Pixel
from ...draw.geometry import polar
from .ground import REFERENCE_ROOM, Ground

MIN_GAP = 30
MIN_GAP_SHARE = 0.15

_SLACK = 2  # a box with an odd side has its true middle half a pixel from its `center`
_SEPARATION = (0.26, 0.52)  # of the canvas's height
_SLANTED = 0.85
_SLANT = math.radians(15)


def clearly_beyond(distance: float) -> float:
    """The least distance that is longer than this one by 30 px and by 15% of itself."""
    return max(distance + MIN_GAP, distance / (1 - MIN_GAP_SHARE)) + _SLACK


def clearly_differ(first: float, second: float) -> bool:
    return max(first, second) >= clearly_beyond(min(first, second))


class Rivals(NamedTuple):
    """Two points that compete for every spot of the canvas."""

    own: Pixel
    other: Pixel

    @property
    def main_axis(self) -> int:
        """The axis on which the two differ most: 0 for x, 1 for y."""
        return int(abs(self.own[1] - self.other[1]) > abs(self.own[0] - self.other[0]))

    def wins(self, spot: Pixel) -> bool:
        return math.dist(spot, self.own) < math.dist(spot, self.other)

    def wins_clearly(self, spot: Pixel) -> bool:
        near, far = math.dist(spot, self.own), math.dist(spot, self.other)
        return near < far and clearly_beyond(near) <= far

    def wins_along(self, axis: int, spot: Pixel) -> bool:
        return abs(spot[axis] - self.own[axis]) < abs(spot[axis] - self.other[axis])

    def share_won(self, size: Pixel) -> float:
        """The share of a canvas that is nearer to `own`, measured on a coarse grid."""
        spots = [(x, y) for x in range(28, size[0], 56) for y in range(28, size[1], 56)]
        return sum(map(self.wins, spots)) / len(spots)


def scatter_between(
    rng: Rng, size: Pixel, own_count: int, other_count: int
) -> tuple[Rivals, list[Pixel]]:
    """Two references, and so many spots that are clearly nearer to the one and to the other.

    On one side, some spots are decoys: judged along the main axis alone, they would go to the
    wrong reference. Their number varies, so that the size of that error cannot be learnt.
    """
    ground = Ground(size)
    rivals = _place_rivals(rng, ground)
    sides = [(rivals, own_count), (Rivals(rivals.other, rivals.own), other_count)]
    (side, count), (opposite, opposite_count) = sorted(rng.shuffled(sides), key=lambda s: not s[1])
    axis = rivals.main_axis
    decoys = ground.place_up_to(
        rng,
        min(count, rng.between(1, 3 + (own_count + other_count) // 10)),
        lambda spot: not side.wins_along(axis, spot) and side.wins_clearly(spot),
    )
    spots = [ground.place(rng, side.wins_clearly) for _ in range(count - len(decoys))]
    spots += [ground.place(rng, opposite.wins_clearly) for _ in range(opposite_count)]
    return rivals, rng.shuffled(decoys + spots)


def _place_rivals(rng: Rng, ground: Ground) -> Rivals:
    """Anywhere and at any angle, though mostly on a slant, where neither axis decides alone."""
    angle = rng.uniform(0, math.tau)
    if rng.chance(_SLANTED):
        angle = (rng.below(4) + 0.5) * math.tau / 4 + rng.uniform(-_SLANT, _SLANT)
    x, y = polar((0, 0), rng.uniform(*_SEPARATION) * ground.size[1], angle)

    def partner(spot: Pixel) -> Pixel:
        return spot[0] + round(x), spot[1] + round(y)

    own = ground.place(
        rng, lambda spot: ground.is_free(partner(spot), REFERENCE_ROOM), REFERENCE_ROOM
    )
    return Rivals(own, ground.take(partner(own), REFERENCE_ROOM))
