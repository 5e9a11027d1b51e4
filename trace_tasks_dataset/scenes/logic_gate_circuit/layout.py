"""Where a circuit's parts go: inputs down the left, gates in columns, OUT on the right."""

from collections.abc import Iterator
from dataclasses import dataclass

from ...core.rng import Rng
from ...core.types import Pixel
from ...models.circuit_netlist import Netlist, home_rows
from ..base import Style

TAG_WIDTH = 88
CARD_PITCH = 54
CARD_HEADER = 52
OUT_WIDTH = 68

_SIZES = {4: (896, 448), 8: (1120, 672), 12: (1344, 896)}  # by the most gates that each holds
_MARGIN = 34
_MIN_ROW = 62
_LANE = 32  # between the upright wires of shared inputs


@dataclass(frozen=True)
class Layout:
    width: int
    height: int
    gate_height: int
    places: list[Pixel]
    """By signal: the right end of an input's tag, the middle of a gate's back."""
    branches: dict[tuple[int, int], Pixel]
    """By input and gate: where a wire that left the input's own row turns towards the gate."""
    out: Pixel
    cards_left: int


def arrange(netlist: Netlist, option_count: int, rng: Rng, style: Style) -> Layout:
    width, height = next(size for most, size in _SIZES.items() if len(netlist.gates) <= most)
    top = _MARGIN
    if option_count:
        width += 224 if option_count <= 4 else 448
        top += CARD_HEADER
    last = netlist.input_count + len(netlist.gates) - 1
    wires = list(_wires_into(netlist, last))
    taps = [(source, gate) for source, gate in wires if source < netlist.input_count]
    rows, homes = len(taps), home_rows([source for source, _ in taps])
    spare = height - top - _MARGIN
    pitch = max(_MIN_ROW, min(spare // rows, rng.between(84, 120))) // 2 * 2
    first_row = top + (spare - pitch * (rows - 1)) // 2
    gate_height = min(pitch - 10, rng.choice((52, 56, 60)))

    left = _MARGIN + option_count * CARD_PITCH + TAG_WIDTH
    right = width - _MARGIN - OUT_WIDTH
    lanes = rng.shuffled(netlist.shared_inputs)
    bus = _LANE * len(lanes) + 8 * bool(lanes)
    heights, depths = netlist.heights(), {last: 0}
    for source, reader in wires:
        depths[source] = depths[reader] + 1
    columns, room = heights[-1], right - left - bus - 20
    step = min(room // columns, 230)
    shift = (room - step * columns) // 2
    left += shift
    places = [(left, first_row + row * pitch) for row in homes]
    branches = {
        (source, reader): (left + _LANE * (1 + lanes.index(source)), first_row + row * pitch)
        for row, (source, reader) in enumerate(taps)
        if row not in homes
    }
    for signal, gate in enumerate(netlist.gates, start=netlist.input_count):
        early = style["gate_alignment"] == "inputs"
        column = heights[signal] - 1 if early else columns - 1 - depths[signal]
        y = sum(branches.get((k, signal), places[k])[1] for k in gate.sources) // len(gate.sources)
        places.append((left + bus + column * step + max(44, step - 120), y))
    out = right - shift, places[-1][1]
    return Layout(width, height, gate_height, places, branches, out, _MARGIN + shift)


def _wires_into(netlist: Netlist, signal: int) -> Iterator[tuple[int, int]]:
    """The source and reader of each wire that leads to a gate, the upper branch first."""
    for source in netlist.gates[signal - netlist.input_count].sources:
        yield source, signal
        if source >= netlist.input_count:
            yield from _wires_into(netlist, source)
