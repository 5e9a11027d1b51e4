"""Count the steps of the shortest route through a maze.

A step goes to a cell that shares a side with no wall on it. The shortest route is unique, and
loops give longer ones. How far apart the start and goal lie, walls aside, tells whether the answer
is even or odd, as it must on any square grid, but is otherwise drawn without regard to it.
"""

from collections.abc import Iterator
from math import dist

from trace_tasks_dataset.core.errors import Rejected, require
from trace_tasks_dataset.core.knobs import by_level, span
from trace_tasks_dataset.core.rng import Rng
from trace_tasks_dataset.core.types import Solution
from trace_tasks_dataset.scenes.cells import lattice_of
from trace_tasks_dataset.scenes.maze import Maze, maze_with_route, walks, with_dead_ends_rehung
from trace_tasks_dataset.tasks.base import Plan, Query, Task, View

PHRASINGS = (
    "How many steps long is the shortest route from S to G in this maze?",
    "What is the least number of steps needed to get from S to G?",
    "Find the shortest way through the maze from S to G. How many steps does it take?",
    "You start at S and want to reach G in as few steps as possible. How many steps is that?",
    "Count the steps along the shortest route from the cell marked S to the cell marked G.",
)
RULE = (
    "A step is one move up, down, left or right into the next cell, so neighbouring cells with no "
    "wall between them are 1 step apart. Thick lines are walls and cannot be crossed; thin, faint "
    "lines only mark the cells."
)


def sample(rng: Rng, plan: Plan) -> tuple[Maze, Query]:
    lattice = lattice_of(plan["rows"], plan["columns"])
    gaps = range(2 + plan.number % 2, min(int(plan.support[0]), lattice.columns + 3), 2)
    maze = maze_with_route(rng, lattice, plan.number, rng.choice(gaps), plan["loop_count"])
    for walk, kept in zip(walks.WALKS, (0.3, 0.55, 0.55), strict=True):
        require(rng.chance(kept) or walk(maze) > plan.number, "a thoughtless walk does too well")
    return maze, plan.ask()


def variants(rng: Rng, maze: Maze, query: Query, plan: Plan) -> Iterator[tuple[Maze, Query]]:
    return ((variant, query) for variant in with_dead_ends_rehung(rng, maze))


def solve(maze: Maze, query: Query) -> Solution:
    route = maze.goal is not None and maze.passages.only_shortest_route(maze.start, maze.goal)
    if not route or not maze.passages.has_detour(route):
        raise Rejected("the shortest route is tied, or is the only route")
    ids = [maze.lattice.ids[cell] for cell in route]
    return Solution(len(route) - 1, ids[1:], {"route": ids})


def tallies(maze: Maze, query: Query) -> dict[str, float]:
    assert maze.goal is not None
    gap = maze.lattice.blocks_apart(maze.start, maze.goal)
    line = dist(maze.lattice.places[maze.start], maze.lattice.places[maze.goal])
    return {"manhattan distance": gap, "parity": gap % 2, "straight line": line}


def triple_the_manhattan_distance(view: View[Maze]) -> int:
    return 3 * int(tallies(view.scene, view.query)["manhattan distance"])


def triple_the_straight_line(view: View[Maze]) -> int:
    return round(3 * tallies(view.scene, view.query)["straight line"])


def always_head_for_the_goal(view: View[Maze]) -> int:
    return walks.steps_heading_for_the_goal(view.scene)


def always_keep_left(view: View[Maze]) -> int:
    return walks.steps_along_a_wall(view.scene, walks.LEFT)


def always_keep_right(view: View[Maze]) -> int:
    return walks.steps_along_a_wall(view.scene, walks.RIGHT)


TASK = Task(
    name="puzzles_shortest_route",
    module=__name__,
    version="2",
    scene=Maze,
    answers=by_level(span(7, 14), span(10, 19), span(13, 24), span(17, 30), span(21, 36)),
    annotation_type="point_set",
    marks="each cell that the shortest route steps into (G's cell is one, S's cell is not)",
    phrasings={"single": PHRASINGS},
    rule=RULE,
    knobs={
        "rows": by_level((7,), (8,), (9, 10), (11, 12), (13,)),
        "columns": by_level((7,), (10, 11), (12, 13), (14, 15), (17, 18)),
        "loop_count": by_level((3, 4), (4, 5), (5, 6), (7, 8), (9, 10)),
    },
    sample=sample,
    solve=solve,
    tallies=tallies,
    shortcuts=(
        triple_the_manhattan_distance,
        triple_the_straight_line,
        always_head_for_the_goal,
        always_keep_left,
        always_keep_right,
    ),
)
