"""The clocks scene."""

from dataclasses import dataclass
from typing import ClassVar

from ...core.knobs import Knobs
from ...core.rng import Rng
from ...core.types import Pixel
from ...draw.canvas import Canvas
from ...draw.geometry import box_around, grown
from ...models.clock import Clock, Wall
from ..base import Drawing, Entity, Scene, Style
from ..tracks import FACE_COLOURS, MIXED, POINTERS, Paint, cells, chosen, random_paint
from .face import Make, draw_clock
from .housings import HOUSINGS, REACH, STANDING

NUMERALS = {
    "arabic": "Arabic numerals",
    "roman": "Roman numerals",
    "quarters": "numerals at the quarters",
    "none": "no numerals",
}


@dataclass(frozen=True)
class Clocks(Wall, Scene[list[Make]]):
    """Up to six analogue clocks in varied cases, perhaps beside a digital display.

    Each has 60 minute marks, at least 8 px apart, and its minute hand stands on one. The hour hand
    is wider and under two thirds as long, and no two hands are within 18 degrees. Numerals stand
    outside the marks, clear of the hands. A face with none has a triangle at twelve. From level 4
    faces are turned, and at level 5 some run anticlockwise or are seen in a mirror.
    """

    domain = "symbolic"
    scene_id = "clocks"
    version = "1"
    topics = ("Telling the time", "Clock faces", "Hours and minutes", "Timepieces", "Clock work")
    takes_texture = True
    plain_knobs: ClassVar[Knobs] = {
        "housing": ("slim",),
        "hands": ("baton",),
        "face_color": ("light",),
    }
    style_knobs: ClassVar[Knobs] = {
        "housing": (*[MIXED] * 6, *HOUSINGS),
        "hands": (*[MIXED] * 6, *POINTERS),
        "face_color": (*[MIXED] * 3, *FACE_COLOURS),
    }

    def arrange(self, rng: Rng, style: Style) -> list[Make]:
        def make(clock: Clock) -> Make:
            housing = chosen(rng, style, "housing", HOUSINGS)
            if housing in STANDING and not clock.is_upright:
                housing = rng.choice([name for name in HOUSINGS if name not in STANDING])
            hands, track = chosen(rng, style, "hands", POINTERS), ("ticks", "ring", "railway")
            return Make(housing, hands, random_paint(rng, style), rng.choice(track))

        return list(map(make, self.clocks))

    def draw(self, layout: list[Make], style: Style) -> Drawing:
        size, boxes = cells(len(self.clocks) + bool(self.display))
        canvas, entities, tracks = style.canvas(*size), [], {}
        centers = [((left + right) // 2, top + REACH) for left, top, right, _ in boxes]
        if self.display:
            entities.append(
                _draw_display(canvas, self.display.text, centers.pop(0), layout[0].paint)
            )
        for clock, (x, y), make in zip(self.clocks, centers, layout, strict=True):
            drawn, track = draw_clock(canvas, clock, (x, y), make)
            caption = clock.label + " (in a mirror)" * clock.in_mirror
            canvas.text(caption, (x, y + REACH + 30), 22, baseline=True, role="caption")
            entities += drawn
            tracks[clock.id] = {"pivot": track.pivot, "radius": track.radius}
        return Drawing(canvas, entities, render_map={"tracks": tracks})

    def describe(self) -> str:
        lines = ["Analogue clocks. Directions are in degrees clockwise from straight up."]
        for clock in self.clocks:
            way = "anticlockwise" if clock.backward else "clockwise"
            hands = (f"{hand} hand {clock.bearing(at):g}" for hand, at in clock.hands.items())
            lines.append(
                f'Clock "{clock.label}"{", seen in a mirror," * clock.in_mirror} has '
                f"{NUMERALS[clock.numerals]}. Twelve is at {clock.turn}, and the hours run {way}. "
                f"Directions: {', '.join(hands)}."
            )
        if self.display:
            lines.append(f'A digital display reads "{self.display.text}".')
        return "\n".join(lines)


def _draw_display(canvas: Canvas, text: str, center: Pixel, paint: Paint) -> Entity:
    theme, case = canvas.theme, box_around(center, 356, 150)
    for x in (case[0] + 40, case[2] - 76):
        canvas.rect((x, case[3], x + 36, case[3] + 9), theme.line)
    canvas.rounded(case, 22, paint.case, theme.line)
    canvas.rounded(grown(case, -16), 8, theme.ink, ground=paint.case)
    canvas.text(text, center, 52, theme.panel, italic=False, role="display")
    return Entity("display", "display", case, {"text": text})
