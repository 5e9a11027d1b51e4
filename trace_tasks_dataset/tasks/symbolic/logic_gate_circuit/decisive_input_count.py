"""Count the inputs of a circuit whose flip changes OUT.

Each input is flipped alone, from the values shown. The kinds of gate and the number of inputs
that are 1 are drawn before the wiring, which then decides what is masked.
"""

from trace_tasks_dataset.core.knobs import by_level, span
from trace_tasks_dataset.core.rng import Rng
from trace_tasks_dataset.core.types import Solution
from trace_tasks_dataset.scenes.logic_gate_circuit import Circuit, rewired
from trace_tasks_dataset.tasks.base import Plan, Query, Task, View

PARITY_GATES = ("XOR", "XNOR")
PHRASINGS = (
    "For how many inputs of this circuit would flipping that one input change OUT?",
    "How many of the inputs, if inverted on their own, would change the value at OUT?",
    "Try switching each input in turn to its opposite value. How many of the switches change OUT?",
    "Count the inputs whose flip, with all other inputs unchanged, gives a different OUT.",
    "In the circuit shown, how many single-input flips change the final output OUT?",
)


def sample(rng: Rng, plan: Plan) -> tuple[Circuit, Query]:
    netlist, values = rewired(
        rng, plan["gate_count"], lambda net, bits: len(net.decisive_inputs(bits)), plan.number
    )
    return Circuit(netlist, values), plan.ask()


def solve(circuit: Circuit, query: Query) -> Solution:
    netlist = circuit.netlist
    decisive = [netlist.signal_id(place) for place in netlist.decisive_inputs(circuit.values)]
    steps = {"out": netlist.out(circuit.values), "decisive_inputs": decisive}
    return Solution(len(decisive), decisive, steps)


def count_parity_gates_plus_one(view: View[Circuit]) -> int:
    return 1 + sum(gate.operator in PARITY_GATES for gate in view.scene.netlist.gates)


def count_inputs_wired_to_parity_gates(view: View[Circuit]) -> int:
    netlist = view.scene.netlist
    parity = [gate for gate in netlist.gates if gate.operator in PARITY_GATES]
    return sum(source < netlist.input_count for gate in parity for source in gate.sources)


def count_inputs_that_are_one(view: View[Circuit]) -> int:
    return sum(view.scene.values)


def judge_by_the_last_gate(view: View[Circuit]) -> int:
    return 3 if view.scene.netlist.gates[-1].operator in PARITY_GATES else 0


TASK = Task(
    name="symbolic_decisive_inputs",
    module=__name__,
    scene=Circuit,
    answers=by_level(span(0, 3), span(0, 4), span(0, 5), span(0, 6), span(0, 8)),
    annotation_type="bbox_set",
    marks="the framed label of each input whose flip changes OUT",
    phrasings={"single": PHRASINGS},
    rule="Every flip starts from the input values shown.",
    knobs={"gate_count": by_level((4,), (6,), (8,), (10,), (12,))},
    sample=sample,
    solve=solve,
    tallies=lambda circuit, query: circuit.operator_counts(),
    shortcuts=(
        count_parity_gates_plus_one,
        count_inputs_wired_to_parity_gates,
        count_inputs_that_are_one,
        judge_by_the_last_gate,
    ),
)
