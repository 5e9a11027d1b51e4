"""Read the row of geared dials on a supply meter.

From level 2 neighbouring dials turn opposite ways. From level 4 some pointers are so near to a
digit that the next dial must settle it, and at level 5 only the even digits are printed.
"""

from trace_tasks_dataset.core.knobs import by_level, span
from trace_tasks_dataset.core.rng import Rng
from trace_tasks_dataset.core.types import LEVELS, Solution
from trace_tasks_dataset.models.instrument_priors import SUPPLIES, random_count
from trace_tasks_dataset.programs import Groups, Sampler, Setting, Trail, at, question
from trace_tasks_dataset.scenes.instruments import Register

PHRASINGS = (
    "What is the reading of this meter, in {unit}?",
    "Read the meter in {unit}.",
    "How many {unit} do the dials show?",
    "Take one digit from each dial. What total do they make, in {unit}?",
    "My supplier has asked me to send in a meter reading, and these little dials defeat me. What "
    "number of {unit} should I send?",
)
HELD_OUT = (
    "State the total registered by the dials, in {unit}.",
    "A meter reader calls at the house. Which reading in {unit} does she note?",
)
RULE = (
    "Each dial gives the digit that its pointer has reached or passed. The rightmost pointer is on "
    "a digit. Any pointer to its left that seems to be on a digit has reached it only if the "
    "dial to its right has just reached or passed 0; if not, take the digit before."
)
DIALS, CLOSE_CALLS = by_level(3, 4, 5, 5, 5), by_level(0, 0, 0, 1, 2)


def standing(meter: Register, dial: int) -> str:
    digit, rest = divmod(meter.position(dial), 1)
    place = f"between {digit} and {(digit + 1) % 10}" if rest else f"on {digit}"
    if rest and not 1 <= 10 * rest < 9:
        near, has = (digit, "has") if 2 * rest < 1 else ((digit + 1) % 10, "has not")
        place = f"close to {near}, and the next dial {has} passed zero"
    pointer = f"the pointer{at(f'pointer_{dial}')} is {place}"
    return f"On the {meter.place_value(dial)} dial {pointer}, so its digit is {digit}."


def program(see: Trail, meter: Register) -> Solution:
    dials = see.look("Look at each dial.", range(len(meter.clockwise)), "pointer_{}".format)
    true = [meter.position(dial) for dial in dials]
    hasty = [
        place if way else -place % 10 for place, way in zip(true, meter.clockwise, strict=True)
    ]
    places = see.work("transform", "See which way each is numbered.", tuple(true), unworked=hasty)
    ways = ("clockwise" if way else "anticlockwise" for way in meter.clockwise)
    see.tell(lambda: f"From the left they run {', '.join(ways)}.")
    say, nearest = "Take the digit that each pointer has reached.", [round(p) % 10 for p in places]
    digits = see.work("measure", say, [int(p) for p in places], dials.ids(), unworked=nearest)
    see.tell(lambda: [standing(meter, dial) for dial in dials])
    total = sum(digit * meter.place_value(dial) for dial, digit in enumerate(digits))
    return dials.answer("compute", "In {unit}, the meter reads {result}.", total)


def prior(rng: Rng, setting: Setting) -> Register:
    level, first = setting.level, rng.below(2)
    ways = tuple(level == 1 or dial % 2 == first for dial in range(DIALS[level]))
    count = random_count(rng, DIALS[level], CLOSE_CALLS[level])
    return Register(*rng.choice(SUPPLIES), count, ways, 2 if level == 5 else 1)


TASK = question(
    name="physics_dial_row",
    scene=Register,
    program=program,
    sampler=Sampler(prior),
    words=lambda meter: {"unit": meter.unit},
    answers=dict.fromkeys(LEVELS, span(0, 4)),
    groups=Groups(lambda meter, answer: int(meter.position(1)) // 2, (472, 3058, 6914, 28365)),
    annotation_type="point_set",
    marks="the tip of each dial's pointer",
    example_marks=lambda answer: len(str(answer)),
    phrasings=PHRASINGS,
    held_out=HELD_OUT,
    rule=RULE,
)
