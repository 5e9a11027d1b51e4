"""A meter with several rows of numbers, and a knob that selects its range."""

from dataclasses import dataclass

from ...core.rng import Rng
from ...draw.canvas import Canvas
from ...draw.colour import blend
from ...draw.text import text_extent
from ...models.instrument import RangedMeter
from ..base import Drawing, Entity, Style
from ..tracks import Arc, depth, disc, graduate, metal, number, pointer, ticks, tip_entity
from .base import Instruments, Make, scale_fields, scale_words
from .panel import needle, screw

_CASE, _WINDOW = (26, 26, 646, 870), (46, 46, 626, 470)
_NEEDLE = Arc((336, 446), 260, -41, 82)
_KNOB = (336, 680)
_ROW = 38


@dataclass(frozen=True)
class Multimeter(RangedMeter, Instruments[Make]):
    """An analogue meter with three rows of numbers, whose knob points at one of its ranges."""

    def arrange(self, rng: Rng, style: Style) -> Make:
        return Make.random(rng, style)

    def draw(self, layout: Make, style: Style) -> Drawing:
        canvas, theme, paint = style.canvas(672, 896), style.theme, layout.paint
        body = blend(theme.panel, paint.case, 0.2)
        canvas.rounded(_CASE, 36 if layout.variant else 12, body, paint.case, 10)
        canvas.rounded(_WINDOW, 18 if layout.variant else 4, paint.face, theme.line, 3, body)
        canvas.line(_NEEDLE.course(), paint.ink, 1.5)
        graduate(canvas, _NEEDLE, self.rows[0].parts, self.rows[0].steps, paint.ink, 22)
        for place, row in enumerate(self.rows):
            number(canvas, _NEEDLE, row.numbers(), 25 + _ROW * place, 20, paint.ink)
        drawn = needle(canvas, _NEEDLE, self.tick / self.divisions, layout, 2.2)
        canvas.rect((_WINDOW[0], 440, _WINDOW[2], 492), paint.case)
        disc(canvas, _NEEDLE.pivot, 34, paint.case)
        screw(canvas, (336, 462), 9)
        for x, colour in ((88, theme.line), (584, theme.marks["red"])):
            disc(canvas, (x, 818), 13, theme.panel, colour, 9)
        sweep = min(290, 48 * (len(self.ranges) - 1))
        stops = Arc(_KNOB, 84, -sweep / 2, sweep)
        ranges = [one.text for one in self.ranges]
        fields = {"rows": list(map(scale_fields, self.rows)), "ranges": ranges}
        entities = [
            Entity("meter", "meter", _CASE, fields),
            tip_entity("needle", "indicator", drawn.root, drawn.tip, {"tick": self.tick}),
            self._draw_knob(canvas, stops),
        ]
        tracks = {"meter": _NEEDLE.traced(), "knob": stops.traced()}
        return Drawing(canvas, entities, render_map={"tracks": tracks})

    def _draw_knob(self, canvas: Canvas, stops: Arc) -> Entity:
        theme, shares = canvas.theme, [k / (len(self.ranges) - 1) for k in range(len(self.ranges))]
        ticks(canvas, stops, shares, 14, theme.ink, 3)
        for share, one in zip(shares, self.ranges, strict=True):
            clear = depth(text_extent(one.text, 20, canvas.face()), stops.bearing(share))
            canvas.text(one.text, stops.point(share, 20 + clear), 20, role="range")
        disc(canvas, _KNOB, 78, blend(metal(theme), theme.panel, 0.3), theme.line, 2)
        bearing = stops.bearing(shares[self.selected])
        tip = pointer(canvas, _KNOB, bearing, 77, "arrow", 8, theme.ink)
        disc(canvas, _KNOB, 22, theme.ink)
        return tip_entity("knob", "knob", _KNOB, tip, {"range": self.ranges[self.selected].text})

    def describe(self) -> str:
        return "\n".join(
            [
                "A meter with one arc of ticks and several rows of numbers.",
                *(f"One row is {scale_words(row)}." for row in self.rows),
                f"The needle is {self.tick} divisions from 0.",
                f"The knob's settings are {', '.join(one.text for one in self.ranges)}.",
                f"It points at {self.ranges[self.selected].text}.",
            ]
        )
