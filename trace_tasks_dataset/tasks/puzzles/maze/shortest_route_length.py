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
from trace_tasks_dataset.programs import Sampler, Setting, Things, Trail, at, question
from trace_tasks_dataset.scenes.maze import Maze

from ._moves import length, moves

PHRASINGS = (
    "How many steps long is the shortest route from S to G in this maze?",
    "What is the least number of steps needed to get from S to G?",
    "Find the shortest way through the maze from S to G. How many steps does it take?",
    "You start at S and want to reach G in as few steps as possible. How many steps is that?",
    "Count the steps along the shortest route from the cell marked S to the cell marked G.",
    "Shortest route from S to G: how many steps?",
    "I found a way from S to G, but I suspect that it isn't the best one. Could you work out how "
    "many steps the shortest route takes?",
)
HELD_OUT = (
    "State the minimum step count from S to G.",
    "A robot spends one unit of charge per step. Report the minimum charge that takes it from S "
    "to G.",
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
        see.tell(lambda: f"S is{at('start', needed=True)} and G is{at('goal', needed=True)}.")
        say, both = "Trace the routes from S to G that cross no wall.", dict.fromkeys(route + rival)
        straight = list(passages.without_walls().hasty_route(*ends))
        traced = see.work("trace", say, tuple(route), map(ids.__getitem__, both), unworked=straight)
        two = zip(("Two of them stand out. One", "The other"), sorted([route, rival]), strict=True)
        see.tell(lambda: (f"{it} goes {moves(maze, way)}: {length(way)}." for it, way in two))
        see.tell(lambda: "Every other route is at least as long as the longer of these.")
        say, hasty = "Take the shorter of the two.", list(passages.hasty_route(*ends))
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
    held_out=HELD_OUT,
    rule=RULE,
    knobs={
        "rows": by_level((7,), (8,), (9, 10), (11, 12), (13,)),
        "columns": by_level((7,), (10, 11), (12, 13), (14, 15), (17, 18)),
        "loop_count": by_level((3, 4), (4, 5), (5, 6), (7, 8), (9, 10)),
    },
    notes=notes,
)
