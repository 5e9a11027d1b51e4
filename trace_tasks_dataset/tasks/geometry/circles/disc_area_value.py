"""Give the area of the circle as a multiple of pi, where no radius is labelled.

A chain of chords and secants leads to a diameter, or to a chord with its distance from the centre.
In that case the radius is often a square root, and its square is whole.
"""

from trace_tasks_dataset.core.knobs import by_level, span
from trace_tasks_dataset.core.rng import Rng
from trace_tasks_dataset.core.types import LEVELS, Solution
from trace_tasks_dataset.models.circles_chord_priors import chained, radius
from trace_tasks_dataset.models.lettered_working import Formula, Quantity, Route, Step
from trace_tasks_dataset.programs import Sampler, Setting, Trail, by_range, question
from trace_tasks_dataset.scenes.circles import Circle

from .._working import NEEDED, long_enough, work_through
from ._rules import LENGTHS

PHRASINGS = (
    "The circle's area is kπ. Find k.",
    "What is the area of the circle, divided by π?",
    "Work out the area of the circle in the form kπ, and give k.",
    "Use the lengths in this figure. If the circle's area is kπ, what is k?",
    "I measured some strings across a round pond, and now I need to order a cover for it. If the "
    "area of the circle is written as kπ, what is k?",
)
HELD_OUT = (
    "State the coefficient of π in the area of the circle.",
    "A mason is paving this round court, and the area of the circle is kπ. Deduce k.",
)
_MULTIPLE = Quantity("ratio", "the multiple")
_SQUARE = Formula("Work out the area.", "{}²", lambda size: size**2, takes_roots=True)


def route(figure: Circle) -> Route:
    reason = f"It is π times the square of the radius {radius(figure)}"
    return figure.route(_MULTIPLE, Step(_MULTIPLE, _SQUARE, (radius(figure),), reason))


def program(see: Trail, figure: Circle) -> Solution:
    worked = work_through(see, figure, route(figure))
    return worked.whole("<So|Therefore> the multiple of π is {result}.")


def prior(rng: Rng, setting: Setting) -> Circle:
    return chained(rng, setting["part_count"], Circle, to_radius=True)


TASK = question(
    name="geometry_circle_area",
    scene=Circle,
    program=program,
    sampler=Sampler(prior),
    legal=long_enough(route),
    answers=dict.fromkeys(LEVELS, span(0, 3)),
    groups=by_range((9, 90, 190, 340, 2500), (52, 85, 130, 196)),
    tallies=lambda figure, query: figure.local(radius(figure).name),
    annotation_type="point_set",
    marks=NEEDED,
    example_marks=lambda answer: 4,
    phrasings=PHRASINGS,
    held_out=HELD_OUT,
    rule=LENGTHS,
    knobs={
        "part_count": by_level((1,), (2,), (2,), (3,), (3,)),
        "least_steps": by_level((4,), (5,), (7,), (8,), (9,)),
    },
)
