"""Count the times that two named lines of a chart cross.

Lines cross only between data points and never merely touch. From level 3 there is a third line,
whose crossings do not count. At levels 4 and 5 the two also have a near miss: a data point at which
they come close, with no crossing on either side.
"""

from collections.abc import Iterator
from itertools import groupby

from trace_tasks_dataset.core.errors import require
from trace_tasks_dataset.core.knobs import by_level, span
from trace_tasks_dataset.core.rng import Rng
from trace_tasks_dataset.core.types import Fields, Notes, Solution
from trace_tasks_dataset.models.table import cell_id
from trace_tasks_dataset.models.table_names import time_names
from trace_tasks_dataset.programs import Sampler, Setting, Trail, at, question
from trace_tasks_dataset.scenes.chart_frame import ASPECTS, AXIS_STEPS, category_of, has_usual_step
from trace_tasks_dataset.scenes.lines import STYLES, LineChart, crossing_id

PHRASINGS = (
    'How many times do the lines for "{first}" and "{second}" cross?',
    'Count the points at which the "{first}" line crosses the "{second}" line.',
    'From left to right, how many times do "{first}" and "{second}" cross each other?',
    'In this chart, at how many points does "{first}" cross "{second}"?',
    'Follow the "{first}" line across the chart. How many times does it cross the "{second}" line?',
    'How often do "{first}" and "{second}" cross?',
    "I am describing this chart to a colleague who wants to know how often the lead changed hands. "
    'How many times do "{first}" and "{second}" cross?',
)
HELD_OUT = (
    'Tally the intersections of "{first}" with "{second}".',
    'State the number of places where the plots of "{first}" and "{second}" intersect.',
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
    see.tell(spells, chart, first, second)
    swap = "Keep the stretches in which <the lower line becomes the higher|they change places>."
    crossed = intervals.where(swap, lambda start: ahead[start] * ahead[start + 1] < 0, "compare")
    crossed.listed(
        lambda start: (
            f"from {category_of(chart, start)} to {category_of(chart, start + 1)}"
            + at(crossing_id(*pair, start))
        )
    )
    return crossed.count(mark=lambda start: crossing_id(*pair, start))


def spells(chart: LineChart, first: str, second: str) -> Iterator[str]:
    """Which line is on top, and for how long."""
    ahead = gaps(chart, first, second)
    for leads, places in groupby(range(len(ahead)), lambda place: ahead[place] > 0):
        start, *later = (category_of(chart, place) for place in places)
        when = f"From {start} to {later[-1]}" if later else f"At {start}"
        yield f'{when}, "{first if leads else second}" is <higher|the higher of the two>.'


def gaps(chart: LineChart, first: str, second: str) -> list[int]:
    lines = (chart.rows[chart.series_named(name)] for name in (first, second))
    return [one - other for one, other in zip(*lines, strict=True)]


def prior(rng: Rng, setting: Setting) -> LineChart:
    names = time_names(rng, setting["point_count"], setting["series_count"])
    return LineChart.random(rng, setting.level, setting.knobs, names)


def legal(chart: LineChart, knobs: Fields, first: str, second: str) -> bool:
    ahead = gaps(chart, first, second)
    return not knobs["near_miss"] or any(
        abs(gap) < 2 * chart.margin and before * gap > 0 and gap * after > 0
        for before, gap, after in zip(ahead, ahead[1:], ahead[2:], strict=False)
    )


def telling(chart: LineChart, first: str, second: str) -> tuple[float, int]:
    """How often the line that is mostly on top lies lowest, and how jagged the two are."""
    one, other = chart.local(first), chart.local(second)
    jagged = one["jaggedness"] + other["jaggedness"]
    return min(4, one["times lowest"], other["times lowest"]), min(5, int(jagged * 12))


def notes(chart: LineChart, solution: Solution, first: str, second: str) -> Notes:
    crossed = list(chart.crossings(chart.series_named(first), chart.series_named(second)))
    return Notes(execution={"gaps": gaps(chart, first, second), "crossed_intervals": crossed})


TASK = question(
    name="charts_line_crossings",
    scene=LineChart,
    program=program,
    sampler=Sampler(
        prior, lambda rng, chart: chart.mirrored(rng), turns=1, telling=telling, spread=1, passes=6
    ),
    operands=dict.fromkeys(("first", "second"), lambda chart: chart.names.series),
    legal=legal,
    answers=by_level(span(0, 4), span(0, 5), span(0, 6), span(0, 7), span(0, 10)),
    annotation_type="point_set",
    marks='each crossing of the "{first}" line with the "{second}" line',
    phrasings=PHRASINGS,
    held_out=HELD_OUT,
    rule="Only these two lines matter.",
    knobs={
        "point_count": by_level((7,), (9, 10), (10, 11), (11, 12), (15, 16)),
        "series_count": by_level((2,), (2,), (3,), (3,), (3,)),
        "near_miss": by_level((False,), (False,), (False,), (True,), (True,)),
        "axis_step": AXIS_STEPS,
        "chart_style": STYLES,
        "aspect": ASPECTS,
    },
    feasible=lambda plan: has_usual_step(plan.knobs, plan.allowed),
    edits=lambda rng, chart, query: chart.edits(rng, query["first"], query["second"]),
    notes=notes,
)
