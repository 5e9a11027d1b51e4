"""Find the length of the shaded shape's whole boundary exactly, as a + bπ.

At least one edge is curved. Sloping edges are unlabelled, and have whole lengths by Pythagoras.
"""

from trace_tasks_dataset.core.rng import Rng
from trace_tasks_dataset.core.types import Solution
from trace_tasks_dataset.models.plate_parts import SIDE, Exact, Part
from trace_tasks_dataset.models.plate_priors import ALL_KINDS
from trace_tasks_dataset.programs import Sampler, Setting, Things, Trail, question
from trace_tasks_dataset.scenes.shaded_shapes import ShadedShape

from . import _sizes as sizes

PHRASINGS = (
    "What is the exact perimeter of the shaded region?",
    "Find the shaded perimeter.",
    "Work out the total length of the boundary of the shaded figure in terms of π.",
    "A strip of trim is to be fixed to every edge of the shaded shape. How long is it in total?",
    "A laser has to cut this shaded piece out of a big sheet, and I pay by the distance that it "
    "cuts. Using the dimensions on the drawing, what is the total length of its edges?",
)
HELD_OUT = (
    "Determine the boundary length of the shaded figure.",
    "A fence runs round every edge of the shaded plot. State its length precisely.",
)
RULE = (
    "Count the rim of any hole, but no dashed line. A triangle on a dashed base is isosceles. "
    f"{sizes.SQUARE} {sizes.ROUND} {sizes.AS_A_AND_B}"
)


def exchange(shape: ShadedShape, part: Part) -> list[str]:
    said = [sizes.sized(shape, part)]
    if part.form.shape == "triangle":
        run = part.width // 2 if part.form.place == SIDE else part.width
        squares = f"{run} * {run} + {part.depth} * {part.depth} = {part.slant**2}"
        said.append(f"Since {squares}, a sloping edge is {part.slant} long.")
    lost = f" in place of {part.lost_edge()}" * bool(part.lost_edge())
    return [*said, f"It brings an edge of {part.own_edge()}{lost}."]


def program(see: Trail, shape: ShadedShape) -> Solution:
    sizes.require_a_curve(shape)
    plate, parts = shape.plate, shape.plate.parts
    sizes.size_the_rectangle(see, shape)
    sides = [plate.width, plate.height] * 2
    see.tell(lambda: f"Its perimeter is {sizes.equated(sides)}.")
    changes = tuple(part.own_edge().plus(Exact(part.lost_edge()), -1) for part in parts)
    say = "Work out how each part changes the boundary."
    changes = see.work("compute", say, changes, [part.id for part in parts], unworked=())
    see.tell(lambda: [sentence for part in parts for sentence in exchange(shape, part)])
    curves = Things(see, [part.id for part in parts if part.is_round], str)
    return sizes.as_a_and_b(see, curves, [Exact(sum(sides)), *changes])


def prior(rng: Rng, setting: Setting) -> ShadedShape:
    return sizes.random_shape(rng, setting, ALL_KINDS, whole_slants=True)


TASK = question(
    name="geometry_shaded_boundary",
    scene=ShadedShape,
    program=program,
    sampler=Sampler(prior),
    answers=sizes.FOUR_GROUPS,
    groups=sizes.PAIRS._replace(examples=("[44, 3]", "[58, 4.5]", "[36, 7]", "[72, 1.5]")),
    answer_type="list",
    annotation_type="point_set",
    marks="each curved edge (halfway along an arc, or at the centre of a whole circle)",
    example_marks=lambda answer: 2,
    phrasings=PHRASINGS,
    held_out=HELD_OUT,
    rule=RULE,
    knobs={"part_count": sizes.PART_COUNTS},
)
