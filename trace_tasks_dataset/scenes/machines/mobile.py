"""The drawing of a mobile."""

from dataclasses import dataclass
from itertools import pairwise
from typing import ClassVar, NamedTuple

from ...core.knobs import Knobs, by_level
from ...core.rng import Rng
from ...core.types import Point
from ...models.machine_mobile import HangingBars
from ..base import Drawing, Entity, Style
from ..strokes import dots, lines
from .parts import PAINTS, WEIGHT_HEIGHT, Machine, hatching, weight

_CANVAS = by_level((896, 672), (896, 672), (896, 672), (1120, 896), (1120, 896))
ROOM = by_level((19, 4), (19, 4), (19, 4), (24, 6), (24, 6))
"""The steps across, and the tiers, that the canvas holds."""
_STRING, _HOOK = 30, 56


class Frame(NamedTuple):
    x: int
    y: int
    """Of the top bar's pivot."""
    step: int
    tier: int


@dataclass(frozen=True)
class Mobile(HangingBars, Machine[Frame]):
    """Level bars that hang one from another, with lettered weights and at least one given weight.

    All arms are to one scale of at least 40 px a step. Either ticks mark the steps, or a number
    over each stretch gives its length. All weights are drawn the same size.
    """

    topics = ("A hanging mobile", "Keeping it level", "Balance puzzle", "Moments", "In balance")
    style_knobs: ClassVar[Knobs] = {
        **PAINTS,
        "arm_marks": ("ticks", "numbers"),
        "weight_shape": ("block", "tapered"),
    }

    def arrange(self, rng: Rng, style: Style) -> Frame:
        (width, height), (xs, tiers) = _CANVAS[style.level], zip(*self.spots, strict=True)
        step = min(rng.between(54, 68), (width - 126) // (max(xs) - min(xs)))
        ends = _HOOK + _STRING + WEIGHT_HEIGHT
        tier = min(rng.between(140, 170), (height - ends - 70) // max(1, max(tiers) - 1))
        top = (height - ends - tier * (max(tiers) - 1)) // 2 + _HOOK
        return Frame((width - step * (max(xs) + min(xs))) // 2, top, step, tier)

    def draw(self, layout: Frame, style: Style) -> Drawing:
        canvas, theme, entities = style.canvas(*_CANVAS[style.level]), style.theme, []
        strings = hatching(layout.x - 50, layout.x + 50, layout.y - _HOOK, -1)
        bars: list[list[Point]] = []
        for place, (piece, (across, tier)) in enumerate(zip(self.pieces, self.spots, strict=True)):
            x, y = layout.x + layout.step * across, layout.y + layout.tier * tier
            hook = y - (layout.tier if place else _HOOK)
            fields = {"from": f"piece_{piece.holder}" if place else None, "offset": piece.offset}
            if not piece.is_bar:
                strings.append([(x, hook), (x, hook + _STRING)])
                label = piece.name or self.unit.label(piece.amount)
                fields |= {"name": piece.name, "amount": piece.amount * self.unit.scale or None}
                box = weight(canvas, (x, hook + _STRING), label, style)
                entities.append(Entity(f"piece_{place}", "weight", box, fields))
                continue
            stops = sorted([0, *(self.pieces[one].offset for one in self.hung[place])])
            left, right = x + layout.step * stops[0], x + layout.step * stops[-1]
            strings.append([(x, hook), (x, y)])
            bars.append([(left, y), (right, y)])
            if style["arm_marks"] == "ticks":
                strings += (
                    [(at, y - 9), (at, y + 9)] for at in range(left, right + 1, layout.step)
                )
            for first, last in pairwise(stops) if style["arm_marks"] == "numbers" else ():
                at = x + layout.step * (first + last) / 2, y - 19
                canvas.text(str(last - first), at, 20, role="arm")
            entities.append(
                Entity(f"piece_{place}", "bar", (left, y - 7, right, y + 7), fields, (x, y))
            )
        lines(canvas, bars, theme.accents.get(style["body_color"], theme.line), 6)
        lines(canvas, strings, theme.ink, 2.5)
        dots(canvas, [one.center for one in entities if one.kind == "bar"], 6, theme.ink)
        relations = {"machine": "mobile", "unit": self.unit.symbol}
        return Drawing(canvas, entities, relations, pitch=2 * layout.step)

    def describe(self) -> str:
        text = ["A mobile of level bars. Bar 0 hangs from the ceiling."]
        for bar, row in self.hung.items():
            for place in row:
                _, offset, name, amount = self.pieces[place]
                what = f"weight {name}" if name else f"a weight of {self.unit.label(amount)}"
                what = f"bar {place}" if self.pieces[place].is_bar else what
                side = "left" if offset < 0 else "right"
                text.append(f"From bar {bar}, {abs(offset)} to the {side} of its pivot: {what}.")
        return "\n".join(text)
