"""Find the difference between the values of two named bars.

The answer is the larger value minus the smaller, in the units of the axis, whose step varies
widely. The values are printed, or lie on grid lines. From level 3 the bars are grouped or stacked,
and the two are named by series as well.
"""

from dataclasses import replace
from functools import lru_cache
from itertools import product

from trace_tasks_dataset.core.errors import require
from trace_tasks_dataset.core.knobs import by_level, span
from trace_tasks_dataset.core.rng import Rng
from trace_tasks_dataset.core.types import Fields, Notes, Solution
from trace_tasks_dataset.models.table import Cell
from trace_tasks_dataset.models.table_names import any_names
from trace_tasks_dataset.models.table_priors import is_round, polarised, with_a_gap
from trace_tasks_dataset.programs import Sampler, Setting, Trail, at, question
from trace_tasks_dataset.programs.task import Plan
from trace_tasks_dataset.scenes.bars import (
    SIDE_BY_SIDE,
    STACKED,
    STYLES,
    BarChart,
    series_words,
    where_series_is,
)
from trace_tasks_dataset.scenes.chart_frame import ASPECTS, ON_GRID, PRINTED, category_of

PHRASINGS = (
    "What is the difference in value between {one} and {other}?",
    "By how much do {one} and {other} differ in value?",
    "Read the values of {one} and {other}. How far apart are they?",
    "Compare {one} with {other}. By how much does the larger value exceed the smaller?",
    "In this chart, how large is the gap in value between {one} and {other}?",
    "How far apart are {one} and {other}?",
    "I am quoting this chart in a report and want to get the comparison exact. By how much do "
    "{one} and {other} differ in value?",
)
HELD_OUT = (
    "State the amount that separates the values of {one} and {other}.",
    "Consider {one} and {other}. Work out their difference in value.",
)
USUAL_STEPS = (2, 5, 10, 10, 20, 20, 20, 25, 25, 50, 50, 50, 50, 100)
PINNED_STEPS = by_level((4,), (4, 15, 30), (3, 4, 6), (4, 6, 12), (4, 30, 60))
GREATEST = by_level(80, 200, 240, 320, 480)
LIKELY, WIDEST = by_level(6, 7, 7, 8, 8), by_level(8, 15, 15, 18, 21)
"""The most steps between the two bars, and the most when a pin needs a longer axis."""

Bar = tuple[str | None, str]
"""Its series and its category."""


