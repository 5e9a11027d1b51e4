"""Count the icons that have a given shape or a given colour, but not both.

At least one icon has both, so leaving those out always matters. The number of icons of the shape
and the number of the colour settle whether the answer is odd or even, and how large it can be. All
four shapes and all four colours are about equally common.
"""

from trace_tasks_dataset.core.errors import require
from trace_tasks_dataset.core.knobs import by_level, span
from trace_tasks_dataset.core.rng import Rng
from trace_tasks_dataset.core.types import Notes, Solution
from trace_tasks_dataset.models.placed_colours import recolored
from trace_tasks_dataset.models.sequence import icon_id
from trace_tasks_dataset.programs import Sampler, Setting, Trail, question
from trace_tasks_dataset.programs.task import Plan, Query
from trace_tasks_dataset.scenes.named_field import ColoredField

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
)


def program(see: Trail, field: ColoredField, target_shape: str, target_color: str) -> Solution:
    matched = [(shape == target_shape) + (color == target_color) for shape, color in field.icons]
    require(2 in matched, "no icon has both")
    icons = see.look("Look at all the icons.", range(len(matched)), icon_id)
    say = 'Keep those that have the shape "{target_shape}" or the colour {target_color}.'
    either = icons.where(say, lambda place: matched[place] > 0)
    say = "Leave out those that have both."
    return either.where(say, lambda place: matched[place] < 2, op="evaluate").count()


def prior(rng: Rng, setting: Setting) -> ColoredField:
    usual = TOTALS[setting.level]
    return ColoredField.random(rng, usual, setting["shape_count"], setting["color_count"])


def feasible(plan: Plan) -> bool:
    totals = plan["shape_count"], plan["color_count"]
    both, odd = divmod(sum(totals) - plan.number, 2)
    return not odd and bool(0 < both <= min(totals))


def obeys(field: ColoredField, query: Query, plan: Plan) -> bool:
    """A twin's totals need not be the drawn ones, which would keep its answer odd or even."""
    return all(n in plan.allowed[name] for name, n in field.totals(**query.operands).items())


TASK = question(
    name="icons_exactly_one_attribute",
    scene=ColoredField,
    program=program,
    sampler=Sampler(prior, recolored, spread=5, passes=2),
    operands={
        "target_shape": lambda field: field.shape_counts,
        "target_color": lambda field: field.color_counts,
    },
    facts=ColoredField.totals,
    answers=by_level(span(4, 9), span(6, 13), span(8, 16), span(11, 20), span(14, 24)),
    annotation_type="bbox_set",
    marks='each icon that has the shape "{target_shape}" or the colour {target_color} but not both',
    phrasings=PHRASINGS,
    rule="The legend at the bottom names the colours.",
    knobs={"shape_count": TOTALS, "color_count": TOTALS},
    feasible=feasible,
    obeys=obeys,
    notes=lambda field, solution, **asked: Notes(execution=field.matches(**asked)),
)
