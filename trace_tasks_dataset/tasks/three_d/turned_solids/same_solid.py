"""Find the solid that is the reference, turned in space.

At level 1 the options are unrelated, and the turn is a quarter about the upright. From level 2 they
share all but one cube, each comes with its mirror image, and each stands in any of 24 ways. The
reference is drawn last, from any one of them.
"""

from trace_tasks_dataset.core.knobs import by_level, letters
from trace_tasks_dataset.core.rng import Rng
from trace_tasks_dataset.core.types import Solution
from trace_tasks_dataset.models.polycube_priors import look_alikes
from trace_tasks_dataset.programs import Sampler, Setting, Trail, question
from trace_tasks_dataset.scenes.turned_solids import Solids

from ._solids import IN_SIGHT, MIRRORS_DIFFER, cube_count, drawn, read_solids, the_same_as

PHRASINGS = (
    "Which solid is the same as the reference, turned in space?",
    "Which solid matches the reference?",
    "Give the letter of the solid that can be rotated to coincide with the reference.",
    "One of these drawings shows the reference solid from another direction. Which one?",
    "I built the reference solid from linking cubes and dropped it into a box of look-alikes, "
    "where it may have landed any way round. Which of them is mine?",
)
HELD_OUT = (
    "Identify the figure that is a rotation of the reference.",
    "A fitter needs an exact replacement for the reference part. Name the part that will serve.",
)
COUNTS = by_level(4, 4, 6, 6, 8)


def program(see: Trail, lineup: Solids) -> Solution:
    read_solids(see, {lineup.caption: lineup.reference}, "the reference")
    same = the_same_as(see, lineup, "the reference", lineup.reference)
    return same.answer("name", "The same solid is {result}.", same.only())


def prior(rng: Rng, setting: Setting) -> Solids:
    level = setting.level
    return drawn(look_alikes(rng, setting["cube_count"], COUNTS[level], plain=level == 1))


TASK = question(
    name="three_d_same_solid",
    scene=Solids,
    program=program,
    sampler=Sampler(prior, trade_letters=Solids.with_letters_traded),
    words=cube_count,
    answers={level: letters(count) for level, count in COUNTS.items()},
    options_alone=Solids.option_traits,
    annotation_type="bbox",
    marks="the cubes of the solid that you choose",
    phrasings=PHRASINGS,
    held_out=HELD_OUT,
    rule=f"{MIRRORS_DIFFER} Every solid {IN_SIGHT}",
    knobs={"cube_count": by_level((5, 6), (7, 8), (9,), (10, 11), (12, 13))},
)
