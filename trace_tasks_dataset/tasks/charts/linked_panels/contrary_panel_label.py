"""Name the one panel in which a series moves against all the rest over a named step.

The question does not say which way the rest go. Most other steps and series have an exception too,
each in a panel taken at random, so no panel looks odd as a whole.
"""

from collections.abc import Iterator
from contextlib import suppress
from itertools import combinations

from trace_tasks_dataset.core.errors import Rejected, require
from trace_tasks_dataset.core.rng import Rng
from trace_tasks_dataset.core.types import Solution
from trace_tasks_dataset.models.table_panel_priors import echoing
from trace_tasks_dataset.programs import Sampler, Setting, Trail, question
from trace_tasks_dataset.programs.task import Query
from trace_tasks_dataset.scenes.base import Edit
from trace_tasks_dataset.scenes.linked_panels import LinkedPanels

from . import _panels

PHRASINGS = (
    'Which panel bucks the "{series}" trend from "{start}" to "{end}"?',
    'From "{start}" to "{end}", "{series}" moves one way in all panels but one. Which is it?',
    'In which panel does "{series}" go against the rest from "{start}" to "{end}"?',
    'Check the direction of "{series}" from "{start}" to "{end}" in each panel. Which one '
    "contradicts the rest?",
    'A draft of our paper says that "{series}" changed in one direction everywhere from "{start}" '
    'to "{end}". A single panel of this figure contradicts that claim. Which one?',
)
HELD_OUT = (
    'Name the subplot that is the exception in how "{series}" moves from "{start}" to "{end}".',
    'State the subplot whose "{series}" change from "{start}" to "{end}" defies the majority.',
)


def rises(step: _panels.Course) -> bool:
    return step[-1].value > step[0].value


def program(see: Trail, figure: LinkedPanels, series: str, start: str) -> Solution:
    def change(step: _panels.Course) -> str:
        way = f"from {_panels.reading(step[0])} to {_panels.reading(step[1])}"
        return f"In {_panels.panel_of(step)} it {'rises' if rises(step) else 'falls'} {way}."

    place, courses = figure.names.categories.index(start), _panels.find_series(see, figure, series)
    say = 'Follow it from "{start}" to "{end}" in each.'
    steps = _panels.narrowed(courses, "trace", say, lambda course: course[place : place + 2])
    steps.told(lambda: map(change, steps))
    require(see.skip or all(s[0].value != s[1].value for s in steps), "it is level in a panel")
    usual = 2 * sum(map(rises, steps)) > len(steps)
    see.tell(lambda: f"So in most panels it {'rises' if usual else 'falls'}.")
    odd = steps.where("Keep the panel that goes the other way.", lambda step: rises(step) != usual)
    return odd.answer("name", "So the answer is {result}.", odd.only()[0].letter)


def prior(rng: Rng, setting: Setting) -> LinkedPanels:
    names, panels = _panels.frame(rng, setting)
    return LinkedPanels(names, echoing(rng, names, panels))


def words(figure: LinkedPanels, series: str, start: str) -> dict[str, str]:
    return {"end": figure.names.categories[figure.names.categories.index(start) + 1]}


def edits(rng: Rng, figure: LinkedPanels, query: Query) -> Iterator[Edit[LinkedPanels]]:
    """The step is reversed in two panels, since one alone would leave no single exception."""
    names = figure.names
    step = names.series.index(query["series"]), names.categories.index(query["start"])
    for one, other in rng.shuffled(combinations(range(len(figure.panels)), 2)):
        with suppress(Rejected):
            twin = figure.with_step_reversed(rng, one, *step).with_step_reversed(rng, other, *step)
            yield Edit(twin, "reverse_steps", {"panels": [figure.letters[p] for p in (one, other)]})


TASK = question(
    name="charts_contrary_panel",
    scene=LinkedPanels,
    program=program,
    sampler=Sampler(prior, each_operand=True, passes=2, trade_letters=LinkedPanels.traded),
    operands={"series": _panels.series, "start": lambda figure: figure.names.categories[:-1]},
    words=words,
    answers=_panels.LETTERS,
    annotation_type="point_set",
    marks='each of the "{series}" markers or bars for "{start}" and "{end}" in that panel',
    phrasings=PHRASINGS,
    held_out=HELD_OUT,
    rule="What counts is whether it goes up or down, and not by how much.",
    knobs=_panels.KNOBS,
    edits=edits,
    example_marks=lambda answer: 2,
)
