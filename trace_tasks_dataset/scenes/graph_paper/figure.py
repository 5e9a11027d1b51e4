"""One polygon on graph paper, with or without dots."""

from dataclasses import dataclass
from typing import ClassVar

from ...core.knobs import Knobs
from ...core.rng import Rng
from ...draw.looks import SCHOOL_MEDIA
from ...models.polygon import extent
from ...models.polygon_figure import PolygonFigure
from ..base import Drawing, Entity, Scene, Style
from .paper import PLAIN_KNOBS, REMARKS, STYLE_KNOBS, TOPICS, Paper, draw_on_paper

_WIDTH, _HEIGHT, _MARGIN = 896, 672, 14
_MAX_SQUARE = 88
_CORNER_RADIUS, _DOT_RADIUS = 6, 9


@dataclass(frozen=True)
class Figure(PolygonFigure, Scene[Paper]):
    """A polygon on graph paper, every corner on a grid point.

    The outline turns by at least 25 degrees at each corner and never comes near itself. Either the
    polygon is shaded, with the grid showing through, or it is a bare outline among dots. Dots
    stand on grid points, at least 0.7 of a square from the outline.
    """

    domain = "geometry"
    scene_id = "graph_paper"
    version = "2"
    topics = TOPICS
    remarks = REMARKS
    media = SCHOOL_MEDIA
    plain_knobs: ClassVar[Knobs] = PLAIN_KNOBS
    style_knobs: ClassVar[Knobs] = STYLE_KNOBS

    def arrange(self, rng: Rng, style: Style) -> Paper:
        width, height = extent(self.polygon)
        across, down = _WIDTH - 2 * _MARGIN, _HEIGHT - 2 * _MARGIN
        square = min(_MAX_SQUARE, int(across / (width + 1.6)), int(down / (height + 1.6)))
        left = _MARGIN + round((across - width * square) * rng.uniform(0.4, 0.6))
        top = _MARGIN + round((down - height * square) * rng.uniform(0.4, 0.6))
        return Paper((_MARGIN, _MARGIN, _MARGIN + across, _MARGIN + down), (left, top), square)

    def draw(self, layout: Paper, style: Style) -> Drawing:
        canvas = style.canvas(_WIDTH, _HEIGHT)
        box = draw_on_paper(canvas, layout, self.polygon, style, filled=not self.dots)
        entities = [Entity("polygon", "polygon", box, {"corners": self.polygon})]
        for dot in self.dots:
            ink = canvas.circle(layout.pixel(dot), _DOT_RADIUS, style.theme.ink)
            entities.append(Entity(self.dot_id(dot), "dot", ink, {"grid_point": dot}))
        accent = style.theme.accents[style["figure_color"]]
        # Among dots the corners go unmarked, so that none is taken for a dot.
        for corner in () if self.dots else self.polygon:
            ink = canvas.circle(layout.pixel(corner), _CORNER_RADIUS, accent)
            entities.append(Entity(self.corner_id(corner), "corner", ink, {"grid_point": corner}))
        render_map = {"origin": layout.origin, "square": layout.square}
        return Drawing(canvas, entities, render_map=render_map, pitch=layout.square)

    def describe(self) -> str:
        lines = [
            "A polygon on graph paper. Grid points are (x, y), counted in squares, with x to the "
            "right and y downward.",
            f"Corners, in order: {', '.join(map(str, self.polygon))}.",
        ]
        if self.dots:
            lines.append(f"Dots: {', '.join(map(str, self.dots))}.")
        return "\n".join(lines)
