"""Count the cubes of a stack, with those that are hidden under and behind others.

The board grows from 3 by 2 squares to 6 by 5, and the greatest height from three cubes to six.
"""

from trace_tasks_dataset.core.knobs import by_level, span
from trace_tasks_dataset.core.types import Solution
from trace_tasks_dataset.core.words import summed
from trace_tasks_dataset.programs import Sampler, Trail, question
from trace_tasks_dataset.scenes.cube_stacks import CubeStack

from ._columns import STANDING, TOPS, prior, read_heights

PHRASINGS = (
    "How many cubes are in the stack, hidden ones included?",
    "Count all the cubes.",
    "How many cubes were used to build this model?",
    "Work out the total number of cubes on the board, whether they can be seen or are hidden.",
    "I would like to copy this model with my own blocks, and want to lay them all out ready on the "
    "table. How many cubes will I need?",
)
HELD_OUT = (
    "State the volume of the structure in unit cubes.",
    "A storekeeper takes stock of this pile, in which each cube is a crate. Give the full tally.",
)


def program(see: Trail, stack: CubeStack) -> Solution:
    columns = read_heights(see, stack)
    rows = see.work("count", "Add up each row.", [sum(row) for row in stack.heights])
    see.tell(
        lambda: [
            f"Row {number} holds {summed(row)} = {sum(row)}."
            for number, row in enumerate(stack.heights, start=1)
        ]
    )
    say = "<Together the rows hold|In all there are> {result} cubes."
    return columns.answer("compute", say, sum(rows), how=lambda: summed(rows))


TASK = question(
    name="three_d_cube_count",
    scene=CubeStack,
    program=program,
    sampler=Sampler(prior),
    answers=by_level(span(6, 12), span(16, 23), span(26, 41), span(42, 57), span(72, 103)),
    buckets=8,
    annotation_type="point_set",
    marks=f"{TOPS} column",
    example_marks=lambda answer: 4,
    phrasings=PHRASINGS,
    held_out=HELD_OUT,
    rule=STANDING,
)
