"""Lays regions of given sizes on a grid."""

from collections.abc import Sequence

from ...core.errors import Rejected
from ...core.rng import Rng
from ..cells import Cells, Lattice, any_member
from .scene import Grid

_APART_CHANCE = 0.15
"""Of a try in which no two regions meet at a corner, so that joining corners is sometimes right."""
_CORNER_CHANCE = 0.7
_SHAPE_SPREAD = 0.5
_TRIES = 6


def grid_with_regions(rng: Rng, lattice: Lattice, sizes: Sequence[int], thinness: float) -> Grid:
    """Regions vary about `thinness`: 0 gives stout blobs, and 1 branches that are one cell wide."""
    for apart in (rng.chance(_APART_CHANCE), *[False] * _TRIES):
        filled, free = 0, lattice.everything
        for size in sorted(sizes, reverse=True):
            thin = thinness + rng.uniform(-_SHAPE_SPREAD, _SHAPE_SPREAD)
            region = _region(rng, lattice, size, thin, free, lattice.around(filled))
            if not region:
                break
            filled |= region
            free &= ~(lattice.around(region) if apart else region | lattice.beside(region))
        else:
            return Grid(lattice, filled)
    raise Rejected("the regions do not fit")


def sizes_under(rng: Rng, limit: int, total: int, count: int, rivals: int) -> list[int]:
    """About `count` sizes, adding up to about `total`, of which `rivals` are near the limit."""
    sizes = [limit - rng.between(1, 2), *(limit - rng.between(3, 4) for _ in range(rivals - 1))]
    lone = rng.between(0, rivals)
    rest = [2] * (count - rivals - lone)
    for _ in range(total - sum(sizes) - sum(rest) - lone):
        if growing := [place for place, size in enumerate(rest) if size < limit - 2]:
            rest[rng.choice(growing)] += 1
        else:
            rest.append(1)
    return [*sizes, *rest, *[1] * lone]


def _region(
    rng: Rng, lattice: Lattice, size: int, thinness: float, free: Cells, corners: Cells
) -> Cells:
    """`size` connected free cells, or none if there is no room."""
    while free:
        seeds = free & corners if rng.chance(_CORNER_CHANCE) else 0
        newest = 1 << any_member(rng, seeds or free)
        region = touched = nooks = 0
        for _ in range(size - 1):
            region, free, beside = region | newest, free & ~newest, lattice.beside(newest)
            nooks |= touched & beside
            touched |= beside
            if not (onward := touched & free):
                break
            liked = onward & (~nooks if rng.chance(thinness) else nooks)
            newest = 1 << any_member(rng, liked or onward)
        else:
            return region | newest
    return 0
