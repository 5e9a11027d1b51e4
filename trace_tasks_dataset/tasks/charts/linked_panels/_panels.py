"""What the questions about linked panels share."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any

from trace_tasks_dataset.core.errors import require
from trace_tasks_dataset.core.knobs import Knobs, by_level, letters
from trace_tasks_dataset.core.rng import Rng
from trace_tasks_dataset.core.words import ORDINALS, listing
from trace_tasks_dataset.models.table_names import Names, panel_names
from trace_tasks_dataset.models.table_panel_priors import STEPS, empty_panels, unrelated
from trace_tasks_dataset.models.table_panels import Mark, Panel
from trace_tasks_dataset.programs import Setting, Things, Trail, at
from trace_tasks_dataset.programs.task import Query
from trace_tasks_dataset.scenes.base import Edit
from trace_tasks_dataset.scenes.linked_panels import LinkedPanels

Course = Sequence[Mark]
"""Marks of one series in one panel, from left to right."""

PANELS = by_level(4, 5, 6, 8, 9)
LETTERS = {level: letters(count) for level, count in PANELS.items()}
KNOBS: Knobs = {
    "panel_count": {level: (count,) for level, count in PANELS.items()},
    "series_count": by_level((2,), (3,), (3,), (3, 4), (4,)),
    "period_count": by_level((4,), (5,), (5,), (5,), (5,)),
    "panel_kinds": ("mixed", "mixed", "mixed", "lines", "bars"),
    "axis_step": STEPS,
}
ON_GRID = "Every value lies on a grid line."
SKIPPING = f'{ON_GRID} Skip any panel that lacks "{{series}}".'

_GAPS = 0.25


def frame(rng: Rng, setting: Setting) -> tuple[Names, list[Panel]]:
    counts = (setting[f"{name}_count"] for name in ("period", "series", "panel"))
    names, titles = panel_names(rng, *counts)
    return names, empty_panels(rng, titles, setting["panel_kinds"], setting["axis_step"])


def prior(rng: Rng, setting: Setting, gaps: float | None = None) -> LinkedPanels:
    """Unless the chance of `gaps` is given, the panels of level 1 show every series."""
    names, panels = frame(rng, setting)
    gaps = _GAPS * (setting.level > 1) if gaps is None else gaps
    return LinkedPanels(names, unrelated(rng, names, panels, gaps))


def series(figure: LinkedPanels) -> Sequence[str]:
    return figure.names.series


def words(figure: LinkedPanels, **operands: object) -> dict[str, str]:
    return {"period": figure.names.category_label.lower()}


def edits_of_the_series(rng: Rng, figure: LinkedPanels, query: Query) -> Iterable[Edit[Any]]:
    row = figure.names.series.index(query["series"])
    return figure.edits(rng, lambda mark: mark.series == row)


def ids(marks: Iterable[Mark]) -> Iterable[str]:
    return map(Mark.id, marks)


def panel_of(marks: Course) -> str:
    return f"panel {marks[0].letter}"


def reading(mark: Mark) -> str:
    return f"{mark.value}{at(mark.id())}"


def find_series(see: Trail, figure: LinkedPanels, name: str) -> Things[Course]:
    courses: list[Course] = list(figure.courses(name))
    say = 'Find "{series}" in the legend, and then in the panels.'
    found = see.look(say, courses, ids, name=panel_of)
    see.tell(lambda: f"It is drawn in {listing(course[0].letter for course in courses)}.")
    return found


def narrowed(
    courses: Things[Course], op: str, say: str, part: Callable[[Course], Course]
) -> Things[Course]:
    """A step that keeps a part of each course."""
    return courses.then(op, say, lambda items: map(part, items))


def rank_words(figure: LinkedPanels, rank: int, **operands: object) -> dict[str, str]:
    return {"highest": f"{ORDINALS[rank]} highest" if rank > 1 else "highest"}


def ranked(figure: LinkedPanels, marks: Things[Course], rank: int) -> Things[Course]:
    """Of one mark in each panel. A solver that skips the axes goes by the ink's height."""

    def height(own: Course) -> float:
        return figure.panels[own[0].panel].height(own[0].value)

    def on_its_axis(own: Course) -> str:
        scale = figure.panels[own[0].panel].scale
        axis = f"whose axis runs from {scale.start} to {scale.top}"
        return f"In {panel_of(own)}, {axis}, it is {reading(own[0])}."

    see, say = marks.trail, "Read each against the axis of its own panel."
    size = see.work("measure", say, lambda own: float(own[0].value), unworked=height)
    see.tell(map, on_its_axis, marks)
    leaders = sorted(map(size, marks), reverse=True)[:rank]
    require(len(set(leaders)) == rank, "a tie leaves the rank in doubt")
    return marks.pick("Find the {highest}.", size, rank).listed(panel_of, pointing=False)
