"""Builds a maze with loops around a shortest route of a given length."""

from collections.abc import Callable, Iterator, Sequence
from itertools import chain

from ...core.errors import Rejected
from ...core.rng import Rng
from ..cells import Cell, Lattice, any_member, waves
from .carving import Site
from .passages import Door
from .scene import Maze
from .walks import WALKS

_TRIES = 30
_LEAST_LOOP = 6
_LURE_TRIES = 9
_ASTRAY = 4


def maze_with_route(rng: Rng, lattice: Lattice, steps: int, gap: int, loops: int) -> Maze:
    """Start and goal are `gap` apart, walls aside. It must be even or odd as `steps` is."""
    site = Site(rng, lattice)
    route = _route(site, steps, gap)
    site.dig(route)
    # Branches near the ends come first and so run farthest: joined, they make whole rivals.
    trails = [[cell] for cell in route]
    for batch in (rng.shuffled([*trails[:2], *trails[-2:]]), rng.shuffled(trails)):
        while batch:
            batch = [trail for trail in batch if site.extend(trail)]
    maze, doors = Maze(site.passages(), route[0], goal=route[-1]), _detours(site, route)
    walks = [*rng.shuffled(WALKS[1:]), WALKS[0]]
    for _ in range(loops):
        # While it can, each loop leads astray a walk that would otherwise do well.
        while walks and walks[-1](maze) > steps:
            walks.pop()
        lures = _lures(maze, steps, doors, walks.pop()) if walks else ()
        for door in chain(lures, doors):
            wider = maze.passages.toggled([door])
            if wider.only_shortest_route(route[0], route[-1]) == route:
                maze = Maze(wider, maze.start, maze.goal)
                doors.remove(door)
                break
        else:
            raise Rejected("too few loops")
    return maze


def _lures(
    maze: Maze, steps: int, doors: Sequence[Door], walk: Callable[[Maze], int]
) -> Iterator[Door]:
    """Walls without which the walk goes astray."""
    for door in doors[:_LURE_TRIES]:
        if walk(Maze(maze.passages.toggled([door]), maze.start, maze.goal)) >= steps + _ASTRAY:
            yield door


def _route(site: Site, steps: int, gap: int) -> list[Cell]:
    rng, lattice = site.rng, site.lattice
    cells = list(lattice.places)
    for _ in range(_TRIES):
        start = rng.choice(cells)
        rings = waves(1 << start, lattice.beside)[gap:]
        if rings and (way := site.winding_way(start, any_member(rng, rings[0]), steps)):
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
