"""Name the bar that has a given rank by height.

The bars are lettered from left to right, and no two are equally tall. The heights crowd into a
different part of the axis in each chart, so a rank has no usual height.
"""

from trace_tasks_dataset.core.errors import require
from trace_tasks_dataset.core.knobs import by_level, letters, span
from trace_tasks_dataset.core.rng import Rng
from trace_tasks_dataset.core.types import Solution
from trace_tasks_dataset.core.words import ORDINALS
from trace_tasks_dataset.scenes.bars import BarChart
from trace_tasks_dataset.scenes.chart_frame import AXIS_STEPS, lettered_names, mark_id, random_axis
from trace_tasks_dataset.tasks.base import Plan, Query, Task, View

PHRASINGS = (
    "Which bar is the {ordinal} tallest?",
    "Rank the bars from tallest to shortest. Which one comes {ordinal}?",
    "In this bar chart, which bar shows the {ordinal} largest value?",
    "If the bars were sorted by value, highest first, which would be in {ordinal} place?",
    "Find the bar with the {ordinal} highest value in the chart.",
)


def sample(rng: Rng, plan: Plan) -> tuple[BarChart, Query]:
    count, rank = len(plan.support), plan["rank"]
    axis = random_axis(rng, plan.level, plan["axis_step"], least=count + 5)
    # The ranked bar's height comes first, anywhere that leaves room for the others.
    height = rng.between(count - rank + 1, axis.intervals - rank + 1)
    taller = _beside(rng, range(height + 1, axis.intervals + 1), rank - 1)
    shorter = _beside(rng, range(height - 1, 0, -1), count - rank)
    heights = rng.shuffled(taller + shorter)
    heights.insert(plan.option, height)
    chart = BarChart(lettered_names(rng, count), axis, (tuple(heights),))
    return chart, plan.ask({"ordinal": ORDINALS[rank]}, rank=rank)


def _beside(rng: Rng, outward: range, count: int) -> list[int]:
    return rng.sample(outward[: rng.between(count, len(outward))], count)


def solve(chart: BarChart, query: Query) -> Solution:
    heights = chart.heights[0]
    require(len(set(heights)) == len(heights), "two bars are equally tall")
    order = sorted(range(len(heights)), key=lambda place: -heights[place])
    ranking = [chart.names.categories[place] for place in order]
    place = query["rank"] - 1
    return Solution(ranking[place], [mark_id(0, order[place])], {"tallest_first": ranking})


def count_from_the_left(view: View[BarChart]) -> str:
    return view.scene.names.categories[int(view.query["rank"]) - 1]


def take_the_height_that_the_rank_usually_has(view: View[BarChart]) -> str:
    share = 1 - view.query["rank"] / (len(view.scene.heights[0]) + 1)
    return _nearest(view.scene, 0.5 + share * view.scene.axis.intervals)


def take_the_bar_nearest_the_mean(view: View[BarChart]) -> str:
    return _nearest(view.scene, sum(view.scene.heights[0]) / len(view.scene.heights[0]))


def take_the_bar_after_the_tallest(view: View[BarChart]) -> str:
    heights = view.scene.heights[0]
    return view.scene.names.categories[(heights.index(max(heights)) + 1) % len(heights)]


def _nearest(chart: BarChart, height: float) -> str:
    misses = [abs(other - height) for other in chart.heights[0]]
    return chart.names.categories[misses.index(min(misses))]


TASK = Task(
    name="charts_kth_tallest",
    module=__name__,
    scene=BarChart,
    answers=by_level(letters(5), letters(7), letters(9), letters(12), letters(15)),
    annotation_type="bbox",
    marks="that bar",
    phrasings={"single": PHRASINGS},
    rule="Answer with the letter under the bar.",
    knobs={
        "rank": by_level((2, 3, 4), span(2, 6), span(2, 7), span(3, 9), span(4, 11)),
        "axis_step": AXIS_STEPS,
    },
    sample=sample,
    solve=solve,
    shortcuts=(
        count_from_the_left,
        take_the_height_that_the_rank_usually_has,
        take_the_bar_nearest_the_mean,
        take_the_bar_after_the_tallest,
    ),
)
