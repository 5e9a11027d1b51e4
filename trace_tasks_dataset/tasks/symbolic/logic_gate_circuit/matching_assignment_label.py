"""Pick the assignment of input values that gives a circuit's output.

Exactly one lettered card makes OUT the asked value. `oddness_rank` is that card's place among the
cards, from the most typical to the odd one out. Every place is as likely.
"""

from collections.abc import Sequence

from trace_tasks_dataset.core.knobs import by_level, letters
from trace_tasks_dataset.core.rng import Rng
from trace_tasks_dataset.core.types import Notes, Solution
from trace_tasks_dataset.core.words import listing
from trace_tasks_dataset.models.circuit import oddness_ranks
from trace_tasks_dataset.models.circuit_netlist import INPUT_NAMES
from trace_tasks_dataset.models.circuit_priors import random_netlist, redealt, with_a_lone_card
from trace_tasks_dataset.programs import Sampler, Setting, Trail, at, question
from trace_tasks_dataset.scenes.logic_gate_circuit import Circuit

from ._gates import gate_name, wired

OPTIONS = by_level(letters(4), letters(4), letters(5), letters(6), letters(7))
PHRASINGS = (
    "Which option makes OUT equal to {value}?",
    "For which of the lettered assignments does the circuit output {value} at OUT?",
    "Exactly one option gives OUT the value {value}. Which one?",
    "Try each option's values on the circuit. Which option results in OUT = {value}?",
    "Which assignment of the inputs drives OUT to {value}?",
    "Which card gives OUT = {value}?",
    "I need this circuit to finish with OUT equal to {value}, and these cards are the settings I "
    "have. Could you tell me which one does the job?",
)
HELD_OUT = (
    "Name the test vector that yields a {value} at OUT.",
    "A technician applies every card to the inputs in turn. State the letter of the one that "
    "registers a {value} at OUT.",
)


def outs_by_letter(circuit: Circuit) -> dict[str, int]:
    return dict(zip(OPTIONS[5], circuit.netlist.outs(circuit.options), strict=False))


def program(see: Trail, circuit: Circuit, value: int) -> Solution:
    netlist, outs = circuit.netlist, outs_by_letter(circuit)
    see.work("look", "Read how the gates are wired.", None)
    see.tell(lambda: (wired(netlist, (), k) for k in range(len(netlist.gates))))

    def tried(card: str, bits: Sequence[int]) -> str:
        given = ", ".join(map("{} = {}".format, INPUT_NAMES, bits))
        gates = listing(f"{gate_name(k)} = {bit}" for k, bit in enumerate(netlist.outputs(bits)))
        return f"Card {card}{at(f'option_{card}')} ({given}) gives {gates}, so OUT is {outs[card]}."

    say = "Work out OUT for each card's values."
    cards = see.look(say, outs, "option_{}".format, "evaluate", "card {}".format)
    see.tell(map, tried, outs, circuit.options)
    right = cards.where("Keep the card that makes it {value}.", lambda card: outs[card] == value)
    return right.answer("name", "<That is option|So the answer is> {result}.", right.only())


def prior(rng: Rng, setting: Setting) -> Circuit:
    netlist = random_netlist(rng, setting["gate_count"], setting.level)
    count = len(OPTIONS[setting.level])
    wanted = setting["value"], setting["oddness_rank"]
    netlist, cards = with_a_lone_card(rng, netlist, count, *wanted)
    return Circuit(netlist, options=tuple(rng.shuffled(cards)))


def notes(circuit: Circuit, solution: Solution, value: int) -> Notes:
    outs = outs_by_letter(circuit)
    rank = oddness_ranks(circuit.options)[list(outs.values()).index(value)]
    return Notes(params={"oddness_rank": rank}, execution={"out_by_option": outs})


TASK = question(
    name="symbolic_matching_assignment",
    scene=Circuit,
    program=program,
    sampler=Sampler(prior, redealt, keep_question=True, spread=1),
    operands={"value": lambda circuit: (0, 1)},
    words=Circuit.words,
    answers=OPTIONS,
    annotation_type="bbox",
    marks="the whole card of that option, letter included",
    phrasings=PHRASINGS,
    held_out=HELD_OUT,
    rule="Each lettered card is one option. Read each value as that of the input in the same row. "
    "{wiring}",
    knobs={
        "gate_count": by_level((3,), (4,), (6,), (9,), (11,)),
        "value": (0, 1),
        "oddness_rank": {level: range(len(labels)) for level, labels in OPTIONS.items()},
    },
    tallies=lambda circuit, query: circuit.operator_counts(),
    notes=notes,
    options_alone=lambda circuit: {
        letter: {"ones": sum(bits), **dict(zip(INPUT_NAMES, bits, strict=False))}
        for letter, bits in zip(OPTIONS[5], circuit.options, strict=False)
    },
)
