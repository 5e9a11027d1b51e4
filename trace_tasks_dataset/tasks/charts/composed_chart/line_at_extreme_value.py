"""Suppose that a series is taken out, find the highest or lowest stack, and read the line there.

The line has its own axis, at the right. At level 1 no series is taken out. The stack that is found
differs from every other by at least a grid line.
"""

from trace_tasks_dataset.core.knobs import by_level, span
from trace_tasks_dataset.core.types import LEVELS, Answer, Solution
from trace_tasks_dataset.core.words import listing
from trace_tasks_dataset.models.table import cell_id
from trace_tasks_dataset.models.table_overlay import point_id
from trace_tasks_dataset.programs import Groups, Sampler, Trail, at, question
from trace_tasks_dataset.scenes.chart_frame import category_of
from trace_tasks_dataset.scenes.composed_chart import ComposedChart

from . import _stacks

PHRASINGS = (
    '"{line}" in the {period} with the {extreme} stack{without}?',
    'Find the {period} with the {extreme} stacked total{without}. What does the "{line}" line read '
    "there?",
    'In the {period} whose total{without} is {extreme}, what is the value of "{line}"?',
    'Read off the "{line}" line for the {period} in which the stack{without} is {extreme}.',
    "I want to see how the two measures of this chart go together. Take the {period} in which the "
    'stacked total{without} is at its {extreme}. What was "{line}" in that {period}?',
)
HELD_OUT = (
    'State the "{line}" figure for the {period} showing the {extreme} stack{without}.',
    'Locate the {extreme} total{without}, and report "{line}" for its {period}.',
)


def program(see: Trail, chart: ComposedChart, dropped: str | None, highest: bool) -> Solution:
    assert chart.line
    totals, layers = chart.totals, range(len(chart.rows))
    stacks = see.look(
        "Read the top of each stack on the left axis.",
        range(len(totals)),
        lambda place: (cell_id(series, place) for series in layers),
        "measure",
        lambda place: category_of(chart, place),
    )
    stacks.told(lambda: f"From left to right, the totals are {listing(chart.totals)}.")
    if dropped:
        row = chart.rows[chart.series_named(dropped)]
        rest = tuple(total - value for total, value in zip(totals, row, strict=True))
        say = 'Subtract the thickness of "{dropped}" from each.'
        totals = see.work("suppose", say, rest, unworked=totals)
        told = "For {} that leaves {} - {} = {}.".format
        see.tell(map, told, (category_of(chart, p) for p in stacks), chart.totals, row, rest)
    best = stacks.pick("Find the {extreme}.", lambda p: totals[p] if highest else -totals[p])
    place, (name, _, scale, values) = best.only(), chart.line
    see.tell(lambda: f'There the "{name}" line has a point{at(point_id(place))}.')
    see.tell(lambda: f"Its axis is at the right, and runs from {scale.start} to {scale.top}.")
    say = "On that axis the point reads {result}."
    return best.answer("measure", say, values[place], point_id)


def words(chart: ComposedChart, dropped: str | None, highest: bool) -> dict[str, str]:
    return _stacks.words(chart, highest) | {"without": f' without "{dropped}"' if dropped else ""}


def quarter(chart: ComposedChart, answer: Answer) -> int:
    assert chart.line
    return _stacks.quarter_among(chart.line.values, int(answer))


TASK = question(
    name="charts_line_at_extreme",
    scene=ComposedChart,
    program=program,
    sampler=Sampler(_stacks.prior, passes=4),
    operands={"dropped": lambda chart: (None, *chart.names.series)},
    queries=_stacks.EXTREMES,
    facts=lambda chart, dropped, highest: {"supposing": dropped is not None},
    words=words,
    answers=dict.fromkeys(LEVELS, span(0, 3)),
    groups=Groups(quarter, (35, 120, 14)),
    annotation_type="point_set",
    marks='the point of the "{line}" line at that {period}',
    phrasings=PHRASINGS,
    held_out=HELD_OUT,
    rule=_stacks.LINE_RULE,
    knobs={**_stacks.LINE_KNOBS, "supposing": by_level((False,), *[(True,)] * 4)},
    example_marks=lambda answer: 1,
)
