"""Name the bar that has a given rank by height.

The bars are lettered in order, and any two of a series differ plainly. At levels 4 and 5 they stand
in lettered groups, and only those of a named series are ranked.
"""

from dataclasses import replace
from itertools import pairwise

from trace_tasks_dataset.core.errors import require
from trace_tasks_dataset.core.knobs import by_level, letters, span
from trace_tasks_dataset.core.rng import Rng
from trace_tasks_dataset.core.types import Notes, Solution
from trace_tasks_dataset.core.words import ORDINALS
from trace_tasks_dataset.models.table import Cell
from trace_tasks_dataset.models.table_names import lettered_names
from trace_tasks_dataset.models.table_priors import apart_in_each_series
from trace_tasks_dataset.programs import Sampler, Setting, Trail, question
from trace_tasks_dataset.scenes.bars import SIDE_BY_SIDE, BarChart, series_words, where_series_is
from trace_tasks_dataset.scenes.chart_frame import (
    ASPECTS,
    AXIS_STEPS,
    BETWEEN,
    ON_GRID,
    PRINTED,
    has_usual_step,
    read_out,
)

PHRASINGS = (
    "Which is the {ordinal} {tallest} of the {named}{bar}s?",
    "Rank the {named}{bar}s, {tallest} first. Which one comes {ordinal}?",
    "Among the {named}{bar}s, which one is the {ordinal} {tallest}?",
    "If the {named}{bar}s were sorted, {tallest} first, which would be in {ordinal} place?",
    "Find the {ordinal} {tallest} {named}{bar} in the chart.",
    "Which {named}{bar} is {ordinal} {tallest}?",
    "I am turning this chart into a league table, and I have lost my place in it. Which of the "
    "{named}{bar}s is the {ordinal} {tallest}?",
)
HELD_OUT = (
    "Name the {named}{bar} that is {ordinal} {tallest}.",
    "One {named}{bar} is the {ordinal} {tallest} of them all. Say which.",
)
LETTERS = by_level(*map(letters, (5, 7, 9, 12, 15)))


def program(see: Trail, chart: BarChart, series: str | None, rank: int) -> Solution:
    row = chart.series_named(series)
    gaps = (high - low for low, high in pairwise(sorted(chart.rows[row])))
    require(min(gaps) >= chart.margin, "two bars are too alike")
    categories = chart.names.categories
    bars = see.look(
        "Look at the {bar}s.", chart.read("order"), Cell.id, name=lambda b: categories[b.place]
    )
    if series:
        bars = bars.where('Keep those of "{series}".', lambda bar: bar.series == row)
        bars.told(lambda: where_series_is(chart, series))
    see.tell(read_out, chart, bars)
    ranked = bars.pick("Find the {ordinal} {tallest}.", lambda bar: bar.value, rank).told(tuple)
    letter = categories[ranked.only().place]
    return ranked.answer("name", "<The|So the> {ordinal} <is|one is> {result}.", letter)


def prior(rng: Rng, setting: Setting) -> BarChart:
    count = len(LETTERS[setting.level])
    names = lettered_names(rng, count, setting["series_count"])
    chart = BarChart.empty(rng, setting.level, setting.knobs, names, least_values=count + 4)
    rows = apart_in_each_series(rng, chart.filled(rng).rows, chart.allowed, chart.margin)
    return replace(chart, rows=rows)


def words(chart: BarChart, series: str | None, rank: int) -> dict[str, str]:
    whose = "its group's" if series else "its"
    return series_words(chart, series) | {"ordinal": ORDINALS[rank], "whose": whose}


def notes(chart: BarChart, solution: Solution, series: str | None, rank: int) -> Notes:
    bars = zip(chart.rows[chart.series_named(series)], chart.names.categories, strict=True)
    return Notes(execution={"tallest_first": [name for _, name in sorted(bars, reverse=True)]})


TASK = question(
    name="charts_kth_tallest",
    scene=BarChart,
    program=program,
    sampler=Sampler(prior),
    operands={"series": lambda chart: chart.legend, "rank": lambda chart: ORDINALS},
    words=words,
    answers=LETTERS,
    annotation_type="bbox",
    marks="that {bar}",
    phrasings=PHRASINGS,
    held_out=HELD_OUT,
    rule="Answer with {whose} letter.",
    knobs={
        "rank": by_level((2, 3, 4), span(2, 6), span(2, 7), span(3, 9), span(4, 11)),
        "series_count": by_level((1,), (1,), (1,), (1, 2, 2, 2), (1, 2, 3, 3, 3)),
        "axis_step": AXIS_STEPS,
        "chart_style": SIDE_BY_SIDE,
        "values": (PRINTED, ON_GRID, BETWEEN, BETWEEN, BETWEEN),
        "aspect": ASPECTS,
    },
    feasible=lambda plan: has_usual_step(plan.knobs, plan.allowed),
    edits=lambda rng, chart, query: chart.edits(rng, query["series"]),
    notes=notes,
)
