"""Count the panels in which one series ends above another.

From level 2 some panels lack one of the two, and do not count.
"""

from collections.abc import Iterable
from typing import Any

from trace_tasks_dataset.core.errors import require
from trace_tasks_dataset.core.knobs import by_level, span
from trace_tasks_dataset.core.rng import Rng
from trace_tasks_dataset.core.types import Solution
from trace_tasks_dataset.programs import Sampler, Trail, question
from trace_tasks_dataset.programs.task import Query
from trace_tasks_dataset.scenes.base import Edit
from trace_tasks_dataset.scenes.linked_panels import LinkedPanels

from . import _panels

PHRASINGS = (
    'In how many panels does "{series}" end above "{rival}"?',
    'Count the panels in which the final value of "{series}" is greater than that of "{rival}".',
    'How many subplots have "{series}" finishing higher than "{rival}"?',
    'Look at where each panel finishes. In how many of them is "{series}" above "{rival}"?',
    "A summary of this figure should say how things stood when the records stop. In how many of "
    'the panels is the final value of "{series}" higher than the final value of "{rival}"?',
)
HELD_OUT = (
    'Tally the subplots where "{series}" closes above "{rival}".',
    'State the number of subplots whose final "{series}" figure is greater than "{rival}".',
)
RULE = "Compare them in the last {period}. A panel that lacks either series does not count."


def program(see: Trail, figure: LinkedPanels, series: str, rival: str) -> Solution:
    require(series != rival, "a series is named twice")
    theirs = {course[0].panel: course for course in figure.courses(rival)}

    def readings(own: _panels.Course) -> str:
        panel, mark = _panels.panel_of(own), own[0]
        other = theirs[mark.panel][mark.place]
        return f'In {panel} "{series}" has {_panels.reading(mark)}, and "{rival}" {other.value}.'

    courses: list[_panels.Course] = [c for c in figure.courses(series) if c[0].panel in theirs]
    say = 'Find the panels that show both "{series}" and "{rival}".'
    both = see.look(say, courses, _panels.ids, name=_panels.panel_of).listed()
    ends = _panels.narrowed(both, "filter", "Go to the last {period} of each.", lambda c: c[-1:])
    ends.told(lambda: map(readings, ends))
    say = 'Keep those in which "{series}" is the greater.'
    return ends.where(say, lambda c: c[0].value > theirs[c[0].panel][c[0].place].value).count()


def edits(rng: Rng, figure: LinkedPanels, query: Query) -> Iterable[Edit[Any]]:
    return figure.edits(rng, lambda mark: mark.place == len(figure.names.categories) - 1)


TASK = question(
    name="charts_panels_ending_above",
    scene=LinkedPanels,
    program=program,
    sampler=Sampler(_panels.prior, each_operand=True, passes=2),
    operands={"series": _panels.series, "rival": _panels.series},
    words=_panels.words,
    answers=by_level(span(0, 4), span(0, 4), span(0, 5), span(1, 6), span(1, 7)),
    annotation_type="point_set",
    marks='the last "{series}" marker or bar in each such panel',
    phrasings=PHRASINGS,
    held_out=HELD_OUT,
    rule=RULE,
    knobs={**_panels.KNOBS, "series_count": by_level((3,), (3,), (3,), (3, 4), (4,))},
    edits=edits,
)
