"""The function graph scene."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import ClassVar, NamedTuple

import numpy as np

from ...core.knobs import Knobs
from ...core.rng import Rng
from ...core.words import listing
from ...draw.canvas import Canvas, side_for
from ...draw.geometry import bounds, box_around
from ...draw.looks import SCHOOL_MEDIA
from ...models.function_plot import Curve, Plot, written
from ..base import Drawing, Entity, Scene, Style
from .axes import Grid, draw_axes
from .strokes import DOT, Stroke, draw_dots, draw_key, draw_line, draw_name, ink_of

_PARTNERS = {
    "blue": ("red", "orange"),
    "red": ("blue", "teal"),
    "teal": ("orange", "pink"),
    "purple": ("green", "orange"),
    "green": ("purple", "pink"),
    "pink": ("blue", "teal"),
}
"""For the first graph's colour, those that are plainly different."""
_LEAST_SQUARE = 39


class Layout(NamedTuple):
    second_colour: str
    is_split: bool
    """Whether each graph has axes of its own."""


@dataclass(frozen=True)
class FunctionGraph(Plot, Scene[Layout]):
    """One or two piecewise functions on a square grid, on shared axes or side by side.

    Each piece is straight, or part of a parabola. Every end, corner and turning point is a grid
    point, and a square is one unit and at least 39 px wide. Each piece ends in a dot, which is
    filled if it belongs to the graph and hollow if not. Jumps and open ends come from level 2, and
    lone dots from level 4. Graphs share axes only if no dot lies on the other graph, and the two
    never run together.
    """

    domain = "geometry"
    scene_id = "function_graph"
    version = "1"
    media = SCHOOL_MEDIA
    topics = ("Functions and graphs", "Reading a graph", "Piecewise functions", "Graphs in review")
    remarks = (
        "A graph shows a function at a glance.",
        "Functions may be given by tables, formulas or graphs.",
        "Always label the axes of a sketch.",
        "Tariffs and tax bands are often defined in pieces.",
        "Show your working clearly.",
    )
    style_knobs: ClassVar[Knobs] = {
        "graph_color": tuple(_PARTNERS),
        "grid_color": ("gray", "gray", "blue", "teal"),
        "second_line": ("solid", "solid", "dashed"),
        "numbering": ("axes", "axes", "border"),
        "naming": ("key", "beside"),
        "panels": ("shared",) * 9 + ("separate",),
    }
    plain_knobs: ClassVar[Knobs] = {
        "graph_color": ("blue",),
        "grid_color": ("gray",),
        "second_line": ("solid",),
        "numbering": ("border",),
        "naming": ("key",),
        "panels": ("shared",),
    }

    def arrange(self, rng: Rng, style: Style) -> Layout:
        is_split = style["panels"] == "separate" or not self.can_share_axes()
        return Layout(rng.choice(_PARTNERS[style["graph_color"]]), is_split)

    def draw(self, layout: Layout, style: Style) -> Drawing:
        second_colour, is_split = layout
        panels = [(curve,) for curve in self.curves] if is_split else [self.curves]
        has_key = style["naming"] == "key"
        left, top, right, bottom = 52, 84 if has_key else 52, 35, 44
        width = side_for(len(self.xs) * _LEAST_SQUARE + left + right)
        height = side_for(len(self.ys) * _LEAST_SQUARE + top + bottom)
        canvas, accents = style.canvas(width * len(panels), height), style.theme.accents
        first = Stroke(accents[style["graph_color"]], False)
        second = Stroke(accents[second_colour], style["second_line"] == "dashed" and not is_split)
        strokes = dict(zip(self.names, (first, second), strict=False))
        entities: list[Entity] = []
        origins = {}
        for place, curves in enumerate(panels):
            room = place * width + left, top, (place + 1) * width - right, height - bottom
            grid = Grid.within(room, self.xs, self.ys)
            _draw_panel(canvas, grid, curves, strokes, style)
            for curve in curves:
                entities += _entities(grid, curve)
                origins[curve.name] = grid.origin
        render_map = {"origins": origins, "square": grid.square}
        return Drawing(canvas, entities, render_map=render_map, pitch=grid.square)

    def describe(self) -> str:
        lines = [
            f"A grid with x from {self.xs[0]} to {self.xs[-1]} and y from {self.ys[0]} to "
            f"{self.ys[-1]}."
        ]
        for curve in self.curves:
            pieces = (
                f"a {'parabola' if vertex else 'line'} from {written(start)} to {written(end)}"
                + (f" that turns at {written(vertex)}" if vertex else "")
                for start, end, vertex in curve.pieces
            )
            lines.append(
                f"Graph of {curve.name}: {'; '.join(pieces)}. "
                f"Filled dots: {listing(map(written, curve.filled))}. "
                f"Hollow dots: {listing(map(written, curve.hollow))}."
            )
        return "\n".join(lines)


def _draw_panel(
    canvas: Canvas, grid: Grid, curves: tuple[Curve, ...], strokes: dict[str, Stroke], style: Style
) -> None:
    inks = [ink_of(grid, curve) for curve in curves]
    taken = draw_axes(canvas, grid, style, np.concatenate(inks))
    left, top, right, _ = grid.box
    for place, curve in enumerate(curves):
        stroke = strokes[curve.name]
        if style["naming"] == "key":
            middle = (left + right) // 2 + 120 * (2 * place + 1 - len(curves))
            draw_key(canvas, curve.name, stroke, (middle, top - 52))
        else:
            own_first = inks[place:] + inks[:place]
            taken.append(draw_name(canvas, grid, curve, stroke.colour, own_first, taken))
    for curve in curves:
        draw_line(canvas, grid, curve, strokes[curve.name])
    for curve in curves:
        draw_dots(canvas, grid, curve, strokes[curve.name].colour)


def _entities(grid: Grid, curve: Curve) -> Iterator[Entity]:
    """The graph, and each place where it has a whole height."""
    box = bounds((grid.point(*spot) for spot in curve.spots), DOT + 1)
    pieces = [piece.spots for piece in curve.pieces]
    facts = {"name": curve.name, "pieces": pieces, "filled": curve.filled}
    yield Entity(f"graph_{curve.name}", "graph", box, facts)
    for y in curve.heights:
        for x in curve.meets(y):
            box = box_around(grid.pixel(x, y), 2 * DOT, 2 * DOT)
            yield Entity(curve.id_of((x, y)), "point", box, {"graph": curve.name, "at": (x, y)})
