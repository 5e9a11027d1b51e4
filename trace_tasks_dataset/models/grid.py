"""A grid of filled and empty cells, in which the filled ones form regions."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Self

from ..core.rng import Rng
from ..core.types import Edit
from .base import Model
from .grid_cells import Cells, Lattice, Spread, any_member, first, flood, least_form

_SEEDS = 4
"""Places that are tried for a region, after which it stays smaller than it was meant to be."""
_NOISE_WORDS, _WORD = 24, 48


@dataclass(frozen=True)
class FilledGrid(Model):
    lattice: Lattice
    filled: Cells

    @cached_property
    def regions(self) -> tuple[Cells, ...]:
        """In the reading order of their first cells."""
        return tuple(self._groups(self.lattice.beside))

    def regions_joined_at_corners(self) -> Iterator[Cells]:
        return self._groups(self.lattice.around)

    def _groups(self, spread: Spread) -> Iterator[Cells]:
        left = self.filled
        while left:
            yield (group := flood(left & -left, spread, left))
            left ^= group

    def content(self) -> object:
        return least_form(self.lattice.lines(self.filled))

    def edits(self, rng: Rng) -> Iterator[Edit[Self]]:
        for cell in rng.shuffled(self.lattice.places):
            kind = "empty_cell" if self.filled >> cell & 1 else "fill_cell"
            changed = replace(self, filled=self.filled ^ 1 << cell)
            yield Edit(changed, kind, {"cell": self.lattice.ids[cell]})

    def tallies(self) -> Mapping[str, float]:
        filled, lattice = self.filled, self.lattice
        pairs = filled & filled >> 1
        return {
            "rows": lattice.rows,
            "columns": lattice.columns,
            "filled": filled.bit_count(),
            "lone cells": (filled & ~lattice.beside(filled)).bit_count(),
            "runs along rows": (filled & ~pairs).bit_count(),
            "solid blocks": (pairs & pairs >> lattice.stride).bit_count(),
            "cells far from any filled": (lattice.everything & ~lattice.around(filled)).bit_count(),
        }

    @classmethod
    def random(cls, rng: Rng, lattice: Lattice, sizes: Sequence[int], contact: float) -> Self:
        """Regions of up to these sizes, from stout blobs to branches that are one cell wide.

        `contact` is the share of them that start from the corner of another. The lower it is, the
        more grids have no such meeting at all.
        """
        filled, free, thinness = 0, lattice.everything, rng.uniform(0.4, 1.3)
        border = lattice.around if rng.chance((1 - contact) / 5) else lattice.beside
        # Any stretch of these bits picks about half of the cells, for one draw.
        noise = sum(rng.below(1 << _WORD) << _WORD * word for word in range(_NOISE_WORDS))
        for place, size in enumerate(sorted(sizes, reverse=True)):
            # The first few start anywhere, or all would huddle in one part of the grid.
            meets = 3 * place >= len(sizes) and rng.chance(contact)
            corners = lattice.around(filled) if meets else 0
            thin, room, region = thinness + rng.uniform(-0.5, 0.5), free, 0
            for _ in range(_SEEDS):
                if room and region.bit_count() < size:
                    seed = 1 << any_member(rng, room & corners or room)
                    grown = _grown(rng, lattice, seed, size, room, thin, noise)
                    region, room = max(region, grown, key=int.bit_count), room ^ grown
            filled |= region
            free &= ~(region | border(region))
        return cls(lattice, filled)


def with_smaller_ones(rng: Rng, lattice: Lattice, sizes: Sequence[int]) -> list[int]:
    """These sizes of regions and further ones. Their number and total are drawn blind to these."""
    count, lone = rng.between(lattice.rows // 2, lattice.rows + 1), rng.between(0, 3)
    rest, most = [2] * (count - lone), min(sizes)
    filled = round(len(lattice.places) * rng.uniform(0.38, 0.5))
    for _ in range(filled - sum(sizes) - sum(rest) - lone):
        place = rng.below(len(rest))
        rest[place] += rest[place] < most
    return [*sizes, *rest, *[1] * lone]


def _some_cell(rng: Rng, cells: Cells) -> Cells:
    """The first of the cells from a place at random, which is quicker than a fair pick."""
    start = rng.below(cells.bit_length())
    return 1 << start + first(cells >> start)


def _grown(
    rng: Rng, lattice: Lattice, region: Cells, size: int, free: Cells, thinness: float, noise: int
) -> Cells:
    """Grows on several fronts at once, to `size` cells or until it is shut in."""
    stride, draw, reach = lattice.stride, rng.random, _NOISE_WORDS * _WORD - free.bit_length()
    while (missing := size - region.bit_count()) > 0:
        left, right, up, down = region >> 1, region << 1, region >> stride, region << stride
        if not (edge := (left | right | up | down) & free & ~region):
            break
        nooks = (left | right) & (up | down) | left & right | up & down
        liked = edge & (~nooks if draw() < thinness else nooks) or edge
        added = liked & noise >> int(draw() * reach) or _some_cell(rng, liked)
        while added.bit_count() > missing:
            added ^= _some_cell(rng, added)
        region |= added
    return region
