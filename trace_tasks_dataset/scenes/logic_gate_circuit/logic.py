"""Gates, how they are wired, and what they compute."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

# The output by how many of the gate's inputs are 1.
TRUTH = {
    "AND": (0, 0, 1),
    "OR": (0, 1, 1),
    "NOT": (1, 0),
    "NAND": (1, 1, 0),
    "NOR": (1, 0, 0),
    "XOR": (0, 1, 0),
    "XNOR": (1, 0, 1),
}
_TABLES = {operator: bytes(outputs).ljust(256) for operator, outputs in TRUTH.items()}
OPERATORS = tuple(TRUTH)
BINARY_OPERATORS = tuple(operator for operator in OPERATORS if operator != "NOT")

# No letter that looks like a digit or an option letter.
_INPUT_NAMES = "pqrstuvwxyzkmn"


class Gate(NamedTuple):
    operator: str
    sources: tuple[int, ...]
    """The signals that it reads, the upper one first."""


@dataclass(frozen=True)
class Netlist:
    """An expression tree. Signals number the inputs, top to bottom, and then the gates.

    Each gate comes after the gates that it reads, and the last one drives OUT.
    """

    input_count: int
    gates: tuple[Gate, ...]

    def outputs(self, inputs: Sequence[int]) -> list[int]:
        """What each gate puts out."""
        signals = list(inputs)
        for operator, sources in self.gates:
            ones = signals[sources[0]] + (signals[sources[1]] if len(sources) > 1 else 0)
            signals.append(TRUTH[operator][ones])
        return signals[self.input_count :]

    def out(self, inputs: Sequence[int]) -> int:
        return self.outputs(inputs)[-1]

    def outs(self, assignments: Sequence[Sequence[int]]) -> bytes:
        """OUT for many assignments at once: each signal is a number with a byte for each."""
        count = len(assignments)
        signals = [int.from_bytes(values) for values in zip(*assignments, strict=True)]
        for operator, sources in self.gates:
            ones = signals[sources[0]] + (signals[sources[1]] if len(sources) > 1 else 0)
            signals.append(int.from_bytes(ones.to_bytes(count).translate(_TABLES[operator])))
        return signals[-1].to_bytes(count)

    def decisive_inputs(self, inputs: Sequence[int]) -> list[int]:
        """The inputs that change OUT when flipped alone: nothing masks them on the way there."""
        signals = [*inputs, *self.outputs(inputs)]
        decisive = {len(signals) - 1}
        for signal, gate in reversed(list(enumerate(self.gates, start=self.input_count))):
            ones = sum(signals[source] for source in gate.sources)
            for source in gate.sources if signal in decisive else ():
                if TRUTH[gate.operator][ones + 1 - 2 * signals[source]] != signals[signal]:
                    decisive.add(source)
        return [place for place in range(self.input_count) if place in decisive]

    def heights(self) -> list[int]:
        """For each signal, the most gates on a way to it from an input, itself included."""
        heights = [0] * self.input_count
        for gate in self.gates:
            heights.append(1 + max(heights[source] for source in gate.sources))
        return heights

    def depths(self) -> list[int]:
        """For each signal, the gates between it and OUT."""
        depths = [0] * (self.input_count + len(self.gates))
        for signal, gate in reversed(list(enumerate(self.gates, start=self.input_count))):
            for source in gate.sources:
                depths[source] = depths[signal] + 1
        return depths

    def with_operators(self, changes: Mapping[int, str]) -> "Netlist":
        gates = list(self.gates)
        for place, operator in changes.items():
            gates[place] = Gate(operator, gates[place].sources)
        return Netlist(self.input_count, tuple(gates))

    def signal_id(self, signal: int) -> str:
        if signal < self.input_count:
            return f"input_{input_name(signal)}"
        return gate_id(signal - self.input_count)


def input_name(place: int) -> str:
    return _INPUT_NAMES[place]


def gate_id(place: int) -> str:
    return f"gate_{place + 1}"
