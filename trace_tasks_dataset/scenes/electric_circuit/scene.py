"""The scene of a circuit diagram."""

from dataclasses import dataclass
from itertools import accumulate
from typing import ClassVar, NamedTuple

from ...core.knobs import Knobs, by_level
from ...core.rng import Rng
from ...core.types import Fields, Pixel
from ...draw.canvas import Canvas
from ...models.electric import AMMETER, BATTERY, DIODE, RESISTOR, SWITCH, WIRE, Part, Wiring
from ...models.electric_network import Link, Node
from ..base import Drawing, Entity, Scene, Style
from ..strokes import Strokes
from .symbols import Spot, draw_symbol

_CANVAS = by_level((896, 672), (896, 672), (896, 672), (1120, 896), (1120, 896))
_MARGINS = 108, 72
_LONGEST = 260, 230
_UNITS = {BATTERY: "V", RESISTOR: "Ω"}


class Grid(NamedTuple):
    xs: list[int]
    ys: list[int]

    def at(self, node: Node) -> Pixel:
        return self.xs[node[0]], self.ys[node[1]]

    def spot(self, ends: Link) -> Spot:
        """Labels go above or to the right, but outside where a wire is on the rim."""
        (x0, y0), (x1, y1) = map(self.at, ends)
        along = ends[1][0] - ends[0][0], ends[1][1] - ends[0][1]
        level = 0, 1 if y0 == self.ys[-1] else -1
        upright = -1 if x0 == self.xs[0] else 1, 0
        return Spot(((x0 + x1) // 2, (y0 + y1) // 2), along, level if along[0] else upright)


@dataclass(frozen=True)
class Diagram(Wiring, Scene[Grid]):
    """One battery with lamps, switches and diodes, or with resistors, ammeters and marked points.

    Wires are level or upright and never cross, and a dot marks every junction. Each part has a
    stretch of at least 130 px to itself, with its name or value beside it. The symbols are the
    European or the American ones. No lamp is drawn as lit, and no meter shows its reading.
    """

    domain = "physics"
    scene_id = "electric_circuit"
    version = "1"
    topics = ("Circuit diagram", "Series and parallel", "Direct current", "A simple circuit")
    media = ("textbook", "textbook", "worksheet", "paper", "slide", "whiteboard", "bare")
    plain_knobs: ClassVar[Knobs] = {"symbol_colors": ("ink",), "wire_color": ("ink",)}
    style_knobs: ClassVar[Knobs] = {
        "resistor_symbol": ("zigzag", "box"),
        "lamp_symbol": ("cross", "cross", "filament"),
        "battery_symbol": ("cell", "battery"),
        "contacts": ("hollow", "solid"),
        "symbol_colors": ("ink", "ink", "outlined", "filled"),
        "wire_color": ("ink", "ink", "ink", "blue", "red", "brown"),
        "label_size": (20, 22),
    }

    def arrange(self, rng: Rng, style: Style) -> Grid:
        lines = []
        for axis, side in enumerate(_CANVAS[style.level]):
            cells = max(link[0][axis] for link in self.network.links)
            room = min(side - 2 * _MARGINS[axis], cells * _LONGEST[axis])
            shares = [0, *accumulate(rng.uniform(1, 1.15) for _ in range(cells))]
            lines.append([round(side / 2 + room * (one / shares[-1] - 0.5)) for one in shares])
        return Grid(*lines)

    def draw(self, layout: Grid, style: Style) -> Drawing:
        canvas, entities = style.canvas(*_CANVAS[style.level]), []
        strokes = Strokes(canvas)
        colour = style.theme.accents.get(style["wire_color"], style.theme.ink)
        for ends, part in self._placed():
            start, end = map(layout.at, ends)
            if part.kind == WIRE:
                strokes.line([start, end], colour)
                continue
            spot = layout.spot(ends)
            box, reach, clearance = draw_symbol(strokes, part, spot, style)
            before, after = spot.at([(-reach, 0), (reach, 0)])
            strokes.line([start, before], colour)
            strokes.line([after, end], colour)
            if part.kind != AMMETER:
                _label(canvas, part, spot, clearance + 10, style["label_size"])
            fields = {"name": part.name, "ends": ends, **_state(part)}
            entities.append(Entity(part.name or BATTERY, part.kind, box, fields, spot.center))
        for node in self.network.junctions:
            strokes.dot(layout.at(node), 6, colour)
        strokes.flush()
        relations = {"wires": [ends for ends, part in self._placed() if part.kind == WIRE]}
        lines = {"columns": [{"x": x} for x in layout.xs], "rows": [{"y": y} for y in layout.ys]}
        return Drawing(canvas, entities, relations, lines)

    def describe(self) -> str:
        lines = [
            "A circuit diagram. Its corners are given as (column, row) from the top left, and "
            "everything that ends at a corner is joined there."
        ]
        for (start, end), part in self._placed():
            what = f"{part.kind} {part.name}".strip()
            state = {
                BATTERY: f", {part.value} V, positive terminal at {end}",
                RESISTOR: f", {part.value} ohms",
                SWITCH: ", closed" if part.value else ", open",
                DIODE: f", pointing to {end}",
            }
            lines.append(f"{start} to {end}: {what}{state.get(part.kind, '')}.")
        return "\n".join(lines)

    def _placed(self) -> list[tuple[Link, Part]]:
        """In an order, and with ends in an order, that say nothing of the current."""
        placed = []
        for (start, end), part in zip(self.network.links, self.parts, strict=True):
            keeps = {BATTERY: True, DIODE: part.value}.get(part.kind, start < end)
            placed.append(((start, end) if keeps else (end, start), part))
        return sorted(placed, key=lambda one: sorted(one[0]))


def _state(part: Part) -> Fields:
    states: dict[str, Fields] = {
        BATTERY: {"volts": part.value},
        RESISTOR: {"ohms": part.value},
        SWITCH: {"closed": bool(part.value)},
    }
    return states.get(part.kind, {})


def _label(canvas: Canvas, part: Part, spot: Spot, away: int, size: int) -> None:
    """Its name and its value: above and below a level wire, and stacked by an upright one."""
    (x, y), (dx, dy) = spot.center, spot.aside
    value = f"{part.value} {_UNITS[part.kind]}" if part.kind in _UNITS else ""
    lines = [text for text in (part.name, value) if text]
    if dy:
        for text, side in zip(lines, (-1, 1) if len(lines) > 1 else (dy,), strict=True):
            canvas.text(text, (x, y + side * (away + size / 2)), size, role="name")
        return
    for place, text in enumerate(lines):
        at = x + dx * away, y + (place - (len(lines) - 1) / 2) * (size + 6)
        canvas.text(text, at, size, align="left" if dx > 0 else "right", role="name")
