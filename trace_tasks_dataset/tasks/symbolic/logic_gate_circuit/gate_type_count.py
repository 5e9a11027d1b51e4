"""Count the gates of one kind in a circuit.

The kind is one of the six with two inputs. Others differ from it by no more than a bubble or a
second curve.
"""

from trace_tasks_dataset.core.knobs import by_level, span
from trace_tasks_dataset.core.rng import Rng
from trace_tasks_dataset.core.types import Notes, Solution
from trace_tasks_dataset.models.circuit_netlist import BINARY_OPERATORS, BODIES, gate_id
from trace_tasks_dataset.models.circuit_priors import random_bits, random_netlist, uneven_operators
from trace_tasks_dataset.programs import Sampler, Setting, Trail, at, question
from trace_tasks_dataset.scenes.logic_gate_circuit import WHOLE_SYMBOL, Circuit

from ._gates import gate_name

BACKS = {
    "AND": "a flat back with a round nose",
    "OR": "one curved back line",
    "XOR": "two curved back lines",
    "NOT": "a triangular body",
}
PHRASINGS = (
    "How many {operator} gates does this circuit contain?",
    "Count the {operator} gates in the logic circuit.",
    "How many of the gate symbols in the diagram stand for {operator}?",
    "Identify each gate by its symbol. How many are {operator} gates?",
    "Number of {operator} gates?",
    "I always confuse these symbols. Could you look over the schematic and tell me how many "
    "{operator} gates I would need to build it?",
)
HELD_OUT = (
    "Tally the {operator} symbols.",
    "A parts list is being compiled from this schematic. State the quantity to enter for "
    "{operator} gates.",
)


def program(see: Trail, circuit: Circuit, operator: str) -> Solution:
    kinds, body = [gate.operator for gate in circuit.netlist.gates], BODIES.get(operator, operator)
    gates = see.look(
        "Look at the gates, calling them G1, G2 and so on.",
        range(len(kinds)),
        gate_id,
        name=gate_name,
    )
    see.tell(
        lambda: (f"G{k + 1}{at(gate_id(k), needed=True)} has {symbol(kinds[k])}." for k in gates)
    )
    shaped = "Keep those with the body of {operator}, which has {body}."
    alike = gates.where(shaped, lambda k: BODIES.get(kinds[k], kinds[k]) == body)
    bubble = operator in BODIES
    ending = f"Keep those {'with' if bubble else 'without'} a bubble."
    return alike.where(ending, lambda k: (kinds[k] in BODIES) == bubble).count()


def body_of(operator: str) -> str:
    return BACKS[BODIES.get(operator, operator)]


def symbol(operator: str) -> str:
    bubble = "a bubble" if operator in (*BODIES, "NOT") else "no bubble"
    return f"{body_of(operator)} and {bubble}"


def prior(rng: Rng, setting: Setting) -> Circuit:
    operators = uneven_operators(rng, setting["gate_count"], setting.pins.get("operator"))
    netlist = random_netlist(rng, operators, setting.level)
    return Circuit(netlist, random_bits(rng, netlist.input_count))


def notes(circuit: Circuit, solution: Solution, operator: str) -> Notes:
    return Notes(execution={"count_by_operator": circuit.operator_counts()})


TASK = question(
    name="symbolic_gate_type_count",
    scene=Circuit,
    program=program,
    sampler=Sampler(prior, spread=4, passes=1),
    operands={"operator": lambda circuit: BINARY_OPERATORS},
    found=("operator",),
    words=lambda circuit, operator: circuit.words() | {"body": body_of(operator)},
    answers=by_level(span(0, 3), span(0, 4), span(0, 5), span(0, 5), span(0, 6)),
    annotation_type="bbox_set",
    marks=f"the symbol of each {{operator}} gate {WHOLE_SYMBOL}",
    phrasings=PHRASINGS,
    held_out=HELD_OUT,
    rule="The symbols are the standard ones for AND, NAND, OR, NOR, XOR, XNOR and NOT. {wiring}",
    knobs={"gate_count": by_level((6,), (8,), (10,), (11,), (12,)), "operator": BINARY_OPERATORS},
    notes=notes,
)
