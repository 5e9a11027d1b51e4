"""Find the difference between the values of two named bars.

The answer is the larger value minus the smaller, in the units of the axis: from one grid step to
most of the axis, whose step varies widely. From level 3 the bars are grouped, and the two are named
by series as well.
"""

from itertools import product

from trace_tasks_dataset.core.errors import require
from trace_tasks_dataset.core.knobs import by_level, span
from trace_tasks_dataset.core.rng import Rng
from trace_tasks_dataset.core.types import Fields, Notes, Solution
from trace_tasks_dataset.models.table import Cell
from trace_tasks_dataset.models.table_names import any_names
from trace_tasks_dataset.programs import Sampler, Setting, Trail, question
from trace_tasks_dataset.programs.task import Plan
from trace_tasks_dataset.scenes.bars import BarChart
from trace_tasks_dataset.scenes.chart_frame import AXIS_STEPS, random_scale

PHRASINGS = (
    "What is the difference in value between {one} and {other}?",
    "By how much do {one} and {other} differ in value?",
    "Read {one} and {other} against the vertical axis. How far apart are the two values?",
    "Compare {one} with {other}. How much greater is the value of the taller one?",
    "In this chart, how large is the gap in value between {one} and {other}?",
)
MORE_STEPS = by_level((), (15, 30), (3, 6), (6, 12), (30, 60))
STEPS = {level: sorted((*AXIS_STEPS, *more)) for level, more in MORE_STEPS.items()}
LIKELY, WIDEST = by_level(5, 8, 9, 11, 12), by_level(8, 15, 15, 18, 21)
"""The most grid steps between the two bars, and the most when `axis_step` is pinned."""

Bar = tuple[str | None, str]
"""Its series and its category."""


def program(see: Trail, chart: BarChart, first: Bar, second: Bar) -> Solution:
    require(first[1] != second[1], "one category twice")
    bars = see.look("Look at the bars.", chart.read("values"), Cell.id)
    pair = bars.then("filter", "Find {one} and {other}.", lambda _: cells(chart, first, second))
    heights = [bar.height for bar in pair]
    read = "Read them against the vertical axis: {result}."
    values = [chart.scale.value(height) for height in heights]
    low, *_, high = sorted(see.work("measure", read, values, pair.ids(), unworked=heights))
    return pair.answer("compute", "The larger minus the smaller is {result}.", high - low)


def cells(chart: BarChart, *bars: Bar) -> list[Cell]:
    places = [(chart.series_named(s), chart.names.categories.index(c)) for s, c in bars]
    return [Cell(row, place, chart.heights[row][place]) for row, place in places]


def prior(rng: Rng, setting: Setting) -> BarChart:
    names = any_names(rng, setting["category_count"], setting["series_count"])
    least = (WIDEST if "axis_step" in setting.pins else LIKELY)[setting.level] + 3
    scale = random_scale(rng, setting.level, setting["axis_step"], least)
    return BarChart.random(rng, names, scale)


def feasible(plan: Plan) -> bool:
    gap, rest = divmod(plan.number, plan["axis_step"])
    is_free = len(plan.allowed.get("axis_step", ())) > 1
    return not rest and gap <= (LIKELY if is_free else WIDEST)[plan.level]


def words(chart: BarChart, first: Bar, second: Bar) -> dict[str, str]:
    return {
        slot: f'the "{series}" bar for "{name}"' if series else f'the bar for "{name}"'
        for slot, (series, name) in (("one", first), ("other", second))
    }


def notes(chart: BarChart, solution: Solution, **bars: Bar) -> Notes:
    params: Fields = {f"{side}_category": name for side, (_, name) in bars.items()}
    params |= {f"{side}_series": series for side, (series, _) in bars.items() if series}
    values = {f"{s}_value": chart.scale.value(cells(chart, bars[s])[0].height) for s in bars}
    return Notes(params=params, execution=values)


TASK = question(
    name="charts_bar_difference",
    scene=BarChart,
    program=program,
    sampler=Sampler(prior),
    operands=dict.fromkeys(("first", "second"), lambda c: product(c.legend, c.names.categories)),
    words=words,
    answers={
        level: tuple(sorted({step * gap for step in steps for gap in span(1, LIKELY[level])}))
        for level, steps in STEPS.items()
    },
    buckets=8,
    annotation_type="bbox_set",
    marks="each of the two bars",
    phrasings=PHRASINGS,
    rule="Give the larger value minus the smaller, in the units of the vertical axis.",
    knobs={
        "axis_step": STEPS,
        "category_count": by_level((4, 5), (7, 8, 9), (7, 8), (8, 9), (11, 12)),
        "series_count": by_level((1,), (1,), (2,), (3,), (4,)),
    },
    feasible=feasible,
    edits=lambda rng, chart, query: chart.edits(rng, query["first"][0], query["second"][0]),
    example_marks=lambda answer: 2,
    notes=notes,
)
