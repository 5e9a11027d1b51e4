"""Give the ratio of the areas of two named shapes, as a fraction.

Each area needs sides that are not labelled, or is itself a label. Pairs in which a length cancels
out are never asked about, so every number that the working uses is needed.
"""

from trace_tasks_dataset.core.errors import require
from trace_tasks_dataset.core.knobs import by_level, span
from trace_tasks_dataset.core.rng import Rng
from trace_tasks_dataset.core.types import LEVELS, Solution
from trace_tasks_dataset.models.lengths_prior import joined_shapes
from trace_tasks_dataset.models.lettered_working import Formula, Quantity, Route, Step, over
from trace_tasks_dataset.programs import Sampler, Setting, Trail, by_range, question
from trace_tasks_dataset.scenes.lengths import JoinedShapes

from .._working import AS_A_FRACTION, NEEDED, long_enough, work_through
from ._shapes import RULE, SHAPE_COUNTS

PHRASINGS = (
    "Find the area of {first} divided by the area of {second}.",
    "Area of {first} over area of {second}?",
    "What is the ratio of the area of {first} to the area of {second}?",
    "Work out the area of {first}, and divide it by the area of {second}.",
    "I am cutting these panels from one sheet and want to compare what they cost. What do I get "
    "if I divide the area of {first} by the area of {second}?",
)
HELD_OUT = (
    "Express the area of {first} as a multiple of the area of {second}.",
    "A gardener is sowing these plots. Evaluate the quotient of the area of {first} by the area "
    "of {second}.",
)
_RATIO, _QUOTIENT = Quantity("ratio", "the ratio"), Formula("Compare the areas.", "{}/{}", over)


def shapes(figure: JoinedShapes) -> list[str]:
    return [*figure.derived("area"), *(one.name for one in figure.givens if one.kind == "area")]


def route(figure: JoinedShapes, first: str, second: str) -> Route:
    areas = Quantity("area", first), Quantity("area", second)
    reason = f"The area of {first} goes over that of {second}"
    return figure.route(_RATIO, Step(_RATIO, _QUOTIENT, areas, reason))


def program(see: Trail, figure: JoinedShapes, first: str, second: str) -> Solution:
    require(first != second, "the shapes are one")
    worked = work_through(see, figure, route(figure, first, second))
    return worked.fraction("<So|Therefore> the ratio is {result}.")


def prior(rng: Rng, setting: Setting) -> JoinedShapes:
    """With few roots, since a shape with one for a side has no rational area."""
    return joined_shapes(rng, setting["shape_count"], JoinedShapes, root_chance=0.1)


TASK = question(
    name="geometry_area_ratio",
    scene=JoinedShapes,
    program=program,
    sampler=Sampler(prior, each_operand=True, passes=3),
    operands={"first": shapes, "second": shapes},
    legal=long_enough(route),
    answers=dict.fromkeys(LEVELS, span(0, 5)),
    groups=by_range(("1/10", "2/5", "2/3", 1, "3/2", "5/2", 10), ("3/8", "5/6", "7/4", "12/5")),
    answer_type="number",
    annotation_type="point_set",
    marks=NEEDED,
    example_marks=lambda answer: 4,
    phrasings=PHRASINGS,
    held_out=HELD_OUT,
    rule=RULE + AS_A_FRACTION,
    knobs={"shape_count": SHAPE_COUNTS, "least_steps": by_level((3,), (4,), (5,), (6,), (7,))},
)
