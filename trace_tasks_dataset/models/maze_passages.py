"""Which neighbouring cells of a maze have no wall between them, and the ways that this leaves."""

from collections.abc import Iterable, Iterator
from itertools import pairwise
from typing import NamedTuple

from ..core.errors import Rejected, require
from .grid_cells import Cell, Cells, Lattice, flood, members

Door = tuple[Cell, Cell]
"""The side between two cells, open or not."""


class Passages(NamedTuple):
    lattice: Lattice
    right: Cells = 0
    """The cells that are open to the right."""
    down: Cells = 0

    def toggled(self, doors: Iterable[Door]) -> "Passages":
        lattice, right, down = self
        for door in doors:
            if abs(door[0] - door[1]) == 1:
                right ^= 1 << min(door)
            else:
                down ^= 1 << min(door)
        return Passages(lattice, right, down)

    def walls(self) -> tuple[Cells, Cells]:
        """The cells with an inner wall on their right, and those with one below."""
        cells = self.lattice.everything
        return cells & cells >> 1 & ~self.right, cells & cells >> self.lattice.stride & ~self.down

    def closed_doors(self) -> Iterator[Door]:
        for cells, step in zip(self.walls(), (1, self.lattice.stride), strict=True):
            yield from ((cell, cell + step) for cell in members(cells))

    def step(self, cells: Cells) -> Cells:
        lattice, right, down = self
        across = (cells & right) << 1 | cells >> 1 & right
        return across | (cells & down) << lattice.stride | cells >> lattice.stride & down

    def part(self, cell: Cell) -> Cells:
        """All that can be reached from the cell."""
        return flood(1 << cell, self.step)

    def shortest_route(self, start: Cell, goal: Cell, *, only: bool = False) -> list[Cell]:
        """Both ends included; empty if there is none. With `only`, rejects a tie."""
        step, fronts, unseen = self.step, [1 << goal], ~(1 << goal)
        while not fronts[-1] >> start & 1:
            if not (front := step(fronts[-1]) & unseen):
                return []
            fronts.append(front)
            unseen ^= front
        route = [start]
        for front in fronts[-2::-1]:
            onward = step(1 << route[-1]) & front
            if only and onward & onward - 1:
                raise Rejected("two routes tie for the shortest")
            route.append(onward.bit_length() - 1)
        return route

    def next_shortest(self, route: list[Cell]) -> list[Cell]:
        """The shortest other route between the ends of this one. Rejects if there is none."""
        forks = [door for door in pairwise(route) if self.step(1 << door[0]).bit_count() > 2]
        cuts = (self.toggled([door]) for door in [(route[0], route[1]), *forks])
        others = [other for cut in cuts if (other := cut.shortest_route(route[0], route[-1]))]
        require(others, "there is only one route")
        return min(others, key=len)

    def hasty_route(self, start: Cell, goal: Cell) -> Iterator[Cell]:
        """Always take the turning that is nearest the goal, and back out of dead ends."""
        route, unseen = [start], ~(1 << start)
        while route[-1] != goal:
            if onward := self.step(1 << route[-1]) & unseen:
                route.append(min(members(onward), key=lambda c: self.lattice.blocks_apart(c, goal)))
                unseen ^= 1 << route[-1]
            else:
                route.pop()
        yield from route

    def without_walls(self) -> "Passages":
        right, down = self.walls()
        return Passages(self.lattice, self.right | right, self.down | down)
