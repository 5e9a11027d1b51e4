"""Name the curve that is the first, second or third to rise or fall to a given value.

Every curve starts short of that value, which is on a grid line. The lines that come first meet it
at least 24 px apart, and often between two markers.
"""

import math
from itertools import pairwise

from trace_tasks_dataset.core.errors import require
from trace_tasks_dataset.core.knobs import by_level, span
from trace_tasks_dataset.core.rng import Rng
from trace_tasks_dataset.core.types import Solution
from trace_tasks_dataset.core.words import ORDINALS
from trace_tasks_dataset.models.experiment import Sample
from trace_tasks_dataset.models.experiment_priors import random_experiment
from trace_tasks_dataset.programs import Sampler, Setting, Trail, by_place, question
from trace_tasks_dataset.scenes.paper_figure import PaperFigure

from . import _curves

PHRASINGS = (
    "Which curve is {ordinal} to reach {goal} in {y_title}?",
    "Which entry of the legend is the {ordinal} whose {y_title} gets to {goal}?",
    "Name the curve that comes {ordinal} in reaching {y_title} values of {goal}.",
    "Note where each curve attains {goal} in {y_title}. Which gets there {ordinal}?",
    "Our target for {y_title} is {goal}, and we care about how soon it is met, whatever happens "
    "afterwards. Which of the curves in this figure is the {ordinal} to meet it?",
)
HELD_OUT = (
    "Identify the series that is {ordinal} to achieve {goal} on the {y_title} axis.",
    "Treat {goal} in {y_title} as a finishing line. Say which series finishes {ordinal}.",
)
QUERIES = {"rising": {"sign": 1}, "falling": {"sign": -1}}
_MARGIN = 0.29  # of the way from one marker to the next


def program(see: Trail, figure: PaperFigure, target: str, rank: int, sign: int) -> Solution:
    line, curves = figure.y.labels.index(target), range(len(figure.names))
    require(all(sign * rows[0] < sign * line for rows in figure.rows), "a curve starts there")
    times = {curve: time for curve in curves if (time := figure.arrival(curve, line))}
    soonest = sorted(times.values())[: rank + 1]
    is_plain = all(later - sooner > _MARGIN for sooner, later in pairwise(soonest))
    require(len(soonest) > rank and is_plain, "no race, or a dead heat")

    def marker(curve: int) -> Sample:
        return Sample(curve, math.ceil(times[curve]))

    def told(curve: int) -> str:
        name, xs = f'"{figure.names[curve]}"', figure.x.labels
        if curve not in times:
            return f"{name} never gets there."
        place, part = int(times[curve]), times[curve] % 1
        way = (
            f"about {round(part * 20) * 5}% of the way from x = {xs[place]} to x = "
            if part
            else "at x = "
        )
        return f"{name} gets there {way}{xs[marker(curve).place]}."

    say = "Follow each curve until its value is {goal}."
    found = see.look(
        say, times, lambda curve: marker(curve).id(), "trace", figure.names.__getitem__
    )
    _curves.note_axes(see, figure)
    see.tell(map, told, curves)
    winner = found.pick("Find which of those comes {ordinal} in x.", lambda c: -times[c], rank)
    see.tell(_curves.told, figure, marker(winner.only()))
    return winner.answer("name", "So it is {result}.", figure.names[winner.only()])


def prior(rng: Rng, setting: Setting) -> PaperFigure:
    return random_experiment(rng, PaperFigure, setting.knobs, QUERIES[setting.query_id]["sign"])


def words(figure: PaperFigure, target: str, rank: int, sign: int) -> dict[str, str]:
    goal = f"{target} or {'more' if sign > 0 else 'less'}"
    return _curves.axis_words(figure) | {"goal": goal, "ordinal": ORDINALS[rank]}


TASK = question(
    name="charts_figure_first_to_reach",
    scene=PaperFigure,
    program=program,
    sampler=Sampler(prior, each_operand=True, passes=4),
    operands={
        "target": lambda figure: figure.y.labels[4:-4],
        "rank": lambda figure: span(1, 3),
    },
    queries=QUERIES,
    words=words,
    answers={level: span(0, count - 1) for level, count in _curves.CURVE_COUNTS.items()},
    groups=by_place(lambda figure: figure.names, ("Oak", "Elm", "Ash")),
    answer_type="text",
    annotation_type="point_set",
    marks="that curve's first marker with a value of {goal}",
    phrasings=PHRASINGS,
    held_out=HELD_OUT,
    rule="Go by the smallest {x_title} at which each line gets there, even between markers.",
    knobs={
        **_curves.KNOBS,
        "reversed_axis": by_level(("none",), ("none",), *[("none", "none", "y")] * 3),
        "rank": by_level((1,), (1, 2, 3), (1, 2, 3), (1, 2, 3), (2, 3)),
    },
)
