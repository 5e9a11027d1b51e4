"""What the questions about paper figures share."""

from trace_tasks_dataset.core.knobs import by_level
from trace_tasks_dataset.core.rng import Rng
from trace_tasks_dataset.models.experiment import Sample
from trace_tasks_dataset.models.experiment_priors import random_experiment
from trace_tasks_dataset.models.numeric_axis import (
    DECADES,
    DOUBLING,
    LINEAR,
    ONE_TWO_FIVE,
    cautions,
)
from trace_tasks_dataset.programs import Setting, Things, Trail, at
from trace_tasks_dataset.scenes.paper_figure import PaperFigure

POINT_COUNTS = by_level(5, 7, 8, 9, 10)
CURVE_COUNTS = by_level(4, 5, 5, 6, 6)
KNOBS = {
    "curve_count": {level: (count,) for level, count in CURVE_COUNTS.items()},
    "point_count": {level: (count,) for level, count in POINT_COUNTS.items()},
    "y_scale": by_level(
        (LINEAR,), *[(LINEAR, LINEAR, LINEAR, ONE_TWO_FIVE, DOUBLING, DECADES)] * 4
    ),
    "reversed_axis": by_level(
        ("none",), ("none",), ("none", "none", "y"), ("none", "x", "y"), ("none", "x", "y", "y")
    ),
    "band_count": by_level((0,), (0, 0, 1), (0, 0, 1, 2), (0, 1, 2), (0, 1, 2)),
}


def prior(rng: Rng, setting: Setting) -> PaperFigure:
    return random_experiment(rng, PaperFigure, setting.knobs)


def axis_words(figure: PaperFigure, **operands: object) -> dict[str, str]:
    return {"x_title": f'"{figure.x.title}"', "y_title": f'"{figure.y.title}"'}


def told(figure: PaperFigure, sample: Sample) -> str:
    name, x = figure.names[sample.curve], figure.x.labels[sample.place]
    return f'"{name}" has a marker{at(sample.id())} with x = {x} and y = {figure.reading(sample)}.'


def note_axes(see: Trail, figure: PaperFigure) -> None:
    see.tell(lambda: cautions(x=figure.x, y=figure.y))


def read_across(see: Trail, figure: PaperFigure, x: str) -> Things[Sample]:
    say = "Read each curve where {x_title} is {x}."
    samples = see.look(say, figure.across(x), Sample.id, "measure", lambda s: figure.names[s.curve])
    note_axes(see, figure)
    see.tell(lambda: [told(figure, sample) for sample in samples])
    return samples
