"""Count the gates of one kind in a circuit.

The kind is one of the six with two inputs. Its relatives, which differ by a bubble or a second
curve, are common in the same circuit, and another kind is often commoner than it.
"""

from trace_tasks_dataset.core.knobs import by_level, span
from trace_tasks_dataset.core.rng import Rng
from trace_tasks_dataset.core.types import Solution
from trace_tasks_dataset.scenes.logic_gate_circuit import OPERATORS, Circuit, random_netlist
from trace_tasks_dataset.scenes.logic_gate_circuit.logic import BINARY_OPERATORS, gate_id
from trace_tasks_dataset.tasks.base import Plan, Query, Task, View

PLAIN, BUBBLED = ("AND", "OR", "XOR"), ("NAND", "NOR", "XNOR")
INVERSE = dict(zip(PLAIN + BUBBLED, BUBBLED + PLAIN, strict=True))
PHRASINGS = (
    "How many {operator} gates does this circuit contain?",
    "Count the {operator} gates in the logic circuit.",
    "How many of the gate symbols in the diagram stand for {operator}?",
    "In the circuit shown, what is the number of {operator} gates?",
    "Identify each gate by its symbol. How many are {operator} gates?",
)


def sample(rng: Rng, plan: Plan) -> tuple[Circuit, Query]:
    target, left = plan["operator"], plan["gate_count"] - plan.number
    others = [operator for operator in OPERATORS if operator not in (target, INVERSE[target])]
    inverses = min(left, rng.choice((0, *span(1, len(plan.support) - 1) * 2)))
    decoys = min(left - inverses, rng.between(2, len(plan.support) - 1))
    operators = [target] * plan.number + [INVERSE[target]] * inverses
    binary = [operator for operator in others if operator != "NOT"]
    same_bubble = [4 if (other in PLAIN) == (target in PLAIN) else 1 for other in binary]
    operators += [rng.weighted(binary, same_bubble)] * decoys
    operators += [rng.choice(others) for _ in range(left - inverses - decoys)]
    netlist = random_netlist(rng, operators)
    values = tuple(rng.below(2) for _ in range(netlist.input_count))
    return Circuit(netlist, values), plan.ask(operator=target)


def solve(circuit: Circuit, query: Query) -> Solution:
    gates = enumerate(circuit.netlist.gates)
    matching = [gate_id(place) for place, gate in gates if gate.operator == query["operator"]]
    return Solution(len(matching), matching, {"count_by_operator": circuit.operator_counts()})


def count_the_commonest_kind(view: View[Circuit]) -> int:
    return max(view.scene.operator_counts().values())


def ignore_the_bubble(view: View[Circuit]) -> int:
    counts, target = view.scene.operator_counts(), view.query["operator"]
    return counts[target] + counts[INVERSE[target]]


def look_only_at_the_bubble(view: View[Circuit]) -> int:
    gates = view.scene.netlist.gates
    plain = sum(gate.operator in PLAIN for gate in gates)
    return plain if view.query["operator"] in PLAIN else len(gates) - plain


TASK = Task(
    name="symbolic_gate_type_count",
    module=__name__,
    scene=Circuit,
    answers=by_level(span(0, 3), span(0, 4), span(0, 5), span(0, 5), span(0, 6)),
    annotation_type="bbox_set",
    marks="the symbol of each {operator} gate",
    phrasings={"single": PHRASINGS},
    rule="The symbols are the standard ones for AND, NAND, OR, NOR, XOR, XNOR and NOT.",
    knobs={"gate_count": by_level((6,), (8,), (10,), (11,), (12,)), "operator": BINARY_OPERATORS},
    sample=sample,
    solve=solve,
    shortcuts=(count_the_commonest_kind, ignore_the_bubble, look_only_at_the_bubble),
)
