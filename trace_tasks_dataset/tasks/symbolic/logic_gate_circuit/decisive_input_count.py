"""Count the inputs of a circuit whose flip changes OUT.

Each input is flipped alone, from the values shown. An input that feeds several gates flips at all
of them, so its changes may cancel out, or get through only together.
"""

from functools import reduce
from operator import or_

from trace_tasks_dataset.core.knobs import by_level, span
from trace_tasks_dataset.core.rng import Rng
from trace_tasks_dataset.core.types import Notes, Solution
from trace_tasks_dataset.core.words import listing
from trace_tasks_dataset.models.circuit_netlist import INPUT_NAMES
from trace_tasks_dataset.models.circuit_priors import at_work
from trace_tasks_dataset.programs import Sampler, Setting, Trail, question
from trace_tasks_dataset.scenes.logic_gate_circuit import Circuit

from ._gates import gate_name, wired

PHRASINGS = (
    "For how many inputs of this circuit would flipping that one input change OUT?",
    "How many of the inputs, if inverted on their own, would change the value at OUT?",
    "Try switching each input in turn to its opposite value. How many of the switches change OUT?",
    "Count the inputs whose flip, with all other inputs unchanged, gives a different OUT.",
    "How many single-input flips change OUT?",
    "I'm debugging this circuit and want to know how fragile the result is. If I toggle the "
    "inputs one at a time, how many of them change OUT?",
)
HELD_OUT = (
    "Tally the inputs whose lone inversion alters OUT.",
    "A fault inverts a lone input. State the number of inputs at which such a fault alters OUT.",
)


def program(see: Trail, circuit: Circuit) -> Solution:
    netlist, values = circuit.netlist, circuit.values
    see.work("evaluate", "Work out each gate with the values shown.", netlist.out(values), ["out"])
    see.tell(lambda: (wired(netlist, values, k) for k in range(len(netlist.gates))))
    changes = netlist.sensitivities(values)
    felt = reduce(or_, changes)

    def held(k: int) -> str:
        """The gates at which the change dies out."""
        moved = {k} | {len(values) + gate for gate, bits in enumerate(changes) if bits >> k & 1}
        fed = (g for g, gate in enumerate(netlist.gates) if moved & {*gate.sources})
        same = [g for g in fed if not changes[g] >> k & 1]
        bits = netlist.outputs(values)
        still = listing(f"{gate_name(g)} still gives {bits[g]}" for g in same) if same else ""
        return "" if changes[-1] >> k & 1 else f": {still}"

    def why(k: int) -> str:
        changed = listing(gate_name(gate) for gate, bits in enumerate(changes) if bits >> k & 1)
        end = "so OUT changes" if changes[-1] >> k & 1 else "but OUT stays as it is"
        return f"Setting {INPUT_NAMES[k]} to {1 - values[k]} changes {changed}, {end}{held(k)}."

    flips = "Flip each input in turn, and keep those that change a gate which they feed."
    stirring = [k for k in range(len(values)) if felt >> k & 1]
    inputs = see.look(
        flips, stirring, netlist.signal_id, "suppose", INPUT_NAMES.__getitem__
    ).listed()
    idle = (k for k in range(len(values)) if k not in stirring)
    see.tell(map, lambda k: f"Flipping {INPUT_NAMES[k]} changes no gate{held(k)}.", idle)
    onward = "Follow each change along the wires, and keep those that reach OUT."
    return inputs.where(onward, lambda k: changes[-1] >> k & 1, "trace", why).count()


def prior(rng: Rng, setting: Setting) -> Circuit:
    return Circuit(*at_work(rng, setting["gate_count"], setting.level))


def notes(circuit: Circuit, solution: Solution) -> Notes:
    out = circuit.netlist.out(circuit.values)
    return Notes(execution={"out": out, "decisive_inputs": solution.witnesses})


TASK = question(
    name="symbolic_decisive_inputs",
    scene=Circuit,
    program=program,
    sampler=Sampler(prior),
    words=Circuit.words,
    answers=by_level(span(0, 3), span(0, 4), span(0, 5), span(0, 6), span(0, 8)),
    annotation_type="bbox_set",
    marks="the framed label of each input whose flip changes OUT",
    phrasings=PHRASINGS,
    held_out=HELD_OUT,
    rule="Every flip starts from the input values shown. {wiring}",
    knobs={"gate_count": by_level((4,), (6,), (8,), (10,), (12,))},
    tallies=lambda circuit, query: circuit.operator_counts(),
    notes=notes,
)
