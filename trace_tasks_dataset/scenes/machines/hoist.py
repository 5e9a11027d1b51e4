"""The drawing of loads on ropes and pulleys."""

import math
from dataclasses import dataclass
from typing import ClassVar, NamedTuple

from ...core.errors import require
from ...core.knobs import Knobs, by_level
from ...core.rng import Rng
from ...core.types import Point
from ...draw.canvas import Canvas
from ...draw.geometry import arc
from ...models.machine_hoist import Rigging
from ..base import Drawing, Entity, Style
from ..strokes import dots, lines
from .parts import PAINTS, Machine, caption, hatching, paint, weight

_WIDTHS = by_level(896, 896, 896, 1120, 1120)
_HEIGHT, _CEILING, _AXLES = 672, 96, 172
_DIAMETER, _BETWEEN_ROPES, _BETWEEN_LOADS, _BRACKET = 46, 40, 86, 46


class Rig(NamedTuple):
    xs: list[tuple[int, int]]
    """Of each fixing's first strand, and of its last."""
    tops: list[int]
    """Of each load."""


@dataclass(frozen=True)
class Hoist(Rigging, Machine[Rig]):
    """Loads side by side under a ceiling, on one to three ropes whose strands are all upright.

    A rope passes over pulleys on the ceiling and under pulleys on the loads, and each end is
    knotted to the ceiling or to a load. Strands are at least 40 px apart, and never cross.
    """

    topics = ("Pulleys", "Ropes and pulleys", "Lifting loads", "Tension", "Simple machines")
    style_knobs: ClassVar[Knobs] = {
        **PAINTS,
        "rope_color": ("ink", "brown", "red", "blue"),
        "weight_shape": ("block", "tapered"),
    }

    def arrange(self, rng: Rng, style: Style) -> Rig:
        xs, x, before = [], 0, None
        for fixing in self.fixings:
            if before:
                within = _DIAMETER if fixing.rope == before.rope else _BETWEEN_ROPES
                x += within if fixing.load == before.load else _BETWEEN_LOADS
            xs.append((x, x + _DIAMETER * (fixing.strands - 1)))
            x, before = xs[-1][1], fixing
        room = _WIDTHS[style.level]
        require(x <= room - 124, "the loads do not fit")
        left = (room - x) // 2
        tops = [rng.between(430, 580) for _ in self.loads]
        return Rig([(left + first, left + last) for first, last in xs], tops)

    def draw(self, layout: Rig, style: Style) -> Drawing:
        canvas, theme = style.canvas(_WIDTHS[style.level], _HEIGHT), style.theme
        if self.pulley:
            caption(canvas, f"Each pulley weighs {self.unit.label(self.pulley)}.")
        ceiling = hatching(layout.xs[0][0] - 36, layout.xs[-1][1] + 36, _CEILING, -1)
        ropes, brackets = list[list[Point]](), list[list[Point]]()
        entities, knots = list[Entity](), list[Point]()
        sides = [None, *(fixing.rope for fixing in self.fixings), None]
        for place, ((rope, load, count), ends) in enumerate(
            zip(self.fixings, layout.xs, strict=True)
        ):
            top, goes_on = layout.tops[load], (sides[place] == rope, sides[place + 2] == rope)
            foot = top - _BRACKET * (count - 1)
            if count == 2:
                ropes.append(_pulley(canvas, ends, foot, 1, style))
                brackets.append([(sum(ends) / 2, foot), (sum(ends) / 2, top - 1)])
            else:
                knots.append((ends[0], top - 3))
            if goes_on[1]:
                over = ends[1], layout.xs[place + 1][0]
                ropes.append(_pulley(canvas, over, _AXLES, -1, style))
                brackets.append([(sum(over) / 2, _AXLES), (sum(over) / 2, _CEILING)])
            for x, is_led in zip(ends, goes_on, strict=True) if count == 2 else [(ends[0], True)]:
                head = _AXLES if is_led else _CEILING
                ropes.append([(x, head), (x, foot)])
                knots += [] if is_led else [(x, _CEILING + 4)]
                fields = {"rope": rope, "load": f"load_{load}", "on_pulley": count == 2}
                box = x - 2, head, x + 2, foot
                entities.append(Entity(f"strand_{len(entities)}", "strand", box, fields))
        colour = theme.accents.get(style["rope_color"], theme.ink)
        for load, label in enumerate(self.loads):
            xs = [
                x
                for one, ends in zip(self.fixings, layout.xs, strict=True)
                for x in ends
                if one.load == load
            ]
            name, amount = (label, 0) if isinstance(label, str) else ("", label)
            hook, half = ((xs[0] + xs[-1]) // 2, layout.tops[load]), (xs[-1] - xs[0]) // 2 + 14
            box = weight(canvas, hook, name or self.unit.label(amount), style, max(36, half))
            given = {"name": name, "amount": amount * self.unit.scale or None}
            entities.append(Entity(f"load_{load}", "load", box, given))
        lines(canvas, ropes, colour, 3)
        lines(canvas, ceiling + brackets, theme.line, 2.5)
        dots(canvas, [bracket[0] for bracket in brackets], 4.5, theme.line)
        dots(canvas, knots, 5.5, colour)
        relations = {"machine": "hoist", "unit": self.unit.symbol}
        return Drawing(canvas, entities, relations | {"pulley": self.pulley * self.unit.scale})

    def describe(self) -> str:
        text = ["Loads hang at rest from ropes and pulleys. Every strand is upright."]
        if self.pulley:
            text.append(f"Each pulley weighs {self.unit.label(self.pulley)}.")
        for place, load in enumerate(self.loads, 1):
            label = load if isinstance(load, str) else self.unit.label(load)
            text.append(f"Load {place} from the left is labelled {label}.")
        for rope in range(self.fixings[-1].rope + 1):
            own = [fixing for fixing in self.fixings if fixing.rope == rope]
            stops = (
                f"{('knotted to', 'under a pulley on')[n - 1]} load {load + 1}"
                for _, load, n in own
            )
            first, last = ("knotted to the ceiling" * (own[end].strands - 1) for end in (0, -1))
            route = first, ", over a pulley on the ceiling, ".join(stops), last
            text.append(f"Rope {rope + 1}: {', '.join(filter(None, route))}.")
        return "\n".join(text)


def _pulley(canvas: Canvas, sides: tuple[int, int], y: int, way: int, style: Style) -> list[Point]:
    """Returns the rope round it: beneath it if `way` is 1, and over it if it is -1."""
    center, radius, line = (sum(sides) / 2, y), (sides[1] - sides[0]) / 2, style.theme.line
    canvas.circle(center, radius - 3, paint(style, "body_color"), line, 1.5)
    return arc(center, radius, 0, way * math.pi)
