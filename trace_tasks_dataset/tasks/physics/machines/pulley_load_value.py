"""Find a lettered load that hangs at rest on ropes and pulleys, from the loads that are given.

From level 2 there are two ropes that share a load. At levels 4 and 5 the pulleys have a weight, and
level 5 has three ropes.
"""

from trace_tasks_dataset.core.errors import require
from trace_tasks_dataset.core.knobs import by_level, span
from trace_tasks_dataset.core.rng import Rng
from trace_tasks_dataset.core.types import LEVELS, Solution
from trace_tasks_dataset.models.machine_hoist import random_rigging
from trace_tasks_dataset.models.machine_units import FORCES, KILOGRAMS, POUNDS
from trace_tasks_dataset.programs import Sampler, Setting, Trail, question
from trace_tasks_dataset.scenes.machines import Hoist

from ._loads import by_amount, words
from ._ropes import holding, ropes_of, tensions

PHRASINGS = (
    "How heavy is {load}, in {unit}?",
    "Everything hangs at rest. Find load {load}, in {unit}.",
    "How many {unit} must {load} be to keep this pulley system still?",
    "Use the tension in the ropes to work out the size of load {load}, in {unit}.",
    "I've rigged these pulleys in the workshop, and nothing moves when I let go. I forgot to weigh "
    "the block marked {load}. How many {unit} is it?",
)
HELD_OUT = (
    "Determine {load} in {unit}.",
    "A rigger finds this arrangement in equilibrium. State, in {unit}, how heavy block {load} is.",
)
RULE = (
    "There is no friction, and the loads are kept from tilting. A rope that ends in a dot is "
    "tied there. Ropes are weightless, and so are pulleys unless their weight is given."
)
ROPES, LOADS = by_level(1, 2, 2, 2, 3), by_level(3, 5, 5, 6, 6)


def program(see: Trail, hoist: Hoist, load: str) -> Solution:
    place, scale = hoist.loads.index(load), hoist.unit.scale
    amount = hoist.weight(place, hoist.tensions)
    require(amount not in hoist.loads, "it is as heavy as a given load")
    say = "Work out the pull of each strand from the given loads, since one rope has one tension."
    crude = {rope: (n, int(hoist.loads[n])) for rope, (n, _) in hoist.tensions.items()}
    pulls = see.work("compute", say, hoist.tensions, unworked=crude)
    see.tell(tensions, hoist, place)
    owners = [fixing.load for fixing in hoist.fixings for _ in range(fixing.strands)]
    held = [strand for strand, owner in enumerate(owners) if owner == place]
    strands = see.look("Find the strands that hold {load}.", held, "strand_{}".format, "trace")
    say = "<So {load}, in {unit}, is|In {unit}, {load} comes to> {result}."
    amount = hoist.weight(place, pulls) * scale
    strands.listed()
    see.tell(ropes_of, hoist, place)
    return strands.answer("compute", say, amount, how=lambda: holding(hoist, place))


def prior(rng: Rng, setting: Setting) -> Hoist:
    level, unit = setting.level, rng.choice((*FORCES, KILOGRAMS, POUNDS))
    pulley = rng.between(1, 3) * (level >= 4)
    sizes = setting["fixing_count"], ROPES[level], LOADS[level]
    return random_rigging(rng, Hoist, unit, *sizes, pulley)


TASK = question(
    name="physics_pulley_load",
    scene=Hoist,
    program=program,
    sampler=Sampler(prior, spread=1),
    operands={"load": lambda hoist: hoist.names},
    answers=dict.fromkeys(LEVELS, span(0, 3)),
    groups=by_amount((1, 11, 19, 31, 100)),
    annotation_type="point_set",
    marks="each long strand of rope that holds {load} (not a pulley's hanger), halfway along it",
    phrasings=PHRASINGS,
    held_out=HELD_OUT,
    rule=RULE,
    words=words,
    knobs={"fixing_count": by_level((4, 5), (7,), (8,), (9,), (10,))},
    example_marks=lambda answer: 3,
)
