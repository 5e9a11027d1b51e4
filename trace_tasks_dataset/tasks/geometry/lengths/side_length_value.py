"""Find a length through a chain of right triangles, similar triangles and areas.

The working has at least two steps at level 1 and five at level 5. The answer is whole and is never
a number that is shown, but a side on the way may be a square root.
"""

from trace_tasks_dataset.core.knobs import span
from trace_tasks_dataset.core.types import LEVELS, Solution
from trace_tasks_dataset.programs import Sampler, Trail, by_range, question
from trace_tasks_dataset.scenes.lengths import JoinedShapes

from .._working import NEEDED, find_side, long_enough, to_side, unlabelled_sides
from ._shapes import LEAST_STEPS, RULE, SHAPE_COUNTS, prior

PHRASINGS = (
    "Find {side}.",
    "What is the length of {side}?",
    "How long is the segment {side} in the figure?",
    "Use the measurements in the diagram to work out the length of {side}.",
    "This exercise is on tomorrow's homework sheet, and I keep going round in circles. Could you "
    "work out how long {side} is?",
)
HELD_OUT = (
    "Deduce the distance {side}.",
    "A joiner drew this frame but forgot to write in {side}. Recover that length.",
)


def program(see: Trail, figure: JoinedShapes, side: str) -> Solution:
    return find_side(see, figure, side)


TASK = question(
    name="geometry_side_length",
    scene=JoinedShapes,
    program=program,
    sampler=Sampler(prior, passes=1),
    operands={"side": unlabelled_sides},
    legal=long_enough(to_side),
    answers=dict.fromkeys(LEVELS, span(0, 5)),
    groups=by_range((2, 7, 11, 15, 20, 28, 100), (7, 13, 18, 26)),
    annotation_type="point_set",
    marks=NEEDED,
    example_marks=lambda answer: 3,
    phrasings=PHRASINGS,
    held_out=HELD_OUT,
    rule=RULE,
    knobs={"shape_count": SHAPE_COUNTS, "least_steps": LEAST_STEPS},
)
