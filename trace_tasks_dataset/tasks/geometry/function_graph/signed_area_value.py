"""Find the signed area between a graph of straight pieces and the x-axis, over an interval.

The interval takes in two pieces at level 1, and four to six at level 5. It may begin or end partway
along one, where the height is a whole number.
"""

from trace_tasks_dataset.core.errors import require
from trace_tasks_dataset.core.knobs import by_level
from trace_tasks_dataset.core.types import Solution
from trace_tasks_dataset.core.words import summed
from trace_tasks_dataset.models.function_plot import Curve, Piece
from trace_tasks_dataset.programs import Sampler, Trail, by_range, question
from trace_tasks_dataset.scenes.function_graph import FunctionGraph

from ._shared import FOUR_GROUPS, GRAPH_COUNTS, PIECE_COUNTS, pointed, prior

PHRASINGS = (
    "Find the integral of {graph}(x) from x = {start} to x = {end}.",
    "Integrate {graph} from {start} to {end}.",
    "What is the signed area between the graph of {graph} and the x-axis from x = {start} to "
    "x = {end}?",
    "Use geometry to evaluate the definite integral of {graph} from {start} to {end}.",
    "The graph of {graph} is made of straight pieces, so I should be able to get its integral from "
    "x = {start} to x = {end} by using triangles and trapezoids. What does it come to?",
)
HELD_OUT = (
    "State the net signed area of {graph} from x = {start} to x = {end}.",
    "A quantity changes at the rate {graph}(x). Give its net change from x = {start} to x = {end}.",
)


def within(curve: Curve, start: int, end: int) -> list[Piece]:
    return [one for one in curve.pieces if one.start[0] < end and start < one.end[0]]


def cut(piece: Piece, start: int, end: int) -> Piece:
    xs = max(start, piece.start[0]), min(end, piece.end[0])
    left, right = map(piece.whole_value, xs)
    return Piece((xs[0], left), (xs[1], right))


def area(piece: Piece) -> float:
    """A multiple of a half, and so exact."""
    return (piece.start[1] + piece.end[1]) * (piece.end[0] - piece.start[0]) / 2


def strip(curve: Curve, piece: Piece) -> str:
    mean, width = (piece.start[1] + piece.end[1]) / 2, piece.end[0] - piece.start[0]
    return (
        f"From {pointed(curve, piece.start)} to {pointed(curve, piece.end)} the mean height is "
        f"{mean:g}, which gives {mean:g} * {width} = {area(piece):g}."
    )


def program(see: Trail, plot: FunctionGraph, graph: str, start: int, end: int) -> Solution:
    curve = plot.named(graph)
    require(curve.ends[0][0] <= start < end <= curve.ends[1][0], "a limit is off the graph")
    parts = [cut(piece, start, end) for piece in within(curve, start, end)]
    say = "Split the graph of {graph} from x = {start} to x = {end} into straight pieces."
    strips = see.look(say, parts, lambda piece: map(curve.id_of, piece.spots), "group")
    areas = list(map(area, parts))
    say = "Work out each signed area, as mean height times width."
    areas = see.work("compute", say, areas, unworked=list(map(abs, areas)))
    see.tell(lambda: [strip(curve, piece) for piece in parts])
    terms = summed(f"{one:g}" for one in areas) if see.telling else ""
    return strips.answer("compute", "Add them up: {result}.", f"{sum(areas):g}", how=lambda: terms)


TASK = question(
    name="geometry_function_signed_area",
    scene=FunctionGraph,
    program=program,
    sampler=Sampler(prior(curved=0), spread=1, each_operand=True, passes=4),
    operands={
        "graph": lambda plot: plot.names,
        "start": lambda plot: [x for x in plot.xs if x <= 1],
        "end": lambda plot: [x for x in plot.xs if x >= -1],
    },
    facts=lambda plot, graph, start, end: {"strips": len(within(plot.named(graph), start, end))},
    answers=FOUR_GROUPS,
    groups=by_range((-999, -7, 0, 7.5, 999), ("4.5", "-3", "12", "-8.5")),
    answer_type="number",
    annotation_type="point_set",
    marks="each end of each straight piece of {graph}, with the graph trimmed to run from "
    "x = {start} to x = {end} (hollow ends too, and a shared end once)",
    example_marks=lambda answer: 3,
    phrasings=PHRASINGS,
    held_out=HELD_OUT,
    rule="Area below the x-axis counts as negative. Give the exact value.",
    knobs={
        "graph_count": GRAPH_COUNTS,
        "piece_count": PIECE_COUNTS,
        "strips": by_level((2,), (2, 3, 4), (3, 4, 5), (4, 5), (4, 5, 6)),
    },
    found=("strips",),
)
