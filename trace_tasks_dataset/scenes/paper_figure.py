"""The paper figure scene."""

from collections.abc import Sequence
from colorsys import rgb_to_hsv
from dataclasses import dataclass
from itertools import combinations, pairwise
from typing import ClassVar

from ..core.knobs import Knobs
from ..core.rng import Rng
from ..core.types import Box, Pixel, Point
from ..draw.canvas import Canvas
from ..draw.colour import blend
from ..draw.geometry import box_center
from ..models.experiment import Experiment
from ..models.experiment_priors import CROWD
from ..models.numeric_axis import written
from .base import Drawing, Entity, Style
from .chart_frame.legend import Key
from .lines.spacing import crossing_share
from .lines.strokes import Stroke, draw_stroke
from .numeric_plot import NumericFigure, Plot, Sheet, draw_marker, random_strokes
from .strokes import lines

Strokes = tuple[Stroke, ...]
Edges = tuple[list[Pixel], list[Pixel]]
"""Of a band: the upper on the page, and the lower."""

_RADIUS, _KEY_WIDTH, _MARK_PITCH = 7.5, 44, 30
_TINT, _EDGE_TINT = 0.17, 0.55
_HUES_APART = 0.2  # of a turn, so that two pale bands differ
_MOST_POINTS = 8  # on a figure of the usual width


@dataclass(frozen=True)
class PaperFigure(Experiment, NumericFigure[Strokes]):
    """Four to six curves as a paper plots them, on linear, logarithmic or reversed axes.

    Each curve has a marker and a colour of its own, and may be dashed or dotted. Every marker lies
    where two grid lines cross, and no two share a place. Grid lines are at least 26 px apart. Up to
    two curves have a shaded band, whose edges pass halfway between grid lines. A legend inside the
    plot covers no data.
    """

    scene_id = "paper_figure"
    version = "1"
    style_knobs: ClassVar[Knobs] = {
        **NumericFigure.style_knobs,
        "strokes": ("solid", "mixed", "mixed"),
    }
    plain_knobs: ClassVar[Knobs] = {**NumericFigure.plain_knobs, "strokes": ("solid",)}

    def arrange(self, rng: Rng, style: Style) -> Strokes:
        while True:
            strokes = random_strokes(rng, style, len(self.names))
            banded = (strokes[self.names.index(name)] for name in self.banded)
            hues = (rgb_to_hsv(*stroke.colour)[0] for stroke in banded)
            if all(_HUES_APART < abs(a - b) < 1 - _HUES_APART for a, b in combinations(hues, 2)):
                return strokes

    def draw(self, layout: Strokes, style: Style) -> Drawing:
        def draw_key(canvas: Canvas, curve: int, box: Box) -> None:
            x, y = box_center(box)
            for end in box[0], box[2]:
                draw_stroke(canvas, [(end, y), (x, y)], layout[curve])
            draw_marker(canvas, (x, y), layout[curve], _RADIUS)

        width = 1120 if len(self.x.lines) > _MOST_POINTS else 896
        size = width, 896 if len(self.names) > CROWD else 672
        title, key = self.title * (style["title"] != "none"), Key(_KEY_WIDTH, draw_key)
        sheet = Sheet.laid_out(style, size, title, (self.x, self.y), self.names, key, self._ink)
        plot, entities = sheet.plot, []
        plot.draw_ground()
        _draw_bands(plot, self._bands(plot), layout)
        courses = self._courses(plot)
        for course, stroke in zip(courses, layout, strict=True):
            draw_stroke(plot.canvas, course, stroke)
        for curve, (course, stroke) in enumerate(zip(courses, layout, strict=True)):
            for sample, point in zip(self.along(curve), course, strict=True):
                box = draw_marker(plot.canvas, point, stroke, _RADIUS)
                x, y = self.x.labels[sample.place], self.reading(sample)
                fields = {"series": self.names[curve], "x": x, "y": y}
                entities.append(Entity(sample.id(), "point", box, fields, point))
        bands = {name: self._band_values(name) for name in self.banded}
        return sheet.drawing(entities, _MARK_PITCH, bands=bands)

    def describe(self) -> str:
        xs = self.x.labels
        text = ["A plot of curves.", self.x.describe("x"), self.y.describe("y")]
        for curve, name in enumerate(self.names):
            points = (f"({xs[one.place]}, {self.reading(one)})" for one in self.along(curve))
            text.append(f'Curve "{name}" has markers at {", ".join(points)}.')
        for name in self.banded:
            spans = (f"{lo} to {hi} at {x}" for x, (lo, hi) in self._band_values(name).items())
            text.append(f'The band of "{name}" covers {", ".join(spans)}.')
        return "\n".join(text)

    def _band_values(self, name: str) -> dict[str, list[str]]:
        spans = zip(self.x.labels, self.band(self.names.index(name)), strict=True)
        return {x: [written(self.y.value(edge)) for edge in span] for x, span in spans}

    def _courses(self, plot: Plot) -> list[list[Pixel]]:
        return [[plot.pixel(*point) for point in enumerate(rows)] for rows in self.rows]

    def _bands(self, plot: Plot) -> dict[int, Edges]:
        bands = {}
        for curve in map(self.names.index, self.banded):
            sides = zip(*self.band(curve), strict=True)
            upper, lower = sorted([plot.pixel(*at) for at in enumerate(side)] for side in sides)
            bands[curve] = upper, lower
        return bands

    def _ink(self, plot: Plot) -> list[Point]:
        """Points close together along every line."""
        edges = (edge for band in self._bands(plot).values() for edge in band)
        return [
            (x0 + (x1 - x0) * share, y0 + (y1 - y0) * share)
            for course in (*self._courses(plot), *edges)
            for (x0, y0), (x1, y1) in pairwise(course)
            for share in (0, 0.25, 0.5, 0.75, 1)
        ]


def _draw_bands(plot: Plot, bands: dict[int, Edges], strokes: Strokes) -> None:
    """As if translucent, under the grid, and with a fine line along each edge."""
    canvas = plot.canvas
    tints = {curve: blend(plot.ground, strokes[curve].colour, _TINT) for curve in bands}
    for curve, (upper, lower) in bands.items():
        canvas.polygon([*upper, *lower[::-1]], tints[curve])
    for under, over in combinations(bands, 2):
        both = blend(tints[under], strokes[over].colour, _TINT)
        canvas.polygon(_overlap([*bands[under], *bands[over]]), both)
    plot.draw_grid()
    for curve, edges in bands.items():
        ink = blend(plot.ground, strokes[curve].colour, _EDGE_TINT)
        lines(canvas, edges, ink, 1.2 / canvas.pen.weight)


def _overlap(edges: Sequence[list[Pixel]]) -> list[Point]:
    """The outline of what two bands share. Where that is nothing, it has no height."""
    upper: list[Point] = []
    lower: list[Point] = []
    for stretches in zip(*map(pairwise, edges), strict=True):
        (x0, _), (x1, _) = stretches[0]
        ys = [(start[1], end[1]) for start, end in stretches]
        turns = filter(None, (crossing_share(*pair) for pair in combinations(ys, 2)))
        for share in (0, *sorted(turns), 1):
            x, heights = x0 + share * (x1 - x0), [a + share * (b - a) for a, b in ys]
            top = max(heights[::2])
            upper.append((x, top))
            lower.append((x, max(top, min(heights[1::2]))))
    return upper + lower[::-1]
