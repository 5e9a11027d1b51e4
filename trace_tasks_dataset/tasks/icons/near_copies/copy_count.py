"""Count the badges that are the sample, turned.

The others are its mirror image or small rearrangements. They come in copies too, so the commonest
design need not be the sample's.
"""

from trace_tasks_dataset.core.knobs import by_level, span
from trace_tasks_dataset.core.rng import Rng
from trace_tasks_dataset.core.types import Solution
from trace_tasks_dataset.models.near_copies_priors import COUNTS, copies, family
from trace_tasks_dataset.programs import Sampler, Setting, Trail, question
from trace_tasks_dataset.scenes.near_copies import NearCopies

from ._comparing import RULE, matching, read

PHRASINGS = (
    "How many of the lettered badges match the sample?",
    "Count the sample's matches.",
    "Compare each lettered badge with the sample. How many are copies of it?",
    "How many lettered badges have the sample's design?",
    "These were all meant to be made from the sample, but the workshop was careless. How many "
    "of the lettered badges really do match it?",
)
HELD_OUT = (
    "State the number of lettered badges that reproduce the sample.",
    "An inspector passes each lettered badge that matches the sample. Give the number passed.",
)
_DESIGNS = by_level((2, 3), (3, 4), (3, 5), (4, 6), (4, 7))


def program(see: Trail, sheet: NearCopies) -> Solution:
    assert sheet.sample
    badges = read(see, sheet)
    see.work("look", "Take the sample as the model.", None, ["badge_sample"])
    return matching(badges, sheet, sheet.sample).count()


def prior(rng: Rng, setting: Setting) -> NearCopies:
    level = setting.level
    designs = family(rng, level, rng.between(*_DESIGNS[level]) + 1)
    counts = rng.partition(COUNTS[level], len(designs))
    return NearCopies(copies(rng, level, designs, counts), *copies(rng, level, designs[:1], [1]))


TASK = question(
    name="icons_copy_count",
    scene=NearCopies,
    program=program,
    sampler=Sampler(prior),
    answers=by_level(span(0, 3), span(0, 4), span(0, 5), span(0, 6), span(0, 8)),
    annotation_type="point_set",
    marks="each lettered badge that matches the sample",
    phrasings=PHRASINGS,
    held_out=HELD_OUT,
    rule=RULE,
)
