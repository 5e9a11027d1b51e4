"""Draws a circuit."""

from collections.abc import Sequence
from itertools import pairwise

from ...core.knobs import letters
from ...core.types import Fields, Pixel
from ...draw.canvas import Canvas
from ...draw.geometry import box_center
from ...draw.text import fitting_size
from ...models.circuit_netlist import INPUT_NAMES, Netlist
from ..base import Drawing, Entity, Style
from .layout import CARD_HEADER, CARD_PITCH, OUT_WIDTH, TAG_WIDTH, Layout
from .symbols import draw_symbol, symbol

_TAG_HALF_HEIGHT = 20
_DOT_RADIUS = 7
_JOG = 22  # a wire turns this far before the gate that it feeds


def draw_circuit(
    netlist: Netlist,
    values: Sequence[int] | None,
    options: Sequence[Sequence[int]],
    layout: Layout,
    style: Style,
) -> Drawing:
    canvas = style.canvas(layout.width, layout.height)
    wires = _wires(netlist, layout)
    for start, end in _stretches([wire["points"] for wire in wires]):
        canvas.rule(start, end, style.theme.line, 2 if style.pen.weight < 1 else 3)
    junctions = _junctions(layout)
    for x, y in junctions:
        canvas.circle((x + 0.5, y + 0.5), _DOT_RADIUS, style.theme.line)
    entities = [
        *_draw_inputs(canvas, netlist, values, layout),
        *_draw_gates(canvas, netlist, layout, style),
        _draw_tag(canvas, "out", "output", "OUT", layout.out, OUT_WIDTH, {}),
        *_draw_options(canvas, options, layout),
    ]
    relations = {"output_gate": wires[-1]["from"]}
    return Drawing(canvas, entities, relations, {"wires": wires, "junctions": junctions})


def _stretches(wires: Sequence[Sequence[Pixel]]) -> list[tuple[Pixel, Pixel]]:
    """From corner to corner, each once: drawn freehand twice, a shared wire would look like two."""
    corners = sorted({corner for wire in wires for corner in wire})
    stretches: set[tuple[Pixel, Pixel]] = set()
    for wire in wires:
        for (x0, y0), (x1, y1) in map(sorted, pairwise(wire)):
            stretches.update(pairwise(c for c in corners if x0 <= c[0] <= x1 and y0 <= c[1] <= y1))
    return sorted(stretches)


def _junctions(layout: Layout) -> list[Pixel]:
    """Where a branch leaves an input's own wire, or an upright wire that runs on."""
    stops: dict[tuple[int, int], list[int]] = {}
    for (source, _), (x, y) in layout.branches.items():
        stops.setdefault((x, layout.places[source][1]), []).append(y)
    passed = [
        (x, y)
        for (x, home), rows in stops.items()
        for y in rows
        if min(home, *rows) < y < max(home, *rows)
    ]
    return [*stops, *passed]


def _wires(netlist: Netlist, layout: Layout) -> list[Fields]:
    starts = layout.places[: netlist.input_count]
    wires = []
    for signal, gate in enumerate(netlist.gates, start=netlist.input_count):
        shape = symbol(gate.operator, layout.gate_height)
        x, y = layout.places[signal]
        for source, (pin_x, pin_y) in zip(gate.sources, shape.pins, strict=True):
            points, end = [starts[source]], (x + pin_x, y + pin_y)
            if turn := layout.branches.get((source, signal)):
                points += [(turn[0], points[0][1]), turn]
            if points[-1][1] != end[1]:
                points += [(x - _JOG, points[-1][1]), (x - _JOG, end[1])]
            ends = {"from": netlist.signal_id(source), "to": netlist.signal_id(signal)}
            wires.append({**ends, "points": [*points, end]})
        starts.append((x + shape.output[0], y))
    last = netlist.signal_id(len(starts) - 1)
    return [*wires, {"from": last, "to": "out", "points": [starts[-1], layout.out]}]


def _draw_tag(
    canvas: Canvas, name: str, kind: str, text: str, left: Pixel, width: int, fields: Fields
) -> Entity:
    x, y = left
    box = x, y - _TAG_HALF_HEIGHT, x + width, y + _TAG_HALF_HEIGHT
    canvas.card(box, canvas.theme.plate, canvas.theme.line)
    size = fitting_size(["OUT"], 20, canvas.face(), OUT_WIDTH - 20)
    canvas.text(text, (box_center(box)[0], y + size // 3), size, baseline=True, role=kind)
    return Entity(name, kind, box, fields)


def _draw_inputs(
    canvas: Canvas, netlist: Netlist, values: Sequence[int] | None, layout: Layout
) -> list[Entity]:
    entities = []
    for place, (x, y) in enumerate(layout.places[: netlist.input_count]):
        name, value = INPUT_NAMES[place], values[place] if values else None
        text, width = (name, TAG_WIDTH - 24) if value is None else (f"{name}={value}", TAG_WIDTH)
        fields = {"name": name, "value": value}
        signal = netlist.signal_id(place)
        entities.append(_draw_tag(canvas, signal, "input", text, (x - width, y), width, fields))
    return entities


def _draw_gates(canvas: Canvas, netlist: Netlist, layout: Layout, style: Style) -> list[Entity]:
    theme, accent = style.theme, style["gate_color"]
    fill = theme.tint(accent) if style["gate_fill"] == "tinted" else theme.panel
    entities = []
    for signal, gate in enumerate(netlist.gates, start=netlist.input_count):
        shape = symbol(gate.operator, layout.gate_height)
        box = draw_symbol(canvas, shape, layout.places[signal], fill, theme.accents[accent])
        fields = {"operator": gate.operator, "inputs": list(map(netlist.signal_id, gate.sources))}
        entities.append(Entity(netlist.signal_id(signal), "gate", box, fields))
    return entities


def _draw_options(canvas: Canvas, options: Sequence[Sequence[int]], layout: Layout) -> list[Entity]:
    """One card a column, each value in line with the input that takes it."""
    theme, entities = canvas.theme, []
    for place, (letter, values) in enumerate(zip(letters(len(options)), options, strict=True)):
        rows = [y for _, y in layout.places[: len(values)]]
        left, top = layout.cards_left + place * CARD_PITCH, rows[0] - 24 - CARD_HEADER
        box = left, top, left + CARD_PITCH - 8, rows[-1] + 24
        canvas.rect(box, theme.plate, theme.line)
        for above, below in pairwise(rows):
            between = (above + below) // 2
            canvas.rect((left + 2, between - 1, box[2] - 2, between + 1), theme.faint)
        header = canvas.rect((left, top, box[2], top + CARD_HEADER - 10), theme.ink)
        canvas.text(letter, box_center(header), 24, theme.panel, role="option")
        for value, y in zip(values, rows, strict=True):
            canvas.text(str(value), (box_center(box)[0], y), role="value")
        by_name = dict(zip(INPUT_NAMES, values, strict=False))
        fields = {"label": letter, "values": by_name}
        entities.append(Entity(f"option_{letter}", "option", box, fields))
    return entities
