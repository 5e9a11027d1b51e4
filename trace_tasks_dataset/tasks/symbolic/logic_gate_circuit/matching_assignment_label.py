"""Pick the assignment of input values that gives a circuit's output.

Exactly one lettered card makes OUT the asked value. That card is as often the most typical as
the odd one out, so comparing the cards with each other says nothing.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import compress
from math import factorial

from trace_tasks_dataset.core.errors import require
from trace_tasks_dataset.core.knobs import by_level, letters
from trace_tasks_dataset.core.rng import Rng
from trace_tasks_dataset.core.types import Solution
from trace_tasks_dataset.scenes.logic_gate_circuit import Circuit, random_netlist
from trace_tasks_dataset.tasks.base import Plan, Query, Task, View

OPTIONS = by_level(letters(4), letters(4), letters(5), letters(6), letters(7))
PHRASINGS = (
    "Which option makes OUT equal to {value}?",
    "For which of the lettered assignments does the circuit output {value} at OUT?",
    "Exactly one option gives OUT the value {value}. Which one?",
    "Try each option's values on the circuit. Which option results in OUT = {value}?",
    "Which assignment of the inputs drives OUT to {value}?",
)


def sample(rng: Rng, plan: Plan) -> tuple[Circuit, Query]:
    netlist = random_netlist(rng, plan["gate_count"])
    size, wrong_count = netlist.input_count, len(plan.support) - 1
    draw = rng.random
    drawn = iter([1 if draw() >= 0.5 else 0 for _ in range(4 * wrong_count * size)])
    tried = list(dict.fromkeys(zip(*[drawn] * size, strict=True)))
    outs = list(zip(tried, netlist.outs(tried), strict=True))
    value = plan["value"]
    wrong = [bits for bits, out in outs if out != value]
    right = [bits for bits, out in outs if out == value]
    require(right and len(wrong) >= wrong_count, "the output hardly varies")
    options = wrong[:wrong_count]
    options.insert(plan.option, right[0])
    differences = _differences(options)
    rank = rng.shuffled(range(len(options)))
    rank.sort(key=differences.__getitem__)
    require(rank.index(plan.option) == plan["oddness_rank"], "the right option stands out")
    return Circuit(netlist, options=tuple(options)), plan.ask(value=value)


def variants(
    rng: Rng, circuit: Circuit, query: Query, plan: Plan
) -> Iterator[tuple[Circuit, Query]]:
    """The wrong options in other orders."""
    wrong = list(circuit.options)
    right = wrong.pop(plan.option)
    for _ in range(factorial(len(wrong))):
        options = rng.shuffled(wrong)
        options.insert(plan.option, right)
        yield replace(circuit, options=tuple(options)), query


def solve(circuit: Circuit, query: Query) -> Solution:
    labels = letters(len(circuit.options))
    outs = dict(zip(labels, circuit.netlist.outs(circuit.options), strict=True))
    matching = [letter for letter, out in outs.items() if out == query["value"]]
    require(len(matching) == 1, "not exactly one option gives the output")
    return Solution(matching[0], [f"option_{matching[0]}"], {"out_by_option": outs})


def _best(scores: list[int]) -> str:
    return letters(len(scores))[scores.index(max(scores))]


def _differences(options: Sequence[tuple[int, ...]]) -> list[int]:
    """For each option, in how many values the others differ from it."""
    ones = list(map(sum, zip(*options, strict=True)))
    # A 0 differs from every 1 in its row, and a 1 from all the rest.
    return [
        sum(ones) + len(options) * sum(bits) - 2 * sum(compress(ones, bits)) for bits in options
    ]


def most_inputs_with_the_value(view: View[Circuit]) -> str:
    return _best([bits.count(view.query["value"]) for bits in view.scene.options])


def the_odd_one_out(view: View[Circuit]) -> str:
    return _best(_differences(view.scene.options))


def the_most_typical_option(view: View[Circuit]) -> str:
    return _best([-difference for difference in _differences(view.scene.options)])


TASK = Task(
    name="symbolic_matching_assignment",
    module=__name__,
    version="2",
    scene=Circuit,
    answers=OPTIONS,
    annotation_type="bbox",
    marks="the whole card of that option, letter included",
    phrasings={"single": PHRASINGS},
    rule="Each lettered card is one option. Each of its values is for the input in the same row.",
    knobs={
        "gate_count": by_level((3,), (4,), (6,), (9,), (11,)),
        "value": (0, 1),
        "oddness_rank": {level: range(len(labels)) for level, labels in OPTIONS.items()},
    },
    sample=sample,
    solve=solve,
    shortcuts=(most_inputs_with_the_value, the_odd_one_out, the_most_typical_option),
)
