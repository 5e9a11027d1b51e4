"""Count the times that two named lines of a chart cross.

Lines cross only between data points and never merely touch. They also come close and part again,
and zigzag whether or not they cross. From level 3 there is a third line, whose crossings do not
count.
"""

from collections.abc import Iterator
from dataclasses import replace
from itertools import combinations, pairwise

from trace_tasks_dataset.core.errors import Rejected, require
from trace_tasks_dataset.core.knobs import by_level, span
from trace_tasks_dataset.core.rng import Rng
from trace_tasks_dataset.core.types import Solution
from trace_tasks_dataset.scenes.chart_frame import AXIS_STEPS
from trace_tasks_dataset.scenes.lines import LineChart, blank_chart, crossing_id, with_line
from trace_tasks_dataset.tasks.base import Plan, Query, Task, View

PHRASINGS = (
    'How many times do the lines for "{first}" and "{second}" cross?',
    'Count the points at which the "{first}" line crosses the "{second}" line.',
    'From left to right, how many times do "{first}" and "{second}" cross each other?',
    'In this line chart, at how many points does "{first}" cross "{second}"?',
    'Follow the "{first}" line across the chart. How many times does it cross the "{second}" line?',
)
REDRAWS = 32


def sample(rng: Rng, plan: Plan) -> tuple[LineChart, Query]:
    points, series = plan["point_count"], plan["series_count"]
    chart = blank_chart(rng, plan.level, plan["axis_step"], points, series)
    reach, top = rng.between(3, 5), chart.axis.intervals
    swaps, apart = rng.sample(range(points - 1), plan.number), rng.between(3, top // 2)

    def wander(place: int, height: int) -> list[int]:
        return [end for end in range(height - reach, height + reach + 1) if 2 < end < top - 1]

    def weave(place: int, height: int) -> list[int]:
        before, after = chart.heights[0][place : place + 2]
        side = 1 if (height > before) != (place in swaps) else -1
        ends = (after + side * gap for gap in range(1, apart + 1))
        return [end for end in ends if abs(end - height) <= 6 and abs(height - before) <= apart]

    chart = with_line(rng, chart, plan.level, wander)
    chart = with_line(rng, chart, plan.level, weave)
    if series == 3:
        chart = _with_third_line(rng, chart, plan, reach)
    first, second = rng.shuffled(chart.names.series[:2])
    return chart.shuffled(rng), plan.ask(first=first, second=second)


def _with_third_line(rng: Rng, chart: LineChart, plan: Plan, reach: int) -> LineChart:
    chart = with_line(rng, chart, plan.level, lambda _, at: range(at - reach, at + reach + 1))
    require(_counts(chart).count(plan.number) == 1, "another pair crosses as often")
    return chart


def variants(
    rng: Rng, chart: LineChart, query: Query, plan: Plan
) -> Iterator[tuple[LineChart, Query]]:
    """The third line, if there is one, drawn afresh and no steeper."""
    lines = dict(zip(chart.names.series, chart.heights, strict=True))
    named = tuple(lines.pop(query[key]) for key in ("first", "second"))
    for name, line in lines.items():
        place, reach = chart.series_named(name), max(abs(b - a) for a, b in pairwise(line))
        for _ in range(REDRAWS):
            try:
                third = _with_third_line(rng, replace(chart, heights=named), plan, reach).heights[2]
            except Rejected:
                continue
            heights = (*chart.heights[:place], third, *chart.heights[place + 1 :])
            yield replace(chart, heights=heights), query


def solve(chart: LineChart, query: Query) -> Solution:
    first, second = chart.series_named(query["first"]), chart.series_named(query["second"])
    crossed = list(chart.crossings(first, second))
    steps = {"gaps": _gaps(chart, query), "crossed_intervals": crossed}
    return Solution(len(crossed), [crossing_id(first, second, at) for at in crossed], steps)


def _gaps(chart: LineChart, query: Query) -> list[int]:
    first, second = (chart.values(chart.series_named(query[key])) for key in ("first", "second"))
    return [one - other for one, other in zip(first, second, strict=True)]


def _counts(chart: LineChart) -> list[int]:
    return [len(chart.crossings(*pair)) for pair in combinations(range(len(chart.heights)), 2)]


def count_the_turns_of_one_line(view: View[LineChart]) -> int:
    changes = view.scene.changes(view.scene.series_named(view.query["first"]))
    return sum(before * after < 0 for before, after in pairwise(changes))


def count_points_where_the_lines_are_close(view: View[LineChart]) -> int:
    return sum(abs(gap) <= 2 * view.scene.axis.step for gap in _gaps(view.scene, view.query))


def compare_only_the_ends(view: View[LineChart]) -> int:
    gaps = _gaps(view.scene, view.query)
    return 3 if gaps[0] * gaps[-1] < 0 else 2


def count_intervals_where_the_lines_move_oppositely(view: View[LineChart]) -> int:
    chart, query = view.scene, view.query
    first, second = (chart.changes(chart.series_named(query[key])) for key in ("first", "second"))
    return sum(one * other < 0 for one, other in zip(first, second, strict=True))


def ignore_the_legend(view: View[LineChart]) -> int | None:
    """With two lines there is no legend to ignore."""
    return _counts(view.scene)[0] if len(view.scene.heights) > 2 else None


TASK = Task(
    name="charts_line_crossings",
    module=__name__,
    version="2",
    scene=LineChart,
    answers=by_level(span(0, 4), span(0, 5), span(0, 6), span(0, 7), span(0, 10)),
    annotation_type="point_set",
    marks='each crossing of the "{first}" line with the "{second}" line',
    phrasings={"single": PHRASINGS},
    rule="Only these two lines matter.",
    knobs={
        "point_count": by_level((7,), (9, 10), (10, 11), (11, 12), (15, 16)),
        "series_count": by_level((2,), (2,), (3,), (3,), (3,)),
        "axis_step": AXIS_STEPS,
    },
    sample=sample,
    solve=solve,
    obeys=lambda chart, query, plan: chart.is_clear(plan.level),
    shortcuts=(
        count_the_turns_of_one_line,
        count_points_where_the_lines_are_close,
        compare_only_the_ends,
        count_intervals_where_the_lines_move_oppositely,
        ignore_the_legend,
    ),
)
