"""Coloured lines at multiples of about 45 degrees, with their stations and a key."""

import math
from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import ClassVar, NamedTuple

from ...core.knobs import Knobs
from ...core.rng import Rng
from ...core.types import Box, Pixel, Point
from ...core.words import listing
from ...draw.canvas import Canvas, side_for
from ...draw.colour import Colour, rgb
from ...draw.geometry import box_around, box_center, polar, shifted
from ...draw.text import widest
from ...models.transit import Spot, Transit
from ..base import Drawing, Entity, Scene, Style
from ..strokes import lines
from .names import Side, sides_for

_ON_LIGHT = ("#d3232a", "#1f5fd0", "#1d8a3c", "#e58a00", "#9b35c8", "#12a5b8", "#5d4630")
_ON_DARK = ("#ff5a52", "#4d8dff", "#3fc45f", "#ffb52e", "#cf7bff", "#5fe3ea", "#d9cdbb")
_PITCH, _MOST_PITCH, _MARGINS, _KEY_ROW = (130, 96), (170, 130), (100, 60), 36
_KEY_ITEM, _APART = 204, 4.5


def station_id(name: str) -> str:
    return f"station_{name.lower()}"


class Layout(NamedTuple):
    size: tuple[int, int]
    points: Mapping[Spot, Pixel]
    sides: Sequence[Side]
    colours: Sequence[Colour]
    key_top: int


