"""Find the badge that is the sample's mirror image, turned.

All the badges differ, and the sample is the mirror image of one taken at random, so nothing but the
sample singles it out. The sample itself is often among them.
"""

from itertools import pairwise

from trace_tasks_dataset.core.rng import Rng
from trace_tasks_dataset.core.types import Fields, Solution
from trace_tasks_dataset.models.near_copies import Badge, design, mirrored, mismatch, written
from trace_tasks_dataset.models.near_copies_priors import COUNTS, copies, family
from trace_tasks_dataset.programs import Sampler, Setting, Trail, question
from trace_tasks_dataset.scenes.near_copies import NearCopies

from ._comparing import LETTERS, matching, read

PHRASINGS = (
    "Which badge is a mirror image of the sample?",
    "Which is the sample, mirrored?",
    "Reflect the sample. Which lettered badge shows the result?",
    "Give the letter of the badge that the sample would become if it were flipped over.",
    "I inked the sample and pressed it onto paper, which left its mirror image. Which of the "
    "lettered badges does my print look like?",
)
HELD_OUT = (
    "Identify the badge that is a reflection of the sample.",
    "The sample is held up to a mirror. Name the lettered badge that is seen there.",
)
RULE = "The mirror image may also be turned in the page, and every piece of it must agree."


def program(see: Trail, sheet: NearCopies) -> Solution:
    assert sheet.sample
    badges, say = read(see, sheet), "Reflect the sample, which reverses the order of its arms."
    image = see.work(
        "transform", say, mirrored(sheet.sample), ["badge_sample"], unworked=sheet.sample
    )
    see.tell(lambda: f"Its mirror image reads {written(image)}.")
    found = matching(badges, sheet, image)
    return found.answer("name", "The mirror image is {result}.", found.only())


def prior(rng: Rng, setting: Setting) -> NearCopies:
    level, count = setting.level, COUNTS[setting.level]
    designs = family(rng, level, count)
    sample = copies(rng, level, [mirrored(designs[0])], [1])
    return NearCopies(copies(rng, level, designs, [1] * count), *sample)


def traits(sheet: NearCopies, badge: Badge) -> Fields:
    others = [other for other in sheet.badges if other != badge]
    distances = [mismatch(badge, other) for other in others]
    return {
        "top arm": badge[0],
        "arms": " ".join(sorted(badge)),
        "like neighbours": sum(a == b for a, b in pairwise((*badge, badge[0]))),
        "has its mirror image": design(mirrored(badge)) in map(design, others),
        "nearest": min(distances),
        "distance to all": sum(distances),
    }


TASK = question(
    name="icons_mirror_image",
    scene=NearCopies,
    program=program,
    sampler=Sampler(prior, trade_letters=NearCopies.traded),
    answers=LETTERS,
    options_alone=lambda sheet: {name: traits(sheet, one) for name, one in sheet.lettered.items()},
    annotation_type="point_set",
    marks="the lettered badge that is the sample's mirror image",
    phrasings=PHRASINGS,
    held_out=HELD_OUT,
    rule=RULE,
)
