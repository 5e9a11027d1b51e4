"""Rank the panels by one value, and name the series that the panel of a given rank lacks.

The values are those of a named series and period, read against unequal axes, and none that matters
is tied. The rank is first at level 1, and then second or third. Most panels lack one series. The
answer is "none" as often as it is any place in the legend.
"""

from functools import partial

from trace_tasks_dataset.core.knobs import by_level, span
from trace_tasks_dataset.core.types import Solution
from trace_tasks_dataset.core.words import listing
from trace_tasks_dataset.programs import Sampler, Trail, by_place, question
from trace_tasks_dataset.scenes.linked_panels import LinkedPanels

from . import _panels

PHRASINGS = (
    'Which series is missing from the panel with the {highest} "{series}" in "{when}"?',
    'Find the panel with the {highest} value of "{series}" for "{when}". Which series of the '
    "legend is absent from it?",
    'One panel has the {highest} value of "{series}" in "{when}". Name the legend entry that it '
    "fails to plot.",
    'Compare "{series}" for "{when}" across the panels. In the one where it is {highest}, what '
    "is in the legend but missing from the plot?",
    "Some of these places sent us incomplete figures, and I would like to chase the one "
    'that matters. In the panel whose "{series}" value for "{when}" is the {highest}, which series '
    "is missing?",
)
HELD_OUT = (
    'State the series omitted from the subplot with the {highest} "{series}" figure for "{when}".',
    'Locate the subplot where "{series}" is {highest} in "{when}", and report the legend item '
    "absent from it.",
)
RULE = f'{_panels.SKIPPING} If nothing is missing, answer "none".'
SERIES = by_level(3, 4, 4, 4, 4)


def program(see: Trail, figure: LinkedPanels, series: str, when: str, rank: int) -> Solution:
    place, courses = figure.names.categories.index(when), _panels.find_series(see, figure, series)
    marks = _panels.narrowed(courses, "filter", 'Go to "{when}" in each.', lambda c: [c[place]])
    best = _panels.ranked(figure, marks.told(tuple), rank)
    rows = zip(figure.names.series, figure.panels[best.only()[0].panel].rows, strict=True)
    shown = [name for name, row in rows if row]
    see.work("compare", "Compare that panel with the legend.", len(shown))
    see.tell(lambda: f"""It shows {listing(f'"{name}"' for name in shown)}.""")
    if missing := [name for name in figure.names.series if name not in shown]:
        return best.answer("name", 'So it lacks "{result}".', missing[0])
    return best.answer("name", 'That is all of them, which gives "{result}".', "none")


TASK = question(
    name="charts_panel_missing_series",
    scene=LinkedPanels,
    program=program,
    sampler=Sampler(partial(_panels.prior, gaps=0.75), each_operand=True, passes=2),
    operands={
        "series": _panels.series,
        "when": lambda figure: figure.names.categories,
        "rank": lambda figure: (1, 2, 3),
    },
    words=_panels.rank_words,
    answers={level: span(0, count) for level, count in SERIES.items()},
    groups=by_place(lambda figure: (*figure.names.series, "none"), ("Imports", "Juniors", "Gas")),
    answer_type="text",
    annotation_type="point_set",
    marks='the "{series}" marker or bar for "{when}" in that panel',
    phrasings=PHRASINGS,
    held_out=HELD_OUT,
    rule=RULE,
    knobs={
        **_panels.KNOBS,
        "series_count": {level: (n,) for level, n in SERIES.items()},
        "rank": by_level((1,), (2,), (2,), (2, 3), (2, 3)),
    },
    edits=_panels.edits_of_the_series,
)
