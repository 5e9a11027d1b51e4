"""Give the tangent of a named angle of a right triangle, as a fraction.

The triangle's sides come through a chain of other shapes, and are often not those of a familiar
triple. Sines and cosines are not asked: the rational ones are too few, and could be guessed.
"""

from trace_tasks_dataset.core.errors import require
from trace_tasks_dataset.core.knobs import span
from trace_tasks_dataset.core.types import LEVELS, Solution
from trace_tasks_dataset.models.lettered_working import Formula, Quantity, Route, Step, length, over
from trace_tasks_dataset.programs import Sampler, Trail, by_range, question
from trace_tasks_dataset.scenes.lengths import JoinedShapes

from .._working import AS_A_FRACTION, NEEDED, long_enough, work_through
from ._shapes import LEAST_STEPS, RULE, SHAPE_COUNTS, prior

PHRASINGS = (
    "Find the tangent of angle {angle}.",
    "What is the tangent of angle {angle}?",
    "Work out the exact value of the tangent of angle {angle} in the figure.",
    "From the measurements in the diagram, what is the tangent of angle {angle}?",
    "We have just begun trigonometry, and calculators are banned for this exercise. Could you "
    "find the tangent of angle {angle} for me?",
)
HELD_OUT = (
    "Evaluate the tangent of angle {angle}.",
    "A roofer needs the tangent of angle {angle} to set a saw. Derive it from the drawing.",
)
_RATIO, _QUOTIENT = Quantity("ratio", "the ratio"), Formula("Compare two sides.", "{}/{}", over)


def acute_angles(figure: JoinedShapes) -> list[str]:
    """Each is named from its triangle's right angle."""
    sides = {*figure.givens, *(step.goal for step in figure.steps)}
    closed = [name for name in figure.sketch.right_angles if length(name[::2]) in sides]
    return [name[1] + ends for name in closed for ends in (name[::2], name[::-2])]


def route(figure: JoinedShapes, angle: str) -> Route:
    top, bottom = length(angle[::2]), length(angle[:2])
    reason = f"With the right angle at {angle[0]}, the tangent of {angle} is {top} over {bottom}"
    return figure.route(_RATIO, Step(_RATIO, _QUOTIENT, (top, bottom), reason))


def program(see: Trail, figure: JoinedShapes, angle: str) -> Solution:
    worked = work_through(see, figure, route(figure, angle))
    require(worked.value != 1, "the angle is half a right angle")
    return worked.fraction("<So|Therefore> the tangent is {result}.")


TASK = question(
    name="geometry_angle_tangent",
    scene=JoinedShapes,
    program=program,
    sampler=Sampler(prior, spread=1),
    operands={"angle": acute_angles},
    legal=long_enough(route),
    answers=dict.fromkeys(LEVELS, span(0, 5)),
    groups=by_range(("1/3", "11/20", "18/25", 1, "7/5", "9/5", 3), ("3/7", "5/8", "7/9", "11/6")),
    answer_type="number",
    annotation_type="point_set",
    marks=NEEDED,
    example_marks=lambda answer: 3,
    phrasings=PHRASINGS,
    held_out=HELD_OUT,
    rule=RULE + AS_A_FRACTION,
    knobs={"shape_count": SHAPE_COUNTS, "least_steps": LEAST_STEPS},
)
