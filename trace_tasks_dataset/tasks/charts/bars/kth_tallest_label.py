"""Name the bar that has a given rank by height.

The bars are lettered from left to right, and no two of a series are equally tall. At levels 4 and 5
they stand in lettered groups, and only those of a named series are ranked.
"""

from trace_tasks_dataset.core.errors import require
from trace_tasks_dataset.core.knobs import by_level, letters, span
from trace_tasks_dataset.core.rng import Rng
from trace_tasks_dataset.core.types import Notes, Solution
from trace_tasks_dataset.core.words import ORDINALS
from trace_tasks_dataset.models.table import Cell, natural_heights, unequal_in_each_series
from trace_tasks_dataset.models.table_names import lettered_names
from trace_tasks_dataset.programs import Sampler, Setting, Trail, question
from trace_tasks_dataset.scenes.bars import BarChart, series_words
from trace_tasks_dataset.scenes.chart_frame import AXIS_STEPS, random_scale

PHRASINGS = (
    "Which is the {ordinal} tallest of the {named}bars?",
    "Rank the {named}bars from tallest to shortest. Which one comes {ordinal}?",
    "Among the {named}bars, which one shows the {ordinal} largest value?",
    "If the {named}bars were sorted by value, highest first, which would be in {ordinal} place?",
    "Of the {named}bars, find the one with the {ordinal} highest value.",
)
LETTERS = by_level(*map(letters, (5, 7, 9, 12, 15)))


def program(see: Trail, chart: BarChart, series: str | None, rank: int) -> Solution:
    row = chart.series_named(series)
    require(len(set(chart.heights[row])) == len(chart.heights[row]), "two bars are equally tall")
    bars = see.look("Look at the heights of the bars.", chart.read("order"), Cell.id)
    if series:
        bars = bars.where('Keep those of "{series}".', lambda bar: bar.series == row)
    ranked = bars.pick("Find the {ordinal} tallest.", lambda bar: bar.height, rank)
    letter = chart.names.categories[ranked.only().place]
    return ranked.answer("name", "Its letter is {result}.", letter)


def prior(rng: Rng, setting: Setting) -> BarChart:
    count = len(LETTERS[setting.level])
    names = lettered_names(rng, count, setting["series_count"])
    scale = random_scale(rng, setting.level, setting["axis_step"], least=count + 5)
    heights = natural_heights(rng, names, scale.intervals)
    return BarChart(names, scale, unequal_in_each_series(rng, heights, scale.intervals))


def words(chart: BarChart, series: str | None, rank: int) -> dict[str, str]:
    under = "the bar's group" if series else "the bar"
    return series_words(chart, series) | {"ordinal": ORDINALS[rank], "under": under}


def notes(chart: BarChart, solution: Solution, series: str | None, rank: int) -> Notes:
    bars = zip(chart.heights[chart.series_named(series)], chart.names.categories, strict=True)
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
    marks="that bar",
    phrasings=PHRASINGS,
    rule="Answer with the letter under {under}.",
    knobs={
        "rank": by_level((2, 3, 4), span(2, 6), span(2, 7), span(3, 9), span(4, 11)),
        "series_count": by_level((1,), (1,), (1,), (1, 2, 2, 2), (1, 2, 3, 3, 3)),
        "axis_step": AXIS_STEPS,
    },
    edits=lambda rng, chart, query: chart.edits(rng, query["series"]),
    notes=notes,
)
