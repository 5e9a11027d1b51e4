"""Work out how many turns a named shaft makes, and which way, while the driving shaft turns.

It is at least two links from the driver, and at level 5 at least four. From level 2 some
shafts carry two wheels, so the wheels between matter.
"""

from fractions import Fraction
from math import prod

from trace_tasks_dataset.core.errors import require
from trace_tasks_dataset.core.knobs import by_level, span
from trace_tasks_dataset.core.rng import Rng
from trace_tasks_dataset.core.types import LEVELS, Solution
from trace_tasks_dataset.models.machine_drive import random_train
from trace_tasks_dataset.programs import Sampler, Setting, Trail, by_range, question
from trace_tasks_dataset.scenes.machines import Drive

from ._wheels import RULE, senses

PHRASINGS = (
    "How many turns does {shaft} make?",
    "While A makes the stated turns, how many does shaft {shaft} make?",
    "Use the sizes of the wheels to work out the signed number of turns of {shaft}.",
    "Shaft A is driven as shown. Through how many revolutions does {shaft} go?",
    "I'm checking the gearing on a model I've designed. If I crank A as the note says, how many "
    "turns should I get at shaft {shaft}?",
)
HELD_OUT = (
    "Calculate the revolutions completed by {shaft}.",
    "A motor drives A as indicated. State the resulting rotation of shaft {shaft}, in turns.",
)
SIGNS = (
    "Count clockwise turns as positive and anticlockwise turns as negative, and give an exact "
    "value. A gear is marked with its number of teeth, and a smooth pulley with its diameter. "
)
BELTS, STEPPED = by_level(0, 0.5, 0.5, 0.5, 0.5), by_level(0, 0.6, 0.6, 0.6, 0.6)


def program(see: Trail, drive: Drive, shaft: str) -> Solution:
    route = drive.route(drive.places[shaft])
    require(len(route) > 2, "it is too near the driver")
    pairs = [drive.sizes(place) for place in route[1:]]
    turns = Fraction(drive.turns * prod(a for a, _ in pairs), prod(b for _, b in pairs))
    require(turns.denominator <= 6, "an awkward fraction")
    names = [drive.shafts[place].name for place in route]
    shafts = see.look("Trace the path from A to {shaft}.", names, str, "trace", str).listed()
    sign = 1 if senses(see, drive, route)[route[-1]] else -1
    size = see.work(
        "compute",
        "Work out the turns, with driving size over driven size at each link: {result}.",
        str(turns),
        unworked=str(Fraction(drive.turns * pairs[0][0], pairs[-1][1])),
        how=lambda: " \u00d7 ".join([str(drive.turns), *(f"{a}/{b}" for a, b in pairs)]),
    )
    say = "<With its sign, that is|So the signed number of turns is> {result}."
    return shafts.answer("compute", say, "-" * (sign < 0) + size)


def prior(rng: Rng, setting: Setting) -> Drive:
    level, count = setting.level, setting["shaft_count"]
    return random_train(rng, Drive, count, BELTS[level], STEPPED[level], sized=True)


TASK = question(
    name="physics_shaft_turns",
    scene=Drive,
    program=program,
    sampler=Sampler(prior, passes=2),
    operands={"shaft": lambda drive: drive.places},
    facts=lambda drive, shaft: {"link_count": len(drive.route(drive.places[shaft])) - 1},
    found=("link_count",),
    answers=dict.fromkeys(LEVELS, span(0, 3)),
    groups=by_range((-100, -6, 0, 6.01, 101), ("-7/2", "11", "13/4")),
    answer_type="number",
    annotation_type="point_set",
    marks="each shaft on the way from A to {shaft}, both included",
    phrasings=PHRASINGS,
    held_out=HELD_OUT,
    rule=SIGNS + RULE,
    knobs={
        "shaft_count": by_level((4,), (6,), (6, 7), (7, 8), (8,)),
        "link_count": by_level(span(2, 3), span(2, 5), span(3, 6), span(3, 7), span(4, 7)),
    },
    example_marks=lambda answer: 3,
)
