"""Find the one badge that matches no other.

At level 1 the others are of one or two designs. At level 5 they are eight or nine, mostly in pairs.
"""

from trace_tasks_dataset.core.knobs import by_level
from trace_tasks_dataset.core.rng import Rng
from trace_tasks_dataset.core.types import Solution
from trace_tasks_dataset.models.near_copies_priors import COUNTS, copies, family
from trace_tasks_dataset.programs import Sampler, Setting, Trail, question
from trace_tasks_dataset.scenes.near_copies import NearCopies

from ._comparing import LETTERS, RULE, in_groups_of

PHRASINGS = (
    "Which badge matches no other?",
    "Which badge is unmatched?",
    "Every badge but one has a match in the picture. Give the letter of that one.",
    "Which badge has a design that appears just once?",
    "I am sorting these badges into piles that match, and one badge will be on its own when I "
    "have finished. Which badge is it?",
)
HELD_OUT = (
    "Identify the badge that has no duplicate.",
    "A collector swaps away every design that is held twice or oftener. Name the unmatched badge.",
)
_REPEATED_DESIGNS = by_level((1, 2), (2, 3), (4, 5), (6, 7), (8, 9))


def program(see: Trail, sheet: NearCopies) -> Solution:
    alone = in_groups_of(see, sheet, 1, "Keep the badge that is alone in its group.")
    return alone.answer("name", "The unmatched badge is {result}.", alone.only())


def prior(rng: Rng, setting: Setting) -> NearCopies:
    level = setting.level
    counts = [1, *rng.partition(COUNTS[level] - 1, rng.choice(_REPEATED_DESIGNS[level]), least=2)]
    return NearCopies(copies(rng, level, family(rng, level, len(counts)), counts))


TASK = question(
    name="icons_unmatched_badge",
    scene=NearCopies,
    program=program,
    sampler=Sampler(prior, trade_letters=NearCopies.traded),
    answers=LETTERS,
    annotation_type="point_set",
    marks="the badge that matches no other",
    phrasings=PHRASINGS,
    held_out=HELD_OUT,
    rule=RULE,
)
