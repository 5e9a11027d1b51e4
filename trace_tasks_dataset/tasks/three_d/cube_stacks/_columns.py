"""What the tasks on cube stacks share."""

from collections.abc import Iterable, Mapping

from trace_tasks_dataset.core.rng import Rng
from trace_tasks_dataset.core.types import Solution
from trace_tasks_dataset.core.words import listing, summed
from trace_tasks_dataset.models.cube_stack import Square, Stack, column_id
from trace_tasks_dataset.models.cube_stack_priors import random_stack
from trace_tasks_dataset.programs import Setting, Things, Trail, at
from trace_tasks_dataset.scenes.cube_stacks import CubeStack

STANDING = (
    "Each column is solid down to the board, and every square of the board shows at least a part "
    "of itself or of its column's top."
)
TOPS = "the visible part of the top face of each"


def drawn(stack: Stack) -> CubeStack:
    return CubeStack(
        stack.camera, stack.heights, stack.limit, stack.paints, stack.side, stack.views
    )


def prior(rng: Rng, setting: Setting) -> CubeStack:
    return drawn(random_stack(rng, setting.level))


def named(square: Square) -> str:
    return f"row {square[0] + 1}, place {square[1] + 1}{at(column_id(square))}"


def read_heights(see: Trail, stack: Stack) -> Things[Square]:
    def rows() -> Iterable[str]:
        for row, heights in enumerate(stack.heights):
            start = at(column_id((row, 0)), "starting at")
            yield f"Row {row + 1}{start} has heights {listing(heights)}."

    say = "Read each column's height, in rows from the back and places from the left."
    standing = [square for square, height in stack.columns.items() if height]
    return see.look(say, standing, column_id, "measure", named).told(rows)


def total(see: Trail, say: str, counts: Mapping[Square, int]) -> Solution:
    """Adds up what each column gives, and marks those that give any."""
    giving = {square: count for square, count in counts.items() if count}
    return Things(see, list(giving), column_id).answer(
        "compute", say, sum(giving.values()), how=lambda: summed(giving.values())
    )
