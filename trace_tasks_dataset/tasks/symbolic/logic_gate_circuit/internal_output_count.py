"""Count the gates of a circuit whose output has a given value.

Every gate counts, the one that drives OUT included.
"""

from trace_tasks_dataset.core.knobs import by_level, span
from trace_tasks_dataset.core.rng import Rng
from trace_tasks_dataset.core.types import Notes, Solution
from trace_tasks_dataset.models.circuit_netlist import gate_id
from trace_tasks_dataset.models.circuit_priors import at_work, stirred
from trace_tasks_dataset.programs import Sampler, Setting, Trail, question
from trace_tasks_dataset.scenes.logic_gate_circuit import WHOLE_SYMBOL, Circuit

from ._gates import gate_name, wired

PHRASINGS = (
    "In this logic circuit, how many gates output {value}?",
    "Evaluate the circuit with the input values shown. How many of its gates have output {value}?",
    "Work out the output of every gate in the circuit. How many of these outputs are {value}?",
    "Given the inputs on the left, count the logic gates whose own output equals {value}.",
    "Follow the signals from the inputs to OUT. At how many gates is the output {value}?",
    "Number of gates with output {value}?",
    "I'm checking my digital logic homework. With the inputs set as drawn, could you go gate by "
    "gate and tell me how many of them output {value}?",
)
HELD_OUT = (
    "Tally the gates that emit a {value}.",
    "A technician probes the wire leaving every gate. State the number of probes that register a "
    "{value}.",
)


def program(see: Trail, circuit: Circuit, value: int) -> Solution:
    netlist, bits = circuit.netlist, circuit.netlist.outputs(circuit.values)
    fed = [k for k, gate in enumerate(netlist.gates) if max(gate.sources) < netlist.input_count]
    first = see.look(
        "Work out the gates that read only inputs.", fed, gate_id, "evaluate", gate_name
    )
    see.tell(lambda: (wired(netlist, circuit.values, k) for k in fed))
    onward = "Follow the wires to OUT, working out each further gate."
    gates = first.then("trace", onward, lambda _: range(len(bits)))
    gates.told(lambda: (wired(netlist, circuit.values, k) for k in gates if k not in fed))
    return gates.where("Keep those whose output is {value}.", lambda k: bits[k] == value).count()


def prior(rng: Rng, setting: Setting) -> Circuit:
    return Circuit(*at_work(rng, setting["gate_count"], setting.level))


def notes(circuit: Circuit, solution: Solution, value: int) -> Notes:
    outputs = {gate_id(k): bit for k, bit in enumerate(circuit.netlist.outputs(circuit.values))}
    return Notes(execution={"gate_outputs": outputs, "matching_gates": solution.witnesses})


TASK = question(
    name="symbolic_internal_output",
    scene=Circuit,
    program=program,
    sampler=Sampler(prior, stirred, turns=10),
    queries={"internal_output_one_count": {"value": 1}, "internal_output_zero_count": {"value": 0}},
    words=Circuit.words,
    answers=by_level(span(0, 3), span(0, 4), span(0, 6), span(1, 8), span(1, 11)),
    annotation_type="bbox_set",
    marks=f"the symbol of each gate whose output is {{value}} {WHOLE_SYMBOL}",
    phrasings=PHRASINGS,
    held_out=HELD_OUT,
    rule="Consider all gates, including any NOT gate and the gate that drives OUT. {wiring}",
    knobs={"gate_count": by_level((3,), (4,), (6,), (9,), (12,))},
    tallies=lambda circuit, query: circuit.operator_counts(),
    notes=notes,
)
