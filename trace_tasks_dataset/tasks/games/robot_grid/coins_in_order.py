"""List the lettered coins that a robot picks up, in order.

Every coin lies on its way or just beside it, so that a small slip gives another list. The
commands are run twice over at level 4, and three times at level 5.
"""

import json
from dataclasses import replace

from trace_tasks_dataset.core.knobs import by_level, span
from trace_tasks_dataset.core.rng import Rng
from trace_tasks_dataset.core.types import Solution
from trace_tasks_dataset.models.robot_floor import entered_in
from trace_tasks_dataset.models.robot_priors import about_the_way, with_coins
from trace_tasks_dataset.programs import Groups, Sampler, Setting, Trail, question
from trace_tasks_dataset.scenes.robot_grid import RobotGrid

from . import _running as running

PHRASINGS = (
    "Which coins does the robot collect, in order?",
    "Run the program, and list the letters of the coins in the order that the robot collects them.",
    "List the coins that the robot collects, in the order in which it gets them.",
    "The robot carries out its commands. Give the coins that it collects, in order.",
    "The coins that the robot collects spell the password to this level, and I keep losing my "
    "place in the program. What are their letters, in the order collected?",
)
HELD_OUT = (
    "State the sequence of coins collected, in order.",
    "A log records each coin as the robot collects it. Write out that log in order.",
)
_COINS = (
    " The robot collects a coin by entering its square, even in passing. Coins do not hinder "
    "crates. Give each collected coin's letter once."
)


def program(see: Trail, grid: RobotGrid, rounds: int) -> Solution:
    running.find_the_robot(see, grid)
    letters, ids = dict(grid.floor.coins), grid.floor.lattice.ids
    moves = running.run(see, grid, grid.floor, rounds)
    met = [cell for cell in entered_in(moves) if cell in letters]
    say = "Note the coins as it meets them."
    coins = see.look(say, met, ids.__getitem__, "filter", lambda cell: f"coin {letters[cell]}")
    order = json.dumps([letters[cell] for cell in met])
    return coins.listed().answer("name", "<It collects|So the order is> {result}.", order)


def prior(rng: Rng, setting: Setting) -> RobotGrid:
    grid = running.prior(rng, setting)
    cells = about_the_way(rng, grid.floor, grid.commands * setting["rounds"], setting["coin_count"])
    return replace(grid, floor=with_coins(rng, grid.floor, cells))


TASK = question(
    name="games_robot_coins_in_order",
    scene=RobotGrid,
    program=program,
    sampler=Sampler(prior, spread=1),
    operands={"rounds": lambda grid: span(1, 3)},
    words=running.words,
    answers=by_level(span(1, 4), span(2, 5), span(3, 6), span(4, 8), span(5, 9)),
    groups=Groups(
        lambda grid, order: len(json.loads(str(order))), ('["T", "P"]', '["R", "Z"]', '["X", "S"]')
    ),
    answer_type="list",
    annotation_type="point_set",
    marks="each coin that the robot collects",
    example_marks=lambda answer: 2,
    phrasings=PHRASINGS,
    held_out=HELD_OUT,
    rule=running.RULES + _COINS,
    knobs=running.KNOBS | running.ROUNDS | {"coin_count": by_level((5,), (7,), (9,), (11,), (11,))},
)
