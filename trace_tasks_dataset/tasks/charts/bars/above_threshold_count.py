"""Count the bars whose value is above a threshold.

The threshold is on a grid line or halfway between two, and is not drawn. A bar that equals it does
not count. It is chosen without regard to the answer, and the bars spread unevenly on its two sides,
so neither its size nor the overall height of the bars tells how many exceed it.
"""

from trace_tasks_dataset.core.knobs import by_level, span
from trace_tasks_dataset.core.rng import Rng
from trace_tasks_dataset.core.types import Solution
from trace_tasks_dataset.scenes.bars import BarChart
from trace_tasks_dataset.scenes.chart_frame import (
    AXIS_STEPS,
    mark_id,
    place_names,
    random_axis,
    time_names,
)
from trace_tasks_dataset.tasks.base import Plan, Query, Task, View

PHRASINGS = (
    "How many bars in the chart have a value greater than {threshold}?",
    "Count the bars that rise above {threshold} on the vertical axis.",
    "Read each bar against the vertical axis. How many of the values exceed {threshold}?",
    "In this bar chart, what is the number of bars whose value is more than {threshold}?",
    "Imagine a horizontal line at the value {threshold}. How many bars end above it?",
)


def sample(rng: Rng, plan: Plan) -> tuple[BarChart, Query]:
    count, axis = plan["bar_count"], random_axis(rng, plan.level, plan["axis_step"])
    line = rng.between(2, axis.intervals - 2)
    halfway = plan.level > 1 and axis.step % 2 == 0 and rng.chance(0.4)
    highest, lowest = rng.between(line + 2, axis.intervals), rng.between(1, line - 1)
    above = _spread(rng, plan.number, line + 1, highest)
    below = _spread(rng, count - plan.number, line, lowest)
    names = rng.choice((place_names, place_names, time_names))(rng, count, 1)
    chart = BarChart(names, axis, (tuple(rng.shuffled(above + below)),))
    return chart, plan.ask(threshold=axis.value(line) + halfway * axis.step // 2)


def _spread(rng: Rng, count: int, near: int, far: int) -> list[int]:
    """Heights that crowd towards one end or the other, differently in each chart."""
    skew = rng.choice((0.6, 1, 1.5, 2))
    return [near + round((far - near) * rng.random() ** skew) for _ in range(count)]


def solve(chart: BarChart, query: Query) -> Solution:
    values = chart.values(0)
    above = [place for place, value in enumerate(values) if value > query["threshold"]]
    steps = {"values": values, "categories_above": [chart.names.categories[p] for p in above]}
    return Solution(len(above), [mark_id(0, place) for place in above], steps)


def count_bars_above_the_middle_of_the_axis(view: View[BarChart]) -> int:
    return sum(2 * height > view.scene.axis.intervals for height in view.scene.heights[0])


def count_bars_above_the_mean(view: View[BarChart]) -> int:
    heights = view.scene.heights[0]
    return sum(height * len(heights) > sum(heights) for height in heights)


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
        "bar_count": by_level((5, 6), (8, 9), (10, 11, 12), (13, 14), (17, 18)),
        "axis_step": AXIS_STEPS,
    },
    sample=sample,
    solve=solve,
    tallies=lambda chart, query: {"threshold's height": _share_of_axis(chart, query)},
    shortcuts=(
        count_bars_above_the_middle_of_the_axis,
        count_bars_above_the_mean,
        guess_from_the_height_of_the_threshold,
        assume_that_each_grid_line_adds_ten,
    ),
)
