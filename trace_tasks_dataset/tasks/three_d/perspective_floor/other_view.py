"""Find a solid again in a view from another side of the floor.

Solids of one kind look alike, and from level 4 all do, so the whole arrangement has to be turned.
"""

from functools import partial

from trace_tasks_dataset.core.knobs import span
from trace_tasks_dataset.core.types import Solution
from trace_tasks_dataset.models.floor_solids import turned
from trace_tasks_dataset.programs import Sampler, Things, Trail, at, question
from trace_tasks_dataset.scenes.perspective_floor import PerspectiveFloor, solid_id

from . import _floors as floors

PHRASINGS = (
    "Which number is solid {letter}?",
    "Find solid {letter} again among the numbered solids. What is its number?",
    "The camera has gone round the floor. What number does solid {letter} now bear?",
    "Give the number under which solid {letter} appears when it is seen from elsewhere.",
    "Two security cameras watch this hall, and their software has labelled the objects in two "
    "ways. I am tracking solid {letter}. Which number has it been given?",
)
HELD_OUT = (
    "Identify the numbered counterpart of solid {letter}.",
    "A curator photographs the exhibit twice. Report the numeral on solid {letter}.",
)


def program(see: Trail, floor: PerspectiveFloor, letter: str) -> Solution:
    solid = turned(floor.lettered[letter], floor.side, floors.find_the_turn(see, floor, 0))
    number = floor.second_view.index(solid) + 1
    see.work("transform", "Turn the tile of {letter} likewise.", None, [solid_id(letter)])
    see.tell(
        lambda: f"It comes to {solid.tile}, where there is a solid{at(solid_id(str(number)))}."
    )
    return Things(see, [str(number)], solid_id).answer("name", "Its number is {result}.", number)


TASK = question(
    name="three_d_other_view",
    scene=PerspectiveFloor,
    program=program,
    sampler=Sampler(partial(floors.two_views, one_moves=False)),
    operands={"letter": lambda floor: floor.lettered},
    answers={level: span(1, count) for level, count in floors.SOLIDS.items()},
    annotation_type="bbox",
    marks="what can be seen of the numbered solid that you choose",
    phrasings=PHRASINGS,
    held_out=HELD_OUT,
    rule="The views show one floor from two of its sides, and nothing has moved. "
    f"{floors.ON_TILES}",
    knobs=floors.TWO_VIEWS,
)
