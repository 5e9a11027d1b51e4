"""Count the fewest commands that bring a robot to rest on the flag, on a floor of ice.

It slides until something stops it, so the way seldom leads towards the flag. From level 2 belts
turn it, and from level 3 it must collect coins first. The shortest list of commands is unique.
"""

from collections.abc import Iterator, Sequence

from trace_tasks_dataset.core.errors import require
from trace_tasks_dataset.core.knobs import by_level, span
from trace_tasks_dataset.core.rng import Rng
from trace_tasks_dataset.core.types import Solution
from trace_tasks_dataset.core.words import listing
from trace_tasks_dataset.models.grid_cells import lattice_of
from trace_tasks_dataset.models.robot_priors import (
    on_the_slides,
    random_floor,
    with_coins,
    with_flag_placed,
)
from trace_tasks_dataset.models.robot_search import Rest, Wave, waves_of
from trace_tasks_dataset.programs import Sampler, Setting, Trail, question
from trace_tasks_dataset.scenes.robot_grid import RobotGrid

from . import _running as running

PHRASINGS = (
    "Fewest commands to stop on the flag{laden}?",
    "What is the least number of commands that makes the robot stop on the flag{laden}?",
    "The robot must stop on the flag{laden}. How many commands does the shortest solution take?",
    "Find the shortest list of commands that has the robot stop on the flag{laden}. Its length?",
    "This level gives a gold star for using as few commands as possible, and I keep sliding past. "
    "How many do I need for the robot to stop on the flag{laden}?",
)
HELD_OUT = (
    "State the minimum command count for the robot to stop on the flag{laden}.",
    "Each command costs a token. Report the minimum spend to stop on the flag{laden}.",
)
RULE = (
    "The floor is ice. A command sends the robot up, down, left or right, and it slides until a "
    "wall or the edge of the board stops it. The flag does not stop it.{belts}{coins}"
)
_BELTS = (
    " Entering a belt square turns it the way the arrow points, and it slides on as part of the "
    "same command."
)
_COINS = " It collects a coin by entering its square, and a coin does not stop it."


def words(grid: RobotGrid) -> dict[str, str]:
    belts, coins = bool(grid.floor.belts), bool(grid.floor.coins)
    return {
        "belts": _BELTS * belts,
        "coins": _COINS * coins,
        "laden": " holding every coin" * coins,
    }


def spreading(grid: RobotGrid, waves: Sequence[Wave]) -> Iterator[str]:
    if grid.floor.coins:
        coins = (f"{letter} on {running.pointed(grid, cell)}" for cell, letter in grid.floor.coins)
        yield f"The coins are {listing(coins)}, and a stop counts as new if the coins held differ."
    for count, wave in enumerate(waves, start=1):
        stops = (f"{grid.name(cell)} with {'+'.join(sorted(coins))}" for cell, coins in wave)
        yield f"New after {count} command(s): {listing(s.removesuffix(' with ') for s in stops)}."


def program(see: Trail, grid: RobotGrid) -> Solution:
    assert grid.flag is not None
    running.find_the_robot(see, grid)
    floor, ids, waves = grid.floor, grid.floor.lattice.ids, waves_of(grid.floor)
    goal = Rest(grid.flag, frozenset(letter for _, letter in floor.coins))
    route = next((wave[goal] for wave in waves if goal in wave), None) or ()
    require(route, "not just one shortest route")
    searched = waves[1 : len(route) + 1]
    stops = dict.fromkeys(ids[rest.cell] for wave in searched for rest in wave if see.recording)
    see.work("trace", "Spread out a command at a time, noting each new stop.", None, stops)
    see.tell(spreading, grid, searched)
    say = "Trace the slides that first got to the flag{laden}."
    slides = see.look(say, floor.run(route), lambda move: ids[move.robot], "trace")
    return slides.told(lambda: running.commentary(grid, slides.items)).count()


def prior(rng: Rng, setting: Setting) -> RobotGrid:
    lattice = lattice_of(setting["rows"], setting["columns"])
    floor = random_floor(rng, lattice, setting["belt_count"], icy=True)
    floor = with_coins(rng, floor, on_the_slides(rng, floor, setting["coin_count"]))
    return with_flag_placed(rng, RobotGrid(floor))


TASK = question(
    name="games_robot_fewest_slides",
    scene=RobotGrid,
    program=program,
    sampler=Sampler(prior, with_flag_placed, turns=5),
    words=words,
    answers=by_level(span(2, 5), span(3, 7), span(5, 10), span(8, 14), span(11, 18)),
    annotation_type="point_set",
    marks="each square on which a command of the shortest solution leaves the robot",
    phrasings=PHRASINGS,
    held_out=HELD_OUT,
    rule=RULE,
    knobs={
        "rows": by_level((5,), (8,), (10,), (12,), (14,)),
        "columns": by_level((6,), (8, 9), (10, 11), (12, 13), (14, 15)),
        "belt_count": by_level((0,), (2, 3), (4, 5), (7, 8), (10, 12)),
        "coin_count": by_level((0,), (0,), (1,), (2,), (2,)),
    },
)
