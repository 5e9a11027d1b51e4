"""Count the icons that have both a given shape and a given colour.

The number of icons of that shape and the number of that colour are drawn without regard to the
answer, so neither alone gives it. Near misses come in groups of their own. All four shapes and all
four colours are about equally common, and naming another one seldom gives the same answer.
"""

from collections import Counter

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

TOTALS = by_level(span(4, 6), span(6, 8), span(7, 9), span(9, 12), span(12, 15))
PHRASINGS = (
    'How many {target_color} "{target_shape}" icons are there?',
    'Count the "{target_shape}" icons that are {target_color}.',
    'How many of the {target_color} icons are "{target_shape}" icons?',
    'How many icons have both the shape "{target_shape}" and the colour {target_color}?',
    'Look only at the "{target_shape}" icons. How many of them are coloured {target_color}?',
)


def sample(rng: Rng, plan: Plan) -> tuple[ColoredField, Query]:
    field, operands = overlapping(rng, plan.knobs, plan.number, TOTALS[plan.level])
    thin_ties(rng, field, operands, lambda both, summed: both)
    return field, plan.ask(**operands)


def solve(field: ColoredField, query: Query) -> Solution:
    found = matches(field, query.operands)
    return Solution(len(found.both), found.both, found._asdict())


def expect_shape_and_color_to_be_unrelated(view: View[ColoredField]) -> int:
    return round(count_the_shape_alone(view) * count_the_color_alone(view) / len(view.scene.icons))


def largest_group_of_equal_icons(view: View[ColoredField]) -> int:
    return max(Counter(view.scene.icons).values())


def largest_group_of_the_shape(view: View[ColoredField]) -> int:
    shape = view.query["target_shape"]
    return max(Counter(icon for icon in view.scene.icons if icon.shape == shape).values())


def largest_group_of_the_color(view: View[ColoredField]) -> int:
    color = view.query["target_color"]
    return max(Counter(icon for icon in view.scene.icons if icon.color == color).values())


TASK = Task(
    name="icons_shape_and_color",
    module=__name__,
    scene=ColoredField,
    answers=by_level(span(0, 3), span(0, 4), span(0, 5), span(0, 6), span(0, 7)),
    annotation_type="bbox_set",
    marks='each {target_color} "{target_shape}" icon',
    phrasings={"single": PHRASINGS},
    rule="The legend at the bottom names the colours.",
    knobs={"shape_count": TOTALS, "color_count": TOTALS},
    feasible=lambda plan: can_overlap(plan.knobs, plan.number),
    sample=sample,
    solve=solve,
    notes=lambda field, query, solution: Notes(params=totals(field, query)),
    tallies=totals,
    shortcuts=(
        count_the_shape_alone,
        count_the_color_alone,
        expect_shape_and_color_to_be_unrelated,
        largest_group_of_equal_icons,
        largest_group_of_the_shape,
        largest_group_of_the_color,
        *guessed_names(solve),
    ),
)
