"""Which neighbouring cells of a maze have no wall between them, and the ways that this leaves."""

from collections.abc import Iterable, Iterator
from itertools import pairwise
from typing import NamedTuple

from ..cells import Cell, Cells, Lattice, cells_of, first, flood, members, waves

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

    def waves(self, cell: Cell) -> list[Cells]:
        return waves(1 << cell, self.step)

    def only_shortest_route(self, start: Cell, goal: Cell) -> list[Cell] | None:
        """Both ends included. None if there is no route, or if two tie."""
        route: list[Cell] = []
        behind = 1 << goal
        for wave in reversed(self.waves(start)):
            if here := wave & behind:
                if here.bit_count() > 1:
                    return None
                route.append(first(here))
                behind = self.step(here)
        return route[::-1] or None

    def has_detour(self, route: list[Cell]) -> bool:
        """Whether another route joins the ends of this one without visiting a cell twice."""
        cut, on_route = self.toggled(pairwise(route)), cells_of(route)
        return any(cut.part(cell) & on_route != 1 << cell for cell in route)
