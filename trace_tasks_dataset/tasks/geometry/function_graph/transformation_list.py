"""Find a, b and c such that one graph is y = a f(x - b) + c, where f is the other.

At level 1 a is 1 or -1, and then it stretches too. From level 3 the stated form may mirror x, and
from level 4 halve widths, as in a f(2x - b) + c. The two ends of f differ in height, so the ends of
the graphs fix all three numbers.
"""

import json

from trace_tasks_dataset.core.errors import Rejected, require
from trace_tasks_dataset.core.knobs import by_level
from trace_tasks_dataset.core.rng import Rng
from trace_tasks_dataset.core.types import Answer, Solution
from trace_tasks_dataset.core.words import summed
from trace_tasks_dataset.models.function_plot import Curve
from trace_tasks_dataset.models.function_plot_priors import copied_plot
from trace_tasks_dataset.programs import Groups, Sampler, Setting, Trail, question
from trace_tasks_dataset.scenes.function_graph import FunctionGraph

from ._shared import FOUR_GROUPS, pointed

PHRASINGS = (
    "The graphs satisfy {relation}. Find a, b and c.",
    "Fit {relation}.",
    "For which constants a, b and c is {relation}?",
    "One graph is a transformation of its partner, with {relation}. What are the three constants?",
    "My textbook says that these two functions are related by {relation}, but the values of the "
    "constants have been smudged. Can you recover them from the graphs?",
)
HELD_OUT = (
    "Determine the parameters in the identity {relation}.",
    "A plotting program was given {relation} and drew this figure. State its settings.",
)
_INSIDE = {1: "x - b", -1: "-x - b", 2: "2x - b", -2: "-2x - b"}


def fitted(source: Curve, image: Curve, inner: int) -> tuple[int, int, int] | None:
    (x0, y0), (_, y1) = source.ends
    (u0, v0), (_, v1) = image.ends if inner > 0 else image.ends[::-1]
    a = (v1 - v0) // (y1 - y0)
    b, c = inner * u0 - x0, v0 - a * y0
    taken = source.mapped(lambda spot: (spot[0], a * spot[1] + c))
    given = image.mapped(lambda spot: (inner * spot[0] - b, spot[1]))
    return (a, b, c) if a and (taken.pieces, taken.filled) == (given.pieces, given.filled) else None


def relation(plot: FunctionGraph) -> tuple[int, tuple[int, int, int]]:
    """The factor of x that the question states, and the constants that go with it."""
    source, image = plot.curves
    (x0, y0), (x1, y1) = source.ends
    require(y0 != y1, "the ends are level")
    squeeze = (x1 - x0) // (image.ends[1][0] - image.ends[0][0])
    for inner in (squeeze, -squeeze):
        if constants := fitted(source, image, inner):
            return inner, constants
    raise Rejected("the graphs are unlike")


def program(see: Trail, plot: FunctionGraph) -> Solution:
    (source, image), (inner, (a, b, _)) = plot.curves, relation(plot)
    (x0, y0), (_, y1) = olds = source.ends
    (u0, v0), (_, v1) = news = image.ends if inner > 0 else image.ends[::-1]
    ids = [*map(source.id_of, olds), *map(image.id_of, news)]
    ends = see.look("Compare the ends of the two graphs.", ids, str, "transform")
    see.tell(
        lambda: [
            f"The end {pointed(source, old)} of {source.name} becomes {pointed(image, new)}."
            for old, new in zip(olds, news, strict=True)
        ]
    )
    a = see.work("compute", "Work out a from the change in height between the ends.", a, unworked=1)
    see.tell(lambda: f"A change of {y1 - y0} becomes one of {v1 - v0}, so a is {a}.")
    b = see.work("compute", "Work out b from where the first end goes.", b, unworked=0)
    see.tell(lambda: f"At x = {u0} the input of {source.name} is {inner * u0} - b.")
    see.tell(lambda: f"That must be {x0}, so b is {b}.")
    c = see.work("compute", "Work out c from the height of that end.", v0 - a * y0)
    see.tell(lambda: f"The height {y0} times a is {a * y0}, so c is {summed([v0, -a * y0])} = {c}.")
    return ends.answer("name", "So a, b and c are {result}.", json.dumps([a, b, c]))


def prior(rng: Rng, setting: Setting) -> FunctionGraph:
    stretch = setting["stretch"] * rng.choice((1, -1))
    plot = copied_plot(rng, setting.level, setting["piece_count"], stretch, setting["inner"])
    return FunctionGraph(plot.xs, plot.ys, plot.curves)


def words(plot: FunctionGraph) -> dict[str, str]:
    source, image = plot.names
    return {"relation": f"{image}(x) = a * {source}({_INSIDE[relation(plot)[0]]}) + c"}


def quadrant(plot: FunctionGraph, answer: Answer) -> int:
    _, b, c = json.loads(str(answer))
    return int(2 * (b > 0) + (c > 0))


TASK = question(
    name="geometry_function_transformation",
    scene=FunctionGraph,
    program=program,
    sampler=Sampler(prior),
    facts=lambda plot: {"inner": relation(plot)[0]},
    words=words,
    answers=FOUR_GROUPS,
    groups=Groups(quadrant, ("[1, 3, -2]", "[-1, -4, 1]", "[2, 5, 3]", "[-2, -1, -4]")),
    answer_type="list",
    annotation_type="point_set",
    marks="the leftmost dot and the rightmost dot of each graph",
    example_marks=lambda answer: 4,
    phrasings=PHRASINGS,
    held_out=HELD_OUT,
    rule="All three are integers. Give the list [a, b, c].",
    knobs={
        "piece_count": by_level((2,), (3,), (3,), (3, 4), (4,)),
        "stretch": by_level((1,), (1, 2), (1, 2, 3), (1, 2, 3), (2, 3)),
        "inner": by_level((1,), (1,), (1, -1), (-1, 2), (2, -2)),
    },
)
