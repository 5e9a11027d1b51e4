"""Draws a graph."""

import math
from collections.abc import Sequence
from itertools import combinations, pairwise, product

import numpy as np

from ...core.errors import Rejected, require
from ...core.types import Fields, Pixel, Point
from ...draw.canvas import Canvas
from ...draw.geometry import bounds, box_around, curve, turn
from ...draw.stamps import MOST_TEXTURE
from ...draw.text import fitting_size
from ...models.graph import Network
from ..base import Drawing, Entity, Style
from .board import Track
from .glyphs import Glyph, glyph_for
from .labels import is_name
from .layout import Layout

_LINE = 3
_CURVE_STEPS = 10
_HEAD_LENGTH = 17
_HEAD_HALF_WIDTH = 6.5
_AIM = 45  # an edge is aimed at its point this far from the node, where an arrowhead's base is
_PEN_UP = math.nan, math.nan  # Agg breaks a line here, so one call draws every edge
_WEIGHT_TAG = 38, 30
_NAME, _SHORT_LABEL = (20, 50), (24, 32)  # the size, and the room in a glyph
_LEAST_BOLD = 17
_CROSSINGS_APART = 24
_MIDDLE_CLEAR = 12
_INSET = 26
_TAG_INSET = 38
_EDGE_PITCH = 60
"""The middles of edges can lie much closer together than nodes do."""


def draw_graph(graph: Network, layout: Layout, style: Style, *, edge_entities: bool) -> Drawing:
    tracks = layout.tracks(graph.edges)
    labels, centers = graph.labels, layout.centers()
    canvas = style.canvas(*layout.size)
    glyph = glyph_for(style["node_glyph"], is_name(labels[0]))
    entities = _draw_nodes(canvas, graph, centers, glyph, style)
    courses: list[Fields] = []
    strokes: list[Point] = []
    heads, middles = [], []
    for (start, end), track in zip(graph.edges, tracks, strict=True):
        first, control, last = centers[start], layout.to_canvas(track.control), centers[end]
        points: list[Point] = [first, last]
        if style["edge_routing"] == "curved":
            points = curve(first, control, last, _CURVE_STEPS)
        x, y = middle = curve(first, control, last, 2)[1]
        inset = min(x, y, canvas.width - x, canvas.height - y)
        require(inset > (_TAG_INSET if graph.weights else _INSET), "an edge bends to the border")
        middles.append(middle)
        courses.append({"from": labels[start], "to": labels[end], "points": _rounded(points)})
        tail, _ = _rim(first, control, last, glyph)
        stop, outward = _rim(last, control, first, glyph)
        if graph.directed:
            # The line stops at the head's base, so that the tip stays sharp.
            head, stop = _arrowhead(stop, outward)
            heads.append(head)
            courses[-1]["arrowhead"] = _rounded(head)
        strokes += [tail, *_between(points, tail, stop), stop, _PEN_UP]
    _require_crossings_apart(tracks, [course["points"] for course in courses])
    if edge_entities:
        _require_middles_clear(tracks, [course["points"] for course in courses], middles)
    canvas.line(strokes or [_PEN_UP], style.theme.line, _LINE)
    for head in heads:
        canvas.polygon(head, style.theme.ink)
    if graph.weights or edge_entities:
        for place, course in enumerate(courses):
            entities.append(_edge_entity(canvas, graph, place, course["points"], middles[place]))
    edges = [graph.named(edge) for edge in graph.edges]
    relations: Fields = {"directed": graph.directed, "edges": edges}
    if graph.weights:
        relations["weights"] = graph.weights
    return Drawing(
        canvas, entities, relations, {"edges": courses}, _EDGE_PITCH if edge_entities else None
    )


def _require_crossings_apart(tracks: Sequence[Track], courses: Sequence[Sequence[Point]]) -> None:
    """Three edges through one spot would look like a junction."""
    # Only an edge that is crossed twice can have two crossings close together.
    drawn = sum(track.bit for track in tracks)
    for track, course in zip(tracks, courses, strict=True):
        if (track.crosses & drawn).bit_count() > 1:
            others = (c for t, c in zip(tracks, courses, strict=True) if t.bit & track.crosses)
            spots = [_crossing(course, other) for other in others]
            apart = all(math.dist(a, b) > _CROSSINGS_APART for a, b in combinations(spots, 2))
            require(apart, "two crossings are too close")


def _require_middles_clear(
    tracks: Sequence[Track], courses: Sequence[Sequence[Point]], middles: Sequence[Point]
) -> None:
    """A mark on a crossing could mean either edge."""
    for track, course, middle in zip(tracks, courses, middles, strict=True):
        others = (c for t, c in zip(tracks, courses, strict=True) if t.bit & track.crosses)
        is_clear = all(math.dist(middle, _crossing(course, c)) > _MIDDLE_CLEAR for c in others)
        require(is_clear, "an edge is crossed at its middle")


