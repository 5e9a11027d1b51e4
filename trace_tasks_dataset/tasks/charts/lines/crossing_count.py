"""Count the times that two named lines of a chart cross.

Lines cross only between data points and never merely touch. From level 3 there is a third line,
whose crossings do not count. At levels 4 and 5 the two also have a near miss: a data point at which
they are one grid step apart, with no crossing on either side.
"""

from trace_tasks_dataset.core.errors import require
from trace_tasks_dataset.core.knobs import by_level, span
from trace_tasks_dataset.core.rng import Rng
from trace_tasks_dataset.core.types import Fields, Notes, Solution
from trace_tasks_dataset.models.table import cell_id
from trace_tasks_dataset.models.table_names import time_names
from trace_tasks_dataset.programs import Sampler, Setting, Trail, question
from trace_tasks_dataset.scenes.chart_frame import AXIS_STEPS
from trace_tasks_dataset.scenes.lines import LineChart, crossing_id

PHRASINGS = (
    'How many times do the lines for "{first}" and "{second}" cross?',
    'Count the points at which the "{first}" line crosses the "{second}" line.',
    'From left to right, how many times do "{first}" and "{second}" cross each other?',
    'In this line chart, at how many points does "{first}" cross "{second}"?',
    'Follow the "{first}" line across the chart. How many times does it cross the "{second}" line?',
)


def program(see: Trail, chart: LineChart, first: str, second: str) -> Solution:
    require(first != second, "one line twice")
    pair = chart.series_named(first), chart.series_named(second)
    ahead = gaps(chart, first, second)
    intervals = see.look(
        'Follow "{first}" and "{second}" from each data point to the next.',
        chart.intervals,
        lambda start: [cell_id(line, place) for line in pair for place in (start, start + 1)],
        op="trace",
    )
    swap = "Keep the stretches in which the lower line becomes the higher."
    crossed = intervals.where(swap, lambda start: ahead[start] * ahead[start + 1] < 0, "compare")
    return crossed.count(mark=lambda start: crossing_id(*pair, start))


def gaps(chart: LineChart, first: str, second: str) -> list[int]:
    lines = (chart.heights[chart.series_named(name)] for name in (first, second))
    return [(one - other) * chart.scale.step for one, other in zip(*lines, strict=True)]


def prior(rng: Rng, setting: Setting) -> LineChart:
    names = time_names(rng, setting["point_count"], setting["series_count"])
    return LineChart.random(rng, setting.level, names, setting["axis_step"])


def legal(chart: LineChart, knobs: Fields, first: str, second: str) -> bool:
    ahead = gaps(chart, first, second)
    return not knobs["near_miss"] or any(
        abs(gap) == chart.scale.step and before * gap > 0 and gap * after > 0
        for before, gap, after in zip(ahead, ahead[1:], ahead[2:], strict=False)
    )


def telling(chart: LineChart, first: str, second: str) -> tuple[int, int]:
    """How far apart the two lines run, and how jagged they are, in five grades each."""
    one, other = chart.local(first), chart.local(second)
    apart, jagged = abs(one["mean"] - other["mean"]), one["jaggedness"] + other["jaggedness"]
    return min(4, int(apart * 14)), min(4, int(jagged * 7))


def notes(chart: LineChart, solution: Solution, first: str, second: str) -> Notes:
    crossed = list(chart.crossings(chart.series_named(first), chart.series_named(second)))
    return Notes(execution={"gaps": gaps(chart, first, second), "crossed_intervals": crossed})


TASK = question(
    name="charts_line_crossings",
    scene=LineChart,
    program=program,
    sampler=Sampler(
        prior, lambda rng, chart: chart.mirrored(rng), turns=1, telling=telling, spread=1, passes=2
    ),
    operands=dict.fromkeys(("first", "second"), lambda chart: chart.names.series),
    legal=legal,
    answers=by_level(span(0, 4), span(0, 5), span(0, 6), span(0, 7), span(0, 10)),
    annotation_type="point_set",
    marks='each crossing of the "{first}" line with the "{second}" line',
    phrasings=PHRASINGS,
    rule="Only these two lines matter.",
    knobs={
        "point_count": by_level((7,), (9, 10), (10, 11), (11, 12), (15, 16)),
        "series_count": by_level((2,), (2,), (3,), (3,), (3,)),
        "near_miss": by_level((False,), (False,), (False,), (True,), (True,)),
        "axis_step": AXIS_STEPS,
    },
    edits=lambda rng, chart, query: chart.edits(rng, query["first"], query["second"]),
    notes=notes,
)
