"""Find a group's biggest bubble, and count the points with a greater or a lesser value than it.

It is about 30% wider than the next of its group, or more. From level 2 the axis may be x.
"""

from trace_tasks_dataset.core.knobs import by_level, span
from trace_tasks_dataset.core.rng import Rng
from trace_tasks_dataset.core.types import Solution
from trace_tasks_dataset.models.tradeoff import Item
from trace_tasks_dataset.models.tradeoff_priors import random_tradeoff
from trace_tasks_dataset.programs import Sampler, Setting, Trail, question
from trace_tasks_dataset.scenes.scatter import Scatter

from . import _points

PHRASINGS = (
    'How many points have {way} {title} than the biggest "{group}" marker?',
    'Find the biggest "{group}" marker. How many points have {way} {title} than it?',
    'Count the points with {way} {title} than the "{group}" point that is drawn biggest.',
    'Of the "{group}" markers, take the biggest. How many points have {way} {title} than it?',
    'I would like to know where the heavyweight of the "{group}" family stands, meaning its '
    "biggest marker. How many points in the whole plot have {way} {title} than that one?",
)
HELD_OUT = (
    'Tally the entries whose {title} is {way} than that of the biggest "{group}" bubble.',
    'Given the biggest "{group}" bubble, state how many entries show {way} {title} than it.',
)


def program(see: Trail, plot: Scatter, group: str, axis: str, sign: int) -> Solution:
    def slot(item: Item) -> int:
        return sign * (item.x if axis == "x" else item.y)

    points = _points.look(see, plot, "Look at the points and the legend.", plot.items)
    members = points.where('Keep those of "{group}".', lambda item: item.group == group)
    biggest = members.pick("Find the biggest marker among them.", lambda item: item.size).only()
    see.tell(_points.told, plot, biggest, axis)
    say = "Keep the points of any group with {way} {title} than that."
    beyond = points.where(
        say,
        lambda item: slot(item) > slot(biggest),
        "compare",
        lambda item: "" if item is biggest else _points.told(plot, item, axis),
    )
    return beyond.count()


def prior(rng: Rng, setting: Setting) -> Scatter:
    return random_tradeoff(rng, Scatter, setting.knobs, sized=True)


def words(plot: Scatter, group: str, axis: str, sign: int) -> dict[str, str]:
    title = _points.axis_words(plot)[f"{axis}_title"]
    return {"title": title, "way": "greater" if sign > 0 else "smaller"}


TASK = question(
    name="charts_scatter_beyond_bubble",
    scene=Scatter,
    program=program,
    sampler=Sampler(prior, each_operand=True, passes=3),
    operands={"group": lambda plot: plot.groups, "axis": lambda plot: "xy"},
    queries={"greater": {"sign": 1}, "smaller": {"sign": -1}},
    words=words,
    answers=by_level(span(0, 5), span(1, 8), span(1, 10), span(2, 12), span(3, 15)),
    annotation_type="point_set",
    marks="the marker of each point with {way} {title} than that one",
    phrasings=PHRASINGS,
    held_out=HELD_OUT,
    rule="Count points of every group, and go by the centres of the markers.",
    knobs={**_points.KNOBS, "axis": by_level(("y",), *[("x", "y")] * 4)},
)
