"""Count the icons that have a given shape or a given colour, but not both.

At least one icon has both, so leaving those out always matters. The number of icons of the shape
and the number of the colour settle only whether the answer is odd or even. All four shapes and all
four colours are about equally common, and naming another one seldom gives the same answer.
"""

from trace_tasks_dataset.core.errors import require
from trace_tasks_dataset.core.knobs import by_level, span
from trace_tasks_dataset.core.rng import Rng
from trace_tasks_dataset.core.types import Notes, Solution
from trace_tasks_dataset.scenes.named_field import (
    ColoredField,
    can_overlap,
    matches,
    overlapping,
    thin_ties,
)
from trace_tasks_dataset.tasks.base import Plan, Query, Task, View
from trace_tasks_dataset.tasks.icons.named_field._totals import (
    count_the_color_alone,
    count_the_shape_alone,
    guessed_names,
    totals,
)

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


def twice_the_overlap(plan: Plan) -> int:
    return int(plan["shape_count"] + plan["color_count"]) - plan.number


def feasible(plan: Plan) -> bool:
    both, odd = divmod(twice_the_overlap(plan), 2)
    return both > 0 and not odd and can_overlap(plan.knobs, both)


def sample(rng: Rng, plan: Plan) -> tuple[ColoredField, Query]:
    field, operands = overlapping(rng, plan.knobs, twice_the_overlap(plan) // 2, TOTALS[plan.level])
    thin_ties(rng, field, operands, lambda both, summed: summed - 2 * both)
    query = plan.ask(**operands)
    if plan.answer == plan.support[-1]:
        # Common names give high counts, which a guesser would round down to this answer.
        guesses = [rule(View(field, query, {})) for rule in GUESSED_NAMES]
        over = sum(int(guess) > plan.number for guess in guesses)
        require(rng.chance(0.5**over), "the commonest names overshoot the highest answer")
    return field, query


def solve(field: ColoredField, query: Query) -> Solution:
    found = matches(field, query.operands)
    counted = found.shape_only + found.color_only
    return Solution(len(counted), counted, found._asdict())


GUESSED_NAMES = guessed_names(solve)


def count_icons_with_either_or_both(view: View[ColoredField]) -> int:
    return len(view.scene.icons) - len(matches(view.scene, view.query.operands).neither)


def count_icons_with_both(view: View[ColoredField]) -> int:
    return len(matches(view.scene, view.query.operands).both)


def count_only_the_shape_in_other_colors(view: View[ColoredField]) -> int:
    return len(matches(view.scene, view.query.operands).shape_only)


def count_only_the_color_in_other_shapes(view: View[ColoredField]) -> int:
    return len(matches(view.scene, view.query.operands).color_only)


TASK = Task(
    name="icons_exactly_one_attribute",
    module=__name__,
    scene=ColoredField,
    answers=by_level(span(4, 8), span(6, 11), span(8, 14), span(11, 18), span(14, 22)),
    annotation_type="bbox_set",
    marks='each icon that has the shape "{target_shape}" or the colour {target_color} but not both',
    phrasings={"single": PHRASINGS},
    rule="The legend at the bottom names the colours.",
    knobs={"shape_count": TOTALS, "color_count": TOTALS},
    feasible=feasible,
    obeys=lambda field, query, plan: bool(matches(field, query.operands).both),
    sample=sample,
    solve=solve,
    notes=lambda field, query, solution: Notes(params=totals(field, query)),
    tallies=totals,
    shortcuts=(
        count_the_shape_alone,
        count_the_color_alone,
        count_icons_with_either_or_both,
        count_icons_with_both,
        count_only_the_shape_in_other_colors,
        count_only_the_color_in_other_shapes,
        *GUESSED_NAMES,
    ),
)
