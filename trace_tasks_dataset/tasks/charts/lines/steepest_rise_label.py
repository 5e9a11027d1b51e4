"""Name the interval over which a named line rises most.

The intervals between neighbouring data points are lettered and equally wide, and the largest rise
beats every other by at least one grid step. From level 2 there are two more lines. At levels 4 and
5 it is a close call: another rise of the line is just one grid step less.
"""

from itertools import pairwise

from trace_tasks_dataset.core.knobs import by_level, letters
from trace_tasks_dataset.core.rng import Rng
from trace_tasks_dataset.core.types import Fields, Notes, Solution
from trace_tasks_dataset.models.table import Cell
from trace_tasks_dataset.models.table_names import time_names
from trace_tasks_dataset.programs import Sampler, Setting, Trail, question
from trace_tasks_dataset.scenes.chart_frame import AXIS_STEPS
from trace_tasks_dataset.scenes.lines import LineChart

PHRASINGS = (
    'Over which interval does the "{series}" line rise most steeply?',
    'In which interval does the value of "{series}" increase the most?',
    'Follow the "{series}" line from left to right. In which interval is its steepest climb?',
    'Which interval shows the largest increase in "{series}" from one data point to the next?',
    'Give the letter of the interval in which "{series}" goes up by the greatest amount.',
)
LETTERS = by_level(*map(letters, (5, 6, 8, 10, 14)))


def program(see: Trail, chart: LineChart, series: str) -> Solution:
    row = chart.series_named(series)
    pairs = [(a, b) for a, b in pairwise(chart.read("values")) if a.series == b.series]
    stretches = see.look("Split each line at its data points.", pairs, lambda s: map(Cell.id, s))
    if len(chart.heights) > 1:
        stretches = stretches.where('Keep those of "{series}".', lambda s: s[0].series == row)
    rises = stretches.where("Keep those that rise.", lambda s: s[1].height > s[0].height)
    steepest = rises.pick("Find the steepest.", lambda s: abs(s[1].height - s[0].height))
    letter = letters(len(chart.intervals))[steepest.only()[0].place]
    return steepest.answer("name", "It lies over interval {result}.", letter)


def changes(chart: LineChart, series: str) -> list[int]:
    return [after - before for before, after in pairwise(chart.values(chart.series_named(series)))]


def prior(rng: Rng, setting: Setting) -> LineChart:
    names = time_names(rng, len(LETTERS[setting.level]) + 1, setting["series_count"])
    return LineChart.random(rng, setting.level, names, setting["axis_step"], lettered=True)


def legal(chart: LineChart, knobs: Fields, series: str) -> bool:
    *_, second, rise = sorted(changes(chart, series))
    return not knobs["close_call"] or rise - second == chart.scale.step


TASK = question(
    name="charts_steepest_rise",
    scene=LineChart,
    program=program,
    sampler=Sampler(prior, lambda rng, chart: chart.mirrored(rng), turns=1, passes=0),
    operands={"series": lambda chart: chart.names.series},
    legal=legal,
    answers=LETTERS,
    annotation_type="point_set",
    marks='each of the two "{series}" data points at the ends of that interval',
    phrasings=PHRASINGS,
    rule="Each letter below the plot names the interval between two neighbouring data points. "
    "Falls do not count, however steep.",
    knobs={
        "series_count": by_level((1,), (3,), (3,), (3,), (3,)),
        "close_call": by_level((False,), (False,), (False,), (True,), (True,)),
        "axis_step": AXIS_STEPS,
    },
    edits=lambda rng, chart, query: chart.edits(rng, query["series"]),
    example_marks=lambda answer: 2,
    notes=lambda chart, solution, series: Notes(execution={"changes": changes(chart, series)}),
)
