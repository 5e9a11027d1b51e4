"""Count the outlines that enclose one of two named dots, but not both."""

from trace_tasks_dataset.core.errors import require
from trace_tasks_dataset.core.knobs import by_level, span
from trace_tasks_dataset.core.rng import Rng
from trace_tasks_dataset.core.types import Solution
from trace_tasks_dataset.core.words import listing
from trace_tasks_dataset.models.outline_prior import with_dots
from trace_tasks_dataset.programs import Sampler, Setting, Trail, at, question
from trace_tasks_dataset.scenes.outlines import Outlines

from ._sheets import WHOLE, called, labels, overlapping

PHRASINGS = (
    "How many outlines separate dot {dot} from dot {other}?",
    "Count the outlines separating dot {dot} from dot {other}.",
    "Look at dot {dot} and dot {other}. How many of the outlines separate them?",
    "Work out which outlines surround dot {dot}, and which surround dot {other}. How many separate "
    "the two?",
    "Think of each outline as a fence. One sheep stands at dot {dot} and a friend of hers at dot "
    "{other}. Can you tell me how many of the fences separate them?",
)
HELD_OUT = (
    "State the number of closed curves that separate dot {dot} from dot {other}.",
    "Towns lie at dot {dot} and dot {other}, and each outline is a border. Give the number of "
    "borders that separate the towns.",
)
RULE = (
    f"{WHOLE} The dots are the lettered discs. An outline separates two dots if exactly one of "
    "them is inside it."
)


def program(see: Trail, sheet: Outlines, dot: str, other: str) -> Solution:
    def surroundings(label: str) -> str:
        outlines = listing(map(called, sheet.round_discs[label]), "no outline")
        return f"Dot {label}{at(sheet.disc(label).id)} is inside {outlines}."

    require(dot != other, "one dot is named twice")
    first, second = sheet.round_discs[dot], sheet.round_discs[other]
    say = "Find the outlines round dot {dot} and those round dot {other}."
    around = see.look(say, dict.fromkeys(first + second), lambda one: one.id, "trace", called)
    see.tell(map, surroundings, (dot, other))
    say = "Keep those that hold just one of the two."
    return around.where(say, lambda one: (one in first) != (one in second), "compare").count()


def dotted_prior(rng: Rng, setting: Setting) -> Outlines:
    return with_dots(rng, overlapping(rng, setting), setting["dot_count"])


TASK = question(
    name="puzzles_outlines_separating_dots",
    scene=Outlines,
    program=program,
    sampler=Sampler(
        dotted_prior, lambda rng, sheet: with_dots(rng, sheet, len(sheet.discs)), turns=4, passes=1
    ),
    operands={"dot": labels, "other": labels},
    knobs={"dot_count": by_level((4,), (6,), (7,), (8,), (8,))},
    answers=by_level(span(1, 4), span(1, 5), span(2, 6), span(2, 7), span(3, 8)),
    annotation_type="bbox_set",
    marks="each outline that separates dot {dot} from dot {other}",
    phrasings=PHRASINGS,
    held_out=HELD_OUT,
    rule=RULE,
)
