"""Count the bars whose value is above a threshold.

The threshold is on a grid line or halfway between two, and is not drawn. A bar that equals it does
not count. It is chosen before the values, without regard to the answer. At levels 4 and 5 most
charts are grouped, and only the bars of a named series count.
"""

import math

from trace_tasks_dataset.core.knobs import by_level, span
from trace_tasks_dataset.core.rng import Rng
from trace_tasks_dataset.core.types import Notes, Solution
from trace_tasks_dataset.models.table import Cell
from trace_tasks_dataset.models.table_names import any_names
from trace_tasks_dataset.programs import Sampler, Setting, Trail, question
from trace_tasks_dataset.scenes.bars import BarChart, series_words
from trace_tasks_dataset.scenes.chart_frame import AXIS_STEPS, random_scale

PHRASINGS = (
    "How many {named}bars in the chart have a value greater than {threshold}?",
    "Count the {named}bars that rise above {threshold} on the vertical axis.",
    "Read each {named}bar against the vertical axis. How many of the values exceed {threshold}?",
    "In this bar chart, how many {named}bars have a value of more than {threshold}?",
    "Imagine a horizontal line at the value {threshold}. How many {named}bars end above it?",
)
MOST_CATEGORIES = 18


def program(see: Trail, chart: BarChart, series: str | None, threshold: int) -> Solution:
    bars = see.look("Read the bars against the vertical axis.", chart.read("values"), Cell.id)
    if series:
        row = chart.series_named(series)
        bars = bars.where('Keep those of "{series}".', lambda bar: bar.series == row)
    above = "Keep those whose value is greater than {threshold}."
    return bars.where(above, lambda b: chart.scale.value(b.height) > threshold, "compare").count()


def prior(rng: Rng, setting: Setting) -> BarChart:
    series = math.ceil(setting["bar_count"] / MOST_CATEGORIES)
    names = any_names(rng, setting["bar_count"] // series, series)
    return BarChart.random(rng, names, random_scale(rng, setting.level, setting["axis_step"]))


def thresholds(chart: BarChart) -> range:
    """In the middle of the axis, where any number of bars could end above one."""
    step, intervals, _ = chart.scale
    halfway = step % 2 == 0 and intervals > 10
    margin = round(0.3 * intervals)
    return range(margin * step, (intervals - margin) * step + 1, step // 2 if halfway else step)


def telling(chart: BarChart, series: str | None, threshold: int) -> int:
    """How far the mean is above the threshold, in twelfths of the range."""
    values = chart.values(chart.series_named(series))
    return round((sum(values) / len(values) - threshold) / (max(values) - min(values) + 1) * 12)


def notes(chart: BarChart, solution: Solution, series: str | None, threshold: int) -> Notes:
    values = chart.values(chart.series_named(series))
    above = [c for c, v in zip(chart.names.categories, values, strict=True) if v > threshold]
    return Notes(execution={"values": values, "categories_above": above})


TASK = question(
    name="charts_bars_above_threshold",
    scene=BarChart,
    program=program,
    sampler=Sampler(
        prior,
        lambda rng, c: c.random(rng, c.names, c.scale),
        turns=100,
        keep_question=True,
        telling=telling,
        passes=2,
    ),
    operands={"series": lambda chart: chart.legend, "threshold": thresholds},
    words=series_words,
    answers=by_level(span(1, 4), span(1, 6), span(1, 8), span(1, 11), span(1, 15)),
    annotation_type="bbox_set",
    marks="each {named}bar whose value is greater than {threshold}",
    phrasings=PHRASINGS,
    rule="A bar whose value is exactly {threshold} does not count.",
    knobs={
        "bar_count": by_level(
            (6, 7), span(8, 10), span(10, 12), (13, 14, 15, *(28, 30) * 3), (17, 18, *(36, 48) * 3)
        ),
        "axis_step": AXIS_STEPS,
    },
    edits=lambda rng, chart, query: chart.edits(rng, query["series"]),
    tallies=lambda chart, query: {
        "threshold's height": query["threshold"] / chart.scale.value(chart.scale.intervals)
    },
    notes=notes,
)
