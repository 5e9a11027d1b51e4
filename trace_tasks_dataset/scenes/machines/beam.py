"""The drawing of a loaded beam."""

import math
from dataclasses import dataclass
from typing import ClassVar

from ...core.knobs import Knobs
from ...core.rng import Rng
from ...core.types import Box, Point
from ...draw.canvas import Canvas
from ...draw.colour import blend
from ...draw.geometry import bounds
from ...models.machine_beam import Load, LoadedBeam
from ...models.machine_units import FORCES
from ..base import Drawing, Entity, Style
from ..strokes import arrowhead, dots, lines
from .parts import PAINTS, Machine, caption, hatching, paint, weight

UNKNOWN = "X"
_HEIGHT, _HALF = 448, 19
_DROPS = 92, 152
"""From the beam to a load. Neighbours take turns, and so stay clear of each other."""


@dataclass(frozen=True)
class Beam(LoadedBeam, Machine[list[int]]):
    """A beam on a pivot or on two lettered supports, with hanging weights or force arrows.

    It is marked at even steps of at least 44 px: as a ruler, with holes, or in stripes. Every load
    and support stands on a mark. Neither a weight's size nor an arrow's length tells its amount.
    """

    topics = ("Moments", "Turning forces", "A beam in equilibrium", "Levers", "Statics")
    style_knobs: ClassVar[Knobs] = {
        **PAINTS,
        "beam_marks": ("ruler", "holes", "stripes"),
        "weight_shape": ("block", "tapered"),
        "forces": ("arrows", "weights"),
    }

    @property
    def _width(self) -> int:
        return 896 if self.length <= 16 else 1120

    @property
    def _middle(self) -> int:
        """Of the beam, which stands lower if anything pulls up."""
        return 186 if any(load.amount < 0 for load in self.loads) else 132

    def arrange(self, rng: Rng, style: Style) -> list[int]:
        """The x of each step."""
        pitch = min(rng.between(52, 66), (self._width - 130) // self.length)
        return [self._width // 2 + pitch * (n - self.length // 2) for n in range(self.length + 1)]

    def draw(self, layout: list[int], style: Style) -> Drawing:
        canvas, ink, foot = (
            style.canvas(self._width, _HEIGHT),
            style.theme.ink,
            self._middle + _HALF,
        )
        own = {"weight": self.own * self.unit.scale, "length": self.length}
        entities = [Entity("beam", "beam", _draw_bar(canvas, layout, self._middle, style), own)]
        if self.own:
            caption(canvas, f"The beam is uniform and weighs {self.unit.label(self.own)}.")
        for place, step in enumerate(self.supports):
            x, name = layout[step], self.names[place : place + 1]
            corners = [(x, foot + 1), (x + 20, foot + 38), (x - 20, foot + 38)]
            box = canvas.polygon(corners, style.theme.faint, ink, 2.5)
            lines(canvas, hatching(x - 27, x + 27, foot + 38, 1), ink, 2)
            canvas.text(name, (x, foot + 66), 22, role="support")
            entities.append(
                Entity(f"support_{place}", "support", box, {"step": step, "name": name})
            )
        tiers: dict[tuple[int, bool], int] = {}
        for place, load in sorted(enumerate(self.loads), key=lambda one: one[1]):
            side = load.amount < 0
            tier = tiers[load.step, side] = 1 - tiers.get((load.step - 1, side), 1)
            box = self._draw_load(canvas, load, layout[load.step], tier, style)
            fields = {"step": load.step, "down": load.amount * self.unit.scale or None}
            entities.append(Entity(f"load_{place}", "load", box, fields))
        relations = {"machine": "beam", "unit": self.unit.symbol}
        return Drawing(canvas, entities, relations, {"steps": [(x, self._middle) for x in layout]})

    def _draw_load(self, canvas: Canvas, load: Load, x: int, tier: int, style: Style) -> Box:
        """Returns the box of a weight, or of an arrow's label."""
        label, theme = self.unit.label(abs(load.amount)) if load.amount else UNKNOWN, style.theme
        if load.amount >= 0 and (style["forces"] == "weights" or self.unit not in FORCES):
            top = self._middle + _HALF + _DROPS[tier]
            canvas.line([(x, self._middle + _HALF), (x, top + 1)], theme.ink, 2.5)
            return weight(canvas, (x, top), label, style)
        way, reach = (-1, 48 + 30 * tier) if load.amount < 0 else (1, _DROPS[tier] + 6)
        tail, colour = self._middle + way * _HALF, theme.accents.get(style["load_color"], theme.ink)
        canvas.line([(x, tail + way), (x, tail + way * (reach - 12))], colour, 4)
        head = arrowhead((x, tail + way * reach), way * math.pi / 2, 20)
        canvas.polygon(head, colour, exact=True)
        return canvas.text(label, (x, tail + way * (reach + 15)), 20, role="load")

    def describe(self) -> str:
        text = [f"A level beam, marked in {self.length} even steps from 0 at its left end."]
        if self.own:
            text.append(f"It is uniform and weighs {self.unit.label(self.own)}.")
        for place, step in enumerate(self.supports):
            what = f"Support {self.names[place]}" if self.names else "The pivot"
            text.append(f"{what} is at step {step}.")
        for step, amount in sorted(self.loads):
            label = self.unit.label(abs(amount)) if amount else UNKNOWN
            text.append(f"A load of {label} pulls {'up' if amount < 0 else 'down'} at step {step}.")
        return "\n".join(text)


def _draw_bar(canvas: Canvas, xs: list[int], y: int, style: Style) -> Box:
    marks, fill, ink = style["beam_marks"], paint(style, "body_color"), style.theme.ink
    top, foot, spare = y - _HALF, y + _HALF, 1 if marks == "stripes" else 20
    box = canvas.rect((xs[0] - spare, top, xs[-1] + spare, foot), fill, ink)
    ticks: list[list[Point]] = []
    for step, x in enumerate(xs):
        if marks == "ruler":
            canvas.text(str(step), (x, y), 16, role="step")
            ticks += [[(x, top + 1), (x, top + 6)], [(x, foot - 6), (x, foot - 1)]]
        elif marks == "stripes" and step % 2:
            stripe = bounds([(x - 1, top), (xs[step + 1] + 1, foot)])
            canvas.rect(stripe, blend(fill, ink, 0.2), ink)
    dots(canvas, [(x, y) for x in xs if marks == "holes"], 5, ink)
    lines(canvas, ticks, ink, 2.5)
    return box
