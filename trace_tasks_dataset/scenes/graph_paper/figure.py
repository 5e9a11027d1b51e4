"""One polygon on graph paper, with or without dots."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from typing import ClassVar, Self

from ...core.knobs import Knobs
from ...core.rng import Rng
from ...draw.canvas import Canvas
from ..base import Drawing, Edit, Entity, Scene, Style
from .paper import STYLE_KNOBS, Paper, draw_on_paper
from .polygons import (
    STEPS,
    Polygon,
    Spot,
    extent,
    inward_corners,
    is_plain_at,
    is_simple_rectilinear,
    slanted_sides,
    standard,
    with_corner_moved,
    with_side_moved,
)
from .survey import grid_points, off_outline, stands_apart

_WIDTH, _HEIGHT, _MARGIN = 896, 672, 14
_MAX_SQUARE = 88
_CORNER_RADIUS, _DOT_RADIUS = 6, 9
_DOT_REACH = 3  # how far a twin's dot may move, in squares


@dataclass(frozen=True)
class Figure(Scene[Paper]):
    """A polygon on graph paper, every corner on a grid point.

    The outline turns by at least 25 degrees at each corner and never comes near itself. Either the
    polygon is shaded, with the grid showing through, or it is a bare outline among dots. Dots
    stand on grid points, at least 0.7 of a square from the outline.
    """

    domain = "geometry"
    scene_id = "graph_paper"
    style_knobs: ClassVar[Knobs] = STYLE_KNOBS

    polygon: Polygon
    """In standard form: where it lies on the paper is style."""
    dots: tuple[Spot, ...] = ()
    """Sorted."""

    @property
    def corner_ids(self) -> list[str]:
        return [f"corner_{place}" for place in range(len(self.polygon))]

    @property
    def dot_ids(self) -> list[str]:
        return [f"dot_{place}" for place in range(len(self.dots))]

    def content(self) -> object:
        return self.polygon, self.dots

    def arrange(self, rng: Rng, style: Style) -> Paper:
        width, height = extent(self.polygon)
        across, down = _WIDTH - 2 * _MARGIN, _HEIGHT - 2 * _MARGIN
        square = min(_MAX_SQUARE, int(across / (width + 1.6)), int(down / (height + 1.6)))
        left = _MARGIN + round((across - width * square) * rng.uniform(0.4, 0.6))
        top = _MARGIN + round((down - height * square) * rng.uniform(0.4, 0.6))
        return Paper((_MARGIN, _MARGIN, _MARGIN + across, _MARGIN + down), (left, top), square)

    def draw(self, layout: Paper, style: Style) -> Drawing:
        canvas = Canvas(_WIDTH, _HEIGHT, style.theme)
        box = draw_on_paper(canvas, layout, self.polygon, style, filled=not self.dots)
        entities = [Entity("polygon", "polygon", box, {"corners": self.polygon})]
        # Among dots the corners go unmarked, so that none is taken for a dot.
        if self.dots:
            kind, ids, spots = "dot", self.dot_ids, self.dots
            radius, colour = _DOT_RADIUS, style.theme.ink
        else:
            kind, ids, spots = "corner", self.corner_ids, self.polygon
            radius, colour = _CORNER_RADIUS, style.theme.accents[style["figure_color"]]
        for name, spot in zip(ids, spots, strict=True):
            ink = canvas.circle(layout.pixel(spot), radius, colour)
            entities.append(Entity(name, kind, ink, {"grid_point": spot}))
        return Drawing(canvas, entities, {}, {"origin": layout.origin, "square": layout.square})

    def edits(self, rng: Rng) -> Iterator[Edit[Self]]:
        if self.dots:
            return self._dot_moves(rng)
        return self._corner_moves(rng) if slanted_sides(self.polygon) else self._side_moves(rng)

    def _dot_moves(self, rng: Rng) -> Iterator[Edit[Self]]:
        free = off_outline(self.polygon, grid_points(self.polygon))
        moves = [
            (dot, spot)
            for dot in self.dots
            for spot in free
            if abs(dot[0] - spot[0]) + abs(dot[1] - spot[1]) <= _DOT_REACH
        ]
        for dot, spot in rng.shuffled(moves):
            others = [other for other in self.dots if other != dot]
            if spot != dot and stands_apart(spot, others):
                moved = replace(self, dots=tuple(sorted([*others, spot])))
                yield Edit(moved, "move_dot", {"from": dot, "to": spot})

    def _corner_moves(self, rng: Rng) -> Iterator[Edit[Self]]:
        for place, step in rng.shuffled((p, s) for p in range(len(self.polygon)) for s in STEPS):
            moved = with_corner_moved(self.polygon, place, step)
            if extent(moved) == extent(self.polygon) and is_plain_at(moved, place):
                details = {"from": self.polygon[place], "to": moved[place]}
                yield Edit(replace(self, polygon=standard(moved)), "move_corner", details)

    def _side_moves(self, rng: Rng) -> Iterator[Edit[Self]]:
        for place, by in rng.shuffled((p, by) for p in range(len(self.polygon)) for by in (-1, 1)):
            moved = with_side_moved(self.polygon, place, by)
            if extent(moved) == extent(self.polygon) and is_simple_rectilinear(moved):
                old, new = ([ring[place - 1], ring[place]] for ring in (self.polygon, moved))
                edited = replace(self, polygon=standard(moved))
                yield Edit(edited, "move_side", {"from": old, "to": new})

    def describe(self) -> str:
        lines = [
            "A polygon on graph paper. Grid points are (x, y), counted in squares, with x to the "
            "right and y downward.",
            f"Corners, in order: {', '.join(map(str, self.polygon))}.",
        ]
        if self.dots:
            lines.append(f"Dots: {', '.join(map(str, self.dots))}.")
        return "\n".join(lines)

    def tallies(self) -> Mapping[str, float]:
        width, height = extent(self.polygon)
        return {
            "box width": width,
            "box height": height,
            "corners": len(self.polygon),
            "corners on the box": sum(x in (0, width) or y in (0, height) for x, y in self.polygon),
            "inward corners": sum(inward_corners(self.polygon)),
            "slanted sides": slanted_sides(self.polygon),
            "dots": len(self.dots),
        }
