"""Where a circuit's parts go: inputs down the left, gates in columns, OUT on the right."""

from dataclasses import dataclass

from ...core.rng import Rng
from ...core.types import Pixel
from ..base import Style
from .logic import Netlist

TAG_WIDTH = 88
CARD_PITCH = 54
CARD_HEADER = 52
OUT_WIDTH = 68

_SIZES = {4: (896, 448), 8: (1120, 672), 12: (1344, 896)}  # by the most gates that each holds
_MARGIN = 34
_MIN_ROW = 62


@dataclass(frozen=True)
class Layout:
    width: int
    height: int
    gate_height: int
    places: list[Pixel]
    """By signal: the right end of an input's tag, the middle of a gate's back."""
    out: Pixel
    cards_left: int


def arrange(netlist: Netlist, option_count: int, rng: Rng, style: Style) -> Layout:
    width, height = next(size for most, size in _SIZES.items() if len(netlist.gates) <= most)
    top = _MARGIN
    if option_count:
        width += 224 if option_count <= 4 else 448
        top += CARD_HEADER
    rows = netlist.input_count
    spare = height - top - _MARGIN
    pitch = max(_MIN_ROW, min(spare // rows, rng.between(84, 120))) // 2 * 2
    first_row = top + (spare - pitch * (rows - 1)) // 2
    gate_height = min(pitch - 10, rng.choice((52, 56, 60)))

    left = _MARGIN + option_count * CARD_PITCH + TAG_WIDTH
    right = width - _MARGIN - OUT_WIDTH
    heights, depths = netlist.heights(), netlist.depths()
    columns = heights[-1]
    step = min((right - left - 20) // columns, 230)
    shift = (right - left - 20 - step * columns) // 2
    places = [(left + shift, first_row + row * pitch) for row in range(rows)]
    for signal, gate in enumerate(netlist.gates, start=rows):
        early = style["gate_alignment"] == "inputs"
        column = heights[signal] - 1 if early else columns - 1 - depths[signal]
        y = sum(places[source][1] for source in gate.sources) // len(gate.sources)
        places.append((left + shift + column * step + max(44, step - 120), y))
    out = right - shift, places[-1][1]
    return Layout(width, height, gate_height, places, out, _MARGIN + shift)
