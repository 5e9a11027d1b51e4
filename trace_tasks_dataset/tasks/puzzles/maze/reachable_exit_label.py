"""Name the one exit of a maze that can be reached from the start.

The maze is in separate parts, one for each exit, and every exit leads deep into it. At least two
wrong exits are a single wall away from being reached. At levels 4 and 5 three or more are, and the
passages from the start run right past two exits, behind a wall.
"""

from trace_tasks_dataset.core.knobs import by_level, letters
from trace_tasks_dataset.core.rng import Rng
from trace_tasks_dataset.core.types import Notes, Solution
from trace_tasks_dataset.core.words import listing
from trace_tasks_dataset.models.grid_cells import lattice_of
from trace_tasks_dataset.models.maze_priors import with_another_gate, with_exits
from trace_tasks_dataset.programs import Sampler, Setting, Trail, at, question
from trace_tasks_dataset.scenes.maze import Maze

from ._moves import moves

PHRASINGS = (
    "Starting at S, you can get to exactly one of the maze's lettered exits. Which one?",
    "Only one exit of this maze is connected to the start, S. What is its letter?",
    "Find a way out of the maze from the cell marked S. Through which exit do you leave?",
    "Give the letter of the exit that someone standing at S can walk to.",
    "Which exit can be reached from S?",
    "My kid and I have been staring at this maze for ages, and we keep hitting walls. If we "
    "begin at S, which exit is the one we can get to?",
)
HELD_OUT = (
    "Name the exit accessible from S.",
    "A mouse is released at S and explores until it escapes. State the letter of the opening "
    "that it escapes by.",
)
RULE = (
    "Move up, down, left or right between cells, staying inside the maze until you reach an exit. "
    "Thick lines are walls and cannot be crossed; thin, faint lines only mark the cells."
)
EXITS = by_level(4, 4, 5, 6, 6)
GATED = by_level(3, 3, 3, 4, 4)
BRUSHED = by_level(0, 0, 0, 2, 2)


def program(see: Trail, maze: Maze) -> Solution:
    cells, part = maze.lettered_exits, maze.passages.part(maze.start)
    # Nearest first, which is the one that a solver who traced nothing would take.
    in_order = sorted(cells, key=lambda letter: maze.from_start(cells[letter]))
    exits = see.look("Find the lettered exits.", in_order, "exit_{}".format)
    see.tell(lambda: f"They are {listing(letter + at(f'exit_{letter}') for letter in cells)}.")
    follow = "Follow the passages from S, and keep the exit that they lead to."
    reached = exits.where(follow, lambda letter: part >> cells[letter] & 1, op="trace")
    if see.telling:
        way = moves(maze, maze.passages.shortest_route(maze.start, cells[reached.only()]))
        reached.told(
            lambda: f"From S{at('start')}, the path goes {way}, and there it leaves the maze."
        )
    return reached.answer("name", "<That is|The way out there is> exit {result}.", reached.only())


def prior(rng: Rng, setting: Setting) -> Maze:
    lattice, level = lattice_of(setting["rows"], setting["columns"]), setting.level
    return with_exits(rng, Maze, lattice, EXITS[level], GATED[level], BRUSHED[level])


def notes(maze: Maze, solution: Solution) -> Notes:
    route = maze.passages.shortest_route(maze.start, maze.lettered_exits[str(solution.answer)])
    return Notes(execution={"route": [maze.lattice.places[cell] for cell in route]})


TASK = question(
    name="puzzles_reachable_exit",
    scene=Maze,
    program=program,
    sampler=Sampler(prior, with_another_gate, turns=8),
    answers={level: letters(count) for level, count in EXITS.items()},
    annotation_type="bbox",
    marks="the round label of the exit that can be reached",
    phrasings=PHRASINGS,
    held_out=HELD_OUT,
    rule=RULE,
    knobs={
        "rows": by_level((7,), (8, 9), (10,), (12,), (14,)),
        "columns": by_level((7, 8), (11, 12), (13, 14), (15, 16), (17, 18)),
    },
    notes=notes,
)
