"""Builds a maze with loops around a shortest route of a given length."""

from collections.abc import Iterator, Sequence
from itertools import chain, islice

from ...core.errors import Rejected
from ...core.rng import Rng
from ..cells import Cell, Lattice
from .carving import Site
from .passages import Door
from .scene import Maze
from .walks import WALKS

_TRIES = 30
_LEAST_LOOP = 6
_LURE_CHANCE = 0.9
_LURE_TRIES = 12
_ASTRAY = 4


def maze_with_route(rng: Rng, lattice: Lattice, steps: int, gap: int, loops: int) -> Maze:
    """Start and goal are `gap` apart, walls aside. It must be even or odd as `steps` is."""
    site = Site(rng, lattice)
    route = _route(site, steps, gap)
    site.dig(route)
    # Branches at the two ends come first and so run farthest: joined, they make whole rival routes.
    trails = [[cell] for cell in route]
    ends = [trails[0], trails[-1]]
    while [trail for trail in ends if site.extend(trail)]:
        pass
    for trail in rng.shuffled(trails):
        while site.extend(trail):
            pass
    maze, doors = Maze(site.passages(), route[0], goal=route[-1]), _detours(site, route)
    lures = [walk for walk in rng.shuffled(WALKS) if rng.chance(_LURE_CHANCE)]
    for _ in range(loops):
        # Where it can, a loop leads astray a walk that would otherwise do well.
        lures = [walk for walk in lures if walk(maze) < steps + _ASTRAY]
        choices = _with_one_more_loop(maze, route, doors)
        plain = next(choices, None)
        if plain is None:
            raise Rejected("too few loops")
        maze = plain
        if lures:
            walk, tried = lures.pop(), chain([plain], islice(choices, _LURE_TRIES))
            maze = next((wider for wider in tried if walk(wider) >= steps + _ASTRAY), plain)
    return maze


def _with_one_more_loop(maze: Maze, route: list[Cell], doors: Sequence[Door]) -> Iterator[Maze]:
    for cell, other in doors:
        if not maze.passages.step(1 << cell) >> other & 1:
            wider = maze.passages.toggled([(cell, other)])
            if wider.only_shortest_route(route[0], route[-1]) == route:
                yield Maze(wider, maze.start, maze.goal)


def _route(site: Site, steps: int, gap: int) -> list[Cell]:
    rng, lattice = site.rng, site.lattice
    cells = list(lattice.places)
    for _ in range(_TRIES):
        start = rng.choice(cells)
        goals = [cell for cell in cells if lattice.blocks_apart(start, cell) == gap]
        if goals and (way := site.winding_way(start, rng.choice(goals), steps)):
            return way if rng.chance(0.5) else way[::-1]
    raise Rejected("no route of that length")


def _detours(site: Site, route: Sequence[Cell]) -> list[Door]:
    """Walls whose removal gives a longer route; mostly those first that bypass most of this one."""
    forks = {cell: (place, 0) for place, cell in enumerate(route)}
    for near, far in site.doors[len(route) - 1 :]:
        place, depth = forks[near]
        forks[far] = place, depth + 1
    ranked = []
    for door in site.passages().closed_doors():
        (place, depth), (other_place, other_depth) = forks[door[0]], forks[door[1]]
        bypassed, detour = abs(place - other_place), depth + other_depth + 1
        if 0 < bypassed < detour and bypassed + detour >= _LEAST_LOOP:
            ranked.append((site.rng.random() * bypassed, door))
    return [door for _, door in sorted(ranked, reverse=True)]
