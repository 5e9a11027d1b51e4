"""Random circuits."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from itertools import product
from typing import TypeVar

from ..core.errors import Rejected, require
from ..core.knobs import by_level
from ..core.rng import Rng
from .circuit import LogicCircuit, oddness_ranks
from .circuit_netlist import (
    BINARY_OPERATORS,
    BODIES,
    OPERATORS,
    RULES,
    Bits,
    Gate,
    Netlist,
    home_rows,
)

AnyCircuit = TypeVar("AnyCircuit", bound=LogicCircuit)

MAX_DEPTH = 6
_BRANCHES = by_level((0,), (0,), (0,), (2, 3), (2, 3, 4))
"""The wires that branch off an input's own wire, to feed further gates."""
_SWAPS_PER_GATE = 9
_FITTINGS = 12
"""Tries for each pattern of outputs that the cards could give."""
_KINDS = {
    (a, b, out, passes): [
        name
        for name in BINARY_OPERATORS
        for rule in [RULES[name]]
        if rule(a, b) & 1 == out and passes == (rule(1 - a, b) & 1 == rule(a, 1 - b) & 1 != out)
    ]
    for a, b, out, passes in product((0, 1), repeat=4)
}
"""By a gate's two inputs, its output, and whether a flip of either input passes through."""


def random_netlist(rng: Rng, operators: int | Sequence[str], level: int = 2) -> Netlist:
    """A tree of random shape over these operators, or over this many random ones.

    At levels 4 and 5, some inputs feed several gates.
    """
    if isinstance(operators, int):
        operators = [rng.choice(OPERATORS) for _ in range(operators)]
    tap_count = 1 + len(operators) - operators.count("NOT")
    require(tap_count > len(operators) * 0.6, "too many NOT gates")
    input_count = tap_count - rng.choice(_BRANCHES[level])
    taps = iter(_taps(rng, input_count, tap_count))
    gates: list[Gate] = []
    # Gates that read inputs alone are kept few, because nothing has to be followed to reach them.
    chaining = 0.5 if len(operators) <= MAX_DEPTH else 0

    def grow(names: list[str], depth: int) -> int:
        if not names:
            return next(taps)
        require(depth <= MAX_DEPTH, "circuit too deep to draw")
        name, *rest = names
        if name == "NOT":
            sources: Bits = (grow(rest, depth + 1),)
        else:
            cut = rng.choice((0, len(rest))) if rng.chance(chaining) else rng.below(len(names))
            sources = grow(rest[:cut], depth + 1), grow(rest[cut:], depth + 1)
            require(sources[0] != sources[1], "a gate reads one input twice")
        gates.append(Gate(name, sources))
        return input_count + len(gates) - 1

    grow(rng.shuffled(operators), 1)
    return Netlist(input_count, tuple(gates))


def _taps(rng: Rng, input_count: int, count: int) -> list[int]:
    """The input of each wire into the tree, top to bottom. If any branches, one has to cross."""
    taps = list(range(input_count))
    if count > input_count:
        while len(taps) < count:
            taps.insert(rng.below(len(taps) + 1), rng.below(input_count))
        homes = home_rows(taps)
        spans = (sorted((row, homes[source])) for row, source in enumerate(taps))
        require(any(low < home < high for low, high in spans for home in homes), "none crosses")
    return taps


def random_bits(rng: Rng, count: int) -> Bits:
    number = rng.below(1 << count)
    return tuple([number >> place & 1 for place in range(count)])


def at_work(rng: Rng, gate_count: int, level: int) -> tuple[Netlist, Bits]:
    """A circuit and input values. Circuits differ widely in how many of their gates put out 1,
    and in how many let a change through."""
    netlist = random_netlist(rng, gate_count, level)
    values = random_bits(rng, netlist.input_count)
    signals, gates, high, clear = list(values), [], rng.random(), rng.random()
    for name, sources in netlist.gates:
        a, b = signals[sources[0]], signals[sources[-1]]
        if name != "NOT":
            name = rng.choice(_KINDS[a, b, rng.chance(high), rng.chance(clear)])
        gates.append(Gate(name, sources))
        signals.append(RULES[name](a, b) & 1)
    return Netlist(netlist.input_count, tuple(gates)), values


def uneven_operators(rng: Rng, count: int, favourite: str | None = None) -> list[str]:
    """The three bodies share these gates in any way, and any number of each have a bubble."""
    operators = [favourite] * rng.between(0, count // 2) if favourite else []
    operators += ["NOT"] * rng.choice((0, 0, 1, 1, 2))
    shares = rng.partition(count - len(operators), len(BODIES))
    for (bubbled, plain), share in zip(BODIES.items(), shares, strict=True):
        bubbles = rng.between(0, share)
        operators += [plain] * (share - bubbles) + [bubbled] * bubbles
    return operators


def with_a_lone_card(
    rng: Rng, netlist: Netlist, count: int, out: int, rank: int
) -> tuple[Netlist, list[Bits]]:
    """Different assignments, of which the one with this rank in oddness alone makes OUT `out`.

    The cards are drawn first and the gates' kinds are then made to fit. Cards that were chosen for
    a circuit would give the lone one away, as the others would share the input that matters most.
    """
    cards = list(dict.fromkeys(random_bits(rng, netlist.input_count) for _ in range(4 * count)))
    require(len(cards) >= count, "too few assignments")
    cards = cards[:count]
    wanted = [out ^ (other != rank) for other in oddness_ranks(cards)]
    binary = [place for place, gate in enumerate(netlist.gates) if len(gate.sources) == 2]
    for _ in range(_FITTINGS << count):
        netlist = netlist.with_operators({place: rng.choice(BINARY_OPERATORS) for place in binary})
        if list(netlist.outs(cards)) == wanted:
            return netlist, cards
    raise Rejected("no gates single out that card")


def stirred(rng: Rng, circuit: AnyCircuit) -> AnyCircuit:
    """The same kinds of gate and as many ones: two gates trade kinds, or the values move."""
    gates = circuit.netlist.gates
    one, other = rng.below(len(gates)), rng.below(len(gates))
    first, second = gates[one].operator, gates[other].operator
    if first == second or "NOT" in (first, second):
        return replace(circuit, values=tuple(rng.shuffled(circuit.values)))
    return replace(circuit, netlist=circuit.netlist.with_operators({one: second, other: first}))


def redealt(rng: Rng, circuit: AnyCircuit) -> AnyCircuit:
    """The same cards in another order."""
    return replace(circuit, options=tuple(rng.shuffled(circuit.options)))


def rewired(
    rng: Rng, gate_count: int, measure: Callable[[Netlist, Sequence[int]], int], target: int
) -> tuple[Netlist, Bits]:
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
