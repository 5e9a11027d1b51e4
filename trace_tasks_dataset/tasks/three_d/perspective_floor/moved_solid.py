"""Find the one solid that was moved, when the camera has gone to another side of the floor too.

The second view has no labels. Solids of one kind look alike, and from level 4 all do.
"""

from functools import partial

from trace_tasks_dataset.core.knobs import letters
from trace_tasks_dataset.core.types import Solution
from trace_tasks_dataset.programs import Sampler, Things, Trail, question
from trace_tasks_dataset.scenes.perspective_floor import PerspectiveFloor, solid_id

from . import _floors as floors

PHRASINGS = (
    "Which solid was moved?",
    "One solid has been put on another tile. Which?",
    "Compare the views, and give the letter of the solid that has changed its place.",
    "Which solid is missing from its old tile?",
    "I photographed my board game, went out for a minute, and photographed it again from where I "
    "came in. Somebody has moved a piece. Which one?",
)
HELD_OUT = (
    "Identify the body that has been displaced.",
    "A museum guard suspects that an exhibit was shifted. Report its letter.",
)


def program(see: Trail, floor: PerspectiveFloor) -> Solution:
    strays = floor.strays(floors.find_the_turn(see, floor, 1))
    every = Things(see, list(floor.lettered), solid_id, str)
    gone = every.where("Keep the one whose tile is then empty.", strays.__contains__, "compare")
    return gone.answer("name", "The one that moved is {result}.", gone.only())


TASK = question(
    name="three_d_moved_solid",
    scene=PerspectiveFloor,
    program=program,
    sampler=Sampler(
        partial(floors.two_views, one_moves=True),
        trade_letters=PerspectiveFloor.with_letters_traded,
    ),
    answers={level: letters(count) for level, count in floors.SOLIDS.items()},
    annotation_type="bbox",
    marks="what can be seen of that solid where it bears its letter",
    phrasings=PHRASINGS,
    held_out=HELD_OUT,
    rule="The views show one floor from two of its sides. Just one solid was moved, to an empty "
    f"tile. {floors.ON_TILES}",
    knobs=floors.TWO_VIEWS,
)
