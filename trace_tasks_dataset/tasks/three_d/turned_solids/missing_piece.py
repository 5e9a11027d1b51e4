"""Find the piece that, once turned, fills the gap in a block.

The gap's shape must be read from what is left. Each piece is the gap of some block, turned, and
any of those blocks may be the one that is drawn. From level 2 they differ by a cube, or are
mirrored.
"""

from trace_tasks_dataset.core.knobs import by_level, letters
from trace_tasks_dataset.core.rng import Rng
from trace_tasks_dataset.core.types import Solution
from trace_tasks_dataset.models.polycube import posed
from trace_tasks_dataset.models.polycube_priors import broken_blocks
from trace_tasks_dataset.programs import Sampler, Setting, Trail, at, question
from trace_tasks_dataset.scenes.turned_solids import Solids
from trace_tasks_dataset.scenes.turned_solids.base import solid_id, written

from ._solids import FRAME, IN_SIGHT, MIRRORS_DIFFER, cube_count, drawn, the_same_as

PHRASINGS = (
    "Which piece fills the gap in the block?",
    "Which piece completes the block?",
    "Give the letter of the piece that, suitably turned, makes the block whole again.",
    "A part has been taken out of the block. Which of these pieces is it?",
    "My wooden puzzle is finished but for one piece, and the pieces of several puzzles have got "
    "mixed together on the table. Which of them do I need?",
)
HELD_OUT = (
    "Identify the solid that restores the block to a full cuboid.",
    "A mason must patch this block with a single stone. Name the stone that fits.",
)
RULE = (
    "The whole block is 4 cubes wide, 3 high and 4 deep, and each of its columns is solid down to "
    f"the base and shows a part of its top. {MIRRORS_DIFFER} Every piece {IN_SIGHT}"
)
COUNTS = by_level(4, 4, 6, 6, 8)
BLOCK = 4, 3, 4


def program(see: Trail, lineup: Solids) -> Solution:
    block = solid_id(lineup.caption)
    say = f"Find the cubes that the block lacks, {FRAME}, counting from the least among them."
    gap = see.work("suppose", say, posed(lineup.gap), [block])
    see.tell(lambda: f"The gap in the block{at(block)} has cubes {written(gap)}.")
    fitting = the_same_as(see, lineup, "the gap", gap)
    return fitting.answer("name", "The piece that fits is {result}.", fitting.only())


def prior(rng: Rng, setting: Setting) -> Solids:
    level, cubes = setting.level, setting["cube_count"]
    return drawn(broken_blocks(rng, BLOCK, cubes, COUNTS[level], plain=level == 1))


TASK = question(
    name="three_d_missing_piece",
    scene=Solids,
    program=program,
    sampler=Sampler(prior, trade_letters=Solids.with_letters_traded),
    words=cube_count,
    answers={level: letters(count) for level, count in COUNTS.items()},
    options_alone=Solids.option_traits,
    annotation_type="bbox",
    marks="the cubes of the piece that you choose",
    phrasings=PHRASINGS,
    held_out=HELD_OUT,
    rule=RULE,
    knobs={"cube_count": by_level((5, 6), (7, 8), (8, 9), (10, 11), (11, 12))},
)