def program(see: Trail, chart: BarChart, first: Bar, second: Bar) -> Solution:
    require(first[1] != second[1], "one category twice")
    bars = see.look("Look at the {bar}s.", chart.read("values"), Cell.id)
    pair = bars.then("filter", "Find {one} and {other}.", lambda _: cells(chart, first, second))
    named = dict.fromkeys(series for series, _ in (first, second) if series)
    pair.told(lambda: (where_series_is(chart, series) for series in named))
    values, ticks = [bar.value for bar in pair], [bar.value // chart.scale.step for bar in pair]
    read = see.work("measure", "Read their values.", values, pair.ids(), unworked=ticks)
    see.tell(lambda: (value_of(chart, bar) for bar in pair))
    low, high = min(read), max(read)
    gap = "<The larger minus the smaller is|The difference is|They differ by> {result}."
    return pair.answer("compute", gap, high - low, how=lambda: f"{high} - {low}")


def value_of(chart: BarChart, bar: Cell) -> str:
    called = "The {named}{bar}".format_map(series_words(chart, chart.legend[bar.series]))
    called += f" for {category_of(chart, bar.place)}{at(bar.id())}"
    if chart.reading == PRINTED:
        return f"{called} <is labelled|bears the number> {bar.value}."
    foot = sum(row[bar.place] for row in chart.rows[: bar.series]) * (chart.form == STACKED)
    if not foot:
        return f"{called} <reaches|meets> the grid line for {bar.value}."
    head = foot + bar.value
    return f"{called} runs from {foot} to {head}, so its value is {head} - {foot} = {bar.value}."


def cells(chart: BarChart, *bars: Bar) -> list[Cell]:
    places = [(chart.series_named(s), chart.names.categories.index(c)) for s, c in bars]
    return [Cell(row, place, chart.rows[row][place]) for row, place in places]


def prior(rng: Rng, setting: Setting) -> BarChart:
    names = any_names(rng, setting["category_count"], setting["series_count"])
    level, is_stacked = setting.level, setting["chart_style"] == STACKED
    gap = setting.pins.get("target_answer", 0)
    is_long = "axis_step" in setting.pins or gap > LIKELY[level] * setting["axis_step"]
    intervals = range(5, WIDEST[level] + 4) if is_long and not is_stacked else None
    least = 14 if is_stacked else 8
    chart = BarChart.empty(
        rng, level, setting.knobs, names, least_values=least, intervals=intervals
    )
    rows = chart.filled(rng).rows
    # A pin can ask for nearly the whole axis, or for one exact gap, which chance seldom gives.
    if intervals and rng.chance(0.5):
        rows = polarised(rng, rows, chart.allowed)
    for _ in range(len(rows) if gap else 0):
        rows = with_a_gap(rng, rows, chart.allowed, gap)
    return replace(chart, rows=rows)


def feasible(plan: Plan) -> bool:
    """An odd step or a long axis is used only where the pins leave nothing else."""
    gaps = tuple(map(int, plan.bucket)) or (plan.number,)
    kind = gaps, plan["chart_style"] == STACKED, plan["values"] == ON_GRID
    step, likely = plan["axis_step"], LIKELY[plan.level]
    if not reaches(step, WIDEST[plan.level], *kind):
        return False
    if is_round(step) and reaches(step, likely, *kind):
        return True
    steps = filter(is_round, plan.allowed.get("axis_step", ()))
    pinned = plan.pins.get("chart_style") == STACKED, plan.pins.get("values") == ON_GRID
    return not any(reaches(other, likely, gaps, *pinned) for other in steps)


@lru_cache(maxsize=4096)
def reaches(step: int, most: int, gaps: tuple[int, ...], stacked: bool, on_grid: bool) -> bool:
    # A stack's other segments take up most of the axis.
    widest = step * (3 if stacked else most)
    return any(gap <= widest and not (on_grid and gap % step) for gap in gaps)


def words(chart: BarChart, first: Bar, second: Bar) -> dict[str, str]:
    aside = " A segment's value is its own height." if chart.form == STACKED else ""
    slots = {"bar": series_words(chart)["bar"], "aside": aside}
    for slot, (series, name) in ("one", first), ("other", second):
        slots[slot] = 'the {named}{bar} for "{0}"'.format(name, **series_words(chart, series))
    return slots


def notes(chart: BarChart, solution: Solution, **bars: Bar) -> Notes:
    params: Fields = {f"{side}_category": name for side, (_, name) in bars.items()}
    params |= {f"{side}_series": series for side, (series, _) in bars.items() if series}
    values = {f"{s}_value": cells(chart, bars[s])[0].value for s in bars}
    return Notes(params=params, execution=values)


TASK = question(
    name="charts_bar_difference",
    scene=BarChart,
    program=program,
    sampler=Sampler(prior, patience=20),
    operands=dict.fromkeys(("first", "second"), lambda c: product(c.legend, c.names.categories)),
    words=words,
    answers={level: span(1, most) for level, most in GREATEST.items()},
    buckets=8,
    annotation_type="bbox_set",
    marks="each of the two {bar}s",
    phrasings=PHRASINGS,
    held_out=HELD_OUT,
    rule="Give the larger value minus the smaller, in the units of the value axis.{aside}",
    knobs={
        "category_count": by_level((4, 5), (7, 8, 9), (7, 8), (8, 9), (11, 12)),
        "series_count": by_level((1,), (1,), (2,), (3,), (4,)),
        "aspect": ASPECTS,
        "chart_style": by_level(SIDE_BY_SIDE, SIDE_BY_SIDE, STYLES, STYLES, STYLES),
        # Last, where the search for each answer's knobs varies them first.
        "values": (PRINTED, ON_GRID, ON_GRID),
        "axis_step": {level: sorted(USUAL_STEPS + odd) for level, odd in PINNED_STEPS.items()},
    },
    feasible=feasible,
    edits=lambda rng, chart, query: chart.edits(rng, query["first"][0], query["second"][0]),
    example_marks=lambda answer: 2,
    notes=notes,
)
