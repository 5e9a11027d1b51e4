"""Count the bars whose value is above a threshold.

The threshold is on a grid line or halfway between two, and is not drawn. A bar that equals it does
not count. It is chosen without regard to the answer, and the bars spread unevenly on its two sides,
so neither its size nor the overall height of the bars tells how many exceed it.
"""

from trace_tasks_dataset.core.knobs import by_level, span
from trace_tasks_dataset.core.rng import Rng
from trace_tasks_dataset.core.types import Solution
from trace_tasks_dataset.scenes.bars import (
    BarChart,
    above_the_mean,
    above_the_widest_gap,
    heights_around,
)
from trace_tasks_dataset.scenes.chart_frame import AXIS_STEPS, any_names, mark_id, random_axis
from trace_tasks_dataset.tasks.base import Plan, Query, Task, View

PHRASINGS = (
    "How many bars in the chart have a value greater than {threshold}?",
    "Count the bars that rise above {threshold} on the vertical axis.",
    "Read each bar against the vertical axis. How many of the values exceed {threshold}?",
    "In this bar chart, how many bars have a value of more than {threshold}?",
    "Imagine a horizontal line at the value {threshold}. How many bars end above it?",
)


def sample(rng: Rng, plan: Plan) -> tuple[BarChart, Query]:
    count, axis = plan["bar_count"], random_axis(rng, plan.level, plan["axis_step"])
    line = rng.between(3, axis.intervals - 2)
    halfway = plan.level > 1 and axis.step % 2 == 0 and rng.chance(0.4)
    heights = heights_around(rng, line, plan.number, count, axis.intervals)
    chart = BarChart(any_names(rng, count, 1), axis, (tuple(heights),))
    return chart, plan.ask(threshold=axis.value(line) + halfway * axis.step // 2)


def solve(chart: BarChart, query: Query) -> Solution:
    values = chart.values(0)
    above = [place for place, value in enumerate(values) if value > query["threshold"]]
    steps = {"values": values, "categories_above": [chart.names.categories[p] for p in above]}
    return Solution(len(above), [mark_id(0, place) for place in above], steps)


def count_bars_above_the_middle_of_the_axis(view: View[BarChart]) -> int:
    return sum(2 * height > view.scene.axis.intervals for height in view.scene.heights[0])


def count_bars_above_the_mean(view: View[BarChart]) -> int:
    return above_the_mean(view.scene.heights[0])


def count_bars_above_the_widest_gap(view: View[BarChart]) -> int:
    return above_the_widest_gap(view.scene.heights[0])


def guess_from_the_height_of_the_threshold(view: View[BarChart]) -> int:
    return round(len(view.scene.heights[0]) * (1 - _share_of_axis(view.scene, view.query)))


def assume_that_each_grid_line_adds_ten(view: View[BarChart]) -> int:
    return sum(10 * height > view.query["threshold"] for height in view.scene.heights[0])


def _share_of_axis(chart: BarChart, query: Query) -> float:
    return float(query["threshold"] / chart.axis.value(chart.axis.intervals))


TASK = Task(
    name="charts_bars_above_threshold",
    module=__name__,
    scene=BarChart,
    answers=by_level(span(1, 4), span(1, 6), span(1, 8), span(1, 11), span(1, 15)),
    annotation_type="bbox_set",
    marks="each bar whose value is greater than {threshold}",
    phrasings={"single": PHRASINGS},
    rule="A bar whose value is exactly {threshold} does not count.",
    knobs={
        "bar_count": by_level((6, 7), (8, 9, 10), (10, 11, 12), (13, 14, 15), (17, 18)),
        "axis_step": AXIS_STEPS,
    },
    sample=sample,
    solve=solve,
    tallies=lambda chart, query: {"threshold's height": _share_of_axis(chart, query)},
    shortcuts=(
        count_bars_above_the_middle_of_the_axis,
        count_bars_above_the_mean,
        count_bars_above_the_widest_gap,
        guess_from_the_height_of_the_threshold,
        assume_that_each_grid_line_adds_ten,
    ),
)
