"""The circuit scene."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import ClassVar, Self

from ...core.knobs import Knobs, letters
from ...core.rng import Rng
from ...draw.themes import ACCENTS
from ..base import Drawing, Edit, Scene, Style
from .drawing import draw_circuit
from .layout import Layout, arrange
from .logic import BINARY_OPERATORS, OPERATORS, Netlist, gate_id, input_name


@dataclass(frozen=True)
class Circuit(Scene[Layout]):
    """A tree of AND, OR, NOT, NAND, NOR, XOR and XNOR gates in their standard symbols.

    Inputs stand on the left and OUT on the right. Either each input shows its value, or lettered
    cards each give a value for every input. No signal feeds two gates, and no wire crosses another
    or passes near a gate that it does not connect.
    """

    domain = "symbolic"
    scene_id = "logic_gate_circuit"
    style_knobs: ClassVar[Knobs] = {
        "gate_color": ACCENTS,
        "gate_fill": ("tinted", "plain"),
        "gate_alignment": ("inputs", "output"),
    }

    netlist: Netlist
    values: tuple[int, ...] = ()
    options: tuple[tuple[int, ...], ...] = ()

    def content(self) -> object:
        """The expression, with each gate's two sides sorted: mirror images are the same puzzle."""
        columns = [self.values] if self.values else self.options
        terms = ["".join(map(str, bits)) for bits in zip(*columns, strict=True)]
        for operator, sources in self.netlist.gates:
            terms.append(f"{operator}({','.join(sorted(terms[source] for source in sources))})")
        return terms[-1]

    def arrange(self, rng: Rng, style: Style) -> Layout:
        return arrange(self.netlist, len(self.options), rng, style)

    def draw(self, layout: Layout, style: Style) -> Drawing:
        return draw_circuit(self.netlist, self.values, self.options, layout, style)

    def edits(self, rng: Rng) -> Iterator[Edit[Self]]:
        """Input bits first, as the smaller edit; then one gate's kind."""
        for place in rng.shuffled(range(len(self.values))):
            flipped = (*self.values[:place], 1 - self.values[place], *self.values[place + 1 :])
            details = {"input": self.netlist.signal_id(place), "to": flipped[place]}
            yield Edit(replace(self, values=flipped), "flip_input", details)
        changes = [
            (place, gate.operator, operator)
            for place, gate in enumerate(self.netlist.gates)
            for operator in BINARY_OPERATORS
            if gate.operator not in ("NOT", operator)
        ]
        for place, old, new in rng.shuffled(changes):
            changed = replace(self, netlist=self.netlist.with_operators({place: new}))
            yield Edit(changed, "change_gate", {"gate": gate_id(place), "from": old, "to": new})

    def describe(self) -> str:
        names = [input_name(place) for place in range(self.netlist.input_count)]

        def assigned(values: Sequence[int]) -> str:
            return ", ".join(f"{name}={value}" for name, value in zip(names, values, strict=True))

        inputs = assigned(self.values) if self.values else ", ".join(names)
        lines = [f"A logic circuit. Inputs: {inputs}."]
        signals = names + [f"G{place + 1}" for place in range(len(self.netlist.gates))]
        for name, gate in zip(signals[len(names) :], self.netlist.gates, strict=True):
            sources = ", ".join(signals[source] for source in gate.sources)
            lines.append(f"Gate {name} = {gate.operator}({sources}).")
        lines.append(f"OUT is the output of {signals[-1]}.")
        for letter, values in zip(letters(len(self.options)), self.options, strict=True):
            lines.append(f"Option {letter}: {assigned(values)}.")
        return "\n".join(lines)

    def tallies(self) -> Mapping[str, float]:
        return {
            "gates": len(self.netlist.gates),
            "inputs": self.netlist.input_count,
            "ones": sum(self.values),
            "depth": self.netlist.heights()[-1],
        }

    def operator_counts(self) -> dict[str, int]:
        counts = Counter(gate.operator for gate in self.netlist.gates)
        return {operator: counts[operator] for operator in OPERATORS}
