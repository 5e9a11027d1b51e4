"""The row of dials on a supply meter."""

from dataclasses import dataclass
from fractions import Fraction

from ...core.rng import Rng
from ...draw.colour import blend
from ...draw.geometry import bounds
from ...models.instrument import DialRow
from ...models.scale import decimal
from ..base import Drawing, Entity, Style
from ..tracks import Arc, disc, ticks, tip_entity
from .base import Instruments, Make
from .panel import needle, screw

_RADIUS, _TRACK = 98, 54
_PITCH = 206


@dataclass(frozen=True)
class Register(DialRow, Instruments[Make]):
    """Geared dials numbered 0 to 9, each under its place value.

    From level 2 neighbours turn opposite ways.
    """

    def arrange(self, rng: Rng, style: Style) -> Make:
        return Make.random(rng, style)

    def _bearing(self, dial: int) -> Fraction:
        return 36 * self.position(dial) * (1 if self.clockwise[dial] else -1) % 360

    def draw(self, layout: Make, style: Style) -> Drawing:
        count, theme, paint = len(self.clockwise), style.theme, layout.paint
        canvas = style.canvas(224 * count, 448)
        body, case = blend(theme.panel, paint.case, 0.16), (18, 30, canvas.width - 18, 418)
        canvas.rounded(case, 44 if layout.variant else 10, body, paint.case, 6)
        for x in (58, canvas.width - 58):
            screw(canvas, (x, 68), 9)
            screw(canvas, (x, 380), 9)
        canvas.text(self.title, (canvas.width / 2, 72), 26, role="title")
        canvas.text(self.unit, (canvas.width / 2, 380), 22, role="unit")
        entities, tracks = [], {}
        for dial, clockwise in enumerate(self.clockwise):
            pivot = (canvas.width + _PITCH * (2 * dial + 1 - count)) // 2, 248
            arc, worth = Arc(pivot, _TRACK, 0, 360 if clockwise else -360), self.place_value(dial)
            canvas.text(str(worth), (pivot[0], 128), 20, role="caption")
            disc(canvas, pivot, _RADIUS, paint.face, theme.line)
            ticks(canvas, arc, (digit / 10 for digit in range(10)), 10, paint.ink, 2.2)
            for digit in range(0, 10, self.numbered_every):
                canvas.text(str(digit), arc.point(digit / 10, 27), 18, paint.ink, role="number")
            tip = needle(canvas, arc, float(self.position(dial) / 10), layout, 3.4).tip
            fields = {"place_value": worth, "clockwise": clockwise}
            facts = {"place_value": worth, "bearing": float(self._bearing(dial))}
            entities.append(Entity(f"dial_{dial}", "dial", bounds([pivot], _RADIUS), fields))
            entities.append(tip_entity(f"pointer_{dial}", "indicator", pivot, tip, facts))
            tracks[f"dial_{dial}"] = {"pivot": pivot, "radius": _TRACK}
        return Drawing(canvas, entities, {"unit": self.unit}, {"tracks": tracks})

    def describe(self) -> str:
        lines = [f"A meter in {self.unit}. Each dial has ten marks, for 0 to 9, with 0 at the top."]
        for dial, clockwise in enumerate(self.clockwise):
            lines.append(
                f"The dial headed {self.place_value(dial)} is numbered "
                f"{'clockwise' if clockwise else 'anticlockwise'}, and its pointer is "
                f"{decimal(self._bearing(dial))} degrees clockwise from the top."
            )
        return "\n".join(lines)
