"""Name the square on which a robot ends after a list of commands.

Walls block it, it pushes crates, which then stand somewhere new, and from level 2 belts carry it.
The list grows from 7 commands to 60, and is run twice over at level 4 and three times at level 5.
"""

from trace_tasks_dataset.core.knobs import span
from trace_tasks_dataset.core.types import LEVELS, Solution
from trace_tasks_dataset.models.game_squares import quarter_of
from trace_tasks_dataset.programs import Groups, Sampler, Things, Trail, question
from trace_tasks_dataset.scenes.robot_grid import RobotGrid

from . import _running as running

PHRASINGS = (
    "Where does the robot finish?",
    "On which square does the robot stand when its commands are done?",
    "Run the program shown. Which square is the robot on when it halts?",
    "Carry out every command, and give the robot's final square.",
    "I have written this program for the robot, and I would like to check it in my head. On which "
    "square will the robot finish?",
)
HELD_OUT = (
    "State the square that the robot occupies once the program halts.",
    "A mechanic must fetch the robot when its commands are done. Name the square to visit.",
)


def program(see: Trail, grid: RobotGrid, rounds: int) -> Solution:
    running.find_the_robot(see, grid)
    end = running.run(see, grid, grid.floor, rounds)[-1].robot
    last = Things(see, [end], grid.floor.lattice.ids.__getitem__)
    return last.answer("name", "<It finishes on|So the robot ends on> {result}.", grid.name(end))


TASK = question(
    name="games_robot_final_square",
    scene=RobotGrid,
    program=program,
    sampler=Sampler(running.prior, spread=1),
    operands={"rounds": lambda grid: span(1, 3)},
    words=running.words,
    answers=dict.fromkeys(LEVELS, span(0, 3)),
    groups=Groups(
        lambda grid, name: quarter_of(grid.floor.lattice, str(name)), ("B2", "D3", "A4", "E1")
    ),
    answer_type="text",
    annotation_type="point_set",
    marks="the square on which the robot finishes",
    phrasings=PHRASINGS,
    held_out=HELD_OUT,
    rule=running.RULES + " Name a square by its column letter and then its row number.",
    knobs=running.KNOBS | running.ROUNDS,
)
