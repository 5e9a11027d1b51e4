"""Find a named angle through a chain of circle theorems.

Each labelled angle fixes an arc: as an inscribed or a central angle, between a tangent and a chord,
between two tangents or two chords, or at the base of two radii. The arcs combine to give those of
the asked angle. The working has at least two steps at level 1, four at level 2, and six at level 5.
The answer is never a shown number, or a right angle.
"""

from trace_tasks_dataset.core.errors import require
from trace_tasks_dataset.core.knobs import by_level, span
from trace_tasks_dataset.core.rng import Rng
from trace_tasks_dataset.core.types import LEVELS, Solution
from trace_tasks_dataset.models.circles_angle_priors import with_angles
from trace_tasks_dataset.models.circles_arcs import combined, corners, standing
from trace_tasks_dataset.models.lettered_working import Route, Step
from trace_tasks_dataset.programs import Sampler, Setting, Trail, question
from trace_tasks_dataset.scenes.circles import Circle

from .._working import NEEDED, long_enough, work_through
from ._rules import ANGLES

PHRASINGS = (
    "Find angle {angle}, in degrees.",
    "How many degrees is angle {angle}?",
    "What is the size of angle {angle} in the figure, in degrees?",
    "Use the circle theorems to work out angle {angle}, in degrees.",
    "I know the circle theorems by heart, yet I can't see how they fit together here. Could you "
    "work out how many degrees angle {angle} is?",
)
HELD_OUT = (
    "Deduce the measure of angle {angle}, stating it in degrees.",
    "A glazier planning a round window omitted angle {angle}. Recover its value in degrees.",
)
_SLACK = 35


def route(figure: Circle, angle: str) -> Route:
    one = standing(figure.sketch, angle)
    require(one.angle not in figure.givens, "the angle is labelled")
    arcs = (step for arc in one.arcs for step in combined(figure.sketch, figure.steps, arc))
    return figure.route(
        one.angle, *arcs, Step(one.angle, one.theorem.to_angle, one.arcs, one.reason)
    )


def program(see: Trail, figure: Circle, angle: str) -> Solution:
    worked = work_through(see, figure, route(figure, angle))
    require(worked.value not in (90, *figure.givens.values()), "the answer is near at hand")
    drawn = abs(figure.sketch.opening(angle))
    require(see.skip or abs(worked.value - drawn) <= _SLACK, "it is too far from its drawn size")
    return worked.whole("<So|Therefore> angle {angle} is {result}°.")


def prior(rng: Rng, setting: Setting) -> Circle:
    return with_angles(rng, setting["point_count"], Circle)


TASK = question(
    name="geometry_circle_angle",
    scene=Circle,
    program=program,
    sampler=Sampler(prior, spread=1),
    operands={"angle": lambda figure: corners(figure.sketch)},
    legal=long_enough(route),
    answers=dict.fromkeys(LEVELS, span(15, 140)),
    buckets=6,
    annotation_type="point_set",
    marks=NEEDED,
    example_marks=lambda answer: 3,
    phrasings=PHRASINGS,
    held_out=HELD_OUT,
    rule=ANGLES,
    knobs={
        "point_count": by_level((4,), (5,), (5, 6), (6,), (7,)),
        "least_steps": by_level((2,), (4,), (5,), (5, 6), (6,)),
    },
)
