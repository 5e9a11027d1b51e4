"""Count the bars whose value is above a threshold.

The threshold is a round number, on a grid line unless the values are printed, and is not drawn. A
bar that equals it does not count; where values lie between grid lines, none ends within 12 px of
it. It is chosen before the values, without regard to the answer. At levels 4 and 5 most charts are
grouped, and only the bars of a named series count.
"""

import math

from trace_tasks_dataset.core.errors import require
from trace_tasks_dataset.core.knobs import by_level, span
from trace_tasks_dataset.core.rng import Rng
from trace_tasks_dataset.core.types import Notes, Solution
from trace_tasks_dataset.models.table import Cell
from trace_tasks_dataset.models.table_names import any_names
from trace_tasks_dataset.programs import Sampler, Setting, Trail, question
from trace_tasks_dataset.programs.task import Plan
from trace_tasks_dataset.scenes.bars import SIDE_BY_SIDE, BarChart, series_words, where_series_is
from trace_tasks_dataset.scenes.chart_frame import (
    ASPECTS,
    AXIS_STEPS,
    BETWEEN,
    ON_GRID,
    PRINTED,
    category_of,
    has_usual_step,
    read_out,
)

PHRASINGS = (
    "How many {named}{bar}s in the chart have a value greater than {threshold}?",
    "Count the {named}{bar}s that go beyond {threshold} on the value axis.",
    "Read the value of each {named}{bar}. How many of the values exceed {threshold}?",
    "In this chart, how many {named}{bar}s have a value of more than {threshold}?",
    "Imagine a line drawn at the value {threshold}. How many {named}{bar}s go beyond it?",
    "How many {named}{bar}s exceed {threshold}?",
    "I am summarising this chart for a meeting, and our target was {threshold}. Could you tell me "
    "how many {named}{bar}s have a value greater than {threshold}?",
)
HELD_OUT = (
    "Tally the {named}{bar}s whose values surpass {threshold}.",
    "Taking {threshold} as the cut-off, state the number of {named}{bar}s that surpass it.",
)
MOST_CATEGORIES = 18


def program(see: Trail, chart: BarChart, series: str | None, threshold: int) -> Solution:
    row = chart.series_named(series)
    if chart.reading == BETWEEN:
        nearest = min(abs(value - threshold) for value in chart.rows[row])
        require(nearest >= chart.margin, "a bar is too near the threshold")
    bars = see.look(
        "Look at the {bar}s and the value axis.",
        chart.read("order"),
        Cell.id,
        name=lambda bar: category_of(chart, bar.place),
    )
    if series:
        bars = bars.where('Keep those of "{series}".', lambda bar: bar.series == row)
        bars.told(lambda: where_series_is(chart, series))
    see.tell(read_out, chart, bars)
    above = "Keep those <whose value is greater than|that exceed|above> {threshold}."
    return bars.where(above, lambda bar: bar.value > threshold, "compare").count()


def prior(rng: Rng, setting: Setting) -> BarChart:
    series = math.ceil(setting["bar_count"] / MOST_CATEGORIES)
    names = any_names(rng, setting["bar_count"] // series, series)
    lines = 5 if setting["values"] == PRINTED else 10
    return BarChart.empty(rng, setting.level, setting.knobs, names, least_lines=lines).filled(rng)


def thresholds(chart: BarChart) -> list[int]:
    """Away from the ends of the axis, where the answer would be all or none."""
    step, top = chart.scale.step, chart.scale.top
    fine = next((step // parts for parts in (5, 2) if step % parts == 0), step)
    values = range(0, top, fine) if chart.reading == PRINTED else chart.scale.lines
    return [value for value in values if 0.25 * top <= value <= 0.72 * top]


def feasible(plan: Plan) -> bool:
    return plan.number < plan["bar_count"] and has_usual_step(plan.knobs, plan.allowed)


def telling(chart: BarChart, series: str | None, threshold: int) -> int:
    """The count that the mean and the range suggest, were the values evenly spread either side."""
    lowest, *others, highest = sorted(chart.rows[chart.series_named(series)])
    excess = sum(2 * (value - threshold) + threshold - lowest for value in others)
    return round(excess / (highest - lowest + 1))


def notes(chart: BarChart, solution: Solution, series: str | None, threshold: int) -> Notes:
    values = list(chart.rows[chart.series_named(series)])
    above = [c for c, v in zip(chart.names.categories, values, strict=True) if v > threshold]
    return Notes(execution={"values": values, "categories_above": above})


TASK = question(
    name="charts_bars_above_threshold",
    scene=BarChart,
    program=program,
    sampler=Sampler(
        prior,
        lambda rng, chart: chart.filled(rng),
        turns=100,
        keep_question=True,
        telling=telling,
        passes=16,
    ),
    operands={"series": lambda chart: chart.legend, "threshold": thresholds},
    words=series_words,
    answers=by_level(span(1, 4), span(1, 8), span(1, 10), span(1, 11), span(1, 15)),
    annotation_type="bbox_set",
    marks="each {named}{bar} whose value is greater than {threshold}",
    phrasings=PHRASINGS,
    held_out=HELD_OUT,
    rule="A {bar} whose value is exactly {threshold} does not count.",
    knobs={
        "bar_count": by_level(
            (6, 7), span(8, 14), span(10, 16), (13, 14, 15, *(28, 30) * 3), (17, 18, *(36, 48) * 3)
        ),
        "axis_step": AXIS_STEPS,
        "chart_style": SIDE_BY_SIDE,
        "values": (PRINTED, PRINTED, ON_GRID, BETWEEN, BETWEEN),
        "aspect": ASPECTS,
    },
    feasible=feasible,
    edits=lambda rng, chart, query: chart.edits(rng, query["series"]),
    tallies=lambda chart, query: {"threshold's height": query["threshold"] / chart.scale.top},
    notes=notes,
)
