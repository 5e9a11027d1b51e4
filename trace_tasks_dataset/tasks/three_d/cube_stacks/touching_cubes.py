"""Count the cubes that touch the columns of one colour, face to face.

Most of them are hidden. A cube that touches two such columns counts once. There is one column of
each colour at level 1, and one more at each further level.
"""

from trace_tasks_dataset.core.knobs import by_level, span
from trace_tasks_dataset.core.rng import Rng
from trace_tasks_dataset.core.types import Solution
from trace_tasks_dataset.models.cube_stack import PAINTS, Square, column_id
from trace_tasks_dataset.models.cube_stack_priors import random_stack, with_painted_columns
from trace_tasks_dataset.programs import Sampler, Setting, Trail, question
from trace_tasks_dataset.scenes.cube_stacks import CubeStack

from ._columns import STANDING, TOPS, drawn, named, read_heights, total

PHRASINGS = (
    "How many cubes share a face with one or more {color} cubes?",
    "How many cubes touch {color} ones?",
    "Count the cubes that lie face to face with any {color} cube.",
    "Look at the {color} cubes. How many cubes of the rest of the stack are in contact with them?",
    "The {color} cubes were still wet when this model was put together, and they stained every "
    "cube that they touch. How many cubes were stained?",
)
HELD_OUT = (
    "State the number of cubes adjoining the {color} part of the structure.",
    "The {color} cubes are heaters, and warm each cube that they touch. Tally the warmed cubes.",
)
RULE = (
    "Count each cube once, hidden or not, if it is not {color} and shares a whole face with a cube "
    f"that is. A column has one colour throughout. {STANDING}"
)


def program(see: Trail, stack: CubeStack, color: str) -> Solution:
    columns, heights, own = read_heights(see, stack), stack.columns, stack.painted(color)
    see.look("Find the {color} columns.", own, column_id, "filter", named).listed()
    reach: dict[Square, int] = {}
    for square in sorted(own, key=heights.__getitem__):
        reach |= dict.fromkeys(stack.around(square), heights[square])
    beside = [square for square in columns if square in reach and square not in own]
    see.look("Find the other columns beside them.", beside, column_id, "filter", named).listed()
    counts = see.work(
        "compare",
        "Count each one's cubes up to the top of its tallest {color} neighbour.",
        {square: min(heights[square], reach[square]) for square in beside},
        unworked={square: heights[square] for square in beside},
    )
    see.tell(
        lambda: [
            f"In {named(s)}, a height of {heights[s]} beside one of {reach[s]} gives {counts[s]}."
            for s in beside
        ]
    )
    return total(see, "The touching cubes come to {result}.", counts)


def prior(rng: Rng, setting: Setting) -> CubeStack:
    stack = random_stack(rng, setting.level)
    return drawn(with_painted_columns(rng, stack, setting["columns_per_color"]))


TASK = question(
    name="three_d_touching_cubes",
    scene=CubeStack,
    program=program,
    sampler=Sampler(prior),
    operands={"color": lambda stack: PAINTS},
    answers=by_level(span(2, 5), span(4, 9), span(9, 16), span(12, 27), span(21, 44)),
    buckets=8,
    annotation_type="point_set",
    marks=f"{TOPS} column that holds a counted cube",
    example_marks=lambda answer: min(answer, 3),
    phrasings=PHRASINGS,
    held_out=HELD_OUT,
    rule=RULE,
    knobs={"columns_per_color": by_level((1,), (2,), (3,), (4,), (5,))},
)
