"""Give the length of an arc as a multiple of pi.

The radius is labelled. The arc's angle comes from labelled angles elsewhere in the circle, by a
chain of theorems that grows with the level, and it may be more than half a turn.
"""

from itertools import permutations

from trace_tasks_dataset.core.errors import require
from trace_tasks_dataset.core.knobs import by_level, span
from trace_tasks_dataset.core.rng import Rng
from trace_tasks_dataset.core.types import LEVELS, Solution
from trace_tasks_dataset.models.circles_angle_priors import with_angles
from trace_tasks_dataset.models.circles_arcs import arc, combined, drawn_size
from trace_tasks_dataset.models.circles_chord_priors import radius
from trace_tasks_dataset.models.lettered_working import Formula, Quantity, Route, Step, over
from trace_tasks_dataset.programs import Sampler, Setting, Trail, by_range, question
from trace_tasks_dataset.programs.task import Query
from trace_tasks_dataset.scenes.circles import Circle

from .._working import AS_A_FRACTION, NEEDED, long_enough, work_through
from ._rules import LENGTHS

PHRASINGS = (
    "The arc clockwise from {start} to {end} has length kπ. Find k.",
    "What is the length of the arc that runs clockwise from {start} to {end}, divided by π?",
    "Go round the circle clockwise from {start} to {end}. The distance covered is kπ. What is k?",
    "Work out the length of the arc clockwise from {start} to {end} in the form kπ, and give k.",
    "I want to glue a ribbon along the rim of this disc, clockwise from {start} to {end}, and I "
    "need its exact length. If that length is written as kπ, what is k?",
)
HELD_OUT = (
    "A bead slides along the hoop clockwise from {start} to {end}, travelling kπ. Deduce k.",
    "State the coefficient of π in the arc length clockwise from {start} to {end}.",
)
_MULTIPLE = Quantity("ratio", "the multiple")
_SHARE = Formula("Work out the arc's length.", "{} * {}/180", lambda r, arc: over(r * arc, 180))


def route(figure: Circle, ends: str) -> Route:
    asked = arc(figure.sketch, ends[0], ends[1])
    reason = f"Half a turn is π times the radius long, and {asked} takes its share of that"
    last = Step(_MULTIPLE, _SHARE, (radius(figure), asked), reason)
    return figure.route(_MULTIPLE, *combined(figure.sketch, figure.steps, asked), last)


def program(see: Trail, figure: Circle, ends: str) -> Solution:
    worked = work_through(see, figure, route(figure, ends))
    require(len(worked.labels) > 1, "the arc is a semicircle")
    return worked.fraction("<So|Therefore> the multiple of π is {result}.")


def prior(rng: Rng, setting: Setting) -> Circle:
    return with_angles(rng, setting["point_count"], Circle, has_radius=True)


def as_drawn(figure: Circle, query: Query) -> dict[str, float]:
    degrees = drawn_size(figure.sketch, query["ends"])
    return {"arc as drawn": figure.givens[radius(figure)] * degrees / 180}


TASK = question(
    name="geometry_arc_length",
    scene=Circle,
    program=program,
    sampler=Sampler(prior, spread=1),
    operands={"ends": lambda figure: map("".join, permutations(figure.sketch.circle, 2))},
    words=lambda figure, ends: {"start": ends[0], "end": ends[1]},
    legal=long_enough(route),
    answers=dict.fromkeys(LEVELS, span(0, 5)),
    groups=by_range((0, 3, 5, "15/2", 11, 16, 40), ("7/3", "22/5", "35/6", "27/2")),
    answer_type="number",
    tallies=as_drawn,
    annotation_type="point_set",
    marks=NEEDED,
    example_marks=lambda answer: 3,
    phrasings=PHRASINGS,
    held_out=HELD_OUT,
    rule=LENGTHS + AS_A_FRACTION,
    knobs={
        "point_count": by_level((4,), (5,), (5, 6), (6,), (7,)),
        "least_steps": by_level((2,), (4,), (5,), (5, 6), (6,)),
    },
)
