"""Builds a maze in separate parts, one for each exit, with the start in one of them."""

from collections.abc import Sequence
from functools import cache

from ...core.errors import Rejected
from ...core.rng import Rng
from ..cells import Cell, Lattice
from .carving import Site
from .scene import Maze

_TRIES = 40
_HANDICAP = 1.17
"""Offsets the head start of the reachable exit, whose corridor is dug first."""
_FAVOUR = 1.6
"""How much more ground one part, picked at random, is offered than each of the others."""


def corridor_depth(lattice: Lattice) -> int:
    """Every exit leads to a cell that is at least this many steps in."""
    return (lattice.rows + lattice.columns) // 3 + 1


def maze_with_exits(rng: Rng, lattice: Lattice, count: int, reachable: int) -> Maze:
    """The start and exits are placed first, and kept, so their places say nothing of the answer."""
    rim = _rim(lattice)
    turn, spacing = rng.below(len(rim)), len(rim) / count
    places = (turn + int(spacing * (i + rng.uniform(0, 0.5))) for i in range(count))
    exits = tuple(rng.shuffled(rim[place % len(rim)] for place in places))
    start = lattice.cell(rng.between(3, lattice.rows - 2), rng.between(3, lattice.columns - 2))
    for _ in range(_TRIES):
        site = Site(rng, lattice)
        if corridors := _corridors(site, exits, start, reachable):
            _share_out_the_rest(site, corridors, reachable)
            return Maze(site.passages(), start, exits=exits)
    raise Rejected("the corridors do not fit")


@cache
def _rim(lattice: Lattice) -> list[Cell]:
    """The border cells, clockwise, without the corners."""
    across, down = range(2, lattice.columns), range(2, lattice.rows)
    return [
        *(lattice.cell(1, column) for column in across),
        *(lattice.cell(row, lattice.columns) for row in down),
        *(lattice.cell(lattice.rows, column) for column in reversed(across)),
        *(lattice.cell(row, 1) for row in reversed(down)),
    ]


def _corridors(
    site: Site, exits: Sequence[Cell], start: Cell, reachable: int
) -> list[list[Cell]] | None:
    """A corridor from each exit. All make for the start, and one gets there."""
    rng, lattice = site.rng, site.lattice
    depth, share = corridor_depth(lattice), len(lattice.places) // len(exits)
    site.solid.difference_update(exits)
    gap = lattice.blocks_apart(start, exits[reachable])
    steps = max(gap + 2, rng.between(max(depth + 2, share // 2), share * 4 // 5))
    site.solid.add(exits[reachable])
    route = site.winding_way(start, exits[reachable], steps + (steps - gap) % 2)
    if not route:
        return None
    site.dig(route)
    corridors = [[cell] for cell in exits]
    corridors[reachable] = route[::-1]
    wrong = rng.shuffled(corridor for corridor in corridors if len(corridor) == 1)
    for _ in range(steps):
        for corridor in wrong:
            onward = site.diggable(corridor[-1])
            onward = rng.shuffled([cell for cell in onward if site.diggable(cell)] or onward)
            if onward:
                if rng.chance(0.4):
                    onward.sort(key=lambda cell: lattice.blocks_apart(cell, start))
                corridor.append(onward[0])
                site.dig(corridor[-2:])
            elif len(corridor) <= depth:
                return None
    return corridors


def _share_out_the_rest(site: Site, corridors: Sequence[Sequence[Cell]], reachable: int) -> None:
    """Side branches go to whichever part is smallest, so the start's part is like the others."""
    trails = {part: site.rng.shuffled(corridor) for part, corridor in enumerate(corridors)}
    costs = [_HANDICAP if part == reachable else 1.0 for part in trails]
    costs[site.rng.below(len(costs))] /= _FAVOUR
    sizes = {part: len(trail) * costs[part] + site.rng.random() for part, trail in trails.items()}
    while sizes:
        part = min(sizes, key=sizes.__getitem__)
        if site.extend(trails[part]):
            sizes[part] += costs[part]
        else:
            del sizes[part]
