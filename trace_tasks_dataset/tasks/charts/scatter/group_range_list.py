"""List the groups of a scatter plot by how widely their values range along one axis.

Both axes are linear, the groups are equally large, and their ranges differ by at least 38 px.
"""

import json
from itertools import pairwise, permutations

from trace_tasks_dataset.core.errors import require
from trace_tasks_dataset.core.knobs import span
from trace_tasks_dataset.core.types import LEVELS, Answer, Solution
from trace_tasks_dataset.models.numeric_axis import written
from trace_tasks_dataset.models.tradeoff import Item
from trace_tasks_dataset.programs import Groups, Sampler, Trail, question
from trace_tasks_dataset.scenes.scatter import Scatter

from . import _points

PHRASINGS = (
    "Rank the groups by their range of {title}, from widest to narrowest.",
    "Which group has the widest range of {title}? List them all, from widest to narrowest.",
    "Work out the range of {title} for each entry of the legend, and sort the entries from widest "
    "to narrowest.",
    "Order the groups from widest to narrowest range in {title}.",
    "Some of these families are consistent and some are all over the place. To show that in a "
    "table, I need them sorted by their range of {title}, from widest to narrowest. What is the "
    "order?",
)
HELD_OUT = (
    "Arrange the marker classes from widest to narrowest, by the range that each spans in {title}.",
    "Going from widest to narrowest range of {title}, name the categories.",
)
_MARGIN = 2  # in slots


def program(see: Trail, plot: Scatter, axis: str) -> Solution:
    def slot(item: Item) -> int:
        return item.x if axis == "x" else item.y

    members = {group: plot.members(group) for group in plot.groups}
    ends = {group: (max(own, key=slot), min(own, key=slot)) for group, own in members.items()}
    widths = {group: slot(most) - slot(least) for group, (most, least) in ends.items()}
    require(
        all(b - a >= _MARGIN for a, b in pairwise(sorted(widths.values()))), "too close to rank"
    )

    def told(group: str) -> str:
        most, least = (plot.value(item, axis, roughly=True) for item in ends[group])
        seen = " ".join(_points.told(plot, item, axis) for item in ends[group])
        sum_ = f"{written(most)} - {written(least)} = {written(most - least)}"
        return f'{seen} So "{group}" spans about {sum_}.'

    say = "Find the two ends of each group in {title}."
    groups = see.look(say, plot.groups, lambda group: map(Item.id, ends[group]), "group", str)
    see.tell(map, told, groups)
    say = "Sort the groups by those ranges."
    ranked = groups.then("rank", say, lambda all_: sorted(all_, key=lambda group: -widths[group]))
    ranked.told(tuple)
    return ranked.answer(
        "name", "From the widest, the order is {result}.", json.dumps(ranked.items)
    )


def shuffle(plot: Scatter, answer: Answer) -> int:
    """Which of the six orders the legend's first three groups come in."""
    three = plot.groups[:3]
    order = tuple(group for group in json.loads(str(answer)) if group in three)
    return list(permutations(three)).index(order)


TASK = question(
    name="charts_scatter_group_ranges",
    scene=Scatter,
    program=program,
    sampler=Sampler(_points.prior, passes=3),
    operands={"axis": lambda plot: "xy"},
    words=lambda plot, axis: {"title": _points.axis_words(plot)[f"{axis}_title"]},
    answers=dict.fromkeys(LEVELS, span(0, 5)),
    groups=Groups(shuffle, ('["Red", "Tan", "Grey"]', '["P", "R", "Q"]')),
    answer_type="list",
    annotation_type="point_set",
    marks="each of the markers of each group's minimum and maximum in {title}",
    example_marks=lambda answer: 6,
    phrasings=PHRASINGS,
    held_out=HELD_OUT,
    rule="A group's range is its maximum minus its minimum. Name the groups as the legend does.",
    knobs={**_points.KNOBS, "log_axes": ("none",)},
)
