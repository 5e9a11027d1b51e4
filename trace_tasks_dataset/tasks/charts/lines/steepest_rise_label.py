"""Name the interval over which a named line rises most.

The intervals between neighbouring data points are lettered and equally wide, and the largest rise
beats every other by at least one grid step. The line often falls more steeply than it rises, and
its steepest rise need not start at its lowest point or end at its highest. From level 2 there are
two more lines, which rise most elsewhere.
"""

from collections.abc import Sequence

from trace_tasks_dataset.core.errors import require
from trace_tasks_dataset.core.knobs import by_level, letters
from trace_tasks_dataset.core.rng import Rng
from trace_tasks_dataset.core.types import Solution
from trace_tasks_dataset.scenes.chart_frame import AXIS_STEPS, mark_id
from trace_tasks_dataset.scenes.lines import LineChart, Rule, blank_chart, with_line
from trace_tasks_dataset.tasks.base import Plan, Query, Task, View

PHRASINGS = (
    'Over which interval does the "{series}" line rise most steeply?',
    'In which interval does the value of "{series}" increase the most?',
    'Follow the "{series}" line from left to right. In which interval is its steepest climb?',
    'Which interval shows the largest increase in "{series}" from one data point to the next?',
    'Give the letter of the interval in which "{series}" goes up by the greatest amount.',
)


def sample(rng: Rng, plan: Plan) -> tuple[LineChart, Query]:
    count, series = len(plan.support), plan["series_count"]
    chart = blank_chart(rng, plan.level, plan["axis_step"], count + 1, series, lettered=True)
    elsewhere = [interval for interval in range(count) if interval != plan.option]
    steepest = rng.shuffled([plan.option, *rng.sample(elsewhere, series - 1)])
    for interval in steepest:
        chart = with_line(rng, chart, plan.level, _rising_most_in(rng, interval, count))
    name = chart.names.series[steepest.index(plan.option)]
    return chart.shuffled(rng), plan.ask(series=name)


def _rising_most_in(rng: Rng, steepest: int, count: int) -> Rule:
    """A line with one steepest rise, a close second, and often a steeper fall."""
    rise = rng.between(3, 4)
    second, fall = rng.sample([place for place in range(count) if place != steepest], 2)
    moves: list[Sequence[int]] = [range(-rise, rise)] * count
    for beside in (steepest - 1, steepest + 1):
        if 0 <= beside < count and rng.chance(0.55):  # the climb goes on, more gently
            moves[beside] = (1, 2)
    moves[steepest], moves[second] = (rise,), (rise - 1,)
    if rng.chance(0.7):
        moves[fall] = (-rise - 1, -rise - 2)
    return lambda place, height: [height + move for move in moves[place]]


def solve(chart: LineChart, query: Query) -> Solution:
    series = chart.series_named(query["series"])
    changes = chart.changes(series)
    require(max(changes) > 0 and changes.count(max(changes)) == 1, "no one steepest rise")
    start = changes.index(max(changes))
    ends = [mark_id(series, start), mark_id(series, start + 1)]
    return Solution(_greatest(changes), ends, {"changes": changes})


def _greatest(scores: Sequence[int]) -> str:
    return letters(len(scores))[scores.index(max(scores))]


def take_the_steepest_either_way(view: View[LineChart]) -> str:
    changes = view.scene.changes(view.scene.series_named(view.query["series"]))
    return _greatest([abs(change) for change in changes])


def end_at_the_highest_point(view: View[LineChart]) -> str:
    return _greatest(view.scene.values(view.scene.series_named(view.query["series"]))[1:])


def start_at_the_lowest_point(view: View[LineChart]) -> str:
    values = view.scene.values(view.scene.series_named(view.query["series"]))
    return _greatest([-value for value in values[:-1]])


def take_the_steepest_rise_of_any_line(view: View[LineChart]) -> str | None:
    lines = [view.scene.changes(series) for series in range(len(view.scene.heights))]
    return _greatest(max(lines, key=max)) if len(lines) > 1 else None


TASK = Task(
    name="charts_steepest_rise",
    module=__name__,
    scene=LineChart,
    answers=by_level(letters(5), letters(6), letters(8), letters(10), letters(14)),
    annotation_type="point_set",
    marks='each of the two "{series}" data points at the ends of that interval',
    phrasings={"single": PHRASINGS},
    rule=(
        "Each letter below the plot names the interval between two neighbouring data points. "
        "Falls do not count, however steep."
    ),
    knobs={"series_count": by_level((1,), (3,), (3,), (3,), (3,)), "axis_step": AXIS_STEPS},
    sample=sample,
    solve=solve,
    obeys=lambda chart, query, plan: chart.is_clear(plan.level),
    example_marks=lambda answer: 2,
    shortcuts=(
        take_the_steepest_either_way,
        end_at_the_highest_point,
        start_at_the_lowest_point,
        take_the_steepest_rise_of_any_line,
    ),
)
