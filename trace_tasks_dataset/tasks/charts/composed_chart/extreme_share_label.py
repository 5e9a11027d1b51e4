"""Name the period in which a series has its highest or lowest share of the stack.

That share is at least two percentage points from every other. Totals differ, so it is often not
where the series itself is highest or lowest.
"""

from fractions import Fraction

from trace_tasks_dataset.core.types import Solution
from trace_tasks_dataset.models.table import Cell
from trace_tasks_dataset.programs import Sampler, Trail, by_place, question
from trace_tasks_dataset.scenes.chart_frame import category_of
from trace_tasks_dataset.scenes.composed_chart import ComposedChart

from . import _stacks

PHRASINGS = (
    'Which {period} has the {extreme} "{series}" share of the stack?',
    'In which {period} does "{series}" make up its {extreme} share of the stacked total?',
    'Take "{series}" as a percentage of each stack. For which {period} is that {extreme}?',
    'Name the {period} in which the proportion of "{series}" in the stack is {extreme}.',
    "The totals change from {period} to {period}, so raw amounts can mislead. Measured as a share "
    'of the whole stack, in which {period} was "{series}" at its {extreme}?',
)
HELD_OUT = (
    'State the {period} whose stack owes the {extreme} fraction to "{series}".',
    'Relative to the full stack, which {period} sees "{series}" contribute its {extreme} share?',
)
_LEAD = 0.02 - 1e-9  # so that exactly two points are enough


def program(see: Trail, chart: ComposedChart, series: str, highest: bool) -> Solution:
    cells = _stacks.find_series(see, chart, series)
    cells = _stacks.measured(chart, cells)

    def share(cell: Cell) -> str:
        total = chart.totals[cell.place]
        percent = Fraction(100 * cell.value, total)
        about = "about " * (percent.denominator > 1)
        period = category_of(chart, cell.place)
        return f"For {period}, {cell.value} of {total} is {about}{int(percent + Fraction(1, 2))}%."

    say, alike = "Compare each with the height of its stack.", (chart.scale.top,) * len(cells)
    totals = see.work("compute", say, chart.totals, unworked=alike)
    see.tell(map, share, cells)
    sign = 1 if highest else -1
    best = cells.pick(
        "Find the {extreme} share.", lambda c: sign * c.value / totals[c.place], margin=_LEAD
    )
    period = chart.names.categories[best.only().place]
    return best.answer("name", 'So the {period} is "{result}".', period)


TASK = question(
    name="charts_extreme_share",
    scene=ComposedChart,
    program=program,
    sampler=Sampler(_stacks.prior, passes=3),
    operands={"series": _stacks.series},
    queries=_stacks.EXTREMES,
    words=_stacks.words,
    answers={level: tuple(range(count)) for level, count in _stacks.PERIODS.items()},
    groups=by_place(lambda chart: chart.names.categories, _stacks.PERIOD_EXAMPLES),
    answer_type="text",
    annotation_type="point_set",
    marks='the "{series}" {part} at that {period}',
    phrasings=PHRASINGS,
    held_out=HELD_OUT,
    rule=_stacks.RULE,
    knobs=_stacks.KNOBS,
    edits=lambda rng, chart, query: chart.edits(rng, query["series"]),
)
