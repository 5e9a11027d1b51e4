"""Changes to a maze that no route through it can tell."""

from collections.abc import Iterator
from dataclasses import replace

from ...core.rng import Rng
from ..cells import first
from .scene import Maze


def with_dead_ends_rehung(rng: Rng, maze: Maze) -> Iterator[Maze]:
    """Mazes in which the last cell of one dead end opens onto another of its neighbours."""
    passages, neighbours = maze.passages, maze.lattice.neighbours
    for cell in rng.shuffled(neighbours):
        ways = passages.step(1 << cell)
        if ways.bit_count() == 1 and cell not in (maze.start, maze.goal, *maze.exits):
            for other in rng.shuffled(near for near in neighbours[cell] if near != first(ways)):
                yield replace(maze, passages=passages.toggled([(cell, first(ways)), (cell, other)]))
