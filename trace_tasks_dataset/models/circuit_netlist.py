"""Gates, how they are wired, and what they compute."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

# Bit by bit, so that one pass can try many assignments. NOT gets its one input twice.
RULES: dict[str, Callable[[int, int], int]] = {
    "AND": lambda a, b: a & b,
    "OR": lambda a, b: a | b,
    "NOT": lambda a, b: ~a,
    "NAND": lambda a, b: ~(a & b),
    "NOR": lambda a, b: ~(a | b),
    "XOR": lambda a, b: a ^ b,
    "XNOR": lambda a, b: ~(a ^ b),
}
OPERATORS = tuple(RULES)
BINARY_OPERATORS = tuple(operator for operator in OPERATORS if operator != "NOT")
BODIES = {"NAND": "AND", "NOR": "OR", "XNOR": "XOR"}
"""What each two-input gate with a bubble is without it."""
INPUT_NAMES = "pqrstuvwxyzkmn"
"""No letter that looks like a digit or an option letter."""

Bits = tuple[int, ...]


class Gate(NamedTuple):
    operator: str
    sources: tuple[int, ...]
    """The signals that it reads, the upper one first."""


@dataclass(frozen=True)
class Netlist:
    """A tree of gates. Signals number the inputs, top to bottom, and then the gates.

    Each gate comes after the gates that it reads, and the last one drives OUT. Only an input may
    feed more than one gate.
    """

    input_count: int
    gates: tuple[Gate, ...]

    def outputs(self, inputs: Sequence[int]) -> list[int]:
        """What each gate puts out."""
        return [signal & 1 for signal in self._run(inputs)]

    def out(self, inputs: Sequence[int]) -> int:
        return self._run(inputs)[-1] & 1

    def outs(self, assignments: Sequence[Sequence[int]]) -> list[int]:
        """OUT for many assignments at once: each signal is a number with a byte for each."""
        out = self._run([int.from_bytes(row, "little") for row in zip(*assignments, strict=True)])
        return [out[-1] >> 8 * place & 1 for place in range(len(assignments))]

    def sensitivities(self, inputs: Sequence[int]) -> list[int]:
        """For each gate, a number whose bit k says whether flipping input k alone changes it."""
        flipped = [-value ^ 1 << place for place, value in enumerate(inputs)]
        return [~signal if signal < 0 else signal for signal in self._run(flipped)]

    def _run(self, inputs: Sequence[int]) -> list[int]:
        signals = list(inputs)
        for operator, sources in self.gates:
            signals.append(RULES[operator](signals[sources[0]], signals[sources[-1]]))
        return signals[self.input_count :]

    @property
    def shares_inputs(self) -> bool:
        return sum([len(gate.sources) - 1 for gate in self.gates]) >= self.input_count

    @property
    def shared_inputs(self) -> list[int]:
        """Those that feed several gates."""
        read = [source for gate in self.gates for source in gate.sources]
        return [place for place in range(self.input_count) if read.count(place) > 1]

    def heights(self) -> list[int]:
        """For each signal, the most gates on a way to it from an input, itself included."""
        heights = [0] * self.input_count
        for gate in self.gates:
            heights.append(1 + max(heights[source] for source in gate.sources))
        return heights

    def with_operators(self, changes: Mapping[int, str]) -> "Netlist":
        gates = list(self.gates)
        for place, operator in changes.items():
            gates[place] = Gate(operator, gates[place].sources)
        return Netlist(self.input_count, tuple(gates))

    def signal_id(self, signal: int) -> str:
        if signal < self.input_count:
            return f"input_{INPUT_NAMES[signal]}"
        return gate_id(signal - self.input_count)


def gate_id(place: int) -> str:
    return f"gate_{place + 1}"


def home_rows(taps: Sequence[int]) -> list[int]:
    """For each input, in order, its own one among the wires that lead from inputs into the tree."""
    rows: list[int] = []
    for row, source in enumerate(taps):
        if source == len(rows):
            rows.append(row)
    return rows
