"""The streets and blocks, beside a panel with the compass, the scale and any directions."""

import math
from dataclasses import dataclass
from itertools import product
from typing import ClassVar, NamedTuple

from ...core.knobs import Knobs
from ...core.rng import Rng
from ...core.types import Box, Pixel
from ...draw.canvas import Canvas, side_for
from ...draw.colour import Colour, blend, rgb
from ...draw.geometry import bounds, box_around, box_center, grown, polar
from ...draw.text import text_extent
from ...models.options import lettered
from ...models.town import SCENERY, Spot, Town
from ...models.town_priors import SIGNS
from ..base import Drawing, Entity, Scene, Style
from ..strokes import arrowhead, lines
from .furniture import draw_compass, draw_scale, draw_scenery

# The land, the streets and their kerbs.
_PALETTES = {
    "meadow": ("#cfe6bd", "#ffffff", "#a3b795"),
    "sand": ("#ead9b4", "#ffffff", "#bfab82"),
    "asphalt": ("#bfdcab", "#e4e4e8", "#8f9a90"),
    "atlas": ("#d5e4d0", "#fff3b8", "#c2ab5e"),
}
_ROUTES = {"blue": "#1c62d9", "red": "#d92b35", "purple": "#8a36c9"}
_SIGN_INKS = tuple(map(rgb, ("#b23a30", "#2a5fae", "#2d7a3e", "#7a46ad", "#9a5a10", "#14757a")))
_INK, _WHITE = rgb("#1d2026"), rgb("#ffffff")
_MARGIN, _PANEL, _STREET, _LEAST_PITCH, _MOST_PITCH = 24, 218, 28, 134, 160


def junction_id(spot: Spot) -> str:
    return f"junction_{spot[0]}_{spot[1]}"


def landmark_id(name: str) -> str:
    return f"landmark_{name.lower().replace(' ', '_')}"


class _Grid(NamedTuple):
    left: int
    top: int
    pitch: int

    def at(self, spot: Spot) -> Pixel:
        return self.left + spot[0] * self.pitch, self.top + spot[1] * self.pitch


