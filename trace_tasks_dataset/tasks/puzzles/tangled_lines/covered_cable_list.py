"""List, in order, the first few cables that a named cable passes over.

Each of them has to be followed from the crossing to its own letter, in a direction that the picture
does not give. The level sets the length of the list.
"""

import json

from trace_tasks_dataset.core.errors import require
from trace_tasks_dataset.core.knobs import by_level, span
from trace_tasks_dataset.core.types import Solution
from trace_tasks_dataset.models.tangle import Passing
from trace_tasks_dataset.models.tangle_prior import SIZES
from trace_tasks_dataset.programs import Groups, Trail, question
from trace_tasks_dataset.scenes.tangled_lines import TangledLines

from ._following import LOWER, RULE, SAMPLER, follow, labels, place, tag, way

PHRASINGS = (
    "Going from its letter, which cables does cable {cable} pass over at its first {count} "
    "overpasses?",
    "List the cables under the first {count} overpasses of cable {cable}.",
    "Follow cable {cable} to its first {count} overpasses. Which cable lies under it at each?",
    "Name the lower cable at each of the first {count} overpasses of cable {cable}.",
    "I am working my way along cable {cable} and labelling whatever it lies across. Which cables "
    "will I find under it at its first {count} overpasses?",
)
HELD_OUT = (
    "Identify the cables beneath the first {count} overpasses of cable {cable}.",
    "A toy train runs along cable {cable}. Report the cable that it bridges at each of its first "
    "{count} overpasses.",
)
OVERPASS = (
    "An overpass of a cable is a crossing at which that cable lies on top, perhaps of itself. Take "
    "them in order from its letter, and give one letter for each, even if a letter repeats."
)


def program(see: Trail, tangle: TangledLines, cable: str, count: int) -> Solution:
    def traced_back(passing: Passing) -> str:
        passed, letter = tangle.beyond(passing.other, False), tangle.labels[passing.other.cable]
        return f"The lower strand{place(passing)} {way(passed)} on its way to {tag(letter)}."

    say = "Keep the first {count} at which it lies on top."
    first = follow(see, tangle, cable).then(
        "filter", say, lambda passings: [one for one in passings if one.on_top][:count]
    )
    require(len(first) >= count, "too few overpasses")
    first.told(lambda: f"In order, it {way(first.items)}.")
    names = [tangle.labels[passing.other.cable] for passing in first.items[:count]]
    see.work("trace", "Follow each lower strand to its letter.", None, first.ids())
    see.tell(map, traced_back, first)
    return first.answer("name", "So the cables are {result}.", json.dumps(names))


TASK = question(
    name="puzzles_cables_passed_over",
    scene=TangledLines,
    program=program,
    sampler=SAMPLER,
    operands={"cable": labels, "count": lambda tangle: span(2, 7)},
    knobs={"count": by_level((2,), (2,), (3,), (4,), (7,))},
    answer_type="list",
    answers={level: span(0, size.cables - 1) for level, size in SIZES.items()},
    groups=Groups(
        lambda tangle, answer: tangle.cable(json.loads(str(answer))[-1]),
        ('["C", "A"]', '["B", "D", "B"]', '["D", "A", "C"]'),
    ),
    annotation_type="point_set",
    marks="each of the first {count} overpasses of cable {cable}",
    example_marks=lambda answer: 2,
    phrasings=PHRASINGS,
    held_out=HELD_OUT,
    rule=f"{RULE} {LOWER} {OVERPASS}",
)
