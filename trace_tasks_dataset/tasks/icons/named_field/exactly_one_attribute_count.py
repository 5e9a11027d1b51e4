"""Count the icons that have a given shape or a given colour, but not both.

At least one icon has both, so leaving those out always matters. The number of icons of the shape
and the number of the colour settle whether the answer is odd or even, and how large it can be. All
four shapes and all four colours are about equally common.
"""

from trace_tasks_dataset.core.errors import require
from trace_tasks_dataset.core.knobs import by_level, span
from trace_tasks_dataset.core.types import Solution
from trace_tasks_dataset.programs import Trail, question
from trace_tasks_dataset.programs.task import Plan, Query
from trace_tasks_dataset.scenes.named_field import ColoredField

from ._coloured import by_shape_and_color, every_icon

TOTALS = by_level(span(3, 7), span(5, 9), span(6, 10), span(8, 13), span(10, 15))
PHRASINGS = (
    'How many icons have the colour {target_color} or the shape "{target_shape}", but not both?',
    'Count the icons that have exactly one of these two properties: the shape "{target_shape}" and '
    "the colour {target_color}.",
    'Count the "{target_shape}" icons that are not {target_color}, together with the '
    "{target_color} icons of any other shape. What is the total?",
    'An icon can match the colour {target_color}, the shape "{target_shape}", both or neither. '
    "How many icons match exactly one of the two?",
    'Take all the {target_color} icons and all the "{target_shape}" icons, then leave out every '
    "icon that is in both groups. How many icons remain?",
    'How many icons are "{target_shape}" or {target_color}, but not both?',
)
HELD_OUT = (
    'Tally the icons that pass one test and fail one: being a "{target_shape}" shape, being '
    "{target_color}.",
    'An icon scores a point for the "{target_shape}" shape and a point for being {target_color}. '
    "State the number of icons that finish on a single point.",
)


def program(see: Trail, field: ColoredField, target_shape: str, target_color: str) -> Solution:
    matched = [(shape == target_shape) + (color == target_color) for shape, color in field.icons]
    require(2 in matched, "no icon has both")
    say = 'Keep those that have the shape "{target_shape}" or the colour {target_color}.'
    either = every_icon(see, field).where(say, lambda place: matched[place] > 0)
    one = either.where("Leave out those that have both.", lambda k: matched[k] < 2, op="evaluate")
    both = matched.count(2)
    named = f'{target_color} "{target_shape}" icon(s)'
    one.told(lambda: f"Of those {len(either)}, that rules out {both} {named}.")
    return one.answer(
        "count", "That leaves {result}.", len(one), how=lambda: f"{len(either)} - {both}"
    )


def feasible(plan: Plan) -> bool:
    totals = plan["shape_count"], plan["color_count"]
    both, odd = divmod(sum(totals) - plan.number, 2)
    return not odd and bool(0 < both <= min(totals))


def obeys(field: ColoredField, query: Query, plan: Plan) -> bool:
    """A twin's totals need not be the drawn ones, which would keep its answer odd or even."""
    return all(n in plan.allowed[name] for name, n in field.totals(**query.operands).items())


TASK = question(
    name="icons_exactly_one_attribute",
    program=program,
    **by_shape_and_color(TOTALS, spread=5),
    answers=by_level(span(4, 9), span(6, 13), span(8, 16), span(11, 20), span(14, 24)),
    marks='each icon that has the shape "{target_shape}" or the colour {target_color} but not both',
    phrasings=PHRASINGS,
    held_out=HELD_OUT,
    feasible=feasible,
    obeys=obeys,
)
