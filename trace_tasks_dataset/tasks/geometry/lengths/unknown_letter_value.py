"""Solve for a letter in an expression that labels a side.

Two or three sides bear expressions, each in a letter of its own. The other labels fix the side,
which gives an equation.
"""

from trace_tasks_dataset.core.knobs import span
from trace_tasks_dataset.core.rng import Rng
from trace_tasks_dataset.core.types import LEVELS, Solution
from trace_tasks_dataset.models.lengths_prior import shifted_expressions, with_expressions
from trace_tasks_dataset.models.lettered_working import Formula, Quantity, Route, Step, over
from trace_tasks_dataset.programs import Sampler, Setting, Trail, question
from trace_tasks_dataset.scenes.lengths import JoinedShapes

from .._working import long_enough, work_through
from ._shapes import LEAST_STEPS, RULE, SHAPE_COUNTS

PHRASINGS = (
    "Solve for {letter}.",
    "What is the value of {letter}?",
    "Some sides are labelled with expressions. Find the value of {letter}.",
    "Use the figure to form an equation, and solve it for {letter}.",
    "My revision guide mixes algebra with geometry in this one, and it gives just the picture. "
    "Can you work out the value of {letter}?",
)
HELD_OUT = (
    "Deduce the number denoted by {letter}.",
    "A draughtsman wrote some lengths as formulas. Recover the number denoted by {letter}.",
)


def side_of(figure: JoinedShapes, letter: str) -> Quantity:
    return next(side for side, written in figure.unknowns.items() if written.letter == letter)


def route(figure: JoinedShapes, letter: str) -> Route:
    side, goal = side_of(figure, letter), Quantity("letter", letter)
    _, factor, constant = written = figure.unknowns[side]
    top = f"({{}} {'-' if constant > 0 else '+'} {abs(constant)})" if constant else "{}"
    solve = Formula("Solve an equation.", f"{top} / {factor}", lambda n: over(n - constant, factor))
    return figure.route(goal, Step(goal, solve, (side,), f"{side} is also {written}"))


def program(see: Trail, figure: JoinedShapes, letter: str) -> Solution:
    worked = work_through(see, figure, route(figure, letter), side_of(figure, letter))
    return worked.whole("<So|Therefore> {letter} is {result}.")


def prior(rng: Rng, setting: Setting) -> JoinedShapes:
    return with_expressions(rng, setting["shape_count"], JoinedShapes)


TASK = question(
    name="geometry_side_equation",
    scene=JoinedShapes,
    program=program,
    sampler=Sampler(prior, spread=1),
    operands={"letter": lambda figure: sorted(one.letter for one in figure.unknowns.values())},
    legal=long_enough(route),
    answers=dict.fromkeys(LEVELS, span(2, 13)),
    buckets=4,
    edits=lambda rng, figure, query: shifted_expressions(rng, figure),
    annotation_type="point_set",
    marks="each label that is needed to find {letter}, its own expression included",
    example_marks=lambda answer: 4,
    phrasings=PHRASINGS,
    held_out=HELD_OUT,
    rule=RULE,
    knobs={"shape_count": SHAPE_COUNTS, "least_steps": LEAST_STEPS},
)