def _crossing(first: Sequence[Point], second: Sequence[Point]) -> Point:
    for (a, b), (c, d) in product(pairwise(first), pairwise(second)):
        before, after = turn(c, d, a), turn(c, d, b)
        if before != after and before * after <= 0 and turn(a, b, c) * turn(a, b, d) <= 0:
            share = before / (before - after)
            return a[0] + (b[0] - a[0]) * share, a[1] + (b[1] - a[1]) * share
    raise Rejected("two edges touch without crossing")


def _draw_nodes(
    canvas: Canvas, graph: Network, centers: Sequence[Pixel], glyph: Glyph, style: Style
) -> list[Entity]:
    """One glyph is drawn and the rest are copies of its pixels, which costs a tenth as much."""
    theme, accent = style.theme, style["node_color"]
    stroke = theme.accents[accent]
    fill = {"solid": stroke, "tinted": theme.tint(accent)}.get(style["node_fill"], theme.panel)
    ink = theme.legible_on(fill)
    size, room = _NAME if is_name(graph.labels[0]) else _SHORT_LABEL
    face = canvas.face()
    if fitting_size(graph.labels, size, face, room) < _LEAST_BOLD:
        face = face._replace(bold=False, width=min(face.width, 0.9))
    size = fitting_size(graph.labels, size, face, room)
    x0, y0, x1, y1 = glyph.draw(canvas, centers[0], fill, stroke)
    drawn = canvas.words[y0 - 1 : y1 + 1, x0 - 1 : x1 + 1].copy()
    # From the outline inward, so that a textured ground round the glyph is not copied with it.
    rim = np.abs(
        canvas.pixels[y0 - 1 : y1 + 1, x0 - 1 : x1 + 1, :3] - np.array(theme.panel, np.int16)
    )
    edge = rim.max(axis=2) > MOST_TEXTURE
    inked = np.logical_or.accumulate(edge, 1) & np.logical_or.accumulate(edge[:, ::-1], 1)[:, ::-1]
    nodes = []
    for node, (label, center) in enumerate(zip(graph.labels, centers, strict=True)):
        dx, dy = center[0] - centers[0][0], center[1] - centers[0][1]
        left, top, right, bottom = box = x0 + dx, y0 + dy, x1 + dx, y1 + dy
        np.copyto(canvas.words[top - 1 : bottom + 1, left - 1 : right + 1], drawn, where=inked)
        canvas.text(label, center, size, ink, face=face, role="node")
        nodes.append(Entity(graph.node_id(node), "node", box, {"label": label}, center))
    return nodes


def _rounded(points: Sequence[Point]) -> list[Pixel]:
    return [(int(x + 0.5), int(y + 0.5)) for x, y in points]


def _rim(center: Point, control: Point, far: Point, glyph: Glyph) -> tuple[Point, Point]:
    """Where an edge leaves a node's glyph, and the unit vector from the centre to there."""
    share = _AIM / math.dist(center, far) / 2
    dx = (control[0] - center[0]) * (1 - 2 * share) + (far[0] - center[0]) * share
    dy = (control[1] - center[1]) * (1 - 2 * share) + (far[1] - center[1]) * share
    length = math.hypot(dx, dy)
    dx, dy = dx / length, dy / length
    reach = glyph.reach(dx, dy)
    return (center[0] + dx * reach, center[1] + dy * reach), (dx, dy)


def _arrowhead(tip: Point, outward: Point) -> tuple[list[Point], Point]:
    """The tip and the two barbs, and the point between the barbs."""
    x, y = tip[0] + outward[0] * _HEAD_LENGTH, tip[1] + outward[1] * _HEAD_LENGTH
    across, down = -outward[1] * _HEAD_HALF_WIDTH, outward[0] * _HEAD_HALF_WIDTH
    return [tip, (x + across, y + down), (x - across, y - down)], (x, y)


def _between(points: Sequence[Point], tail: Point, stop: Point) -> list[Point]:
    """The points of a course from centre to centre that lie well between its visible ends."""
    first, last = points[0], points[-1]
    after, before = math.dist(first, tail) + 6, math.dist(last, stop) + 6
    return [p for p in points[1:-1] if math.dist(p, first) > after and math.dist(p, last) > before]


def _edge_entity(
    canvas: Canvas, graph: Network, place: int, points: Sequence[Point], middle: Point
) -> Entity:
    """An edge, pointed at by its middle. Its weight stands there, on a tag."""
    name, center = graph.edge_id(graph.edges[place]), _rounded([middle])[0]
    fields: Fields = {"ends": graph.named(graph.edges[place])}
    if not graph.weights:
        return Entity(name, "edge", bounds(points, _LINE), fields, center)
    theme, weight = canvas.theme, graph.weights[place]
    box = canvas.card(box_around(center, *_WEIGHT_TAG), theme.plate, theme.line, 1)
    canvas.text(str(weight), center, fitting_size(["00"], 21, canvas.face(), 26), role="weight")
    return Entity(name, "weight", box, {**fields, "weight": weight})
