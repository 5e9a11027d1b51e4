"""Draws a graph."""

import math
from collections.abc import Sequence
from typing import TYPE_CHECKING

from ...core.errors import require
from ...core.types import Fields, Pixel, Point
from ...draw.canvas import Canvas
from ...draw.geometry import bounds, box_around, curve
from ..base import Drawing, Entity, Style
from .glyphs import Glyph, glyph_for
from .labels import is_name
from .layout import Layout

if TYPE_CHECKING:
    from .scene import Graph

_LINE = 3
_CURVE_STEPS = 10
_HEAD_LENGTH = 17
_HEAD_HALF_WIDTH = 6.5
_WEIGHT_TAG = 38, 30
_INSET = 26
_TAG_INSET = 38


def draw_graph(graph: "Graph", layout: Layout, style: Style) -> Drawing:
    tracks = layout.tracks(graph.edges)
    theme, labels, centers = style.theme, graph.labels, layout.centers()
    canvas = Canvas(*layout.size, theme)
    glyph = glyph_for(style["node_glyph"], is_name(labels[0]))
    courses: list[Fields] = []
    edge_entities = []
    for place, ((start, end), track) in enumerate(zip(graph.edges, tracks, strict=True)):
        control = layout.to_canvas(track.control)
        points: Sequence[Point] = [centers[start], centers[end]]
        if style["edge_routing"] == "curved":
            points = curve(centers[start], control, centers[end], _CURVE_STEPS)
        x, y = middle = curve(centers[start], control, centers[end], 2)[1]
        inset = min(x, y, canvas.width - x, canvas.height - y)
        require(inset > (_TAG_INSET if graph.weights else _INSET), "an edge bends to the border")
        course: Fields = {"from": labels[start], "to": labels[end], "points": _rounded(points)}
        if graph.directed:
            head = _arrowhead(centers[start], control, centers[end], glyph)
            _draw_arrow(canvas, points, head)
            course["arrowhead"] = _rounded(head)
        else:
            canvas.line(points, theme.line, _LINE)
        courses.append(course)
        if graph.weights or graph.edge_entities:
            edge_entities.append(_edge_entity(canvas, graph, place, points, middle))

    accent = style["node_color"]
    stroke = theme.accents[accent]
    solid = style["node_fill"] == "solid"
    fill, ink = (stroke, theme.panel) if solid else (theme.tint(accent), theme.ink)
    size = 20 if is_name(labels[0]) else 24
    nodes = []
    for node, (label, center) in enumerate(zip(labels, centers, strict=True)):
        box = glyph.draw(canvas, center, fill, stroke)
        canvas.text(label, center, size, ink, role="node")
        nodes.append(Entity(graph.node_id(node), "node", box, {"label": label}, center))
    edges = [[labels[start], labels[end]] for start, end in graph.edges]
    relations: Fields = {"directed": graph.directed, "edges": edges}
    if graph.weights:
        relations["weights"] = graph.weights
    return Drawing(canvas, nodes + edge_entities, relations, {"edges": courses})


def _rounded(points: Sequence[Point]) -> list[Pixel]:
    return [(int(x + 0.5), int(y + 0.5)) for x, y in points]


def _arrowhead(start: Point, control: Point, end: Point, glyph: Glyph) -> list[Point]:
    """The tip, which touches the glyph, and the two barbs."""
    # Aimed along the chord from the head's base, so that it sits squarely on a curve.
    share = 45 / math.dist(start, end) / 2
    dx = (control[0] - end[0]) * (1 - 2 * share) + (start[0] - end[0]) * share
    dy = (control[1] - end[1]) * (1 - 2 * share) + (start[1] - end[1]) * share
    length = math.hypot(dx, dy)
    dx, dy = dx / length, dy / length
    reach = glyph.reach(dx, dy)
    x, y = end[0] + dx * (reach + _HEAD_LENGTH), end[1] + dy * (reach + _HEAD_LENGTH)
    across, down = -dy * _HEAD_HALF_WIDTH, dx * _HEAD_HALF_WIDTH
    tip = end[0] + dx * reach, end[1] + dy * reach
    return [tip, (x + across, y + down), (x - across, y - down)]


def _draw_arrow(canvas: Canvas, points: Sequence[Point], head: Sequence[Point]) -> None:
    """The line stops at the head's base, so that the tip stays sharp."""
    base = (head[1][0] + head[2][0]) / 2, (head[1][1] + head[2][1]) / 2
    cut = math.dist(base, points[-1]) + 4
    shaft = [point for point in points if math.dist(point, points[-1]) > cut]
    canvas.line([*shaft, base], canvas.theme.line, _LINE)
    canvas.polygon(head, canvas.theme.ink)


def _edge_entity(
    canvas: Canvas, graph: "Graph", place: int, points: Sequence[Point], middle: Point
) -> Entity:
    """An edge, pointed at by its middle. Its weight stands there, on a tag."""
    name, center = graph.edge_id(graph.edges[place]), _rounded([middle])[0]
    fields: Fields = {"ends": graph.named(graph.edges[place])}
    if not graph.weights:
        return Entity(name, "edge", bounds(points, _LINE), fields, center)
    theme, weight = canvas.theme, graph.weights[place]
    box = canvas.rect(box_around(center, *_WEIGHT_TAG), theme.plate, theme.line, 1)
    canvas.text(str(weight), center, 21, role="weight")
    return Entity(name, "weight", box, {**fields, "weight": weight})
