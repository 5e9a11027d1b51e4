"""Name the point that is furthest, or second or third furthest, above or below a reference line.

Distances are vertical, on a linear y axis, and that of the answer differs from its neighbours' in
the ranking by at least 24 px.
"""

from trace_tasks_dataset.core.errors import require
from trace_tasks_dataset.core.knobs import by_level, span
from trace_tasks_dataset.core.rng import Rng
from trace_tasks_dataset.core.types import LEVELS, Solution
from trace_tasks_dataset.core.words import ORDINALS
from trace_tasks_dataset.models.numeric_axis import written
from trace_tasks_dataset.models.tradeoff import Item
from trace_tasks_dataset.models.tradeoff_priors import random_tradeoff
from trace_tasks_dataset.programs import Groups, Sampler, Setting, Trail, question
from trace_tasks_dataset.scenes.scatter import Scatter

from . import _points

PHRASINGS = (
    "Which point is {ranked} {side} the dashed line?",
    "Name the point that lies {ranked} {side} the dashed reference line.",
    "Compare each point with the dashed line. Which one is {ranked} {side} it?",
    "What is the label of the marker that sits {ranked} {side} the dashed line?",
    "The dashed line shows what we would expect at each cost, and I am interested in the entries "
    "that depart from it. Which of them is {ranked} {side} that line?",
)
HELD_OUT = (
    "Identify the entry plotted {ranked} {side} the dashed trend.",
    "Judging by residuals from the dashed line, report the entry {ranked} {side} it.",
)
_MARGIN = 1.25  # in slots


def program(see: Trail, plot: Scatter, rank: int, sign: int) -> Solution:
    guide = plot.guide
    assert guide

    def distance(item: Item) -> float:
        return abs(guide.excess(item.x, item.y))

    def told(item: Item) -> str:
        amount = written(plot.y.amount(distance(item) * plot.y.last / plot.slots))
        return f"{item.name} is about {amount} from it in y."

    points = _points.look(see, plot, "Look at the points and the dashed line.", plot.items)
    say = "Keep those {side} the line."
    points = points.where(say, lambda item: sign * guide.excess(item.x, item.y) > 0)
    require(len(points) > rank, "too few on that side")
    see.tell(map, told, points)
    found = points.pick("Find the one that is {ranked} from it.", distance, rank, _MARGIN)
    return found.answer("name", "So it is {result}.", found.only().name)


def prior(rng: Rng, setting: Setting) -> Scatter:
    return random_tradeoff(rng, Scatter, setting.knobs, guided=True)


def words(plot: Scatter, rank: int, sign: int) -> dict[str, str]:
    ranked = f"{ORDINALS[rank]} furthest" if rank > 1 else "furthest"
    return {"ranked": ranked, "side": "above" if sign > 0 else "below"}


TASK = question(
    name="charts_scatter_furthest_from_line",
    scene=Scatter,
    program=program,
    sampler=Sampler(prior, spread=1, each_operand=True, passes=3),
    operands={"rank": lambda plot: span(1, 3)},
    queries={"above": {"sign": 1}, "below": {"sign": -1}},
    words=words,
    answers=dict.fromkeys(LEVELS, span(0, _points.QUARTERS - 1)),
    groups=Groups(_points.quarter, _points.EXAMPLE_NAMES),
    answer_type="text",
    annotation_type="point_set",
    marks="the marker of that point",
    phrasings=PHRASINGS,
    held_out=HELD_OUT,
    rule="Measure vertically, from the centre of each marker.",
    knobs={
        **_points.KNOBS,
        "log_axes": by_level(("none",), *[("none", "x")] * 4),
        "reversed_axis": by_level(("none",), ("none",), *[("none", "none", "x")] * 3),
        "rank": by_level((1,), (1, 2), (1, 2), (1, 2), (1, 2, 3)),
    },
)
