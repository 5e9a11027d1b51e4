"""Distances that the eye can tell apart, and fields that are built on them."""

import math
from collections.abc import Iterator
from typing import NamedTuple

from ...core.errors import require
from ...core.rng import Rng
from ...core.types import Pixel
from ...draw.geometry import polar
from .ground import REFERENCE_ROOM, Ground
from .pieces import OPTION_ROOM

MIN_GAP = 30
MIN_GAP_SHARE = 0.15

_SLACK = 2  # a box with an odd side has its true middle half a pixel from its `center`
_SEPARATION = (0.28, 0.58)  # of the canvas's height
_SLANTED = 0.85
_SLANT = math.radians(15)
_RADII = (200, 250, 300)
_KEEP_LUCKY = 0.85
_JITTER = math.radians(9)
_FIRST_RING = (105, 145)
_RING_TRIES = 40
_SPREAD = 2  # the fewer the options, the more their rings may spread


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
    Fields in which a circle around the reference happens to hold the right number are thinned.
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
    reaches = [math.dist(spot, rivals.own) for spot in decoys + spots]
    for radius in (*_RADII, math.dist(*rivals)):
        lucky = sum(reach <= radius for reach in reaches) == own_count
        require(not lucky or rng.chance(_KEEP_LUCKY), "a circle gives the answer")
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


def scatter_outward(rng: Rng, ground: Ground, count: int) -> tuple[Pixel, list[Pixel]]:
    """A reference, and spots for options, each clearly farther from it than the one before.

    Where there is room, they lie near an axis and near a diagonal in turn, so that neither the
    longer of the two offsets nor their sum ranks them.
    """
    width, height = ground.size
    center = round(width * rng.uniform(0.22, 0.78)), round(height * rng.uniform(0.25, 0.75))
    ground.take(center, REFERENCE_ROOM)
    spots: list[Pixel] = []
    least = rng.uniform(*_FIRST_RING)
    stretch = 1 + _SPREAD / count**2
    first = rng.below(2)
    for turn in range(first, first + count):
        rings = (
            polar(center, least * rng.uniform(1, stretch) + 1, angle)
            for angle in _bearings(rng, diagonal=turn % 2 == 1)
        )
        spots.append(ground.take_first(((round(x), round(y)) for x, y in rings), OPTION_ROOM))
        least = clearly_beyond(math.dist(center, spots[-1]))
    return center, spots


def _bearings(rng: Rng, diagonal: bool) -> Iterator[float]:
    """The four axes or the four diagonals, roughly; then any direction."""
    for quarter in rng.shuffled(range(4)) * 2:
        yield (quarter + diagonal / 2) * math.tau / 4 + rng.uniform(-_JITTER, _JITTER)
    for _ in range(_RING_TRIES):
        yield rng.uniform(0, math.tau)
