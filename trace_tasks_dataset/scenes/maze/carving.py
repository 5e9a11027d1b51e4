"""Digs corridors through solid ground."""

from collections.abc import Sequence
from itertools import pairwise

from ...core.rng import Rng
from ..cells import Cell, Lattice
from .passages import Door, Passages

_STEPS_PER_CELL = 4


class Site:
    """A maze being dug. No corridor ever breaks into another, so there are no loops."""

    def __init__(self, rng: Rng, lattice: Lattice) -> None:
        self.rng, self.lattice = rng, lattice
        self.solid = set(lattice.places)
        self.doors: list[Door] = []

    def passages(self) -> Passages:
        return Passages(self.lattice).toggled(self.doors)

    def dig(self, corridor: Sequence[Cell]) -> None:
        self.solid.difference_update(corridor)
        self.doors += pairwise(corridor)

    def diggable(self, cell: Cell) -> list[Cell]:
        solid = self.solid
        return [other for other in self.lattice.neighbours[cell] if other in solid]

    def extend(self, trail: list[Cell]) -> bool:
        """Dig one cell on from the trail's end, backing up as far as needed, if it can be done."""
        while trail:
            if onward := self.diggable(trail[-1]):
                cell = self.rng.choice(onward)
                self.solid.remove(cell)
                self.doors.append((trail[-1], cell))
                trail.append(cell)
                return True
            trail.pop()
        return False

    def winding_way(self, start: Cell, goal: Cell, steps: int) -> list[Cell] | None:
        """A way of exactly so many steps through solid ground, not yet dug, if soon found."""
        apart = self.lattice.blocks_apart
        way, tried = [start], [{start}]
        for _ in range(_STEPS_PER_CELL * steps):
            here, left = way[-1], steps - len(way)
            gap = apart(here, goal)
            nearer: list[Cell] = []
            farther: list[Cell] = []
            for cell in self.diggable(here):
                if cell not in tried[-1] and cell not in way and (cell != goal or not left):
                    (nearer if apart(cell, goal) < gap else farther).append(cell)
            if gap >= left:
                farther = []
            if not (nearer or farther):
                way.pop()
                tried.pop()
                if not way:
                    break
                continue
            # The spare steps are spread over the whole way, rather than spent at its start.
            strays = not nearer or (farther and self.rng.chance(0.6 * (1 - gap / (left + 1))))
            cell = self.rng.choice(farther if strays else nearer)
            tried[-1].add(cell)
            way.append(cell)
            tried.append(set())
            if cell == goal:
                return way
        return None