@dataclass(frozen=True)
class TransitMap(Transit, Scene[Layout]):
    """Four to seven numbered lines, each of its own colour, with up to about 45 named stations.

    Two lines at most share a stretch of track, side by side. A station of one line is a small ring
    or dot, and an interchange a large ring. Lines that cross without a station do not connect. A
    name is much nearer to its own station than to any other. A closed one is a disc with a cross.
    """

    domain = "graph"
    scene_id = "transit_map"
    version = "1"
    topics = ("Metro map", "Getting about", "The rail network", "Plan your journey", "City lines")
    remarks = (
        "Such maps give up true distances for the sake of clarity.",
        "Services are less frequent late in the evening.",
        "Please keep your ticket until you have gone out.",
    )
    takes_texture = True
    style_knobs: ClassVar[Knobs] = {"track_width": (6, 7), "stations": ("ring", "dot")}
    plain_knobs: ClassVar[Knobs] = {"track_width": (7,), "stations": ("ring",)}

    def _key_items(self) -> int:
        return len(self.courses) + bool(self.closed or self.change_minutes)

    def arrange(self, rng: Rng, style: Style) -> Layout:
        spots = {spot for course in self.courses for spot in course}
        (left, right), (top, foot) = ((min(axis), max(axis)) for axis in zip(*spots, strict=True))
        across, down = max(1, right - left), max(1, foot - top)
        width = side_for(max(across * _PITCH[0] + 2 * _MARGINS[0], 896))
        key = _KEY_ROW * math.ceil(self._key_items() / ((width - 60) // _KEY_ITEM)) + 14
        height = side_for(down * _PITCH[1] + 2 * _MARGINS[1] + key)
        dx = min((width - 2 * _MARGINS[0]) // across, _MOST_PITCH[0])
        dy = min((height - 2 * _MARGINS[1] - key) // down, _MOST_PITCH[1])
        x0, y0 = (width - dx * across) // 2, (height - key - dy * down) // 2
        points = {(x, y): (x0 + dx * (x - left), y0 + dy * (y - top)) for x, y in spots}
        room = widest(self.places, 16, style.pen.face._replace(bold=False))
        courses = [[points[spot] for spot in course] for course in self.courses]
        sides = sides_for([points[spot] for spot, _ in self.stations], courses, room, width)
        colours = rng.shuffled(map(rgb, _ON_DARK if style.theme.dark else _ON_LIGHT))
        return Layout((width, height), points, sides, colours, height - key)

    def draw(self, layout: Layout, style: Style) -> Drawing:
        canvas, theme, entities = style.canvas(*layout.size), style.theme, []
        tracks = self._draw_lines(canvas, layout, style)
        for (spot, name), side in zip(self.stations, layout.sides, strict=True):
            at, served = layout.points[spot], self.serving[name]
            if spot in self.closed:
                box = _draw_closed(canvas, at)
            elif len(served) > 1:
                box = canvas.circle(at, 12, theme.panel, theme.ink, 4 / canvas.pen.weight)
            else:
                colour = layout.colours[served[0] - 1]
                fill = theme.panel if style["stations"] == "ring" else colour
                box = canvas.circle(at, 8, fill, colour, 4 / canvas.pen.weight)
            place = at[0] + side.dx, at[1] + side.dy
            canvas.text(name, place, 16, bold=False, align=side.align, role="station")
            entities.append(
                Entity(
                    station_id(name), "station", box, {"name": name, "closed": spot in self.closed}
                )
            )
        swatches = self._draw_key(canvas, layout)
        relations = {
            "lines": [*self.stops.values()],
            "minutes": self.minutes,
            "change": self.change_minutes,
        }
        return Drawing(canvas, entities, relations, {"tracks": tracks, "swatches": swatches})

    def _draw_lines(self, canvas: Canvas, layout: Layout, style: Style) -> list[list[list[Point]]]:
        """Returns each line's legs as they are drawn."""
        sharing, tracks = defaultdict(list), []
        for line, course in enumerate(self.courses):
            for leg in pairwise(course):
                sharing[min(leg), max(leg)].append(line)
        for line, course in enumerate(self.courses):
            legs = []
            for leg in pairwise(course):
                others, ends = sharing[min(leg), max(leg)], [layout.points[spot] for spot in leg]
                (x0, y0), (x1, y1) = sorted(ends)
                aside = _APART * (2 * others.index(line) + 1 - len(others))
                legs.append(shifted(ends, polar((0, 0), aside, math.atan2(x0 - x1, y1 - y0))))
            lines(
                canvas,
                _joined(legs),
                layout.colours[line],
                style["track_width"] / canvas.pen.weight,
                exact=True,
            )
            tracks.append(legs)
        for line, course in enumerate(self.courses):
            own = (leg for leg in pairwise(course) if len(sharing[min(leg), max(leg)]) == 1)
            if level := next(
                (leg for leg in own if leg[0][1] == leg[1][1] or leg[0][0] == leg[1][0]), None
            ):
                middle = box_center((*layout.points[level[0]], *layout.points[level[1]]))
                _draw_number(canvas, middle, line + 1, layout.colours[line])
        return tracks

    def _draw_key(self, canvas: Canvas, layout: Layout) -> list[Pixel]:
        width, theme = layout.size[0], canvas.theme
        across = min((width - 60) // _KEY_ITEM, self._key_items())
        canvas.rect((30, layout.key_top - 12, width - 30, layout.key_top - 10), theme.faint)
        words = [f"Line {line}" for line in self.stops]
        if self.minutes:
            words = [f"{name}: {time} min" for name, time in zip(words, self.minutes, strict=True)]
        words += [f"Change: {self.change_minutes} min"] * bool(self.minutes) + ["Closed"] * bool(
            self.closed
        )
        swatches = []
        for place, text in enumerate(words):
            row, column = divmod(place, across)
            x, y = (
                (width - across * _KEY_ITEM) // 2 + column * _KEY_ITEM + 26,
                layout.key_top + 12 + row * _KEY_ROW,
            )
            if place < len(self.courses):
                swatches.append(
                    box_center(canvas.rect(box_around((x, y), 36, 8), layout.colours[place]))
                )
            elif self.closed:
                _draw_closed(canvas, (x, y))
            else:
                canvas.circle((x, y), 11, theme.panel, theme.ink, 4 / canvas.pen.weight)
            canvas.text(
                text, (x + 26, y + 6), 16, bold=False, align="left", baseline=True, role="key"
            )
        return swatches

    def describe(self) -> str:
        told = ["A metro map. Each line's stations are given in order."]
        for line, stops in self.stops.items():
            time = f" ({self.minutes[line - 1]} min a stop)" if self.minutes else ""
            told.append(f"Line {line}{time}: {', '.join(stops)}.")
        if self.minutes:
            told.append(f"A change takes {self.change_minutes} min.")
        if self.closed:
            told.append(f"Closed: {listing(map(dict(self.stations).get, self.closed))}.")
        return "\n".join(told)


def _joined(legs: Sequence[list[Point]]) -> list[list[Point]]:
    """Two round ends on one spot would make a bump, which could pass for a station."""
    strokes: list[list[Point]] = []
    for start, end in legs:
        if not strokes or strokes[-1][-1] != start:
            strokes.append([start])
        strokes[-1].append(end)
    return strokes


def _draw_closed(canvas: Canvas, at: Pixel) -> Box:
    box = canvas.circle(at, 14, canvas.theme.ink)
    cross = shifted([(-6, -6), (6, 6)], at), shifted([(6, -6), (-6, 6)], at)
    lines(canvas, cross, canvas.theme.panel, 3.5 / canvas.pen.weight, exact=True)
    return box


def _draw_number(canvas: Canvas, at: Pixel, line: int, colour: Colour) -> None:
    canvas.rounded(box_around(at, 24, 26), 5, canvas.theme.panel, colour)
    canvas.text(str(line), at, 16, bold=True, italic=False, role="line")
