"""Count the written numbers that are not needed to find a named length.

No label follows from the others, so a number is spare just if the length does not depend on it. A
spare number may stand on another branch of the figure, or on a shape that the working goes through.
"""

from collections.abc import Iterator

from trace_tasks_dataset.core.errors import require
from trace_tasks_dataset.core.knobs import by_level, span
from trace_tasks_dataset.core.rng import Rng
from trace_tasks_dataset.core.types import Edit, Solution
from trace_tasks_dataset.core.words import listing
from trace_tasks_dataset.models.lettered_working import Route
from trace_tasks_dataset.programs import Sampler, Setting, Trail, question
from trace_tasks_dataset.programs.task import Query
from trace_tasks_dataset.scenes.lengths import JoinedShapes

from .._working import long_enough, to_side, unlabelled_sides
from ._shapes import RULE, SHAPE_COUNTS, prior

PHRASINGS = (
    "How many numbers are not needed to find {side}?",
    "Count the written numbers that are not needed to work out the length of {side}.",
    "How many of the given measurements play no part in finding {side}?",
    "You are asked for the length of {side}. How many of the figure's numbers are redundant?",
    "I am turning this figure into an exercise that asks for {side}, and I want it to be tidy. "
    "How many of its numbers could I rub out and still have that length fixed?",
)
HELD_OUT = (
    "Tally the measurements that are superfluous for deducing {side}.",
    "An examiner padded this drawing with data. How many values are irrelevant to {side}?",
)


def program(see: Trail, figure: JoinedShapes, side: str) -> Solution:
    route = to_side(figure, side)
    require(route.needs_every_given(), "a label cancels out")
    say, numbers = "Look at the written numbers.", sorted(figure.givens)
    labels = see.look(say, numbers, lambda one: one.id, name=lambda one: f"the number for {one}")
    say = "Trace {side} back to the labels that fix it."
    needed = see.work("trace", say, route.givens, (one.id for one in route.givens))
    see.tell(_traced, route)
    return labels.where("Keep those that played no part.", lambda one: one not in needed).count()


def _traced(route: Route) -> Iterator[str]:
    for step in reversed(route.steps):
        yield f"{step.reason}, so {step.goal} follows from {listing(step.inputs)}."
    yield f"Of these, the figure gives {listing(sorted(route.givens))}."


def some_rubbed_out(rng: Rng, setting: Setting) -> JoinedShapes:
    figure = prior(rng, setting)
    return figure.without(rng.choice([*figure.givens])) if rng.chance(0.5) else figure


def edits(rng: Rng, figure: JoinedShapes, query: Query) -> Iterator[Edit[JoinedShapes]]:
    """A number is written back in, or one is rubbed out."""
    if fuller := figure.fuller:
        (label,) = fuller.givens.keys() - figure.givens.keys()
        yield Edit(fuller, "add_label", {"label": label.id}, fuller=True)
    for label in rng.shuffled(figure.givens):
        yield Edit(figure.without(label), "remove_label", {"label": label.id})


TASK = question(
    name="geometry_spare_numbers",
    scene=JoinedShapes,
    program=program,
    sampler=Sampler(some_rubbed_out, spread=1),
    operands={"side": unlabelled_sides},
    legal=long_enough(to_side),
    answers=by_level(span(0, 3), span(0, 4), span(0, 5), span(1, 6), span(2, 7)),
    edits=edits,
    annotation_type="point_set",
    marks="each written number that is not needed to find {side}",
    phrasings=PHRASINGS,
    held_out=HELD_OUT,
    rule=RULE,
    knobs={"shape_count": SHAPE_COUNTS, "least_steps": by_level((2,), (2,), (3,), (4,), (5,))},
)
