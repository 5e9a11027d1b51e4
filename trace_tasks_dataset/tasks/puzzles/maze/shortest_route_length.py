"""Count the steps of the shortest route through a maze.

A step goes to a cell that shares a side with no wall on it. The shortest route is unique, and
loops give longer ones. The next is at most 6 steps longer, and at levels 4 and 5 only 2; in a twin,
whose start or goal has moved, it may be more.
"""

from trace_tasks_dataset.core.knobs import by_level, span
from trace_tasks_dataset.core.rng import Rng
from trace_tasks_dataset.core.types import Notes, Solution
from trace_tasks_dataset.models.grid_cells import lattice_of
from trace_tasks_dataset.models.maze import Course
from trace_tasks_dataset.models.maze_priors import with_ends_placed, with_loops
from trace_tasks_dataset.programs import Sampler, Setting, Things, Trail, question
from trace_tasks_dataset.scenes.maze import Maze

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
LENGTHS = by_level(span(5, 16), span(6, 25), span(7, 32), span(9, 40), span(10, 48))
MARGINS = by_level((4, 6), (4, 6), (2, 4, 6), (2,), (2,))


def program(see: Trail, maze: Maze) -> Solution:
    passages, ids, ends = maze.passages, maze.lattice.ids, (maze.start, *maze.targets)
    route = passages.shortest_route(*ends, only=True)
    if see.recording:  # The other routes never change the answer, and are slow to find.
        rival = passages.next_shortest(route)
        see.work("look", "Find S and G.", None, ["start", "goal"])
        say, both = "Trace the routes from S to G that cross no wall.", dict.fromkeys(route + rival)
        straight = list(passages.without_walls().hasty_route(*ends))
        traced = see.work("trace", say, tuple(route), map(ids.__getitem__, both), unworked=straight)
        say, hasty = "Take the shortest of them.", list(passages.hasty_route(*ends))
        route = list(see.work("compare", say, traced, map(ids.__getitem__, route), unworked=hasty))
    entered = Things(see, route[1:], ids.__getitem__)
    return entered.count("It takes {result} steps.")


def prior(rng: Rng, setting: Setting) -> Maze:
    lattice, level = lattice_of(setting["rows"], setting["columns"]), setting.level
    pinned = setting.pins.get("target_answer")
    course = Course([pinned] if pinned else LENGTHS[level], MARGINS[level])
    walls = with_loops(rng, lattice, setting["loop_count"])
    return with_ends_placed(rng, Maze(walls, start=0, course=course))


def notes(maze: Maze, solution: Solution) -> Notes:
    return Notes(execution={"route": [maze.lattice.ids[maze.start], *solution.witnesses]})


TASK = question(
    name="puzzles_shortest_route",
    scene=Maze,
    program=program,
    sampler=Sampler(prior, with_ends_placed, turns=6),
    answers=LENGTHS,
    buckets=6,
    annotation_type="point_set",
    marks="each cell that the shortest route steps into (G's cell is one, S's cell is not)",
    phrasings=PHRASINGS,
    rule=RULE,
    knobs={
        "rows": by_level((7,), (8,), (9, 10), (11, 12), (13,)),
        "columns": by_level((7,), (10, 11), (12, 13), (14, 15), (17, 18)),
        "loop_count": by_level((3, 4), (4, 5), (5, 6), (7, 8), (9, 10)),
    },
    notes=notes,
)
