"""Pick a curve by its rank at a given x, and divide its largest value by its smallest.

The y axis is logarithmic, with a labelled grid line at each 1, 2 and 5, or at each power of two.
"""

from trace_tasks_dataset.core.knobs import by_level, span
from trace_tasks_dataset.core.types import LEVELS, Solution
from trace_tasks_dataset.core.words import ORDINALS
from trace_tasks_dataset.models.experiment import Sample
from trace_tasks_dataset.models.numeric_axis import DOUBLING, ONE_TWO_FIVE, written
from trace_tasks_dataset.programs import Sampler, Things, Trail, by_range, question
from trace_tasks_dataset.scenes.paper_figure import PaperFigure

from . import _curves

PHRASINGS = (
    "For {curve}, what is its maximum divided by its minimum?",
    "Take {curve}. Over the whole plot, its maximum is how many times its minimum?",
    "Find {curve}. What is the ratio of that curve's maximum to its minimum?",
    "By what factor does {curve} vary, from its minimum to its maximum?",
    "I want to say in the caption how widely one of these results varies. Look at {curve}, and "
    "trace it across the whole figure. What do I get if I divide its maximum by its minimum?",
)
HELD_OUT = (
    "Give the dynamic range, as maximum over minimum, of {curve}.",
    "Single out {curve}. State the quotient of its maximum by its minimum.",
)


def program(see: Trail, figure: PaperFigure, x: str, rank: int) -> Solution:
    samples = _curves.read_across(see, figure, x)
    curve = samples.pick("Find the {ranked} of those values.", figure.row, rank).only().curve
    course = see.look("Follow that curve across the plot.", figure.along(curve), Sample.id, "trace")
    see.tell(lambda: f"Its values are {', '.join(map(figure.reading, course))}.")
    peaks = course.pick("Find its maximum.", figure.row)
    peaks.told(lambda: _curves.told(figure, peaks.only()))
    troughs = course.pick("Find its minimum.", lambda sample: -figure.row(sample))
    troughs.told(lambda: _curves.told(figure, troughs.only()))
    ends = Things(see, [peaks.only(), troughs.only()], Sample.id)
    most, least = (figure.y.lines[figure.row(sample)] for sample in ends)
    return ends.answer(
        "compute",
        "The ratio is {result}.",
        written(most / least),
        how=lambda: " / ".join(map(figure.reading, ends)),
    )


def words(figure: PaperFigure, x: str, rank: int) -> dict[str, str]:
    axes, ranked = (
        _curves.axis_words(figure),
        f"{ORDINALS[rank]} largest" if rank > 1 else "largest",
    )
    curve = f"the curve with the {ranked} {axes['y_title']} where {axes['x_title']} is {x}"
    return axes | {"ranked": ranked, "curve": curve}


TASK = question(
    name="charts_figure_fold_range",
    scene=PaperFigure,
    program=program,
    sampler=Sampler(_curves.prior),
    operands={"x": lambda figure: figure.x.labels, "rank": lambda figure: span(1, 4)},
    words=words,
    answers=dict.fromkeys(LEVELS, span(0, 3)),
    groups=by_range((0, 45, 150, 700), ("8", "25", "400")),
    answer_type="number",
    annotation_type="point_set",
    marks="each of the markers at that curve's maximum and minimum",
    example_marks=lambda answer: 2,
    phrasings=PHRASINGS,
    held_out=HELD_OUT,
    rule="Every marker lies on a grid line.",
    knobs={
        **_curves.KNOBS,
        "y_scale": (ONE_TWO_FIVE, ONE_TWO_FIVE, DOUBLING),
        "rank": by_level((1,), (1, 2, 3), (1, 2, 3), (2, 3, 4), (2, 3, 4)),
    },
)
