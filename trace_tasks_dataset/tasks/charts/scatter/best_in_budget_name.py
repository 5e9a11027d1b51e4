"""Name a group's best point among those within a budget, or say that the group has none.

The budget is a labelled value of x. It always rules out the group's best point.
"""

from trace_tasks_dataset.core.errors import require
from trace_tasks_dataset.core.knobs import by_level, span
from trace_tasks_dataset.core.types import LEVELS, Answer, Solution
from trace_tasks_dataset.programs import Groups, Sampler, Trail, question
from trace_tasks_dataset.scenes.scatter import Scatter

from . import _points

PHRASINGS = (
    'Which "{group}" point with {x_title} under {budget} has the {best} {y_title}?',
    'Among the "{group}" points whose {x_title} is under {budget}, name the one with the {best} '
    "{y_title}.",
    'Keep {x_title} under {budget}. Which "{group}" entry then gives the {best} {y_title}?',
    'Find the {best} {y_title} that any "{group}" point offers for {x_title} under {budget}. '
    "What is that point called?",
    'We have settled on the "{group}" family, and our budget requires {x_title} under {budget}. '
    "Given that, which of the labelled points should we pick to get the {best} {y_title}?",
)
HELD_OUT = (
    'Subject to {x_title} under {budget}, identify the "{group}" candidate of {best} {y_title}.',
    'A buyer wants some "{group}" option, {x_title} under {budget}, and then the {best} {y_title}. '
    "Recommend one.",
)
NONE = "none"


def program(see: Trail, plot: Scatter, group: str, budget: str) -> Solution:
    line = plot.x.labels.index(budget)
    points = _points.look(see, plot, "Look at the points and the legend.", plot.items)
    members = points.where('Keep those of "{group}".', lambda item: item.group == group)
    affordable = members.where(
        "Keep those with {x_title} under {budget}.",
        lambda item: plot.place(plot.x, item.x) < line,
        "compare",
        lambda item: _points.told(plot, item, "x"),
    )
    if not affordable:
        return affordable.answer("name", "So the answer is {result}.", NONE)
    unlimited = max(members, key=lambda item: plot.sign * item.y)
    require(see.skip or unlimited not in affordable, "the budget makes no difference")
    best = affordable.pick("Find the {best} {y_title} among them.", lambda item: plot.sign * item.y)
    best.told(lambda: [_points.told(plot, item, "y") for item in affordable])
    return best.answer("name", "So the answer is {result}.", best.only().name)


def words(plot: Scatter, group: str, budget: str) -> dict[str, str]:
    return _points.axis_words(plot) | {"best": "highest" if plot.sign > 0 else "lowest"}


def tightness(plot: Scatter, group: str, budget: str) -> dict[str, bool]:
    """A knob, so that a low budget does not hint at the answer "none"."""
    return {"tight_budget": 2 * plot.x.labels.index(budget) < plot.x.last}


def standing(plot: Scatter, answer: Answer) -> int:
    return _points.QUARTERS if answer == NONE else _points.quarter(plot, answer)


TASK = question(
    name="charts_scatter_best_in_budget",
    scene=Scatter,
    program=program,
    sampler=Sampler(_points.prior, each_operand=True, passes=4),
    operands={
        "group": lambda plot: plot.groups,
        "budget": lambda plot: plot.x.labels[:: plot.x.every][1:-1],
    },
    facts=tightness,
    words=words,
    answers=dict.fromkeys(LEVELS, span(0, _points.QUARTERS)),
    groups=Groups(standing, _points.EXAMPLE_NAMES),
    answer_type="text",
    annotation_type="point_set",
    may_mark_nothing=True,
    marks="the marker of that point",
    phrasings=PHRASINGS,
    held_out=HELD_OUT,
    rule=f'If there is no such point, answer "{NONE}".',
    knobs={
        **_points.KNOBS,
        "group_count": by_level((2,), (2,), (3,), (3,), (3,)),
        "tight_budget": (False, True),
    },
)
