"""Count the places where two named cables cross each other.

Both must be followed from end to end. They may never meet, and either may cross itself.
"""

from trace_tasks_dataset.core.errors import require
from trace_tasks_dataset.core.knobs import by_level, span
from trace_tasks_dataset.core.types import Solution
from trace_tasks_dataset.programs import Trail, question
from trace_tasks_dataset.scenes.tangled_lines import TangledLines

from ._following import RULE, SAMPLER, follow, labels

PHRASINGS = (
    "How many times do cable {cable} and cable {other} cross each other?",
    "Count the crossings of cable {cable} with cable {other}.",
    "At how many places does cable {cable} cross cable {other}?",
    "Trace cable {cable}, and then cable {other}. How many crossings do the two share?",
    "I want to pull cable {cable} away from cable {other}, and I am wondering how badly the two "
    "are tangled. In how many places does one of them cross the other?",
)
HELD_OUT = (
    "State the number of intersections of cable {cable} with cable {other}.",
    "A clip goes wherever cable {cable} crosses cable {other}. Give the number of clips needed.",
)


def program(see: Trail, tangle: TangledLines, cable: str, other: str) -> Solution:
    require(cable != other, "one cable is named twice")
    passings = follow(see, tangle, cable)
    follow(see, tangle, other, "other")
    say = "Keep the crossings that lie on both cables."
    return passings.where(say, lambda one: one.other.cable == tangle.cable(other)).count()


TASK = question(
    name="puzzles_cable_crossings",
    scene=TangledLines,
    program=program,
    sampler=SAMPLER,
    operands={"cable": labels, "other": labels},
    answers=by_level(span(0, 3), span(0, 4), span(0, 5), span(0, 6), span(1, 8)),
    annotation_type="point_set",
    marks="each crossing of cable {cable} with cable {other}",
    phrasings=PHRASINGS,
    held_out=HELD_OUT,
    rule=f"{RULE} It does not matter which of the two lies on top.",
)
