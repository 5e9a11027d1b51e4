"""Count the different designs, where a mirror image is a new design or, by the prompt, is not."""

from trace_tasks_dataset.core.knobs import by_level, span
from trace_tasks_dataset.core.rng import Rng
from trace_tasks_dataset.core.types import Solution
from trace_tasks_dataset.models.near_copies import Badge, design, mirrored, written
from trace_tasks_dataset.models.near_copies_priors import COUNTS, copies, family
from trace_tasks_dataset.programs import Sampler, Setting, Trail, question
from trace_tasks_dataset.scenes.near_copies import NearCopies

from ._comparing import RULE, aligned, grouped, read

PHRASINGS = (
    "How many different designs are there among the badges?",
    "Count the distinct designs.",
    "Sort the badges into groups that match. How many groups are there, counting lone badges too?",
    "If badges that match count as one design, how many designs are there?",
    "I want to keep one badge of each design and give all of the spares away. How many badges will "
    "I be keeping?",
)
HELD_OUT = (
    "State the number of distinct badge designs that are shown.",
    "A catalogue has an entry for each design in the picture. Give its number of entries.",
)
FLIPPING = (
    "Badges match if one can be turned in the page, flipped over, or both, to look exactly like "
    "the other."
)
_DESIGNS = by_level((2, 6), (2, 8), (3, 11), (4, 14), (5, 18))


def _either_hand(spelling: Badge) -> Badge:
    return min(spelling, design(mirrored(spelling)))


def program(see: Trail, sheet: NearCopies, may_flip: bool) -> Solution:
    badges, designs = read(see, sheet), aligned(see, sheet)
    if may_flip:
        either = {label: _either_hand(one) for label, one in designs.items()}
        say = "Take the spelling of its mirror image instead, if that comes earlier."
        changed = {label: one for label, one in either.items() if one != designs[label]}
        designs = see.work("transform", say, either, badges.ids(), unworked=designs)
        see.tell(
            lambda: [f"Flipped, {name} reads {written(one)}." for name, one in changed.items()]
        )
    firsts = {group[0] for group in grouped(see, designs)}
    return badges.where("Keep the first badge of each group.", firsts.__contains__).count()


def prior(rng: Rng, setting: Setting) -> NearCopies:
    """Any number of the designs come in both hands, so flipping may merge many or none."""
    level = setting.level
    kin = family(rng, level, rng.between(*_DESIGNS[level]))
    designs = list({_either_hand(design(one)): one for one in kin}.values())
    paired = rng.between(0, min(len(designs), COUNTS[level] - len(designs)))
    designs += map(mirrored, designs[:paired])
    return NearCopies(copies(rng, level, designs, rng.partition(COUNTS[level], len(designs), 1)))


TASK = question(
    name="icons_design_count",
    scene=NearCopies,
    program=program,
    sampler=Sampler(prior, each_operand=True, passes=1),
    queries={"turning": {"may_flip": False}, "flipping": {"may_flip": True}},
    words=lambda sheet, may_flip: {"matching": FLIPPING if may_flip else RULE},
    answers=by_level(span(2, 5), span(2, 6), span(3, 8), span(4, 10), span(5, 13)),
    annotation_type="point_set",
    marks="one badge of each design, the one whose letter is first in the alphabet",
    phrasings=PHRASINGS,
    held_out=HELD_OUT,
    rule="{matching} Badges that match are of one design.",
)
