"""Ways through a maze that take no thought, and so need not be the shortest."""

from collections.abc import Callable, Sequence

from ..cells import Cell
from .scene import Maze

LEFT, RIGHT = 1, -1


def steps_heading_for_the_goal(maze: Maze) -> int:
    """Take the turning that is nearest the goal, walls aside. Dead ends are not counted."""
    lattice, goal = maze.lattice, maze.goal
    assert goal is not None

    def turnings(here: Cell, heading: int) -> list[int]:
        cells = sorted(lattice.neighbours[here], key=lambda cell: lattice.blocks_apart(cell, goal))
        return [cell - here for cell in cells]

    return _steps(maze, turnings)


def steps_along_a_wall(maze: Maze, hand: int) -> int:
    """Always take the turning farthest to the LEFT or RIGHT. Dead ends are not counted."""
    compass = (-maze.lattice.stride, hand, maze.lattice.stride, -hand) * 2
    turnings = {compass[i + 1]: compass[i : i + 4] for i in range(4)}
    return _steps(maze, lambda here, heading: turnings[heading])


WALKS: tuple[Callable[[Maze], int], ...] = (
    steps_heading_for_the_goal,
    lambda maze: steps_along_a_wall(maze, LEFT),
    lambda maze: steps_along_a_wall(maze, RIGHT),
)


def _steps(maze: Maze, turnings: Callable[[Cell, int], Sequence[int]]) -> int:
    """`turnings` orders the moves from a cell, given the move that led to it."""
    here, goal, step = maze.start, maze.goal, maze.passages.step
    behind, unseen = [here + maze.lattice.stride], ~(1 << here)  # as if it had come from below
    while here != goal:
        if not (onward := step(1 << here) & unseen):
            here = behind.pop()
            continue
        if onward & onward - 1:
            cells = (here + move for move in turnings(here, here - behind[-1]))
            onward = next(1 << cell for cell in cells if cell >= 0 and onward >> cell & 1)
        behind.append(here)
        here, unseen = onward.bit_length() - 1, unseen ^ onward
    return len(behind) - 1
