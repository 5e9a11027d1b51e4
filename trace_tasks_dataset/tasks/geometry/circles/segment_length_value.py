"""Find a length through a chain of crossing chords, secants and tangents.

Each chord's length fixes the next one's, by the equal products of the parts of two lines through a
point. The answer is whole, and is never a number that is shown.
"""

from trace_tasks_dataset.core.knobs import by_level, span
from trace_tasks_dataset.core.rng import Rng
from trace_tasks_dataset.core.types import LEVELS, Solution
from trace_tasks_dataset.models.circles_chord_priors import chained
from trace_tasks_dataset.programs import Sampler, Setting, Trail, by_range, question
from trace_tasks_dataset.scenes.circles import Circle

from .._working import NEEDED, find_side, long_enough, to_side, unlabelled_sides
from ._rules import LENGTHS

PHRASINGS = (
    "Find the length {side}.",
    "How long is the straight segment {side}?",
    "What is the straight distance {side} in the figure?",
    "Use the lengths on the lines through this circle to work out the segment {side}.",
    "Our teacher says that this one can be done by hand, with the facts about chords and tangents. "
    "Could you work out how long the segment {side} is?",
)
HELD_OUT = (
    "Deduce the straight length {side}.",
    "Rods are laid across a hoop as shown. Recover the length of the piece {side}.",
)


def program(see: Trail, figure: Circle, side: str) -> Solution:
    return find_side(see, figure, side)


def prior(rng: Rng, setting: Setting) -> Circle:
    return chained(rng, setting["part_count"], Circle)


TASK = question(
    name="geometry_chord_segment",
    scene=Circle,
    program=program,
    sampler=Sampler(prior, spread=1),
    operands={"side": unlabelled_sides},
    legal=long_enough(to_side),
    answers=dict.fromkeys(LEVELS, span(0, 5)),
    groups=by_range((2, 9, 13, 17, 22, 29, 100), (7, 13, 18, 26)),
    annotation_type="point_set",
    marks=NEEDED,
    example_marks=lambda answer: 4,
    phrasings=PHRASINGS,
    held_out=HELD_OUT,
    rule=LENGTHS,
    knobs={
        "part_count": by_level((1,), (2,), (2,), (3,), (3,)),
        "least_steps": by_level((2,), (3, 4), (5,), (6,), (7,)),
    },
)
