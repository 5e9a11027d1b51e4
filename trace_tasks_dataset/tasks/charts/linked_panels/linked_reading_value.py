"""Find a period in one panel, and read a value for that period in another.

The period is that in which a named series is highest or lowest. From level 3 there is one more
hop: the series to read is whichever leads a third panel in that period.
"""

from bisect import bisect_left
from collections.abc import Iterable
from typing import Any

from trace_tasks_dataset.core.errors import require
from trace_tasks_dataset.core.knobs import by_level, span
from trace_tasks_dataset.core.rng import Rng
from trace_tasks_dataset.core.types import LEVELS, Answer, Solution
from trace_tasks_dataset.models.table_panels import LETTERS, Mark
from trace_tasks_dataset.programs import Groups, Sampler, Trail, question
from trace_tasks_dataset.programs.task import Query
from trace_tasks_dataset.scenes.base import Edit
from trace_tasks_dataset.scenes.linked_panels import LinkedPanels

from . import _panels

PHRASINGS = (
    'In the {period} of panel {source}\'s {extreme} "{series}", read panel {target} for {what}.',
    'Find the {period} in which "{series}" is {extreme} in panel {source}. For that {period}, what '
    "does panel {target} show for {what}?",
    'In panel {source}, one {period} has the {extreme} value of "{series}". What value does '
    "panel {target} give in that {period} for {what}?",
    'Note the {period} when panel {source} has "{series}" at its {extreme}. Then turn to panel '
    "{target} and give that {period}'s value of {what}.",
    "I wonder whether what happens at one place shows at the rest, and I need one number to check. "
    'Take the {period} in which "{series}" was {extreme} in panel {source}. In that {period}, what '
    "did panel {target} record for {what}?",
)
HELD_OUT = (
    'Locate the {period} with the {extreme} "{series}" figure in panel {source}, and report what '
    "panel {target} gives then for {what}.",
    'Single out the {period} that sees "{series}" {extreme} in panel {source}. State panel '
    "{target}'s reading at that time for {what}.",
)


def program(
    see: Trail,
    figure: LinkedPanels,
    series: str,
    source: str,
    via: str | None,
    target: str,
    highest: bool,
) -> Solution:
    require(len({source, via, target}) == 3, "a panel is named twice")
    names, row = figure.names, figure.names.series.index(series)

    def by_period(mark: Mark) -> str:
        return f'{_panels.reading(mark)} in "{names.categories[mark.place]}"'

    def by_series(mark: Mark) -> str:
        return f'"{names.series[mark.series]}" with {_panels.reading(mark)}'

    course, say = figure.course(LETTERS.index(source), row), 'Read "{series}" in panel {source}.'
    own = see.look(say, course, Mark.id, name=by_period).listed()
    place = own.pick("Find its {extreme}.", lambda m: m.value if highest else -m.value).only().place
    if via:
        courses = (figure.course(LETTERS.index(via), one) for one in range(len(names.series)))
        say, marks = "Go to that {period} in panel {via}.", (c[place] for c in courses if c)
        rivals = see.look(say, marks, Mark.id, "trace", by_series).listed()
        row = rivals.pick("Find the greatest.", lambda mark: mark.value).only().series
    found = figure.course(LETTERS.index(target), row)[place : place + 1]
    say = "Go to that series and {period} in panel {target}."
    wanted = see.look(say, found, Mark.id, "trace", lambda m: f'"{names.series[m.series]}"')
    value = wanted.listed().only().value
    return wanted.answer("measure", "On that panel's axis it reads {result}.", value)


def words(figure: LinkedPanels, via: str | None, highest: bool, **others: str) -> dict[str, str]:
    what = f"the series that is then greatest in panel {via}" if via else "the same series"
    return _panels.words(figure) | {"what": what, "extreme": "highest" if highest else "lowest"}


def quarter(figure: LinkedPanels, answer: Answer) -> int:
    """Among all the values of the figure."""
    values = sorted(value for panel in figure.panels for row in panel.rows for value in row)
    return 4 * bisect_left(values, int(answer)) // len(values)


def edits(rng: Rng, figure: LinkedPanels, query: Query) -> Iterable[Edit[Any]]:
    named = query["source"], query["via"], query["target"]
    return figure.edits(rng, lambda mark: mark.letter in named)


TASK = question(
    name="charts_panel_lookup",
    scene=LinkedPanels,
    program=program,
    sampler=Sampler(_panels.prior, spread=1, passes=0),
    operands={
        "series": _panels.series,
        "source": lambda figure: figure.letters,
        "via": lambda figure: (None, *figure.letters),
        "target": lambda figure: figure.letters,
    },
    queries={"highest": {"highest": True}, "lowest": {"highest": False}},
    facts=lambda figure, via, **operands: {"panels_read": 3 if via else 2},
    words=words,
    answers=dict.fromkeys(LEVELS, span(0, 3)),
    groups=Groups(quarter, (35, 120, 14)),
    annotation_type="point_set",
    marks="the marker or bar in panel {target} whose value is the answer",
    phrasings=PHRASINGS,
    held_out=HELD_OUT,
    rule=f"{_panels.ON_GRID} Give it in the units of that panel's axis.",
    knobs={**_panels.KNOBS, "panels_read": by_level((2,), (2,), (3,), (3,), (3,))},
    edits=edits,
    example_marks=lambda answer: 1,
)
