"""What the questions on joined shapes share."""

from trace_tasks_dataset.core.knobs import by_level
from trace_tasks_dataset.core.rng import Rng
from trace_tasks_dataset.models.lengths_prior import joined_shapes
from trace_tasks_dataset.programs import Setting
from trace_tasks_dataset.scenes.lengths import JoinedShapes

RULE = (
    "The figure is not to scale, but lines that look straight are straight. A label beside a line "
    "is its length from one lettered point to the next, and an area is written inside its shape. "
    "Small squares mark right angles, matching "
    "ticks equal lengths, and matching arrowheads parallel lines."
)
SHAPE_COUNTS = by_level((3,), (4,), (5,), (6,), (7,))
LEAST_STEPS = by_level((2,), (2, 3), (3, 4), (4, 5), (5, 6))


def prior(rng: Rng, setting: Setting) -> JoinedShapes:
    return joined_shapes(rng, setting["shape_count"], JoinedShapes)
