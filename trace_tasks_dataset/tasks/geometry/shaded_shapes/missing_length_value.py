"""Find a lettered length by adding and subtracting labelled ones.

It takes two labels at level 1, and six at level 5. One may be the radius of a round
corner, which is labelled on its other side.
"""

from dataclasses import replace

from trace_tasks_dataset.core.errors import Rejected
from trace_tasks_dataset.core.knobs import by_level
from trace_tasks_dataset.core.rng import Rng
from trace_tasks_dataset.core.types import Solution
from trace_tasks_dataset.models.plate import overall
from trace_tasks_dataset.models.plate_priors import ALL_KINDS, UNITS, random_labels, random_plate
from trace_tasks_dataset.programs import Sampler, Setting, Trail, by_range, question
from trace_tasks_dataset.scenes.shaded_shapes import ShadedShape

from . import _sizes as sizes

PHRASINGS = (
    "What is the length marked {letter}?",
    "Find {letter}.",
    "Use the labelled dimensions to work out the value of {letter}.",
    "A dimension on this drawing is shown as the letter {letter}. What number should it be?",
    "I have to make this piece, but the plan gives a size as just {letter}, and measuring the "
    "sketch would be unreliable. What must that size be?",
)
HELD_OUT = (
    "Determine the dimension {letter}.",
    "A draughtsman wrote {letter} in place of a measurement. State that measurement.",
)
_MOSTLY_INDIRECT, _LABELLINGS = 0.85, 3


def program(see: Trail, shape: ShadedShape) -> Solution:
    working = shape.working(shape.unknown)
    assert working
    labels = sizes.read_labels(see, shape, [shape.unknown])
    added, taken = ([shape.plate.lengths[name] for name in names] for names in working)
    say = "Work out the main rectangle's size in the direction of {letter}."
    whole = see.work("compute", say, sum(added), working.added, unworked=max(added))
    see.tell(lambda: f"That size is {sizes.equated(added)}.")
    if not taken:
        return labels.answer("name", "The arrow spans all of it, so {letter} is {result}.", whole)
    rest = f"{whole} - {' - '.join(map(str, taken))}"
    say = "Subtract the other stretches in line with {letter}: {result}."
    return labels.answer("compute", say, whole - sum(taken), how=lambda: rest)


def prior(rng: Rng, setting: Setting) -> ShadedShape:
    plate = random_plate(rng, setting.level, setting["part_count"], ALL_KINDS)
    names = [name for chain in plate.chains for name in chain]
    names += [overall(side) for side in range(4) if len(plate.chains[side]) > 1]
    for _ in range(_LABELLINGS):
        shape = ShadedShape(plate, random_labels(rng, plate, _MOSTLY_INDIRECT), rng.choice(UNITS))
        for name in rng.shuffled(name for name in names if name not in shape.labelled):
            if len(shape.labels_for([name])) == setting["label_count"]:
                return replace(shape, unknown=name, letter=rng.choice(sizes.LETTERS))
    raise Rejected("no length takes so many labels")


TASK = question(
    name="geometry_shaded_missing_length",
    scene=ShadedShape,
    program=program,
    sampler=Sampler(prior),
    words=lambda shape: {"letter": shape.letter},
    answers=sizes.FOUR_GROUPS,
    groups=by_range((2, 4, 6, 8, 99), (3, 5, 8, 12)),
    annotation_type="point_set",
    marks="each number on an arrow that is needed to find {letter}",
    example_marks=lambda answer: 3,
    phrasings=PHRASINGS,
    held_out=HELD_OUT,
    rule=f"{sizes.SQUARE} {sizes.ROUND}",
    knobs={
        "part_count": by_level((2,), (3,), (4,), (5,), (6,)),
        "label_count": by_level((2,), (3,), (4,), (5,), (6,)),
    },
)
