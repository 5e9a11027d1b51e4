"""Name the one exit of a maze that can be reached from the start.

The maze is in separate parts, one for each exit, and every exit leads deep into it. The start and
the exits are placed before any wall and without regard to the answer, and side branches are shared
out so that the start's part is about as large as the others.
"""

from collections.abc import Callable
from math import dist

from trace_tasks_dataset.core.errors import require
from trace_tasks_dataset.core.knobs import by_level, letters
from trace_tasks_dataset.core.rng import Rng
from trace_tasks_dataset.core.types import Solution
from trace_tasks_dataset.scenes.cells import Cell, first, lattice_of
from trace_tasks_dataset.scenes.maze import Maze, corridor_depth, maze_with_exits
from trace_tasks_dataset.tasks.base import Plan, Query, Task, View

PHRASINGS = (
    "Which lettered exit of the maze can be reached from S?",
    "Starting at S, you can get to exactly one of the maze's lettered exits. Which one?",
    "Only one exit of this maze is connected to the start, S. What is its letter?",
    "Find a way out of the maze from the cell marked S. Through which exit do you leave?",
    "Give the letter of the exit that someone standing at S can walk to.",
)
RULE = (
    "Move up, down, left or right between cells, staying inside the maze until you reach an exit. "
    "Thick lines are walls and cannot be crossed; thin, faint lines only mark the cells."
)


def sample(rng: Rng, plan: Plan) -> tuple[Maze, Query]:
    lattice = lattice_of(plan["rows"], plan["columns"])
    return maze_with_exits(rng, lattice, len(plan.support), plan.option), plan.ask()


def obeys(maze: Maze, query: Query, plan: Plan) -> bool:
    return all(len(maze.passages.waves(cell)) > corridor_depth(maze.lattice) for cell in maze.exits)


def solve(maze: Maze, query: Query) -> Solution:
    part = maze.passages.part(maze.start)
    reached = [(letter, cell) for letter, cell in maze.lettered_exits.items() if part >> cell & 1]
    require(len(reached) == 1, "not exactly one exit can be reached")
    ((letter, cell),) = reached
    route = maze.passages.only_shortest_route(maze.start, cell) or ()
    return Solution(letter, [f"exit_{letter}"], {"route": [maze.lattice.places[c] for c in route]})


def _best(view: View[Maze], merit: Callable[[Cell], float]) -> str:
    exits = view.scene.lettered_exits
    return max(exits, key=lambda letter: merit(exits[letter]))


def _distance(view: View[Maze], cell: Cell, other: Cell) -> float:
    return dist(view.scene.lattice.places[cell], view.scene.lattice.places[other])


def take_the_nearest_exit(view: View[Maze]) -> str:
    return _best(view, lambda cell: -_distance(view, cell, view.scene.start))


def take_the_farthest_exit(view: View[Maze]) -> str:
    return _best(view, lambda cell: _distance(view, cell, view.scene.start))


def take_the_exit_with_the_most_open_surroundings(view: View[Maze]) -> str:
    return _best(view, lambda cell: sum(view.scene.passages.waves(cell)[:5]).bit_count())


def take_the_exit_of_the_largest_part(view: View[Maze]) -> str:
    return _best(view, lambda cell: view.scene.passages.part(cell).bit_count())


def take_the_exit_that_leads_deepest(view: View[Maze]) -> str:
    return _best(view, lambda cell: len(view.scene.passages.waves(cell)))


def walk_four_steps_and_take_the_nearest_exit(view: View[Maze]) -> str:
    reached = first(view.scene.passages.waves(view.scene.start)[:5][-1])
    return _best(view, lambda cell: -_distance(view, cell, reached))


TASK = Task(
    name="puzzles_reachable_exit",
    module=__name__,
    scene=Maze,
    answers=by_level(letters(4), letters(4), letters(5), letters(6), letters(6)),
    annotation_type="bbox",
    marks="the round label of the exit that can be reached",
    phrasings={"single": PHRASINGS},
    rule=RULE,
    knobs={
        "rows": by_level((7,), (8, 9), (10,), (12,), (14,)),
        "columns": by_level((7, 8), (11, 12), (13, 14), (15, 16), (17, 18)),
    },
    sample=sample,
    obeys=obeys,
    solve=solve,
    shortcuts=(
        take_the_nearest_exit,
        take_the_farthest_exit,
        take_the_exit_with_the_most_open_surroundings,
        take_the_exit_of_the_largest_part,
        take_the_exit_that_leads_deepest,
        walk_four_steps_and_take_the_nearest_exit,
    ),
)
