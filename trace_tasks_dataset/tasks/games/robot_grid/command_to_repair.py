"""Find the one command that must be turned for a robot to finish on the flag.

Every way to turn one command is run, and just one of them ends there. The commands as written give
no sign of the fault, since the flag is placed after them.
"""

from collections.abc import Iterator, Sequence
from itertools import groupby

from trace_tasks_dataset.core.knobs import by_level, span
from trace_tasks_dataset.core.rng import Rng
from trace_tasks_dataset.core.types import Solution
from trace_tasks_dataset.core.words import listing
from trace_tasks_dataset.models.options import replaced
from trace_tasks_dataset.models.robot_priors import with_flag_placed
from trace_tasks_dataset.models.robot_search import Change, changes
from trace_tasks_dataset.programs import Sampler, Setting, Trail, question
from trace_tasks_dataset.scenes.robot_grid import RobotGrid
from trace_tasks_dataset.scenes.robot_grid.scene import command_id

from . import _running as running

PHRASINGS = (
    "Which command must be turned for the robot to finish on the flag?",
    "One arrow in the program is wrong: the robot should finish on the flag. Give its number.",
    "Repair the program by turning one command, so that the robot will finish on the flag. What is "
    "that command's number?",
    "The robot fails to finish on the flag. What is the number of the command to fix?",
    "My robot is meant to finish on the flag, but I must have entered one of its commands wrongly, "
    "and I have stared at them for an hour. Which number is the faulty one?",
)
HELD_OUT = (
    "State the number of the command whose correction makes the robot finish on the flag.",
    "A tester reports that the robot ought to finish on the flag. Locate the bug by its number.",
)
_REPAIR = (
    " Exactly one command can be given another direction so that the robot is on the flag when all "
    "commands are done. The flag does not stop the robot or a crate."
)
COUNTS = by_level(5, 10, 15, 20, 30)


def trials(grid: RobotGrid, tried: Sequence[Change]) -> Iterator[str]:
    for number, turns in groupby(tried, lambda change: change.number):
        ends = listing(f"{change.way} ends on {grid.name(change.end)}" for change in turns)
        yield f"For command {number}, {ends}."


def program(see: Trail, grid: RobotGrid) -> Solution:
    running.find_the_robot(see, grid)
    if see.recording:  # The answer does not need this run.
        end = grid.name(grid.moves[-1].robot)
        see.work("trace", "Follow the commands as they are written.", end)
        see.tell(running.commentary, grid, grid.moves)
    tried = see.look(
        "Try each command in its other directions, and run the rest from there.",
        changes(grid.floor, grid.commands),
        lambda change: command_id(change.number),
        "suppose",
        lambda change: f"command {change.number} turned {change.way}",
    )
    see.tell(trials, grid, tried.items)
    fitting = tried.where("Keep the change that ends on the flag.", lambda c: c.end == grid.flag)
    number, way, _ = fitting.only()
    repaired = replaced(grid.commands, number - 1, way)
    see.tell(lambda: running.commentary(grid, grid.floor.run(repaired)))
    return fitting.answer("name", "<So the faulty command is|The one to turn is> {result}.", number)


def prior(rng: Rng, setting: Setting) -> RobotGrid:
    return with_flag_placed(rng, running.prior(rng, setting))


TASK = question(
    name="games_robot_command_to_repair",
    scene=RobotGrid,
    program=program,
    sampler=Sampler(prior, with_flag_placed, turns=4),
    words=running.words,
    answers={level: span(1, count) for level, count in COUNTS.items()},
    buckets=5,
    annotation_type="point_set",
    marks="the tile of the command to turn",
    example_marks=lambda answer: 1,
    phrasings=PHRASINGS,
    held_out=HELD_OUT,
    rule=running.RULES + _REPAIR,
    knobs=running.KNOBS | {"command_count": {level: (n,) for level, n in COUNTS.items()}},
)
