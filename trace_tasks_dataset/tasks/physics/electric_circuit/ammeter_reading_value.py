"""Work out the reading of a named ammeter in a network of resistors.

Every group of resistors comes to a simple value, and every current has two decimals at most. From
level 2 a switch may cut a branch off, from level 4 one may bypass a group, and level 5 has a diode.
"""

from trace_tasks_dataset.core.errors import require
from trace_tasks_dataset.core.knobs import by_level, span
from trace_tasks_dataset.core.rng import Rng
from trace_tasks_dataset.core.types import LEVELS, Solution
from trace_tasks_dataset.models.electric import AMMETER
from trace_tasks_dataset.models.electric_priors import with_probes
from trace_tasks_dataset.models.scale import from_hundredths
from trace_tasks_dataset.programs import Sampler, Setting, Trail, at, by_range, question
from trace_tasks_dataset.scenes.electric_circuit import Diagram

from ._lamps import words
from ._resistors import LOOPS, RULE, battery_current, divisions, resistor_circuit, worked

PHRASINGS = (
    "What does {meter} read, in amperes?",
    "Find the current through ammeter {meter}, in amperes.",
    "How many amperes flow through the meter labelled {meter}?",
    "Use the values in the diagram to work out the reading on {meter}, in amperes.",
    "I'm about to build this circuit in the lab and want to know what to expect. What "
    "current, in amperes, should ammeter {meter} show?",
)
HELD_OUT = (
    "Calculate the current registered by {meter}, in amperes.",
    "A student connects the circuit as drawn. State, in amperes, the value displayed on {meter}.",
)


def program(see: Trail, circuit: Diagram, meter: str) -> Solution:
    link = circuit.places[meter]
    require(link in circuit.amperes, "the meter carries no current")
    own, whole = circuit.amperes[link], circuit.amperes[circuit.network.whole]
    resistors, total = battery_current(see, circuit)
    follow = "Follow the current to {meter}, sharing it out at each fork."
    amperes = worked(see, "trace", follow, total * own // whole, [meter], unworked=total)
    see.tell(divisions, circuit, [meter])
    place = "the main line" if own == whole else "that branch"
    see.tell(lambda: f"{meter}{at(meter)} is in {place}.")
    say = "<So its reading in amperes is|In amperes, it reads> {result}."
    return resistors.answer("compute", say, from_hundredths(amperes))


def prior(rng: Rng, setting: Setting) -> Diagram:
    return with_probes(rng, resistor_circuit(rng, setting), AMMETER, 2, 3)


TASK = question(
    name="physics_ammeter_reading",
    scene=Diagram,
    program=program,
    sampler=Sampler(prior, spread=1),
    operands={"meter": lambda circuit: circuit.names(AMMETER)},
    answers=dict.fromkeys(LEVELS, span(0, 3)),
    groups=by_range((0.05, 0.5, 1, 2, 10), ("0.35", "1.7", "2.2")),
    answer_type="number",
    annotation_type="point_set",
    marks="each resistor of the circuit that carries any current",
    phrasings=PHRASINGS,
    held_out=HELD_OUT,
    rule=RULE,
    words=words,
    knobs={"loop_count": LOOPS, "resistor_count": by_level((3,), (4, 5), (6,), (7,), (8, 9))},
    example_marks=lambda answer: 3,
)
