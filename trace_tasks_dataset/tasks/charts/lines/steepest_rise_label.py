"""Name the interval over which a named line rises most.

The intervals between neighbouring data points are lettered and equally wide, and the largest rise
beats every other plainly: by a grid line, or by 24 px where values lie between them. From level 2
there are two more lines. At levels 4 and 5 it is a close call: another rise of the line is less
than twice that behind.
"""

from itertools import pairwise

from trace_tasks_dataset.core.errors import require
from trace_tasks_dataset.core.knobs import by_level, letters
from trace_tasks_dataset.core.rng import Rng
from trace_tasks_dataset.core.types import Fields, Notes, Solution
from trace_tasks_dataset.core.words import listing
from trace_tasks_dataset.models.table import Cell
from trace_tasks_dataset.models.table_names import time_names
from trace_tasks_dataset.programs import Sampler, Setting, Trail, at, question
from trace_tasks_dataset.scenes.chart_frame import (
    ASPECTS,
    AXIS_STEPS,
    BETWEEN,
    ON_GRID,
    as_read,
    category_of,
    has_usual_step,
)
from trace_tasks_dataset.scenes.lines import STYLES, LineChart

PHRASINGS = (
    'Over which interval does the "{series}" line rise most steeply?',
    'In which interval does the value of "{series}" increase the most?',
    'Follow the "{series}" line from left to right. In which interval is its steepest climb?',
    'Which interval shows the largest increase in "{series}" from one data point to the next?',
    'Give the letter of the interval in which "{series}" goes up by the greatest amount.',
    'In which interval does "{series}" rise most?',
    "I am writing a caption for this chart, and I would like it to pick out one period. Over which "
    'interval does "{series}" rise most steeply?',
)
HELD_OUT = (
    'Name the interval with the biggest gain for "{series}".',
    'Where does "{series}" make its sharpest gain? State the interval.',
)
LETTERS = by_level(*map(letters, (5, 6, 8, 10, 14)))


def program(see: Trail, chart: LineChart, series: str) -> Solution:
    row = chart.series_named(series)
    require(lead(chart, series) >= chart.margin, "no rise is plainly the steepest")
    pairs = [(a, b) for a, b in pairwise(chart.read("order")) if a.series == b.series]
    lines = "each line" if len(chart.rows) > 1 else "the line"
    stretches = see.look(f"Follow {lines} from point to point.", pairs, lambda s: map(Cell.id, s))
    if len(chart.rows) > 1:
        stretches = stretches.where(
            'Keep the stretches of "{series}".', lambda s: s[0].series == row
        )
    stretches.told(lambda: course(chart, row))
    rises = stretches.where("Keep the stretches that rise.", lambda s: s[1].value > s[0].value)
    rises.told(lambda: (gain(chart, *stretch) for stretch in rises))
    steepest = rises.pick("Find the steepest.", lambda s: abs(s[1].value - s[0].value))
    steepest.listed(
        lambda ends: (
            "the one from "
            + " to ".join(category_of(chart, end.place) + at(end.id()) for end in ends)
        )
    )
    letter = letters(len(chart.intervals))[steepest.only()[0].place]
    return steepest.answer("name", "<It lies over|That is> interval {result}.", letter)


def course(chart: LineChart, row: int) -> str:
    values = listing(as_read(chart, value) for value in chart.rows[row])
    return f"From left to right, its points read {'roughly ' * (chart.reading == BETWEEN)}{values}."


def gain(chart: LineChart, start: Cell, end: Cell) -> str:
    letter = letters(len(chart.intervals))[start.place]
    low, high = as_read(chart, start.value), as_read(chart, end.value)
    if low == high:
        return f"Over {letter} it barely rises."
    about = "about " * (chart.reading == BETWEEN)
    return f"Over {letter} it <gains|climbs by> {about}{high} - {low} = {high - low}."


def changes(chart: LineChart, series: str) -> list[int]:
    return [after - before for before, after in pairwise(chart.rows[chart.series_named(series)])]


def lead(chart: LineChart, series: str) -> int:
    """Of the greatest rise over the next, or over none at all."""
    *_, second, rise = sorted(changes(chart, series))
    return rise - max(0, second)


def prior(rng: Rng, setting: Setting) -> LineChart:
    names = time_names(rng, len(LETTERS[setting.level]) + 1, setting["series_count"])
    return LineChart.random(rng, setting.level, setting.knobs, names, lettered=True)


def legal(chart: LineChart, knobs: Fields, series: str) -> bool:
    return not knobs["close_call"] or lead(chart, series) < 2 * chart.margin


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
    held_out=HELD_OUT,
    rule="Each letter below the plot names the interval between two neighbouring data points. "
    "Falls do not count, however steep.",
    knobs={
        "series_count": by_level((1,), (3,), (3,), (3,), (3,)),
        "close_call": by_level((False,), (False,), (False,), (True,), (True,)),
        "axis_step": AXIS_STEPS,
        "chart_style": STYLES,
        "values": (ON_GRID, BETWEEN, BETWEEN),
        "aspect": ASPECTS,
    },
    feasible=lambda plan: has_usual_step(plan.knobs, plan.allowed),
    edits=lambda rng, chart, query: chart.edits(rng, query["series"]),
    example_marks=lambda answer: 2,
    notes=lambda chart, solution, series: Notes(execution={"changes": changes(chart, series)}),
)
