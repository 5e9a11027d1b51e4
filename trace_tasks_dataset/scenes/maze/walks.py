"""Ways through a maze that take no thought, and so need not be the shortest."""

from collections.abc import Callable

from ..cells import Cell
from .scene import Maze

LEFT, RIGHT = 1, -1


def steps_heading_for_the_goal(maze: Maze) -> int:
    """Take the turning that is nearest the goal, walls aside. Dead ends are not counted."""
    goal = maze.start if maze.goal is None else maze.goal
    return _steps(maze, lambda way, cell: maze.lattice.blocks_apart(cell, goal))


def steps_along_a_wall(maze: Maze, hand: int) -> int:
    """Always take the turning farthest to the LEFT or RIGHT. Dead ends are not counted."""
    compass = (-maze.lattice.stride, hand, maze.lattice.stride, -hand)

    def turn(way: list[Cell], cell: Cell) -> int:
        heading = compass.index(way[-1] - way[-2]) if len(way) > 1 else 0
        return (compass.index(cell - way[-1]) - heading + 1) % 4

    return _steps(maze, turn)


WALKS: tuple[Callable[[Maze], int], ...] = (
    steps_heading_for_the_goal,
    lambda maze: steps_along_a_wall(maze, LEFT),
    lambda maze: steps_along_a_wall(maze, RIGHT),
)


def _steps(maze: Maze, rank: Callable[[list[Cell], Cell], int]) -> int:
    way, seen = [maze.start], {maze.start}
    while way[-1] != maze.goal:
        if onward := [cell for cell in maze.passages.onward(way[-1]) if cell not in seen]:
            way.append(min(onward, key=lambda cell: rank(way, cell)) if onward[1:] else onward[0])
            seen.add(way[-1])
        else:
            way.pop()
    return len(way) - 1
