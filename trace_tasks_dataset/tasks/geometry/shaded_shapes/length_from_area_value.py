"""Find a lettered size of one part from the shaded area, which is printed under the figure.

Every edge is straight. The size lies along no side of the main rectangle, so that only the area
fixes it.
"""

from trace_tasks_dataset.core.errors import require
from trace_tasks_dataset.core.knobs import by_level, span
from trace_tasks_dataset.core.rng import Rng
from trace_tasks_dataset.core.types import Solution
from trace_tasks_dataset.models.plate_priors import STRAIGHT_KINDS
from trace_tasks_dataset.programs import Sampler, Setting, Trail, at, question
from trace_tasks_dataset.scenes.shaded_shapes import ShadedShape

from . import _sizes as sizes

PHRASINGS = (
    "The shaded area is given. What is the length marked {letter}?",
    "Solve for {letter}.",
    "Use the stated area of the shaded figure to work out {letter}.",
    "What value of {letter} gives the shaded region the area that is printed with it?",
    "This piece has to have the area that is written on the drawing, and every size is settled "
    "apart from {letter}. What should I make that size?",
)
HELD_OUT = (
    "Deduce the dimension {letter} from the quoted area.",
    "A surveyor recorded the area of this plot but omitted {letter}. State that measurement.",
)


def program(see: Trail, shape: ShadedShape) -> Solution:
    labels = sizes.read_labels(see, shape, shape.sizes)
    (sought,) = (part for part in shape.plate.parts if shape.unknown in part.sizes)
    others = [part for part in shape.plate.parts if part is not sought]
    known = [area.plain for area in sizes.signed_areas(see, shape, others)]
    given, rest = shape.area.plain, sum(known)
    say = "Compare with the stated area."
    share = see.work("compare", say, abs(given - rest), ["area_note"])
    difference = sizes.equated([max(given, rest), -min(given, rest)])
    see.tell(
        lambda: (
            f"Without the lettered part the area is {sizes.equated(known)}. The note"
            f"{at('area_note')} gives {given:g}, so that part has an area of {difference}."
        )
    )
    see.tell(sizes.sized, shape, sought)
    other = sought.width if shape.unknown == sought.depth_name else sought.depth
    twice = 2 if sought.form.shape == "triangle" else 1
    how = f"{'2 * ' * (twice - 1)}{share:g} / {other}"
    size = int(twice * share / other)
    return labels.answer("compute", "So {letter} is {result}.", size, how=lambda: how)


def prior(rng: Rng, setting: Setting) -> ShadedShape:
    shape = sizes.random_shape(rng, setting, STRAIGHT_KINDS)
    inner = [name for part in shape.plate.parts for name in part.inner_sizes]
    require(inner, "every size lies along a side")
    unknown, letter = rng.choice(inner), rng.choice(sizes.LETTERS)
    labels = tuple(name for name in shape.labelled if name != unknown)
    return ShadedShape(shape.plate, labels, shape.unit, unknown, letter, tells_area=True)


TASK = question(
    name="geometry_shaded_length_from_area",
    scene=ShadedShape,
    program=program,
    sampler=Sampler(prior),
    words=lambda shape: {"letter": shape.letter},
    answers=by_level(span(2, 6), span(2, 6), span(2, 7), span(2, 7), span(2, 7)),
    annotation_type="point_set",
    marks="each number on an arrow that is needed to find {letter}, even one that cancels out",
    example_marks=lambda answer: 3,
    phrasings=PHRASINGS,
    held_out=HELD_OUT,
    rule=sizes.SQUARE,
    knobs={"part_count": by_level((1,), (2, 3), (3, 4), (4, 5), (6,))},
)
