"""Count a robot's commands that are blocked, supposing that a wall is built on a named square.

The square lies on the way that the robot would have taken, so the rest of its run changes.
"""

from dataclasses import replace

from trace_tasks_dataset.core.knobs import by_level, span
from trace_tasks_dataset.core.types import Solution
from trace_tasks_dataset.models.game_squares import square_called
from trace_tasks_dataset.models.robot_floor import entered_in
from trace_tasks_dataset.programs import Sampler, Things, Trail, question
from trace_tasks_dataset.scenes.robot_grid import RobotGrid
from trace_tasks_dataset.scenes.robot_grid.scene import command_id

from . import _running as running

PHRASINGS = (
    "Suppose a wall stood on {square}. How many commands would be blocked?",
    "Build a wall on {square}, then run the program. How many of its commands are blocked?",
    "If there were a wall on {square} too, how many of the robot's commands would be blocked?",
    "Count the blocked commands, given an extra wall on {square}.",
    "I am redesigning this level and plan to put a wall on {square}. If the robot then runs the "
    "program shown, how many of its commands are going to be blocked?",
)
HELD_OUT = (
    "Assume a new wall on {square}, and state the number of blocked commands.",
    "The robot beeps once per blocked command. Report the number of beeps in a run that has a "
    "fresh wall on {square}.",
)
_BLOCKED = " A command counts as blocked only if the robot does not move at all during it."


def program(see: Trail, grid: RobotGrid, square: str) -> Solution:
    running.find_the_robot(see, grid)
    floor, cell = grid.floor, square_called(grid.floor.lattice, square)
    say, walled = "Suppose that a wall stands on {square}.", floor.walls | {cell}
    walls = see.work("suppose", say, walled, [floor.lattice.ids[cell]], unworked=floor.walls)
    moves = running.run(see, grid, replace(floor, walls=walls))
    numbers = Things(see, [*range(1, len(moves) + 1)], command_id, "command {}".format)
    say = "Keep the commands that are blocked."
    return numbers.where(say, lambda number: not moves[number - 1].entered).count()


def on_the_way(grid: RobotGrid) -> list[str]:
    entered = set(entered_in(grid.moves))
    return [grid.name(cell) for cell in grid.floor.bare if cell in entered]


TASK = question(
    name="games_robot_blocked_commands",
    scene=RobotGrid,
    program=program,
    sampler=Sampler(running.prior, spread=3),
    operands={"square": on_the_way},
    words=running.words,
    answers=by_level(span(1, 4), span(2, 7), span(3, 10), span(6, 15), span(9, 20)),
    annotation_type="point_set",
    marks="the tile of each blocked command",
    phrasings=PHRASINGS,
    held_out=HELD_OUT,
    rule=running.RULES + _BLOCKED,
    knobs=running.KNOBS,
)
