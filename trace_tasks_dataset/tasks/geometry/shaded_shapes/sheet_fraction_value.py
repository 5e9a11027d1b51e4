"""Find the fraction of the smallest upright rectangle round a shape that is shaded, or is not.

That rectangle is not drawn, and takes in all that stands out from the sides. No edge is curved.
"""

from fractions import Fraction

from trace_tasks_dataset.core.types import Answer, Solution
from trace_tasks_dataset.models.plate import Plate
from trace_tasks_dataset.models.plate_priors import STRAIGHT_KINDS
from trace_tasks_dataset.programs import Groups, Sampler, Trail, question
from trace_tasks_dataset.scenes.shaded_shapes import ShadedShape

from . import _sizes as sizes

PHRASINGS = (
    "What fraction of the smallest rectangle that contains the figure is {share}?",
    "Fraction of its bounding rectangle that is {share}?",
    "Imagine the smallest rectangle that holds the whole shape. Find the fraction of that "
    "rectangle that is {share}.",
    "Draw the bounding rectangle of the figure. What part of it, as a fraction, is {share}?",
    "I will cut this piece from the smallest rectangular sheet that it fits on as drawn, and want "
    "to know how well the material is used. What fraction of the sheet is {share}?",
)
HELD_OUT = (
    "State the {share} proportion of the figure's bounding rectangle.",
    "The shape is framed by the smallest possible rectangle. Give the {share} share of the frame's "
    "contents.",
)


def sheet(plate: Plate) -> str:
    across, down = (
        sizes.equated([plate.length(side), *filter(None, map(plate.reach, (side + 1, side + 3)))])
        for side in (0, 1)
    )
    whole = f"{plate.extent(0)} * {plate.extent(1)} = {plate.extent(0) * plate.extent(1)}"
    return f"It is {across} wide and {down} high, with an area of {whole}."


def program(see: Trail, shape: ShadedShape, share: str) -> Solution:
    plate, labels = shape.plate, sizes.read_labels(see, shape, shape.sizes)
    areas = [area.plain for area in sizes.signed_areas(see, shape, plate.parts)]
    part = see.work("compute", "Add up the shaded area.", sum(areas))
    see.tell(lambda: f"The shaded area is {sizes.equated(areas)}.")
    whole = see.work("measure", "Find the bounding rectangle.", plate.extent(0) * plate.extent(1))
    see.tell(sheet, plate)
    if share == "unshaded":
        rest = [whole, -part]
        part = see.work("compute", "Subtract the shaded area from it.", sum(rest), unworked=part)
        see.tell(lambda: f"The unshaded area is {sizes.equated(rest)}.")
    see.tell(lambda: f"The {share} share is {part:g} out of {whole}.")
    return labels.answer(
        "compute", "In lowest terms that is {result}.", str(Fraction(part) / whole)
    )


def residue(shape: ShadedShape, answer: Answer) -> int:
    """Of its percentage. Ranges would favour odd shapes, as most figures fill most of the sheet."""
    return int(100 * Fraction(answer)) % 4


TASK = question(
    name="geometry_shaded_fraction",
    scene=ShadedShape,
    program=program,
    sampler=Sampler(lambda rng, setting: sizes.random_shape(rng, setting, STRAIGHT_KINDS)),
    queries={share: {"share": share} for share in ("shaded", "unshaded")},
    answers=sizes.FOUR_GROUPS,
    groups=Groups(residue, ("5/8", "17/24", "3/14", "41/60")),
    answer_type="number",
    annotation_type="point_set",
    marks=sizes.AREA_LABELS,
    example_marks=lambda answer: 4,
    phrasings=PHRASINGS,
    held_out=HELD_OUT,
    rule=f"That rectangle has level and upright sides. {sizes.SQUARE} Give an exact fraction.",
    knobs={"part_count": sizes.PART_COUNTS},
)
