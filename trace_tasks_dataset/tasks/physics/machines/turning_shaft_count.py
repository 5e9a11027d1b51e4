"""Count the shafts of a drive that turn a named way.

Shafts are joined by gears and by open and crossed belts. At levels 4 and 5 some are joined
to a small wheel in front of a large one of its own kind.
"""

from trace_tasks_dataset.core.knobs import by_level, span
from trace_tasks_dataset.core.rng import Rng
from trace_tasks_dataset.core.types import Solution
from trace_tasks_dataset.models.machine_drive import random_train
from trace_tasks_dataset.programs import Sampler, Setting, Trail, question
from trace_tasks_dataset.scenes.machines import Drive

from ._wheels import RULE, SENSES, senses

PHRASINGS = (
    "How many shafts turn {way}?",
    "A turns as the arrow shows. Count the shafts that rotate {way}.",
    "When A is driven in the direction of its arrow, how many of the shafts go {way}?",
    "Trace the motion from A through the mechanism. How many shafts spin {way}?",
    "I've built this contraption from a construction kit. If I crank A the way the arrow points, "
    "how many of the shafts will I see going {way}?",
)
HELD_OUT = (
    "State the number of shafts revolving {way}.",
    "A motor drives A as indicated. Tally the shafts whose rotation is {way}.",
)
BELTS, STEPPED = by_level(0.2, 0.55, 0.5, 0.45, 0.45), by_level(0, 0, 0, 0.35, 0.45)


def program(see: Trail, drive: Drive, way: str) -> Solution:
    shafts = see.look("Find the shafts.", sorted(drive.places), str, name=str)
    clockwise = senses(see, drive, range(len(drive.shafts)))
    say = "Keep those that turn {way}."
    return shafts.where(say, lambda name: SENSES[clockwise[drive.places[name]]] == way).count()


def prior(rng: Rng, setting: Setting) -> Drive:
    level, count = setting.level, setting["shaft_count"]
    return random_train(rng, Drive, count, BELTS[level], STEPPED[level], sized=False)


TASK = question(
    name="physics_turning_shafts",
    scene=Drive,
    program=program,
    sampler=Sampler(prior, spread=1),
    operands={"way": lambda drive: list(SENSES.values())},
    answers=by_level(span(1, 4), span(2, 6), span(2, 7), span(4, 8), span(4, 9)),
    annotation_type="point_set",
    marks="each shaft that turns {way}",
    phrasings=PHRASINGS,
    held_out=HELD_OUT,
    rule=f"Each letter is one shaft, and A is included. {RULE}",
    knobs={"shaft_count": by_level((5, 6), (8, 9), (9, 10), (11, 12), (12, 13))},
)
