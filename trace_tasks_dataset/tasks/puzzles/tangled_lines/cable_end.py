"""Follow a cable from its letter through the tangle, and give the number at which it ends.

Letters and numbers are paired at random, so where a cable starts says nothing of where it ends.
The cable that is asked about passes at least `least_crossings` crossings.
"""

from trace_tasks_dataset.core.knobs import by_level, span
from trace_tasks_dataset.core.types import Solution
from trace_tasks_dataset.models.tangle_prior import SIZES
from trace_tasks_dataset.programs import Things, Trail, question
from trace_tasks_dataset.scenes.tangled_lines import TangledLines

from ._following import RULE, SAMPLER, follow, labels, tag

PHRASINGS = (
    "At which number does cable {cable} end?",
    "Where does cable {cable} end?",
    "Follow cable {cable} through the tangle. Which number do you reach?",
    "Which numbered tag is joined to the tag of cable {cable}?",
    "These leads have got into a muddle, and I need to unplug cable {cable}. Can you trace it and "
    "tell me the number on its far tag?",
)
HELD_OUT = (
    "State the number at which cable {cable} terminates.",
    "An ant walks the whole length of cable {cable}, setting out from its letter. Give the number "
    "that it arrives at.",
)


def program(see: Trail, tangle: TangledLines, cable: str) -> Solution:
    follow(see, tangle, cable)
    end = tangle.end_of(tangle.cable(cable))
    see.tell(lambda: f"Then it runs into {tag(end)}.")
    return Things(see, [f"tag_{end}"], str).answer("name", "So it ends at {result}.", end)


TASK = question(
    name="puzzles_cable_end",
    scene=TangledLines,
    program=program,
    sampler=SAMPLER,
    operands={"cable": labels},
    legal=lambda tangle, knobs, cable: (
        len(tangle.passings[tangle.cable(cable)]) >= knobs["least_crossings"]
    ),
    knobs={"least_crossings": by_level((1,), (4,), (9,), (15,), (32,))},
    answers={level: span(1, size.cables) for level, size in SIZES.items()},
    annotation_type="point_set",
    marks="the numbered tag at which cable {cable} ends",
    example_marks=lambda answer: 1,
    phrasings=PHRASINGS,
    held_out=HELD_OUT,
    rule=RULE,
)
