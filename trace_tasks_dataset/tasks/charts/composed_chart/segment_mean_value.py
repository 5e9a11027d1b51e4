"""Find the mean of a floating series of a stacked chart over a range of periods.

The series is never the bottom one, so each value is the difference of two edges. The range grows
from two periods at level 1 to six at level 5.
"""

from fractions import Fraction

from trace_tasks_dataset.core.errors import require
from trace_tasks_dataset.core.knobs import by_level, span
from trace_tasks_dataset.core.types import LEVELS, Answer, Solution
from trace_tasks_dataset.core.words import summed
from trace_tasks_dataset.models.scale import from_hundredths
from trace_tasks_dataset.programs import Groups, Sampler, Trail, question
from trace_tasks_dataset.scenes.composed_chart import ComposedChart

from . import _stacks

PHRASINGS = (
    'Mean of "{series}" from "{first}" to "{last}"?',
    'What is the average value of "{series}" from "{first}" to "{last}"?',
    'Read "{series}" at each step from "{first}" to "{last}". What is the mean?',
    'From "{first}" to "{last}", what did "{series}" come to on average?',
    "The numbers behind this chart have been lost, and my report needs one of them. What was the "
    'mean of "{series}" over the stretch from "{first}" to "{last}"?',
)
HELD_OUT = (
    'Average the "{series}" figures running from "{first}" to "{last}".',
    'State the arithmetic mean of "{series}", taken from "{first}" to "{last}".',
)


def program(see: Trail, chart: ComposedChart, series: str, first: str, length: int) -> Solution:
    start = chart.names.categories.index(first)
    require(start + length <= len(chart.totals), "the range runs past the chart")
    cells = _stacks.find_series(see, chart, series).where(
        'Keep the {period}s from "{first}" to "{last}".', lambda c: 0 <= c.place - start < length
    )
    cells = _stacks.measured(chart, cells)
    values = [cell.value for cell in cells]
    total = see.work("compute", "Add them: {result}.", sum(values), how=lambda: summed(values))
    mean = from_hundredths(round(Fraction(100 * total, len(values))))
    verb = "rounds to" if 100 * total % len(values) else "gives"
    return cells.answer("compute", f"Divided by {{length}}, that {verb} {{result}}.", mean)


def words(chart: ComposedChart, series: str, first: str, length: int) -> dict[str, str]:
    periods = chart.names.categories
    return _stacks.words(chart) | {"last": periods[periods.index(first) + length - 1]}


def quarter(chart: ComposedChart, answer: Answer) -> int:
    """Among the floating values, without the outer ones, which a mean seldom reaches."""
    values = sorted(value for row in chart.rows[1:] for value in row)
    rim = len(values) // 6
    return _stacks.quarter_among(values[rim : len(values) - rim], float(answer))


TASK = question(
    name="charts_segment_mean",
    scene=ComposedChart,
    program=program,
    sampler=Sampler(_stacks.prior, passes=2),
    operands={
        "series": lambda chart: chart.names.series[1:],
        "first": lambda chart: chart.names.categories[:-1],
        "length": lambda chart: range(2, len(chart.totals)),
    },
    words=words,
    answers=dict.fromkeys(LEVELS, span(0, 3)),
    groups=Groups(quarter, ("12.5", "46.67", "180")),
    answer_type="number",
    annotation_type="point_set",
    marks='the "{series}" {part} at each {period} of that range',
    phrasings=PHRASINGS,
    held_out=HELD_OUT,
    rule=f"{_stacks.RULE} The range includes its ends. Round to two decimal places if need be.",
    knobs={**_stacks.KNOBS, "length": by_level((2,), (3,), (4,), (5,), (6,))},
    edits=lambda rng, chart, query: chart.edits(rng, query["series"]),
    example_marks=lambda answer: 3,
)
