"""Name the first period by which the running total of a stacked series exceeds a target.

The target is a round number, drawn before the chart, so it says nothing of the answer. That is
never the first period, and is "none" as often as it is any other: the total then falls short by
less than the series' greatest value.
"""

from itertools import accumulate

from trace_tasks_dataset.core.errors import require
from trace_tasks_dataset.core.rng import Rng
from trace_tasks_dataset.core.types import Solution
from trace_tasks_dataset.models.table import Cell
from trace_tasks_dataset.programs import Sampler, Setting, Trail, at, by_place, question
from trace_tasks_dataset.scenes.chart_frame import category_of
from trace_tasks_dataset.scenes.composed_chart import STEPS, ComposedChart

from . import _stacks

PHRASINGS = (
    'In which {period} does cumulative "{series}" first exceed {target}?',
    'Keep a running total of "{series}". In which {period} does it first exceed {target}?',
    'What is the first {period} by which the "{series}" values sum to more than {target}?',
    'Accumulate "{series}" {period} by {period}. Name the first {period} that takes the total '
    "above {target}.",
    'A goal was set for "{series}" across the whole span of this chart: a cumulative total of more '
    "than {target}. Which was the first {period} in which that goal had been met?",
)
HELD_OUT = (
    'State the {period} in which the "{series}" tally to date first goes above {target}.',
    'Summing "{series}" as time passes, which {period} first brings it to more than {target}?',
)
RULE = (
    f"{_stacks.RULE} The sum begins at the chart's left, and to equal the target is not enough. If "
    'it is never passed, answer "none".'
)
TARGETS = (100, 120, 150, 200, 250, 300, 400, 500, 600, 800)


def program(see: Trail, chart: ComposedChart, series: str, target: int) -> Solution:
    row = chart.rows[chart.series_named(series)]
    require(row[0] <= target < sum(row) + max(row), "the target is passed at once, or is far off")
    cells = _stacks.measured(chart, _stacks.find_series(see, chart, series))
    totals = list(accumulate(cell.value for cell in cells))

    def addition(cell: Cell) -> str:
        total, period = totals[cell.place], category_of(chart, cell.place) + at(cell.id())
        sum_ = f"{total - cell.value} + {cell.value} = " * bool(cell.place)
        return f"After {period} the total is {sum_}{total}."

    say = "Add them in turn, watching for {target}."
    added = cells.where(say, lambda cell: totals[cell.place] - cell.value <= target, "compute")
    added.told(lambda: map(addition, added))
    last = added.items[-1].place
    if totals[last] <= target:
        return added.answer("compare", 'It never exceeds {target}, which gives "{result}".', "none")
    say = 'It first exceeds {target} in "{result}".'
    return added.answer("compare", say, chart.names.categories[last])


def prior(rng: Rng, setting: Setting) -> ComposedChart:
    """With an axis on which the target is neither tiny nor out of reach."""
    target, periods = setting["target"], setting["period_count"]
    step = rng.choice([step for step in STEPS if 1.5 * step <= target <= 3.5 * periods * step])
    return ComposedChart.random(rng, setting.level, {**setting.knobs, "axis_step": step})


TASK = question(
    name="charts_running_total",
    scene=ComposedChart,
    program=program,
    sampler=Sampler(prior, each_operand=True, spread=1, passes=2),
    operands={"series": _stacks.series, "target": lambda chart: TARGETS},
    words=_stacks.words,
    answers={level: tuple(range(count)) for level, count in _stacks.PERIODS.items()},
    groups=by_place(lambda chart: (*chart.names.categories[1:], "none"), _stacks.PERIOD_EXAMPLES),
    answer_type="text",
    annotation_type="point_set",
    marks='the "{series}" {part} at each {period} that is summed: up to and including that one, '
    "or all if the target is never passed",
    phrasings=PHRASINGS,
    held_out=HELD_OUT,
    rule=RULE,
    knobs={**_stacks.SIZES, "target": TARGETS},
    edits=lambda rng, chart, query: chart.edits(rng, query["series"]),
    example_marks=lambda answer: 3,
)
