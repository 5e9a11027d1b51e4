"""A route through a maze, as a solution tells it."""

from collections.abc import Sequence
from itertools import groupby, pairwise

from trace_tasks_dataset.core.words import listing, summed
from trace_tasks_dataset.models.grid_cells import Cell
from trace_tasks_dataset.programs import at
from trace_tasks_dataset.scenes.maze import Maze


def moves(maze: Maze, route: Sequence[Cell]) -> str:
    """Such as "2 cells right to [x, y] and 1 cell down to [x, y]"."""
    ways = {1: "right", -1: "left", maze.lattice.stride: "down", -maze.lattice.stride: "up"}
    said = []
    for leg in _legs(route):
        before, end = leg[-1]
        # Only a maze with a goal has its cells as entities.
        place = "" if maze.goal is None else at(maze.lattice.ids[end], "to")
        said.append(f"{len(leg)} cell(s) {ways[end - before]}{place}")
    return listing(said)


def length(route: Sequence[Cell]) -> str:
    """Such as "2 + 1 = 3 steps"."""
    legs = _legs(route)
    return f"{summed(map(len, legs))} = " * (len(legs) > 1) + f"{len(route) - 1} steps"


def _legs(route: Sequence[Cell]) -> list[list[tuple[Cell, Cell]]]:
    return [list(leg) for _, leg in groupby(pairwise(route), lambda step: step[1] - step[0])]
