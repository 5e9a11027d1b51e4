"""Count the periods in which a stacked series and the line move in opposite directions.

The series' value is its thickness, which often shrinks while its upper edge climbs. It is never
the bottom series.
"""

from itertools import pairwise

from trace_tasks_dataset.core.knobs import by_level, span
from trace_tasks_dataset.core.types import Solution
from trace_tasks_dataset.models.table_overlay import point_id
from trace_tasks_dataset.programs import Sampler, Trail, question
from trace_tasks_dataset.scenes.chart_frame import category_of
from trace_tasks_dataset.scenes.composed_chart import ComposedChart

from . import _stacks

PHRASINGS = (
    'In how many {period}s do "{series}" and "{line}" move opposite ways?',
    'In how many {period}s does the value of "{series}" move opposite to that of "{line}"?',
    'Count the {period}s in which "{series}" and the "{line}" line change in opposite directions.',
    'Watch "{series}" and "{line}" {period} by {period}. How often do they go opposite ways?',
    'A colleague claims that "{series}" always tracks "{line}", and I would like to put that claim '
    "to the test. Over the whole chart, in how many {period}s did the two change in opposite "
    "directions?",
)
HELD_OUT = (
    'Tally the {period}s where "{series}" shifts the opposite way from "{line}".',
    'State the number of {period}s that see "{series}" and "{line}" take opposite turns.',
)
RULE = (
    f"{_stacks.LINE_RULE} Compare each {{period}} with the previous one. If either value is "
    "unchanged, it does not count."
)
_VERBS = {1: "rises", 0: "stays level", -1: "falls"}


def directions(values: tuple[int, ...]) -> dict[int, int]:
    """By the place that each change leads to."""
    return {place: (b > a) - (b < a) for place, (a, b) in enumerate(pairwise(values), start=1)}


def program(see: Trail, chart: ComposedChart, series: str) -> Solution:
    assert chart.line
    cells = _stacks.find_series(see, chart, series)
    own = directions(tuple(cell.value for cell in _stacks.measured(chart, cells)))
    line = directions(chart.line.values)

    def moves(place: int) -> str:
        period = category_of(chart, place)
        return f'Into {period}, "{series}" {_VERBS[own[place]]} and the line {_VERBS[line[place]]}.'

    say = 'Follow the "{line}" line beside it.'
    changes = see.look(say, own, point_id, "trace", lambda place: category_of(chart, place))
    changes.told(lambda: map(moves, changes))
    say = "Keep the {period}s in which one rises and the other falls."
    return changes.where(say, lambda place: own[place] * line[place] < 0, "compare").count()


TASK = question(
    name="charts_opposite_moves",
    scene=ComposedChart,
    program=program,
    sampler=Sampler(_stacks.prior, passes=3),
    operands={"series": lambda chart: chart.names.series[1:]},
    words=_stacks.words,
    answers=by_level(span(0, 3), span(0, 4), span(0, 5), span(1, 6), span(1, 7)),
    annotation_type="point_set",
    marks='the point of the "{line}" line at the later {period} of each such change',
    phrasings=PHRASINGS,
    held_out=HELD_OUT,
    rule=RULE,
    knobs=_stacks.LINE_KNOBS,
    edits=lambda rng, chart, query: chart.edits(rng, query["series"]),
)
