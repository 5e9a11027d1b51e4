"""Evaluate a composition such as f(g(2)) by reading one graph after another.

The chain has two functions at first, and four at level 5. Every value on the way is a whole number,
and no point is read twice.
"""

from itertools import product

from trace_tasks_dataset.core.errors import require
from trace_tasks_dataset.core.knobs import by_level, span
from trace_tasks_dataset.core.types import Solution
from trace_tasks_dataset.core.words import ORDINALS
from trace_tasks_dataset.models.function_plot import Curve, written
from trace_tasks_dataset.programs import Sampler, Things, Trail, question
from trace_tasks_dataset.scenes.function_graph import FunctionGraph

from ._shared import DOTS, PIECE_COUNTS, pointed, prior

PHRASINGS = (
    "Use the graphs to find {nested}.",
    "Evaluate {nested}.",
    "What is the value of {nested}?",
    "Two functions are defined by the graphs shown. Work out {nested}.",
    "My homework gives just these graphs and asks for {nested}, and I keep losing my place. What "
    "should I get?",
)
HELD_OUT = (
    "Determine {nested} from the figure.",
    "A student reads {nested} off the curves correctly. State the result.",
)


def orders(depth: int) -> tuple[str, ...]:
    """The outermost first, with A for the first graph and B for the second."""
    return tuple("".join(one) for one in product("AB", repeat=depth) if len(set(one)) > 1)


def names(plot: FunctionGraph, chain: str) -> list[str]:
    return [plot.names["AB".index(letter)] for letter in chain]


def words(plot: FunctionGraph, chain: str, start: int) -> dict[str, str]:
    return {"nested": f"{'('.join(names(plot, chain))}({start}{')' * len(chain)}"}


def reading(curve: Curve, x: int, y: int) -> list[str]:
    hollow = (f"The dot {written(spot)} is hollow." for spot in curve.hollow if spot[0] == x)
    found = f"The graph of {curve.name} has the point {pointed(curve, (x, y))}"
    return [*hollow, f"{found}, so {curve.name}({x}) = {y}."]


def program(see: Trail, plot: FunctionGraph, chain: str, start: int) -> Solution:
    x, read = start, {}
    for turn, curve in enumerate(map(plot.named, names(plot, chain)[::-1]), start=1):
        y = curve.whole_value(x)
        require((x, y) not in read, "a point is read twice")
        read[x, y] = curve.id_of((x, y))
        say = f"Read the {ORDINALS[turn]} value, working from the inside."
        onward = see.work("measure", say, y, [read[x, y]], unworked=x)
        see.tell(reading, curve, x, y)
        x = onward
    return Things(see, list(read.values()), str).answer("name", "So {nested} is {result}.", x)


_CHAINS = (*orders(2), *orders(3), *orders(4))

TASK = question(
    name="geometry_function_composition",
    scene=FunctionGraph,
    program=program,
    sampler=Sampler(prior(curved=0.3), spread=1, each_operand=True),
    operands={"chain": lambda plot: _CHAINS, "start": lambda plot: plot.xs},
    words=words,
    answers=by_level(span(-3, 3), span(-3, 4), span(-4, 4), span(-4, 4), span(-5, 5)),
    annotation_type="point_set",
    marks="each point of a graph at which a value is read",
    example_marks=lambda answer: 2,
    phrasings=PHRASINGS,
    held_out=HELD_OUT,
    rule=DOTS,
    knobs={
        "graph_count": (2,),
        "piece_count": PIECE_COUNTS,
        "chain": by_level(*map(orders, (2, 2, 3, 3, 4))),
    },
    found=("chain",),
)
