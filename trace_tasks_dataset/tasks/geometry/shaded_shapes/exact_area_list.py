"""Find the shaded area exactly, as a + bπ. At least one part is round."""

from trace_tasks_dataset.core.types import Solution
from trace_tasks_dataset.models.plate_priors import ALL_KINDS
from trace_tasks_dataset.programs import Sampler, Trail, question
from trace_tasks_dataset.scenes.shaded_shapes import ShadedShape

from . import _sizes as sizes

PHRASINGS = (
    "What is the exact area of the shaded region?",
    "Find the shaded area.",
    "Work out the area of the shaded figure in terms of π.",
    "The shaded shape is to be painted on its face. What area does the paint cover?",
    "I am cutting this piece from a sheet and need to know how much material is in it. Using the "
    "dimensions on the drawing, what is the area of the shaded part?",
)
HELD_OUT = (
    "Determine the area covered by the shaded figure.",
    "A lawn has the shaded shape. State its area precisely.",
)


def program(see: Trail, shape: ShadedShape) -> Solution:
    sizes.require_a_curve(shape)
    labels = sizes.read_labels(see, shape, shape.sizes)
    return sizes.as_a_and_b(see, labels, sizes.signed_areas(see, shape, shape.plate.parts))


TASK = question(
    name="geometry_shaded_area",
    scene=ShadedShape,
    program=program,
    sampler=Sampler(lambda rng, setting: sizes.random_shape(rng, setting, ALL_KINDS)),
    answers=sizes.FOUR_GROUPS,
    groups=sizes.PAIRS,
    answer_type="list",
    annotation_type="point_set",
    marks=sizes.AREA_LABELS,
    example_marks=lambda answer: 4,
    phrasings=PHRASINGS,
    held_out=HELD_OUT,
    rule=f"{sizes.SQUARE} {sizes.ROUND} {sizes.AS_A_AND_B}",
    knobs={"part_count": sizes.PART_COUNTS},
)
