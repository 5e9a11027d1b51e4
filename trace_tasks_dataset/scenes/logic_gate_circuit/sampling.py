"""Random circuits."""

from collections.abc import Callable, Sequence

from ...core.errors import Rejected, require
from ...core.rng import Rng
from .logic import OPERATORS, Gate, Netlist

MAX_DEPTH = 6
_SWAPS_PER_GATE = 9


def random_netlist(rng: Rng, operators: int | Sequence[str]) -> Netlist:
    """A tree of random shape over these operators, or over this many random ones."""
    if isinstance(operators, int):
        operators = [rng.choice(OPERATORS) for _ in range(operators)]
    input_count = 1 + sum(operator != "NOT" for operator in operators)
    require(input_count > len(operators) * 0.6, "too many NOT gates")
    # Neighbouring loose ends are joined, so no wire has to cross another. Gates that read inputs
    # alone are kept few, because they can be evaluated without following anything.
    loose = list(range(input_count))
    gates: list[Gate] = []
    chaining = 8 if len(operators) <= MAX_DEPTH else 1
    for operator in rng.shuffled(operators):
        arity = 1 if operator == "NOT" else 2
        starts = range(len(loose) - arity + 1)
        reads_gate = [max(loose[start : start + arity]) >= input_count for start in starts]
        first = rng.weighted(starts, [chaining if reads else 1 for reads in reads_gate])
        gates.append(Gate(operator, tuple(loose[first : first + arity])))
        loose[first : first + arity] = [input_count + len(gates) - 1]
    netlist = Netlist(input_count, tuple(gates))
    require(netlist.heights()[-1] <= MAX_DEPTH, "circuit too deep to draw")
    return netlist


def rewired(
    rng: Rng, gate_count: int, measure: Callable[[Netlist, Sequence[int]], int], target: int
) -> tuple[Netlist, tuple[int, ...]]:
    """A circuit and input values whose measure is the target.

    The kinds of gate and the number of ones are drawn first and then only moved about, so they
    say little about the target: the wiring decides it.
    """
    netlist = random_netlist(rng, gate_count)
    ones = rng.between(1, netlist.input_count - 1)
    values = rng.shuffled([1] * ones + [0] * (netlist.input_count - ones))
    binary = [place for place, gate in enumerate(netlist.gates) if len(gate.sources) == 2]
    miss = abs(measure(netlist, values) - target)
    for _ in range(_SWAPS_PER_GATE * gate_count):
        if not miss:
            return netlist, tuple(values)
        tried, tried_values = netlist, values
        first, second = rng.choice(binary), rng.choice(binary)
        if netlist.gates[first].operator == netlist.gates[second].operator or rng.chance(0.3):
            tried_values = rng.shuffled(values)
        else:
            tried = netlist.with_operators(
                {first: netlist.gates[second].operator, second: netlist.gates[first].operator}
            )
        if (tried_miss := abs(measure(tried, tried_values) - target)) <= miss:
            netlist, values, miss = tried, tried_values, tried_miss
    raise Rejected("these gates cannot give the answer")