@dataclass(frozen=True)
class TownMap(Town, Scene[None]):
    """Up to seven by seven square blocks, most with a named landmark, among streets on a grid.

    Some streets are missing, but none is a dead end. The compass is turned by a multiple of 45
    degrees, so every bearing runs exactly along a row, a column or a diagonal of blocks. The scale
    bar is one block long. A route never touches itself.
    """

    domain = "illustrations"
    scene_id = "town_map"
    version = "1"
    topics = ("Around town", "Town centre", "Visitor map", "Finding the way", "Reading a map")
    remarks = (
        "Many planned towns were laid out on a grid.",
        "Some people turn the map as they walk, and others turn it in their heads.",
        "Free copies can be had at the information desk.",
    )
    style_knobs: ClassVar[Knobs] = {
        "map_colors": tuple(_PALETTES),
        "route_color": tuple(_ROUTES),
        "sign_fill": ("solid", "tinted"),
    }
    plain_knobs: ClassVar[Knobs] = {"map_colors": ("meadow",), "route_color": ("blue",)}

    def arrange(self, rng: Rng, style: Style) -> None:
        return None

    def draw(self, layout: None, style: Style) -> Drawing:
        spare = 2 * _MARGIN + _STREET + 8
        width = side_for(self.columns * _LEAST_PITCH + spare + _PANEL)
        height = side_for(max(self.rows * _LEAST_PITCH + spare, 672))
        room = (width - spare - _PANEL) // self.columns, (height - spare) // self.rows
        pitch = min(*room, _MOST_PITCH) // 2 * 2
        left = (width - _PANEL - pitch * self.columns) // 2
        canvas, grid = (
            style.canvas(width, height),
            _Grid(left, (height - pitch * self.rows) // 2, pitch),
        )
        self._draw_streets(canvas, grid, style)
        entities = [*self._draw_lots(canvas, grid, style), *self._draw_signs(canvas, grid, style)]
        x, y = grid.at((self.columns, 0))[0] + 30, min(grid.top, height // 2 - 300)
        compass = x + _PANEL // 2 - 8, y + 64
        draw_compass(canvas, compass, self.north, style.theme.accents["red"])
        bar = draw_scale(canvas, (compass[0] - 8, y + 174), pitch, self.block_metres)
        if self.note:
            _draw_note(canvas, self.note.lines(), x, y + 202)
        relations = {
            "legs": sorted(self.legs),
            "north": 45 * self.north,
            "block_metres": self.block_metres,
            "route": self.route,
            "note": self.note.lines() if self.note else [],
        }
        return Drawing(canvas, entities, relations, {"compass": compass, "scale_bar": bar}, pitch)

    def _draw_streets(self, canvas: Canvas, grid: _Grid, style: Style) -> None:
        land, street, kerb = map(rgb, _PALETTES[style["map_colors"]])
        canvas.rounded(bounds([grid.at((0, 0)), grid.at((self.columns, self.rows))], 20), 8, land)
        streets = sorted({bounds(map(grid.at, leg), _STREET // 2) for leg in self.legs})
        for box in streets:
            canvas.rect(grown(box, 2), kerb)
        for box in streets:
            canvas.rect(box, street)

    def _draw_lots(self, canvas: Canvas, grid: _Grid, style: Style) -> list[Entity]:
        entities, side = [], grid.pitch - _STREET - 10
        for (y, x), name in zip(
            product(range(self.rows), range(self.columns)), self.lots, strict=True
        ):
            middle = box_center((*grid.at((x, y)), *grid.at((x + 1, y + 1))))
            lot = box_around(middle, side, side)
            if name in SCENERY:
                draw_scenery(canvas, name, lot)
                continue
            ink, land = (
                _SIGN_INKS[sum(name.encode()) % len(_SIGN_INKS)],
                rgb(_PALETTES[style["map_colors"]][0]),
            )
            canvas.rounded(lot, 8, blend(_WHITE, ink, 0.08), blend(_WHITE, ink, 0.7), ground=land)
            canvas.icon(SIGNS[name], (middle[0], middle[1] - 13), 56, ink, style["sign_fill"])
            canvas.text(
                name,
                (middle[0], middle[1] + 36),
                16,
                _INK,
                bold=False,
                baseline=True,
                role="landmark",
            )
            entities.append(
                Entity(landmark_id(name), "landmark", lot, {"name": name, "block": (x, y)})
            )
        return entities

    def _draw_signs(self, canvas: Canvas, grid: _Grid, style: Style) -> list[Entity]:
        """One-way arrows, the route, and the junctions' letters."""
        shafts, weight = [], canvas.pen.weight
        for start, end in self.one_way:
            middle = box_center((*grid.at(start), *grid.at(end)))
            heading = math.atan2(end[1] - start[1], end[0] - start[0])
            shafts.append([polar(middle, -26, heading), polar(middle, 10, heading)])
            canvas.polygon(arrowhead(polar(middle, 28, heading), heading, 24), _INK, exact=True)
        lines(canvas, shafts, _INK, 4 / weight, exact=True)
        colour = rgb(_ROUTES[style["route_color"]])
        names = {spot: letter for letter, spot in lettered(self.corners).items()}
        if self.route:
            canvas.line([*map(grid.at, self.route)], colour, 9 / weight, exact=True)
            names = {self.route[0]: "Start", self.route[-1]: "End"}
        for spot, name in names.items():
            _draw_pin(canvas, grid.at(spot), name, colour)
        return [
            Entity(
                junction_id((x, y)),
                "junction",
                box_around(grid.at((x, y)), _STREET, _STREET),
                {"spot": (x, y), "label": names.get((x, y), "")},
            )
            for x, y in product(range(self.columns + 1), range(self.rows + 1))
        ]

    def describe(self) -> str:
        two_way = sorted(leg for leg in self.legs - {*self.one_way} if leg[0] < leg[1])
        parts = {
            "Two-way streets": [f"{start}-{end}" for start, end in two_way],
            "One-way streets": [f"{start} to {end}" for start, end in self.one_way],
            "Landmarks": [f"{name} {block}" for block, name in self.landmarks.items()],
            "Lettered junctions": [f"{k} {spot}" for k, spot in lettered(self.corners).items()],
            "Route from Start to End": list(map(str, self.route)),
            "Directions": self.note.lines() if self.note else [],
        }
        head = (
            f"A map of square blocks of {self.block_metres} m, with north {45 * self.north} "
            "degrees clockwise from the top. A junction is (column, row) from the top left, and a "
            "block goes by the junction at its top left corner."
        )
        return "\n".join([head, *(f"{name}: {'; '.join(v)}." for name, v in parts.items() if v)])


def _draw_pin(canvas: Canvas, at: Pixel, name: str, colour: Colour) -> None:
    width, _ = text_extent(name, 17, canvas.face(True, False))
    if len(name) > 1:
        canvas.rounded(box_around(at, width + 14, 28), 5, colour, ground=colour)
    else:
        canvas.circle(at, 18, colour)
    canvas.text(name, at, 17, _WHITE, bold=True, italic=False, role="junction")


def _draw_note(canvas: Canvas, written: list[str], left: int, top: int) -> Box:
    theme, pitch = canvas.theme, 27
    box = canvas.card(
        (left, top, left + _PANEL - 8, top + pitch * len(written) + 18), theme.plate, theme.faint
    )
    for place, line in enumerate(written):
        at = left + 11, top + 27 + pitch * place
        canvas.text(line, at, 16, bold=False, align="left", baseline=True, role="note")
    return box
