"""Name the one switch that would light a dark lamp if it were flipped.

It is either an open switch that cuts the lamp off, or a closed one that bypasses it. Levels 4 and 5
add diodes.
"""

from contextlib import suppress

from trace_tasks_dataset.core.errors import Rejected, require
from trace_tasks_dataset.core.knobs import by_level, letters
from trace_tasks_dataset.core.rng import Rng
from trace_tasks_dataset.core.types import Solution
from trace_tasks_dataset.models.electric import LAMP, SWITCH
from trace_tasks_dataset.models.electric_priors import lamps_dealt_again
from trace_tasks_dataset.programs import Sampler, Setting, Trail, at, question
from trace_tasks_dataset.scenes.electric_circuit import Diagram

from ._lamps import LOOPS, RULE, as_drawn, lamp_circuit, route, why_dark, words

PHRASINGS = (
    "Which switch must be flipped to light {lamp}?",
    "Lamp {lamp} is dark. Flipping one switch will light it. Which switch?",
    "You may flip a single switch. Which one makes {lamp} glow?",
    "Name the switch that, flipped on its own, sends a current through {lamp}.",
    "I built this circuit on the bench, but I can't get lamp {lamp} to come on. I'm told that "
    "flipping one switch is all it takes. Which switch should I flip?",
)
HELD_OUT = (
    "Identify the one switch to flip so that {lamp} shines.",
    "An electrician flips a single switch, and {lamp} begins to shine. State that switch's letter.",
)
SWITCHES = by_level(4, 6, 6, 7, 7)


def program(see: Trail, circuit: Diagram, lamp: str) -> Solution:
    require(lamp in circuit.lighting_switches, "the lamp is lit, or not one switch would light it")

    def lights(switch: str) -> bool:
        return switch == circuit.lighting_switches[lamp]

    def effect(switch: str) -> str:
        move = "Opening" if circuit.part(switch).value else "Closing"
        if not lights(switch):
            return f"{move} {switch}{at(switch)} leaves it dark."
        flows = f"Now the current {route(circuit, circuit.flow_if_flipped(switch))}."
        return f"{move} {switch}{at(switch)} lights it. {flows}"

    see.look("Follow the wires from the battery to {lamp}.", [lamp], str, op="trace")
    see.tell(lambda: [*as_drawn(circuit), why_dark(circuit, lamp, circuit.flow)])
    switches = see.look("Find the switches.", circuit.names(SWITCH), str, name=str).listed()
    right = switches.where("Try flipping each one alone.", lights, "suppose", effect).told(list)
    return right.answer("name", "<So the one to flip is|That is> switch {result}.", right.only())


def lettered(rng: Rng, circuit: Diagram) -> Diagram:
    switches = rng.shuffled(circuit.names(SWITCH))
    return circuit.renamed(dict(zip(switches, letters(len(switches)), strict=True)))


def prior(rng: Rng, setting: Setting) -> Diagram:
    """One in which more than one switch is the only way to light some lamp."""
    switches = SWITCHES[setting.level]
    circuit = lamp_circuit(rng, setting, switches, rng.between(2, (switches + 1) // 2))
    for _ in range(12):
        with suppress(Rejected):
            if len(set(circuit.lighting_switches.values())) > 1:
                return lettered(rng, circuit)
        circuit = lamps_dealt_again(rng, circuit)
    raise Rejected("too few switches light a lamp")


TASK = question(
    name="physics_lighting_switch",
    scene=Diagram,
    program=program,
    sampler=Sampler(prior, spread=1, trade_letters=lambda c, a, b: c.renamed({a: b, b: a})),
    operands={"lamp": lambda circuit: circuit.names(LAMP)},
    answers={level: letters(count) for level, count in SWITCHES.items()},
    annotation_type="point_set",
    marks="that switch, midway from contact to contact",
    phrasings=PHRASINGS,
    held_out=HELD_OUT,
    rule="The switches are lettered. To flip one is to close it if it is open, and to open it if "
    f"it is closed. {RULE}",
    words=words,
    knobs={"loop_count": LOOPS, "lamp_count": by_level((4,), (7, 8), (9,), (10, 11), (12,))},
)
