"""Count the crossings at which a named cable is the lower strand.

Which strand is on top is tossed for at each crossing, so over and under do not alternate.
"""

from trace_tasks_dataset.core.knobs import by_level, span
from trace_tasks_dataset.core.types import Solution
from trace_tasks_dataset.programs import Trail, question
from trace_tasks_dataset.scenes.tangled_lines import TangledLines

from ._following import LOWER, RULE, SAMPLER, follow, labels

PHRASINGS = (
    "How many times does cable {cable} pass under a cable?",
    "Count the underpasses of cable {cable}.",
    "At how many crossings is cable {cable} the lower strand?",
    "Follow cable {cable} all the way to its number. How often does it go under at a crossing?",
    "I would like to lift cable {cable} out of this heap, but it is pinned wherever it runs under "
    "something. At how many crossings does that happen?",
)
HELD_OUT = (
    "State the number of crossings at which cable {cable} lies beneath.",
    "A beetle walks the whole of cable {cable}. Give the number of times that it must duck under.",
)


def program(see: Trail, tangle: TangledLines, cable: str) -> Solution:
    say = "Keep the crossings at which it goes under."
    return follow(see, tangle, cable).where(say, lambda passing: not passing.on_top).count()


TASK = question(
    name="puzzles_cable_underpasses",
    scene=TangledLines,
    program=program,
    sampler=SAMPLER,
    operands={"cable": labels},
    answers=by_level(span(0, 3), span(1, 6), span(3, 9), span(6, 13), span(13, 22)),
    annotation_type="point_set",
    marks="each crossing at which cable {cable} passes under",
    phrasings=PHRASINGS,
    held_out=HELD_OUT,
    rule=f"{RULE} {LOWER} Where a cable crosses itself, it passes under once.",
)
