"""Find the x at which one named curve's value exceeds another's by the most.

The y axis is linear, and that lead beats every other by a grid line or more. Where the curves
cross, a wider gap may lie the other way round, and does not count.
"""

from trace_tasks_dataset.core.errors import require
from trace_tasks_dataset.core.knobs import span
from trace_tasks_dataset.core.types import Solution
from trace_tasks_dataset.models.experiment import Sample
from trace_tasks_dataset.models.numeric_axis import LINEAR, written
from trace_tasks_dataset.programs import Sampler, Trail, by_place, question
from trace_tasks_dataset.scenes.paper_figure import PaperFigure

from . import _curves

PHRASINGS = (
    'At what {x_title} does "{leader}" exceed "{rival}" the most?',
    'For which {x_title} is the value of "{leader}" minus that of "{rival}" greatest?',
    'Find the {x_title} at which the values of "{leader}" exceed those of "{rival}" by the widest '
    "margin.",
    'Compute "{leader}" minus "{rival}" at every marker. At which {x_title} is the result largest?',
    'For the abstract I want to quote the setting at which the values of "{leader}" exceed those '
    'of "{rival}" by the greatest amount. Which {x_title} should I quote?',
)
HELD_OUT = (
    'State the {x_title} that maximises "{leader}" minus "{rival}".',
    'Report the {x_title} where the surplus of "{leader}" over "{rival}" peaks.',
)


def program(see: Trail, figure: PaperFigure, leader: str, rival: str) -> Solution:
    curves = figure.names.index(leader), figure.names.index(rival)
    own, other = (figure.rows[curve] for curve in curves)
    leads = [mine - theirs for mine, theirs in zip(own, other, strict=True)]
    require(sum(lead > 0 for lead in leads) > 1, "it hardly ever leads")

    def pair(place: int) -> list[Sample]:
        return [Sample(curve, place) for curve in curves]

    def subtracted(place: int) -> str:
        first, second = figure.y.lines[own[place]], figure.y.lines[other[place]]
        sum_ = f"{written(first)} - {written(second)} = {written(first - second)}"
        return f"At x = {figure.x.labels[place]} it is {sum_}."

    say = 'Subtract the value of "{rival}" from that of "{leader}" at each marker.'
    places = see.look(say, range(len(leads)), lambda place: map(Sample.id, pair(place)), "compute")
    _curves.note_axes(see, figure)
    see.tell(map, subtracted, places)
    widest = places.pick("Find the greatest of those differences.", leads.__getitem__)
    place = widest.only()
    widest.told(lambda: [_curves.told(figure, sample) for sample in pair(place)])
    return widest.answer("name", "So the lead is widest at {result}.", figure.x.labels[place])


TASK = question(
    name="charts_figure_widest_lead",
    scene=PaperFigure,
    program=program,
    sampler=Sampler(_curves.prior, each_operand=True),
    operands={"leader": lambda figure: figure.names, "rival": lambda figure: figure.names},
    words=_curves.axis_words,
    answers={level: span(0, count - 1) for level, count in _curves.POINT_COUNTS.items()},
    groups=by_place(lambda figure: figure.x.labels, ("7", "35", "0.8")),
    answer_type="number",
    annotation_type="point_set",
    marks="each of the markers of those two curves at that {x_title}",
    example_marks=lambda answer: 2,
    phrasings=PHRASINGS,
    held_out=HELD_OUT,
    knobs={**_curves.KNOBS, "y_scale": (LINEAR,)},
)
