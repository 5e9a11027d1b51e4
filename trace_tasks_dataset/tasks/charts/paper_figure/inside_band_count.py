"""Count the markers of one curve that lie inside the shaded band of another.

A marker's centre is at least 9 px from the band's upper and lower edges. From level 2 a second
curve has a band.
"""

from trace_tasks_dataset.core.errors import require
from trace_tasks_dataset.core.knobs import by_level, span
from trace_tasks_dataset.core.types import Solution
from trace_tasks_dataset.models.experiment import Sample
from trace_tasks_dataset.programs import Sampler, Trail, at, question
from trace_tasks_dataset.scenes.paper_figure import PaperFigure

from . import _curves

PHRASINGS = (
    'How many "{curve}" markers lie inside the band of "{band}"?',
    'Count the markers of "{curve}" that are within the shaded band around "{band}".',
    'At how many of its markers is "{curve}" inside the uncertainty band of "{band}"?',
    'Look at the shaded band of "{band}". How many data points of "{curve}" are inside it?',
    'A reviewer doubts that these results can be told apart, given the band drawn around "{band}". '
    'To reply I need a number: how many of the markers of "{curve}" are within that band?',
)
HELD_OUT = (
    'Tally the measurements of "{curve}" inside the tinted envelope of "{band}".',
    'State how many "{curve}" markers sit within the envelope of "{band}".',
)
_STEEPEST_EDGE = 3  # in grid lines, beside a marker that is only half a line from it


def program(see: Trail, figure: PaperFigure, curve: str, band: str) -> Solution:
    require(curve != band, "a curve is inside its own band")
    own, spans = figure.names.index(curve), figure.band(figure.names.index(band))
    for edge in zip(*spans, strict=True):
        for place, row in enumerate(figure.rows[own]):
            if abs(row - edge[place]) < 1:
                beside = edge[max(0, place - 1) : place + 2]
                steepness = max(abs(other - edge[place]) for other in beside)
                require(steepness <= _STEEPEST_EDGE, "a marker grazes the band's edge")

    def side(sample: Sample) -> int:
        low, high = spans[sample.place]
        return (figure.row(sample) > high) - (figure.row(sample) < low)

    def name(sample: Sample) -> str:
        return f"x = {figure.x.labels[sample.place]}"

    def why(sample: Sample) -> str:
        on_page = -side(sample) if figure.y.is_reversed else side(sample)
        where = ("inside", "above", "below")[on_page]
        return f"For {name(sample)} the marker{at(sample.id())} is {where} the band."

    samples = see.look('Follow the markers of "{curve}".', figure.along(own), Sample.id, name=name)
    say = 'Keep those inside the band of "{band}".'
    return samples.where(say, lambda sample: not side(sample), "compare", why).count()


TASK = question(
    name="charts_figure_inside_band",
    scene=PaperFigure,
    program=program,
    sampler=Sampler(_curves.prior, spread=3, each_operand=True),
    operands={"curve": lambda figure: figure.names, "band": lambda figure: figure.banded},
    answers=by_level(span(0, 4), span(0, 6), span(0, 7), span(0, 8), span(0, 9)),
    annotation_type="point_set",
    marks='each "{curve}" marker inside that band',
    phrasings=PHRASINGS,
    held_out=HELD_OUT,
    rule="Go by the centre of each marker. The band includes its two ends.",
    knobs={**_curves.KNOBS, "band_count": by_level((1,), (2,), (2,), (2,), (2,))},
)
