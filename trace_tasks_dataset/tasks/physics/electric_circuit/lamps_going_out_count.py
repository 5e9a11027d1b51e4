"""Count the lamps that go out when a named lamp breaks.

The named lamp is lit. Lamps that were dark before do not count, and the answer can be none. Levels
4 and 5 add diodes.
"""

from trace_tasks_dataset.core.knobs import by_level, span
from trace_tasks_dataset.core.rng import Rng
from trace_tasks_dataset.core.types import Solution
from trace_tasks_dataset.models.electric import BROKEN, LAMP
from trace_tasks_dataset.models.electric_priors import lamps_dealt_again
from trace_tasks_dataset.programs import Sampler, Setting, Trail, question
from trace_tasks_dataset.scenes.electric_circuit import Diagram

from ._lamps import LOOPS, RULE, as_drawn, lamp_circuit, route, why_dark, words

PHRASINGS = (
    "If {lamp} breaks, how many other lamps go out?",
    "Lamp {lamp} burns out and leaves a gap. How many other lamps go from lit to dark?",
    "Suppose that {lamp} is unscrewed from its holder. Count the other lamps that stop glowing.",
    "How many other lamps would go out if the filament of {lamp} snapped?",
    "I'm trying to find the weak spots in this lighting circuit. The switches stay as drawn. If "
    "lamp {lamp} blows, how many other lamps go out along with it?",
)
HELD_OUT = (
    "State how many other lamps are extinguished when {lamp} fails.",
    "During a test, {lamp} burns out. Tally the other lamps that lose their light as a result.",
)
SWITCHES = by_level(1, 5, 5, 5, 5)


def program(see: Trail, circuit: Diagram, lamp: str) -> Solution:
    cut_off, others = circuit.dependents(lamp), circuit.names(LAMP)
    others.remove(lamp)
    lamps = see.look("Find the lamps other than {lamp}.", others, str, name=str).listed()
    see.tell(as_drawn, circuit)
    lit = lamps.where(
        "Keep those that are lit now.",
        circuit.lit.__contains__,
        op="trace",
        why=lambda one: why_dark(circuit, one, circuit.flow),
    )
    out = lit.where(
        "Suppose that {lamp} breaks, and keep those whose every loop ran through it.",
        lambda one: circuit.places[one] in cut_off,
        op="suppose",
    )
    see.tell(
        lambda: f"Without {lamp}, the current {route(circuit, circuit.flow_with(lamp, BROKEN))}."
    )
    return out.count()


def prior(rng: Rng, setting: Setting) -> Diagram:
    switches = SWITCHES[setting.level]
    return lamp_circuit(rng, setting, switches, rng.between(setting.level > 1, min(2, switches)))


TASK = question(
    name="physics_lamps_going_out",
    scene=Diagram,
    program=program,
    sampler=Sampler(prior, lamps_dealt_again, turns=6, spread=3, passes=2),
    operands={"lamp": lambda circuit: circuit.lit},
    answers=by_level(span(0, 3), span(0, 4), span(0, 5), span(0, 5), span(0, 6)),
    annotation_type="bbox_set",
    marks="the round symbol of each other lamp that goes out",
    phrasings=PHRASINGS,
    held_out=HELD_OUT,
    rule="A broken or missing lamp is a gap. Lamps that are dark already do not count. " + RULE,
    words=words,
    knobs={"loop_count": LOOPS, "lamp_count": by_level((6,), (9, 10), (11,), (12, 13), (14,))},
)
