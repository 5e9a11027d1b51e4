"""Find the difference between the values of two named bars.

The answer is the larger value minus the smaller, in the units of the axis. From level 3 the bars
are grouped, and the two are named by series as well. Every step of the axis divides every answer of
its level, so the step says nothing about the answer. The price is a floor: finding both bars and
counting the grid lines between them, without reading the axis, can be right up to 75% of the time.
"""

from trace_tasks_dataset.core.knobs import by_level
from trace_tasks_dataset.core.rng import Rng
from trace_tasks_dataset.core.types import Solution
from trace_tasks_dataset.scenes.bars import BarChart
from trace_tasks_dataset.scenes.chart_frame import any_names, mark_id, random_axis
from trace_tasks_dataset.tasks.base import Plan, Query, Task, View

SIDES = ("first", "second")
PHRASINGS = (
    "What is the difference in value between {first} and {second}?",
    "By how much do {first} and {second} differ in value?",
    "Read {first} and {second} against the vertical axis. How far apart are the two values?",
    "Compare {first} with {second}. How much greater is the value of the taller one?",
    "In this chart, how large is the gap in value between {first} and {second}?",
)


def sample(rng: Rng, plan: Plan) -> tuple[BarChart, Query]:
    step, count, series_count = plan["axis_step"], plan["category_count"], plan["series_count"]
    # The axis has room for the level's largest answer, whatever this row's is.
    axis = random_axis(rng, plan.level, step, least=int(plan.support[-1]) // step + 1)
    names = any_names(rng, count, series_count)
    rows = [[rng.between(1, axis.intervals) for _ in range(count)] for _ in names.series]
    gap = plan.number // step
    low = rng.between(1, axis.intervals - gap)
    pair = rng.shuffled((low, low + gap))
    words, operands = {}, {}
    for side, place, height in zip(SIDES, rng.sample(range(count), 2), pair, strict=True):
        series, category = rng.below(series_count), names.categories[place]
        rows[series][place] = height
        operands[f"{side}_category"] = category
        words[side] = f'the bar for "{category}"'
        if series_count > 1:
            operands[f"{side}_series"] = names.series[series]
            words[side] = f'the "{names.series[series]}" bar for "{category}"'
    return BarChart(names, axis, tuple(map(tuple, rows))), plan.ask(words, **operands)


def named_bars(chart: BarChart, query: Query) -> list[tuple[int, int]]:
    """The series and place of each."""
    return [
        (
            chart.series_named(query[f"{side}_series"]) if chart.grouped else 0,
            chart.names.categories.index(query[f"{side}_category"]),
        )
        for side in SIDES
    ]


def solve(chart: BarChart, query: Query) -> Solution:
    bars = named_bars(chart, query)
    first, second = (chart.value(*bar) for bar in bars)
    steps = {"first_value": first, "second_value": second}
    return Solution(abs(first - second), [mark_id(*bar) for bar in bars], steps)


def subtract_the_shortest_bar_from_the_tallest(view: View[BarChart]) -> int:
    heights = [height for row in view.scene.heights for height in row]
    return view.scene.axis.step * (max(heights) - min(heights))


def read_only_the_taller_bar(view: View[BarChart]) -> int:
    return max(view.scene.value(*bar) for bar in named_bars(view.scene, view.query))


def read_only_the_shorter_bar(view: View[BarChart]) -> int:
    return min(view.scene.value(*bar) for bar in named_bars(view.scene, view.query))


def compare_the_first_bar_with_its_neighbor(view: View[BarChart]) -> int:
    series, place = named_bars(view.scene, view.query)[0]
    return abs(view.scene.value(series, place) - view.scene.value(series, abs(place - 1)))


def _multiples(unit: int, count: int) -> tuple[int, ...]:
    return tuple(range(unit, unit * count + 1, unit))


TASK = Task(
    name="charts_bar_difference",
    module=__name__,
    scene=BarChart,
    answers=by_level(*map(_multiples, (10, 30, 6, 12, 60), (4, 5, 5, 6, 7))),
    annotation_type="bbox_set",
    marks="each of the two bars",
    phrasings={"single": PHRASINGS},
    rule="Give the larger value minus the smaller, in the units of the vertical axis.",
    knobs={
        "axis_step": by_level((5, 10), (10, 15, 30), (2, 3, 6), (4, 6, 12), (20, 30, 60)),
        "category_count": by_level((4, 5), (7, 8, 9), (7, 8), (8, 9), (11, 12)),
        "series_count": by_level((1,), (1,), (2,), (3,), (4,)),
    },
    sample=sample,
    solve=solve,
    example_marks=lambda answer: 2,
    shortcuts=(
        subtract_the_shortest_bar_from_the_tallest,
        read_only_the_taller_bar,
        read_only_the_shorter_bar,
        compare_the_first_bar_with_its_neighbor,
    ),
)
