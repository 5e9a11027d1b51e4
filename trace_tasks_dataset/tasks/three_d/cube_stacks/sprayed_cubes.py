"""Suppose that a stack is sprayed with paint, and count the cubes with so many painted faces.

A cube's faces are painted where the column beside it is too low to cover them, so the count takes
the heights of all four neighbours, and the sides that the picture does not show.
"""

from trace_tasks_dataset.core.knobs import by_level, span
from trace_tasks_dataset.core.types import Solution
from trace_tasks_dataset.core.words import listing
from trace_tasks_dataset.models.cube_stack import Square
from trace_tasks_dataset.programs import Sampler, Trail, question
from trace_tasks_dataset.scenes.cube_stacks import CubeStack

from ._columns import STANDING, TOPS, named, prior, read_heights, total

PHRASINGS = (
    "The stack is sprayed with paint. How many cubes get paint on exactly {count}?",
    "Spray the stack. How many cubes have exactly {count} painted?",
    "Suppose that this model is painted where it stands. Count the cubes with exactly {count} "
    "painted.",
    "If the stack were painted and then taken apart, how many cubes would show paint on exactly "
    "{count}?",
    "My class glued these cubes to the board and painted the model all over. Tomorrow we will "
    "break it into single cubes and sort them. How many will have exactly {count} painted?",
)
HELD_OUT = (
    "The structure receives a coat of paint. State the number of cubes coated on exactly {count}.",
    "A decorator paints this display. Tally the cubes that take paint on exactly {count}.",
)
RULE = (
    "Paint reaches every face, on all sides of the stack, that is not covered by a cube or by "
    f"the board. {STANDING}"
)


def painted_faces(height: int, beside: list[int]) -> list[int]:
    """Of each cube of a column, from the bottom."""
    return [sum(low <= level for low in beside) + (level == height - 1) for level in range(height)]


def program(see: Trail, stack: CubeStack, faces: int) -> Solution:
    columns, heights = read_heights(see, stack), stack.columns
    beside = {s: [heights.get(other, 0) for other in stack.around(s)] for s in columns}
    painted = {s: painted_faces(heights[s], beside[s]) for s in columns}
    facing = {s: painted_faces(heights[s], beside[s][2:]) for s in columns} if see.skip else {}
    say = "Compare each column with its four neighbours, to find its cubes' painted faces."
    painted = see.work("suppose", say, painted, unworked=facing)

    def told(square: Square) -> str:
        return (
            f"In {named(square)}, beside heights of {listing(beside[square])}, the cubes from the "
            f"bottom have {listing(painted[square])} painted."
        )

    see.tell(map, told, columns)
    counts = {square: painted[square].count(faces) for square in columns}
    return total(see, "Column by column, those with exactly {count} come to {result}.", counts)


TASK = question(
    name="three_d_sprayed_cubes",
    scene=CubeStack,
    program=program,
    sampler=Sampler(prior),
    operands={"faces": lambda stack: span(0, 3)},
    words=lambda stack, faces: {"count": f"{faces} face{'s' * (faces != 1)}"},
    answers=by_level(span(2, 5), span(3, 7), span(7, 14), span(11, 18), span(16, 23)),
    buckets=8,
    annotation_type="point_set",
    marks=f"{TOPS} column that holds such a cube",
    example_marks=lambda answer: min(answer, 4),
    phrasings=PHRASINGS,
    held_out=HELD_OUT,
    rule=RULE,
    # Each level asks for kinds of cube that are about equally common there.
    knobs={"faces": by_level((2, 3), (1, 2, 3), (1, 2), (1, 2), (0, 2))},
)
