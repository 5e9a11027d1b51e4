"""Count the solutions of an equation such as f(x) = 2, which may have none.

From level 3 it may be |f(x)| = 2. From level 4 it may be g(f(x)) = 2, where g has that value at
whole numbers alone. No level piece lies at a height that is sought.
"""

from trace_tasks_dataset.core.errors import require
from trace_tasks_dataset.core.knobs import by_level, span
from trace_tasks_dataset.core.types import Solution
from trace_tasks_dataset.core.words import listing
from trace_tasks_dataset.models.function_plot import Curve, written
from trace_tasks_dataset.programs import Sampler, Trail, at, question
from trace_tasks_dataset.scenes.function_graph import FunctionGraph

from ._shared import DOTS, GRAPH_COUNTS, ON_THE_GRID, prior

PHRASINGS = (
    "How many solutions does the equation {equation} have?",
    "Count the solutions of {equation}.",
    "For how many values of x is {equation}?",
    "Use the figure to find the number of real solutions of {equation}.",
    "I have a graph to go on but lack a formula, and I need to know how many real numbers x "
    "satisfy {equation}. Can you count them for me?",
)
HELD_OUT = (
    "State the number of roots of {equation}.",
    "A student lists every x that satisfies {equation}. How many entries are on the list?",
)


def outer(plot: FunctionGraph, graph: str) -> Curve:
    return plot.curves[plot.names.index(graph) - 1]


def meetings(curve: Curve, y: int) -> list[str]:
    def place(x: float) -> str:
        said = f"x = {x:g}" if x == int(x) else f"x near {x:.1f}"
        return said + at(curve.id_of((x, y)))

    hollow = (f"The dot {written(spot)} is hollow." for spot in curve.hollow if spot[1] == y)
    places = listing(map(place, curve.solutions(y)), "no x")
    return [*hollow, f"The graph of {curve.name} has the height {y} for {places}."]


def program(see: Trail, plot: FunctionGraph, graph: str, target: int, form: str) -> Solution:
    curve, heights = plot.named(graph), [target]
    if form == "absolute":
        require(target > 0, "no absolute value")
        say = "Note that {graph}(x) may be {target} or its negative."
        heights = see.work("compute", say, [target, -target], unworked=heights)
    if form == "composite":
        other = outer(plot, graph)
        inputs = other.solutions(target)
        require(inputs and all(x == int(x) for x in inputs), "an input is off the grid")
        say = "Find the inputs that give the outer function the value {target}."
        ids = [other.id_of((x, target)) for x in inputs]
        heights = see.work("measure", say, list(map(int, inputs)), ids, unworked=heights)
        see.tell(meetings, other, target)
    spots = [(x, y) for y in heights for x in curve.solutions(y)]
    say = "Follow each height that {graph}(x) may have across the grid."
    found = see.look(say, spots, curve.id_of, "trace")
    see.tell(lambda: [sentence for y in heights for sentence in meetings(curve, y)])
    return found.count()


def words(plot: FunctionGraph, graph: str, target: int, form: str) -> dict[str, str]:
    inner = f"{graph}(x)"
    left = {"absolute": f"|{inner}|", "composite": f"{outer(plot, graph).name}({inner})"}
    return {"equation": f"{left.get(form, inner)} = {target}"}


TASK = question(
    name="geometry_function_solutions",
    scene=FunctionGraph,
    program=program,
    sampler=Sampler(prior(curved=0.4), each_operand=True, passes=3),
    operands={
        "graph": lambda plot: plot.names,
        "target": lambda plot: plot.ys[2:-2],
        "form": lambda plot: ("plain", "absolute", "composite"),
    },
    words=words,
    answers=by_level(span(0, 3), span(0, 4), span(0, 4), span(0, 5), span(0, 6)),
    annotation_type="point_set",
    marks="each point of the graph of {graph} whose x is a solution",
    phrasings=PHRASINGS,
    held_out=HELD_OUT,
    rule=f"{DOTS} {ON_THE_GRID}",
    knobs={
        "graph_count": GRAPH_COUNTS,
        "piece_count": by_level((3, 4), (4, 5), (5,), (5, 6), (6,)),
        "form": by_level(
            ("plain",), ("plain",), ("plain", "absolute"), ("absolute", "composite"), ("composite",)
        ),
    },
)
