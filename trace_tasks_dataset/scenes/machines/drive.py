"""The drawing of gears, pulleys and belts."""

import math
from dataclasses import dataclass
from typing import ClassVar

from ...core.knobs import Knobs, by_level
from ...core.rng import Rng
from ...core.types import Point
from ...draw.canvas import Canvas
from ...draw.colour import blend
from ...draw.geometry import arc, bounds, polar, shifted
from ...models.machine_drive import CROSSED, MESH, OPEN, Shaft, Train, Wheel
from ..base import Drawing, Entity, Style
from ..strokes import arrowhead, lines
from .drive_layout import SCALE, heading, place_shafts, widest_opening
from .parts import PAINTS, Machine, caption, paint

_CANVAS = by_level((896, 672), (896, 672), (1120, 672), (1120, 896), (1120, 896))
_MARGIN, _CAPTION_ROOM, _TOOTH = 28, 40, 4.5
_PROFILES = {"square": (0.17, 0.29), "pointed": (0.09, 0.33)}
"""Half of a tooth's width at its tip and at its root, as shares of the pitch."""
_LINKS = {MESH: "meshes with", OPEN: "has an open belt to", CROSSED: "has a crossed belt to"}


@dataclass(frozen=True)
class Drive(Train, Machine[list[Point]]):
    """Lettered shafts with gears and smooth pulleys, joined by teeth and by open or crossed belts.

    An arrow shows which way A turns. All wheels are to scale, and each gear has the teeth that its
    number says. A shaft may carry a small wheel in front of a large one. Wheels that are not joined
    stand at least 16 px apart.
    """

    topics = ("Gears and belts", "A drive train", "Transmitting motion", "Mechanisms", "Gearing")
    style_knobs: ClassVar[Knobs] = {**PAINTS, "teeth": tuple(_PROFILES)}

    def arrange(self, rng: Rng, style: Style) -> list[Point]:
        (width, height), top = _CANVAS[style.level], _MARGIN + _CAPTION_ROOM * bool(self.turns)
        centers = place_shafts(rng, self, width - 2 * _MARGIN, height - _MARGIN - top)
        return shifted(centers, (_MARGIN, top))

    def draw(self, layout: list[Point], style: Style) -> Drawing:
        canvas, theme = style.canvas(*_CANVAS[style.level]), style.theme
        if self.turns:
            caption(canvas, f"A makes {self.turns} turns in the direction of the arrow.")
        fills = paint(style, "body_color"), blend(paint(style, "load_color"), theme.ink, 0.16)
        planes, phases = self._planes(), self._phases(layout)
        for plane in sorted(set(planes.values())):
            belts = []
            for (place, which), own in planes.items():
                shaft = self.shafts[place]
                if own != plane:
                    continue
                outline = _outline(
                    layout[place], shaft.wheels[which], phases.get((place, which), 0), style
                )
                canvas.polygon(outline, fills[plane % 2], theme.ink, 2, exact=True)
                if which == shaft.sink and shaft.link in (OPEN, CROSSED):
                    ends = layout[shaft.driver], layout[place]
                    belts.append(_belt(ends, self.sizes(place), shaft.link == CROSSED))
            lines(canvas, belts, theme.ink, 4)
        self._draw_arrow(canvas, layout, style)
        entities = [self._labelled(canvas, place, layout) for place in range(len(self.shafts))]
        relations = {"machine": "drive", "clockwise": self.clockwise, "turns": self.turns or None}
        links = [
            {"kind": link, "wheels": [(self.shafts[driver].name, source), (name, sink)]}
            for name, _, driver, link, source, sink in self.shafts[1:]
        ]
        return Drawing(canvas, entities, relations | {"links": links}, {"scale": SCALE})

    def _planes(self) -> dict[tuple[int, int], int]:
        """How far forward each wheel is. Wheels that are joined lie in one plane."""
        planes = {(0, 0): 0}
        for place, shaft in enumerate(self.shafts[1:], 1):
            back = planes[shaft.driver, shaft.source] - shaft.sink
            planes |= {(place, which): back + which for which in range(len(shaft.wheels))}
        return planes

    def _phases(self, centers: list[Point]) -> dict[tuple[int, int], float]:
        """The heading of one tooth of each driven gear, so that its teeth meet the gaps."""
        phases: dict[tuple[int, int], float] = {}
        for place, shaft in enumerate(self.shafts):
            if shaft.link == MESH:
                angle, (theirs, own) = (
                    heading(centers[shaft.driver], centers[place]),
                    self.sizes(place),
                )
                passed = (angle - phases.get((shaft.driver, shaft.source), 0)) * theirs
                phases[place, shaft.sink] = angle + math.pi - (math.pi - passed) / own
        return phases

    def _draw_arrow(self, canvas: Canvas, centers: list[Point], style: Style) -> None:
        colour = style.theme.accents.get(style["load_color"], style.theme.ink)
        radius, way = SCALE * self.shafts[0].wheels[0].size + 21, 1 if self.clockwise else -1
        away, half = heading(centers[1], centers[0]), way * 50 / radius
        canvas.line(arc(centers[0], radius, away - half, away + half * 0.75), colour, 4)
        tip, neck = (polar(centers[0], radius, away + half * share) for share in (1, 0.62))
        canvas.polygon(arrowhead(tip, heading(neck, tip), 20), colour, exact=True)

    def _labelled(self, canvas: Canvas, place: int, centers: list[Point]) -> Entity:
        name, wheels, *_ = self.shafts[place]
        x, y = center = centers[place]
        if self.turns:
            canvas.text(name, (x, y - 10), 18, bold=True, role="shaft")
            canvas.text(
                str(wheels[-1].size), (x, y + 9), 16 + 2 * (wheels[-1].size > 12), role="size"
            )
        else:
            canvas.text(name, center, 20, role="shaft")
        if self.turns and len(wheels) > 1:
            others = [centers[other] for other in self._in_front(place)]
            clear = widest_opening([heading(center, other) for other in others])
            at = polar(center, SCALE * (wheels[0].size + wheels[1].size) / 2, clear)
            canvas.text(str(wheels[0].size), at, 16, role="size")
        listed = [{"size": size, "toothed": toothed} for size, toothed in wheels]
        box = bounds([center], SCALE * wheels[0].size + _TOOTH * wheels[0].toothed + 1)
        return Entity(name, "shaft", box, {"name": name, "wheels": listed})

    def _in_front(self, place: int) -> list[int]:
        """The shafts that are joined to this one's front wheel."""
        driven = [n for n, one in enumerate(self.shafts) if one.driver == place and one.source]
        return driven + [self.shafts[place].driver] * self.shafts[place].sink

    def describe(self) -> str:
        sense = "clockwise" if self.clockwise else "anticlockwise"
        text = [f"Gears and pulleys on lettered shafts. An arrow shows that A turns {sense}."]
        if self.turns:
            text.append(f"A makes {self.turns} turns.")
        for shaft in sorted(self.shafts):
            wheels = (self._in_words(shaft, which) for which in range(len(shaft.wheels)))
            text.append(f"Shaft {shaft.name} carries {' and '.join(wheels)}.")
        for name, _, driver, link, source, sink in sorted(self.shafts[1:]):
            ends = sorted([f"{name}{sink + 1}", f"{self.shafts[driver].name}{source + 1}"])
            text.append(f"{ends[0]} {_LINKS[link]} {ends[1]}.")
        return "\n".join(text)

    def _in_words(self, shaft: Shaft, which: int) -> str:
        size, toothed = shaft.wheels[which]
        measure = f" with {size} teeth" if toothed else f" of diameter {size}"
        return (
            f"{'gear' if toothed else 'pulley'} {shaft.name}{which + 1}{measure * bool(self.turns)}"
        )


def _outline(center: Point, wheel: Wheel, phase: float, style: Style) -> list[Point]:
    radius, pitch = SCALE * wheel.size, math.tau / wheel.size
    if not wheel.toothed:
        return arc(center, radius, 0, math.tau, 48)[1:]
    tip, root = _PROFILES[style["teeth"]]
    tooth = ((-root, -_TOOTH), (-tip, _TOOTH), (tip, _TOOTH), (root, -_TOOTH))
    return [
        polar(center, radius + out, phase + pitch * (number + along))
        for number in range(wheel.size)
        for along, out in tooth
    ]


def _belt(centers: tuple[Point, Point], sizes: tuple[int, int], crossed: bool) -> list[Point]:
    (start, end), (first, second) = centers, (SCALE * size + 2 for size in sizes)
    along = heading(start, end)
    turn = math.acos((first + second if crossed else first - second) / math.dist(start, end))
    near = arc(start, first, along + turn, along + math.tau - turn, 24)
    if crossed:
        far = arc(end, second, along + math.pi - turn, along - math.pi + turn, 24)
    else:
        far = arc(end, second, along - turn, along + turn, 24)
    return [*near, *far, near[0]]
