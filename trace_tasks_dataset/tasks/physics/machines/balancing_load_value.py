"""Find the load that balances a beam on its pivot.

From level 3 the beam has a weight of its own and is pivoted off its middle. At levels 4 and 5 some
forces pull up.
"""

from trace_tasks_dataset.core.errors import require
from trace_tasks_dataset.core.knobs import by_level, span
from trace_tasks_dataset.core.rng import Rng
from trace_tasks_dataset.core.types import LEVELS, Solution
from trace_tasks_dataset.models.machine_beam import with_unknown
from trace_tasks_dataset.models.machine_units import FORCES, GRAMS, KILOGRAMS, NEWTONS, POUNDS
from trace_tasks_dataset.programs import Sampler, Setting, Trail, at, question
from trace_tasks_dataset.scenes.machines import Beam

from ._loads import by_amount, words
from ._moments import LENGTHS, LIFTS, MARKS, RULE, net_moment, random_beam

PHRASINGS = (
    "The beam balances. Find X, in {unit}.",
    "How many {unit} must load X be for the beam to stay level on its pivot?",
    "Use moments about the pivot to work out the load X that balances the beam, in {unit}.",
    "This lever is in equilibrium. How heavy is X, in {unit}?",
    "We set this up in class and the beam sits perfectly level, but the label has come off load X. "
    "How many {unit} does it have to be?",
)
HELD_OUT = (
    "Determine, in {unit}, the value of X that gives equilibrium.",
    "A student adjusts X until the beam rests level. State its value in {unit}.",
)
UNITS = (*NEWTONS, *GRAMS[1:], KILOGRAMS, KILOGRAMS, POUNDS)


def program(see: Trail, beam: Beam) -> Solution:
    (pivot,), place = beam.supports, [load.amount for load in beam.loads].index(0)
    arm = beam.loads[place].step - pivot
    require(beam.moment(pivot) % arm == 0 and beam.moment(pivot) * arm < 0, "X is not whole")
    given = sum(load.amount for load in beam.known)
    require(given - beam.moment(pivot) // arm > 0, "the beam lifts off its pivot")
    loads, moment = net_moment(see, beam, pivot, -arm // abs(arm), "the pivot")
    steps = see.work("measure", "Measure the arm of X.", abs(arm), [f"load_{place}"], unworked=1)
    side = "left" if arm < 0 else "right"
    see.tell(lambda: f"X{at(f'load_{place}')} is {steps} step(s) to the {side}.")
    see.tell(lambda: "For the beam to balance, X times its arm must equal that net moment.")
    say = "<In {unit}, X is therefore|So X, in {unit}, must be> {result}."
    return loads.answer("compute", say, moment // steps, how=lambda: f"{moment} / {steps}")


def prior(rng: Rng, setting: Setting) -> Beam:
    pivot = setting["beam_length"] // 2 + rng.between(-2, 2) * (setting.level > 1)
    unit = rng.choice(FORCES if LIFTS[setting.level] else UNITS)
    return with_unknown(rng, random_beam(rng, setting, (pivot,), unit))


TASK = question(
    name="physics_balancing_load",
    scene=Beam,
    program=program,
    sampler=Sampler(prior, with_unknown, turns=4, rivals=2, passes=2),
    answers=dict.fromkeys(LEVELS, span(0, 4)),
    groups=by_amount((1, 4, 7, 10, 14, 21)),
    annotation_type="point_set",
    marks=MARKS,
    phrasings=PHRASINGS,
    held_out=HELD_OUT,
    rule=RULE,
    words=words,
    knobs={"beam_length": LENGTHS, "load_count": by_level((2,), (4, 5), (5,), (6,), (7, 8))},
    example_marks=lambda answer: 3,
)
