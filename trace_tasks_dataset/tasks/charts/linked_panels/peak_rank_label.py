"""Name the panel in which a series has its highest peak, or its second or third highest.

Axes are unequal, so each peak must be read against its own. No two of the peaks down to the one
after the asked rank are equal, and the answer's panel reaches its peak once.
"""

from trace_tasks_dataset.core.errors import require
from trace_tasks_dataset.core.knobs import by_level
from trace_tasks_dataset.core.types import Solution
from trace_tasks_dataset.programs import Sampler, Trail, question
from trace_tasks_dataset.scenes.linked_panels import LinkedPanels

from . import _panels

PHRASINGS = (
    'Which panel has the {highest} "{series}" peak?',
    'In which panel does "{series}" reach the {highest} of its peak values?',
    'Take the peak value of "{series}" in each panel. Which panel has the {highest}?',
    'Rank the panels by the peak value of "{series}". Give the letter of the {highest}.',
    'I am writing the caption for this figure, and want to say where "{series}" did well. Going by '
    "the value at which it peaks in each subplot, which panel comes {highest}?",
)
HELD_OUT = (
    'Name the subplot whose "{series}" peak value is the {highest}.',
    'State the letter of the subplot where "{series}" attains the {highest} peak.',
)


def program(see: Trail, figure: LinkedPanels, series: str, rank: int) -> Solution:
    def peak(course: _panels.Course) -> _panels.Course:
        return [max(course, key=lambda mark: mark.value)]

    courses = _panels.find_series(see, figure, series)
    peaks = _panels.narrowed(courses, "compare", "Take its peak in each.", peak).told(tuple)
    best = _panels.ranked(figure, peaks, rank)
    (mark,) = best.only()
    require(figure.panels[mark.panel].rows[mark.series].count(mark.value) == 1, "it peaks twice")
    return best.answer("name", "So the answer is {result}.", mark.letter)


TASK = question(
    name="charts_panel_peak",
    scene=LinkedPanels,
    program=program,
    sampler=Sampler(_panels.prior, each_operand=True, passes=3, trade_letters=LinkedPanels.traded),
    operands={"series": _panels.series, "rank": lambda figure: (1, 2, 3)},
    words=_panels.rank_words,
    answers=_panels.LETTERS,
    annotation_type="point_set",
    marks='the marker or bar of the "{series}" peak in that panel',
    phrasings=PHRASINGS,
    held_out=HELD_OUT,
    rule=f"A panel's peak is its greatest value of the series. {_panels.SKIPPING}",
    knobs={
        **_panels.KNOBS,
        "series_count": by_level((2,), (4,), (4,), (4,), (4,)),
        "rank": by_level((1,), (1, 2), (1, 2), (1, 2, 3), (2, 3)),
    },
    edits=_panels.edits_of_the_series,
)
