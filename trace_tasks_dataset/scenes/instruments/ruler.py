"""Small things that lie along a ruler."""

from dataclasses import dataclass
from typing import NamedTuple

from ...core.rng import Rng
from ...core.types import Point
from ...draw.canvas import Canvas
from ...draw.colour import blend
from ...draw.themes import ACCENTS
from ...models.instrument import Item, RuledItems
from ..base import Drawing, Entity, Style
from ..tracks import Paint, Straight, graduate, metal, number, random_paint, tip_entity
from .base import Instruments, scale_fields, scale_words

_END = -0.01
# Each part's stuff, and one side of it: pixels from the head (negative, from the tail) and across.
_SHAPES: dict[str, dict[str, tuple[Point, ...]]] = {
    "pencil": {
        "wood": ((0, 1), (40, 12), (60, 12)),
        "ink": ((0, 1), (13, 4.6)),
        "colour": ((40, 12), (-30, 12)),
        "steel": ((-30, 12), (-16, 12)),
        "pink": ((-16, 12), (_END, 11)),
    },
    "crayon": {"colour": ((0, 3), (30, 11), (30, 14), (_END, 14)), "paper": ((46, 14), (-16, 14))},
    "nail": {"steel": ((0, 0.8), (24, 5), (-6, 5), (-6, 15), (_END, 15))},
    "screw": {
        "steel": (
            (0, 0.8),
            *((14 + 6 * k, 5 + 4 * (k % 2)) for k in range(17)),
            (-16, 6),
            (-3, 18),
            (_END, 18),
        )
    },
    "match": {"wood": ((20, 5), (_END, 5)), "red": ((0, 3), (4, 8), (14, 9), (26, 7), (30, 5))},
    "key": {
        "wood": (
            (0, 2),
            *((8 + 10 * k, 6 + 4 * (k % 2)) for k in range(7)),
            *((-62, 8), (-56, 17), (-44, 24), (-18, 24), (-5, 16), (_END, 6)),
        ),
        "paper": ((-24, 3), (-20, 7), (-14, 7), (-10, 3)),
    },
    "ribbon": {"colour": ((0, 16), (_END, 16)), "paper": ((0, 3), (_END, 3))},
    "candle": {"ink": ((0, 1.2), (18, 1.2)), "colour": ((16, 5), (28, 13), (_END, 13))},
    "brush": {
        "ink": ((0, 1), (14, 8), (28, 9), (38, 6)),
        "steel": ((38, 6), (70, 7)),
        "colour": ((70, 7), (100, 9), (_END, 3)),
    },
    "straw": {"colour": ((0, 7), (_END, 7)), "paper": ((40, 8), (62, 8))},
}
_LEFT, _LENGTH, _ROW = 190, 860, 62


class Desk(NamedTuple):
    paint: Paint
    colours: list[str]
    flipped: list[bool]


@dataclass(frozen=True)
class Ruler(RuledItems, Instruments[Desk]):
    """Named things above a ruler, with a dashed line from each end down to one of its ticks."""

    def arrange(self, rng: Rng, style: Style) -> Desk:
        flipped = [rng.chance(0.5) for _ in self.items]
        return Desk(random_paint(rng, style), rng.sample(ACCENTS, len(self.items)), flipped)

    def draw(self, layout: Desk, style: Style) -> Drawing:
        canvas, scale, paint = style.canvas(1120, 448), self.scale, layout.paint
        edge = 174 + _ROW * len(self.items) // 2
        ends = [(_LEFT, edge), (_LEFT + _LENGTH, edge)][:: -1 if self.reversed else 1]
        track, rows = Straight(ends[0], ends[1], 180), range(edge - 36, 0, -_ROW)
        places = [[track.point(tick / scale.divisions)[0] for tick in it[1:]] for it in self.items]
        for xs, y in zip(places, rows, strict=False):
            for x in xs:
                canvas.line([(x, edge), (x, y)], style.theme.line, 1.3, dashed=True)
        left, right = _LEFT - 32, _LEFT + _LENGTH + 32
        jags = [(-9 * (k % 2) * bool(scale.low), 110 * k / 7) for k in range(8)]
        outline = [(left + x, edge + y) for x, y in jags]
        outline += [(right - x, edge + 110 - y) for x, y in jags]
        canvas.polygon(outline, paint.face, style.theme.line, 1.5, exact=True)
        graduate(canvas, track, scale.parts, scale.steps, paint.ink, 32)
        number(canvas, track, scale.numbers(), 35, 20, paint.ink)
        canvas.text(self.unit, (_LEFT + 10, edge + 88), 20, paint.ink, align="left", role="unit")
        fields = {"unit": self.unit, **scale_fields(scale)}
        entities = [Entity("ruler", "ruler", (left, edge, right, edge + 110), fields)]
        for item, xs, y, colour, flipped in zip(
            self.items, places, rows, *layout[1:], strict=False
        ):
            canvas.text(item.name, (40, y), 20, align="left", role="caption")
            _draw_item(canvas, item, xs[::-1] if flipped else xs, y, colour)
            for name, tick, x in zip(item.ends, item[1:], xs, strict=True):
                facts = {"item": item.name, "tick": tick}
                entities.append(tip_entity(name, "end", (x, y), (x, y), facts))
        return Drawing(canvas, entities, render_map={"tracks": {"ruler": track.traced()}})

    def describe(self) -> str:
        lines = [f"A ruler in {self.unit} is {scale_words(self.scale)}."]
        lines += (
            f"The ends of the {name} are {start} and {end} divisions from the lowest number."
            for name, start, end in self.items
        )
        return "\n".join(lines)


def _draw_item(canvas: Canvas, item: Item, ends: list[float], y: int, colour: str) -> None:
    theme, (head, tail) = canvas.theme, ends
    way = 1 if tail > head else -1
    stuffs = {"colour": theme.marks[colour], "steel": metal(theme), "ink": theme.ink}
    stuffs |= {"wood": blend(theme.panel, theme.marks["orange"], 0.5), "paper": theme.tint(colour)}
    for stuff, side in _SHAPES[item.name].items():
        across = [((tail if x < 0 else head) + way * x, half) for x, half in side]
        outline = [*((x, y - half) for x, half in across), *((x, y + h) for x, h in across[::-1])]
        canvas.polygon(outline, stuffs.get(stuff) or theme.marks[stuff], theme.line, 1, exact=True)
