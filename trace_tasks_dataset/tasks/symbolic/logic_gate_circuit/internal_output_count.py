"""Count the gates of a circuit whose output has a given value.

Every gate counts, the one that drives OUT included. The kinds of gate and the number of inputs
that are 1 are drawn before the wiring, so only following the wires gives the answer.
"""

from trace_tasks_dataset.core.knobs import by_level, span
from trace_tasks_dataset.core.rng import Rng
from trace_tasks_dataset.core.types import Solution
from trace_tasks_dataset.scenes.logic_gate_circuit import Circuit, rewired
from trace_tasks_dataset.scenes.logic_gate_circuit.logic import TRUTH, gate_id
from trace_tasks_dataset.tasks.base import Plan, Query, Task, View

VALUES = {"internal_output_one_count": 1, "internal_output_zero_count": 0}
PHRASINGS = (
    "In this logic circuit, how many gates output {value}?",
    "Evaluate the circuit with the input values shown. How many of its gates have output {value}?",
    "Work out the output of every gate in the circuit. How many of these outputs are {value}?",
    "Given the inputs on the left, count the logic gates whose own output equals {value}.",
    "Follow the signals from the inputs to OUT. At how many gates is the output {value}?",
)


def sample(rng: Rng, plan: Plan) -> tuple[Circuit, Query]:
    value = VALUES[plan.query_id]
    netlist, values = rewired(
        rng, plan["gate_count"], lambda net, bits: net.outputs(bits).count(value), plan.number
    )
    return Circuit(netlist, values), plan.ask(value=value)


def solve(circuit: Circuit, query: Query) -> Solution:
    outputs = {gate_id(i): bit for i, bit in enumerate(circuit.netlist.outputs(circuit.values))}
    matching = [gate for gate, bit in outputs.items() if bit == query["value"]]
    return Solution(len(matching), matching, {"gate_outputs": outputs, "matching_gates": matching})


def guess_from_gate_types_and_inputs(view: View[Circuit]) -> int:
    one = sum(view.scene.values) / len(view.scene.values)
    odds = {2: (1 - one, one), 3: ((1 - one) ** 2, 2 * one * (1 - one), one**2)}
    tables = [TRUTH[gate.operator] for gate in view.scene.netlist.gates]
    cases = (case for table in tables for case in zip(table, odds[len(table)], strict=True))
    return round(sum(chance for bit, chance in cases if bit == view.query["value"]))


def count_inputs_with_the_value(view: View[Circuit]) -> int:
    return view.scene.values.count(view.query["value"])


def count_gates_that_mostly_give_the_value(view: View[Circuit]) -> int:
    likely = ("OR", "NAND", "XOR") if view.query["value"] else ("AND", "NOR", "XNOR")
    return sum(gate.operator in likely for gate in view.scene.netlist.gates)


def evaluate_only_gates_fed_by_inputs(view: View[Circuit]) -> int:
    netlist = view.scene.netlist
    gates = zip(netlist.gates, netlist.outputs(view.scene.values), strict=True)
    first = [bit for gate, bit in gates if max(gate.sources) < netlist.input_count]
    return first.count(view.query["value"])


TASK = Task(
    name="symbolic_internal_output",
    module=__name__,
    scene=Circuit,
    answers=by_level(span(0, 3), span(0, 4), span(0, 6), span(1, 8), span(1, 11)),
    annotation_type="bbox_set",
    marks="the symbol of each gate whose output is {value}",
    phrasings=dict.fromkeys(VALUES, PHRASINGS),
    rule="Consider all gates, including any NOT gate and the gate that drives OUT.",
    knobs={"gate_count": by_level((3,), (4,), (6,), (9,), (12,))},
    sample=sample,
    solve=solve,
    tallies=lambda circuit, query: circuit.operator_counts(),
    shortcuts=(
        guess_from_gate_types_and_inputs,
        count_inputs_with_the_value,
        count_gates_that_mostly_give_the_value,
        evaluate_only_gates_fed_by_inputs,
    ),
)
