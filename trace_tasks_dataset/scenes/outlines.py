"""The overlapping outlines scene."""

import math
from dataclasses import dataclass
from typing import ClassVar

from ..core.knobs import Knobs, by_level
from ..core.rng import Rng
from ..core.types import Fields, Point
from ..draw.canvas import Canvas
from ..draw.colour import Colour
from ..draw.geometry import arc, box_around
from ..draw.looks import SCHOOL_MEDIA
from ..draw.themes import ACCENTS
from ..models.outline import Outline
from ..models.outline_sheet import Disc, Sheet
from .base import Drawing, Entity, Scene, Style

_ONE_COLOUR = ("ink", "ink", "ink", *ACCENTS)
_ANY_COLOURS = (*_ONE_COLOUR, *["mixed"] * 6)
_DISC = 17


@dataclass(frozen=True)
class Outlines(Sheet, Scene[list[str]]):
    """Up to about twenty circles, triangles, rectangles, pentagons and hexagons, which overlap.

    Outlines cross at 35 degrees or more, or touch exactly, or stay 13 px apart. No corner or
    crossing is within 13 px of another outline, so each can be followed in only one way. Lettered
    discs sit on outlines to name them, or stand clear of all of them as dots. The level sets the
    number of outlines, and from level 3 they are all of one colour.
    """

    domain = "puzzles"
    scene_id = "outlines"
    version = "1"
    topics = ("Overlapping shapes", "Shape hunt", "Outlines", "A jumble of shapes", "Look closely")
    media = SCHOOL_MEDIA
    plain_knobs: ClassVar[Knobs] = {"outline_color": ("ink",), "outline_width": (3.0,)}
    style_knobs: ClassVar[Knobs] = {
        "outline_color": by_level(_ANY_COLOURS, _ANY_COLOURS, *[_ONE_COLOUR] * 3),
        "outline_width": (2.5, 3.0, 3.5),
        "disc": ("solid", "tinted"),
        "disc_color": ACCENTS,
    }

    def arrange(self, rng: Rng, style: Style) -> list[str]:
        """The colours that the outlines take in turn."""
        colour = style["outline_color"]
        return rng.shuffled(ACCENTS) if colour == "mixed" else [colour]

    def draw(self, layout: list[str], style: Style) -> Drawing:
        canvas, theme = style.canvas(int(self.size.real), int(self.size.imag)), style.theme
        origin, entities = complex(*canvas.origin), []
        for outline in self.outlines:
            ink = theme.accents.get(layout[outline.number % len(layout)], theme.ink)
            width = style["outline_width"] / canvas.pen.weight
            box = canvas.polygon(_ring(outline), None, ink, width, exact=True)
            entities.append(Entity(outline.id, "outline", box, _geometry(outline, origin)))
        for meeting in self.meetings:
            kind = "touch" if meeting.touch else "crossing"
            entities.append(Entity(meeting.id, kind, box_around(_xy(meeting.point), 16, 16), {}))
        for disc in self.discs:
            entities.append(_draw_disc(canvas, style, disc))
        return Drawing(canvas, entities, pitch=32)

    def describe(self) -> str:
        told = ["Outlines on a sheet. Places are (x, y), with y running down."]
        for outline in sorted(self.outlines, key=lambda outline: outline.center.real):
            if outline.spokes:
                corners = ", ".join(map(_written, outline.corners))
                told.append(f"A polygon has the corners {corners}.")
            else:
                center = _written(outline.center)
                told.append(f"A circle has the centre {center} and the radius {outline.radius}.")
        told += [f"Disc {disc.label} is at {_written(disc.point)}." for disc in self.discs]
        return "\n".join(told)


def _xy(point: complex) -> Point:
    return round(point.real, 2), round(point.imag, 2)


def _written(point: complex) -> str:
    return "({:g}, {:g})".format(*_xy(point))


def _ring(outline: Outline) -> list[Point]:
    """A circle is drawn as a polygon, because a freehand one would stray from its clearances."""
    if outline.spokes:
        return list(map(_xy, outline.corners))
    return arc(_xy(outline.center), outline.radius, 0, math.tau, 96)[:-1]


def _geometry(outline: Outline, origin: complex) -> Fields:
    if outline.spokes:
        return {"shape": outline.shape, "corners": [_xy(origin + z) for z in outline.corners]}
    return {"shape": "circle", "middle": _xy(origin + outline.center), "radius": outline.radius}


def _draw_disc(canvas: Canvas, style: Style, disc: Disc) -> Entity:
    theme, hue, center = canvas.theme, style["disc_color"], _xy(disc.point)
    inks: tuple[Colour, Colour] = theme.accents[hue], theme.panel
    fill, letter = inks if style["disc"] == "solid" else (theme.tint(hue), theme.ink)
    box = canvas.circle(center, _DISC, fill, theme.accents[hue], 1.5)
    canvas.text(disc.label, center, 18, letter, bold=True, italic=False)
    return Entity(disc.id, "disc", box, {"label": disc.label})
