"""The circuit scene."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import ClassVar

from ...core.knobs import Knobs, letters
from ...core.rng import Rng
from ...draw.looks import SCHOOL_MEDIA
from ...draw.themes import ACCENTS
from ...models.circuit import LogicCircuit
from ...models.circuit_netlist import INPUT_NAMES
from ..base import Drawing, Scene, Style
from .drawing import draw_circuit
from .layout import Layout, arrange

CROSSING_RULE = "Wires that cross without a dot are not joined."
WHOLE_SYMBOL = "(all of it, but not its wires)"


@dataclass(frozen=True)
class Circuit(LogicCircuit, Scene[Layout]):
    """A tree of AND, OR, NOT, NAND, NOR, XOR and XNOR gates in their standard symbols.

    Inputs stand on the left and OUT on the right. Either each input shows its value, or lettered
    cards each give a value for every input. Up to level 3, no signal feeds two gates and no wires
    cross. At levels 4 and 5 some inputs feed several gates: their wires branch at dots, and cross
    others at right angles with no dot. No wire passes near a gate that it does not connect.
    """

    domain = "symbolic"
    scene_id = "logic_gate_circuit"
    version = "2"
    topics = (
        "Logic gates",
        "A logic circuit",
        "Digital logic",
        "Gates and wires",
        "Boolean circuits",
    )
    remarks = (
        "Every processor is built from simple gates.",
        "Each gate is made of a few transistors.",
        "Standard symbols make a schematic easy to share.",
        "We treat gates as ideal and ignore their delays.",
        "Designers simulate a circuit before they build it.",
    )
    media = (*SCHOOL_MEDIA, "paper", "slide")
    takes_texture = True
    plain_knobs: ClassVar[Knobs] = {"gate_fill": ("plain",)}
    style_knobs: ClassVar[Knobs] = {
        "gate_color": ACCENTS,
        "gate_fill": ("tinted", "plain"),
        "gate_alignment": ("inputs", "output"),
    }

    def arrange(self, rng: Rng, style: Style) -> Layout:
        return arrange(self.netlist, len(self.options), rng, style)

    def draw(self, layout: Layout, style: Style) -> Drawing:
        return draw_circuit(self.netlist, self.values, self.options, layout, style)

    def words(self, **operands: object) -> dict[str, str]:
        """The `{wiring}` with which a task's rule ends."""
        wiring = f"A dot joins wires. {CROSSING_RULE}"
        return {"wiring": wiring if self.netlist.shares_inputs else ""}

    def describe(self) -> str:
        names = list(INPUT_NAMES[: self.netlist.input_count])

        def assigned(values: Sequence[int]) -> str:
            return ", ".join(f"{name}={value}" for name, value in zip(names, values, strict=True))

        inputs = assigned(self.values) if self.values else ", ".join(names)
        lines = [f"A logic circuit. Inputs: {inputs}."]
        signals = names + [f"G{place + 1}" for place in range(len(self.netlist.gates))]
        for name, gate in zip(signals[len(names) :], self.netlist.gates, strict=True):
            sources = ", ".join(signals[source] for source in gate.sources)
            lines.append(f"Gate {name} = {gate.operator}({sources}).")
        lines.append(f"OUT is the output of {signals[-1]}.")
        if shared := ", ".join(names[place] for place in self.netlist.shared_inputs):
            lines.append(f"Wires branch at dots from {shared}. {CROSSING_RULE}")
        for letter, values in zip(letters(len(self.options)), self.options, strict=True):
            lines.append(f"Option {letter}: {assigned(values)}.")
        return "\n".join(lines)
