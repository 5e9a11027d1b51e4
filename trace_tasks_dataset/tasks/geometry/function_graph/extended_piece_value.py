"""Find the formula of one piece of a graph, and so its value at an x beyond the grid.

The piece is straight at level 1, may be part of a parabola from level 2, and always is from level
4. At level 5 that parabola's coefficient is not 1 or -1.
"""

from fractions import Fraction

from trace_tasks_dataset.core.errors import Rejected, require
from trace_tasks_dataset.core.knobs import by_level, span
from trace_tasks_dataset.core.types import Answer, Solution
from trace_tasks_dataset.core.words import summed
from trace_tasks_dataset.models.function_plot import Curve, Piece
from trace_tasks_dataset.programs import Groups, Sampler, Trail, question
from trace_tasks_dataset.scenes.function_graph import FunctionGraph

from ._shared import FOUR_GROUPS, GRAPH_COUNTS, ON_THE_GRID, PIECE_COUNTS, pointed, prior

PHRASINGS = (
    "Suppose the piece of {graph} that spans x = {spanned} is continued by its own formula. What "
    "is its value at x = {far}?",
    "Extend the piece of {graph} spanning x = {spanned}. Value at x = {far}?",
    "Find the formula for the piece of {graph} that spans x = {spanned}, and evaluate that formula "
    "at x = {far}.",
    "A single formula describes {graph} around x = {spanned}. What does it give at x = {far}?",
    "I want to extrapolate from the piece of {graph} that spans x = {spanned}, as if its formula "
    "held for every x. The grid is too narrow to show it, so what value would I get at x = {far}?",
)
HELD_OUT = (
    "Carry on the section of {graph} around x = {spanned}, and state its y at x = {far}.",
    "One line or parabola fits {graph} perfectly around x = {spanned}. Give its prediction at "
    "x = {far}.",
)
_FAR = by_level(span(8, 10), span(8, 12), span(9, 13), span(9, 15), span(10, 20))


def piece_over(curve: Curve, spanned: int) -> Piece:
    for piece in curve.pieces:
        if piece.start[0] < spanned < piece.end[0]:
            return piece
    raise Rejected("no piece spans it")


def shape(plot: FunctionGraph, graph: str, spanned: int, far: int) -> dict[str, object]:
    piece = piece_over(plot.named(graph), spanned)
    curved = "unit_parabola" if abs(piece.factor) == 1 else "scaled_parabola"
    return {"shape": curved if piece.vertex else "line"}


def seen(curve: Curve, piece: Piece) -> str:
    course = f"from {pointed(curve, piece.start)} to {pointed(curve, piece.end)}"
    if piece.vertex:
        return f"It curves {course}, and turns at {pointed(curve, piece.vertex)}."
    return f"It runs straight {course}."


def formula(piece: Piece, x: str) -> str:
    (h, k), _, _, power = piece.form
    inner = f"({summed([x, -h])})" if h or x != "x" else x
    return summed([f"{piece.factor} * {inner}{'^2' * (power == 2)}", *[k] * bool(k)])


def program(see: Trail, plot: FunctionGraph, graph: str, spanned: int, far: int) -> Solution:
    curve = plot.named(graph)
    piece = piece_over(curve, spanned)
    (h, k), rise, run, power = piece.form
    require(rise, "the piece is level")
    spots = see.look("Find that piece of {graph}.", piece.spots, curve.id_of)
    see.tell(seen, curve, piece)
    factor = see.work("compute", "Work out its formula.", piece.factor, unworked=Fraction(1))
    origin = "turning point" if piece.vertex else "left end"
    see.tell(
        lambda: (
            f"From its {origin} to its right end, x changes by {run} and y by {rise}, so "
            f"y = {formula(piece, 'x')}."
        )
    )
    see.work("suppose", "Suppose that it holds at x = {far}.", None)
    see.tell(lambda: f"There y = {formula(piece, str(far))}.")
    value = k + factor * (far - h) ** power
    return spots.answer("compute", "<That comes to|So the value is> {result}.", str(value))


def sign_and_parity(plot: FunctionGraph, answer: Answer) -> int:
    """Sizes would not do as groups, since parabolas far outgrow lines."""
    value = Fraction(answer)
    return 2 * (value > 0) + value.numerator % 2


TASK = question(
    name="geometry_function_extension",
    scene=FunctionGraph,
    program=program,
    sampler=Sampler(prior(curved=0.5), spread=1, each_operand=True, passes=2),
    operands={
        "graph": lambda plot: plot.names,
        "spanned": lambda plot: plot.xs[1:-1],
        "far": lambda plot: (*span(-20, -8), *span(8, 20)),
    },
    facts=shape,
    answers=FOUR_GROUPS,
    groups=Groups(sign_and_parity, ("17", "-25/2", "64", "31/3")),
    answer_type="number",
    annotation_type="point_set",
    marks="each end of that piece, and its turning point if it is curved",
    example_marks=lambda answer: 2,
    phrasings=PHRASINGS,
    held_out=HELD_OUT,
    rule=f"A curved piece is part of a parabola. {ON_THE_GRID} Give the exact value.",
    knobs={
        "graph_count": GRAPH_COUNTS,
        "piece_count": PIECE_COUNTS,
        "far": {level: (*(-x for x in sizes), *sizes) for level, sizes in _FAR.items()},
        "shape": by_level(
            ("line",),
            ("line", "line", "unit_parabola"),
            ("line", "unit_parabola", "scaled_parabola"),
            ("unit_parabola", "scaled_parabola"),
            ("scaled_parabola",),
        ),
    },
    found=("shape",),
)
