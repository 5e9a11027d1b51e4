"""The tangled lines scene."""

from dataclasses import dataclass
from typing import ClassVar

import numpy as np

from ...core.knobs import Knobs, by_level
from ...core.rng import Rng
from ...core.types import Box, Pixel
from ...draw.canvas import Canvas
from ...draw.colour import blend
from ...draw.geometry import box_around
from ...draw.looks import SCHOOL_MEDIA
from ...draw.themes import ACCENTS
from ...models.tangle import Tangle
from ..base import Drawing, Entity, Scene, Style
from ..strokes import lines
from .arms import ARMS, wiring
from .courses import SAMPLES, Curve, Meeting, Warp, course, meetings, pieces, random_warp, travelled

# By the number of cables: the figure's length and breadth, and the width of a cell.
_FIGURES = {
    4: (672, 448, 64),
    5: (896, 672, 68),
    6: (896, 672, 58),
    8: (1120, 896, 60),
    10: (1344, 896, 52),
}
_TAG = 38
_CIRCLE = 19
_CABLES = "line", "line", "cord", "tube"
"""Outlined ones need wide gaps, which leave mere stubs where crossings crowd."""
_GAPS = {"line": 8.5, "cord": 11.5, "tube": 11.5}
"""From a crossing to each cut end of the strand that passes under it."""
_LINE, _CASING, _CORE = 3.6, 7.6, 3.8


@dataclass(frozen=True)
class TangledLines(Tangle, Scene[Warp]):
    """Four to ten cables of one colour, which wander from lettered tags to numbered tags.

    They loop, double back, and cross one another and themselves. The lower strand of a crossing is
    broken. Cables cross at 42 degrees or more, crossings are
    at least 26 px apart, and cables that pass without crossing keep 14 px between their middles.
    The level sets the number of cables and how far each roams. From level 3 all are plain lines.
    """

    domain = "puzzles"
    scene_id = "tangled_lines"
    version = "1"
    topics = ("Tangled lines", "Crossed wires", "Follow the thread", "In a tangle", "Loose ends")
    media = SCHOOL_MEDIA
    plain_knobs: ClassVar[Knobs] = {
        "cable_style": ("line",),
        "cable_color": ("ink",),
        "tag": ("disc",),
    }
    style_knobs: ClassVar[Knobs] = {
        "cable_style": by_level(_CABLES, _CABLES, *[("line",)] * 3),
        "cable_color": ("ink", "ink", *ACCENTS),
        "tag": ("disc", "card", "plug"),
        "tag_color": ACCENTS,
    }

    def arrange(self, rng: Rng, style: Style) -> Warp:
        return random_warp(rng)

    def draw(self, layout: Warp, style: Style) -> Drawing:
        length, breadth, pitch = _FIGURES[len(self.routes)]
        canvas = style.canvas(*((breadth, length) if self.downward else (length, breadth)))
        middle, tip = complex(canvas.width, canvas.height) / 2, SAMPLES // 2 + 1
        curves = [middle + pitch * course(route, layout, self) for route in self.routes]
        met, leads, entities = meetings(curves, self.crossings), wiring(self), []
        for number, (crossing, meeting) in enumerate(zip(self.crossings, met, strict=True), 1):
            point, circled = _pixel(meeting.point), crossing.cell in self.circled
            if circled:
                hue = "blue" if style["cable_color"] in ("red", "orange", "pink") else "red"
                canvas.circle(point, _CIRCLE, style.theme.tint(hue), style.theme.marks[hue], 3)
            arms = [leads[f"x{number}{arm}"] for arm in ARMS]
            facts = {"name": f"x{number}", "arms": arms, "circled": circled}
            entities.append(Entity(crossing.id, "crossing", box_around(point, 20, 20), facts))
        self._draw_cables(canvas, style, curves, met, tip)
        for cable, (letter, curve) in enumerate(zip(self.labels, curves, strict=True)):
            for label, end in ((letter, curve[tip]), (str(self.end_of(cable)), curve[-tip - 1])):
                box = _draw_tag(canvas, style, label, _pixel(end))
                facts = {"label": label, "leads_to": leads[label]}
                entities.append(Entity(f"tag_{label}", "tag", box, facts))
        shown = (np.append(curve[tip : -tip - 1 : 2], curve[-tip - 1]) for curve in curves)
        courses = [np.c_[curve.real, curve.imag].round(1).tolist() for curve in shown]
        return Drawing(canvas, entities, render_map={"courses": courses}, pitch=pitch * 0.75)

    def _draw_cables(
        self, canvas: Canvas, style: Style, curves: list[Curve], met: list[Meeting], tip: int
    ) -> None:
        gap = _GAPS[style["cable_style"]]
        cuts = [travelled(curve)[[tip, -tip - 1]].tolist() for curve in curves]
        for crossing, meeting in zip(self.crossings, met, strict=True):
            cuts[crossing.other.cable] += meeting.lower - gap, meeting.lower + gap
        strokes = [
            one for pair in zip(curves, map(sorted, cuts), strict=True) for one in pieces(*pair)
        ]
        theme, weight = canvas.theme, canvas.pen.weight
        ink = theme.accents.get(style["cable_color"], theme.ink)
        if style["cable_style"] == "line":
            lines(canvas, strokes, ink, _LINE / weight)
            return
        is_cord = style["cable_style"] == "cord"
        lines(canvas, strokes, theme.ink if is_cord else ink, _CASING / weight)
        lines(canvas, strokes, blend(theme.panel, ink, 0.45 if is_cord else 0.12), _CORE / weight)

    def describe(self) -> str:
        leads = wiring(self)
        told = [
            "Cables run between lettered tags and numbered tags. Each crossing has the arms a, b, "
            "c and d, clockwise. The upper strand joins a to c, and the lower one b to d.",
            *(f"Tag {tag} leads to {leads[tag]}." for tag in self.tags),
        ]
        for number, crossing in enumerate(self.crossings, start=1):
            name = f"x{number}" + " (circled)" * (crossing.cell in self.circled)
            arms = ", ".join(leads[f"x{number}{arm}"] for arm in ARMS)
            told.append(f"The arms of {name} lead to {arms}.")
        return "\n".join(told)


def _pixel(point: complex) -> Pixel:
    return round(point.real), round(point.imag)


def _draw_tag(canvas: Canvas, style: Style, label: str, center: Pixel) -> Box:
    theme, hue, box = canvas.theme, style["tag_color"], box_around(center, _TAG + 4, _TAG)
    if style["tag"] == "plug":
        canvas.rounded(box, 7, theme.accents[hue])
    elif style["tag"] == "card":
        canvas.card(box, theme.plate, theme.line)
    else:
        box = canvas.circle(center, _TAG / 2 + 3, theme.tint(hue), theme.accents[hue], 2)
    canvas.text(label, center, 20, theme.panel if style["tag"] == "plug" else theme.ink)
    return box
