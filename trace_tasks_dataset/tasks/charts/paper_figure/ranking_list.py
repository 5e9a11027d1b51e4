"""List all the curves of a paper's figure in the order of their values at a given x.

From level 3 an axis may be reversed, so that the largest value is the lowest on the page.
"""

import json

from trace_tasks_dataset.core.knobs import span
from trace_tasks_dataset.core.types import Answer, Solution
from trace_tasks_dataset.programs import Groups, Sampler, Trail, question
from trace_tasks_dataset.scenes.paper_figure import PaperFigure

from . import _curves

PHRASINGS = (
    "Rank the curves by {y_title} where {x_title} is {x}, {order}.",
    "Where {x_title} is {x}, how do the curves rank in {y_title}, {order}?",
    "List the legend's entries by their {y_title} when {x_title} is {x}, going {order}.",
    "Read every curve at the point where {x_title} is {x}. Sort them by {y_title}, {order}.",
    "I am turning this figure into a table for a review, and need the standings when {x_title} is "
    "{x}. Could you put all the curves in order of {y_title} there, {order}?",
)
HELD_OUT = (
    "Arrange the plotted series {order}, judged by {y_title} where {x_title} is {x}.",
    "A referee asks for the ordering in {y_title}, {order}, when {x_title} is {x}. Supply it.",
)


def program(see: Trail, figure: PaperFigure, x: str, descending: bool) -> Solution:
    samples = _curves.read_across(see, figure, x)
    say = "Sort those values {order}."
    ranked = samples.then(
        "rank", say, lambda all_: sorted(all_, key=figure.row, reverse=descending)
    )
    ranked.told(lambda: f"They run {', '.join(map(figure.reading, ranked))}.")
    names = json.dumps([figure.names[sample.curve] for sample in ranked])
    return ranked.answer("name", "So the order is {result}.", names)


def words(figure: PaperFigure, x: str, descending: bool) -> dict[str, str]:
    order = "from largest to smallest" if descending else "from smallest to largest"
    return _curves.axis_words(figure) | {"order": order}


def leader(figure: PaperFigure, answer: Answer) -> int:
    return figure.names.index(json.loads(str(answer))[0])


TASK = question(
    name="charts_figure_ranking",
    scene=PaperFigure,
    program=program,
    sampler=Sampler(_curves.prior),
    operands={"x": lambda figure: figure.x.labels},
    queries={"descending": {"descending": True}, "ascending": {"descending": False}},
    words=words,
    answers={level: span(0, count - 1) for level, count in _curves.CURVE_COUNTS.items()},
    groups=Groups(leader, ('["Red", "Tan", "Grey", "Jade"]', '["Oak", "Elm", "Ash", "Yew"]')),
    answer_type="list",
    annotation_type="point_set",
    marks="each curve's marker where {x_title} is {x}",
    example_marks=lambda answer: 4,
    phrasings=PHRASINGS,
    held_out=HELD_OUT,
    rule="Name every curve as the legend does.",
    knobs=_curves.KNOBS,
)
