"""Draws a figure of lines and marked angles."""

from collections.abc import Sequence

from ...draw.canvas import Canvas
from ...draw.geometry import bounds, polar
from ..base import Drawing, Entity, Style
from .layout import ASKED_SIZE, GIVEN_SIZE, Arrow, Layout
from .sketch import Angle, Sketch

_LINE, _ARC = 3, 2.5
_BARB, _BARB_ANGLE, _HEAD_PITCH = 14, 2.5, 15


def point_id(place: int) -> str:
    return f"P{place + 1}"


def angle_id(place: int) -> str:
    return f"angle_{place}"


def draw_figure(sketch: Sketch, angles: Sequence[Angle], layout: Layout, style: Style) -> Drawing:
    theme, points = style.theme, layout.points
    canvas = Canvas(*layout.size, theme)
    entities = [
        Entity(point_id(place), "point", bounds([point], _LINE), {})
        for place, point in enumerate(points)
    ]
    for place, (angle, mark) in enumerate(zip(angles, layout.marks, strict=True)):
        asked = angle.degrees is None
        accent = style["asked_color" if asked else "given_color"]
        if style["arc_fill"] == "tinted":
            canvas.polygon([points[angle.vertex], *mark.arc], theme.tint(accent))
        colour = theme.accents[accent]
        canvas.line(mark.arc, colour, _ARC)
        size = ASKED_SIZE if asked else GIVEN_SIZE
        box = canvas.text(angle.label, mark.label, size, colour, role="angle")
        first, second = map(point_id, angle.ends)
        fields = {"points": [first, point_id(angle.vertex), second], "degrees": angle.degrees}
        entities.append(Entity(angle_id(place), "angle", box, fields))
    for line in sketch.lines:
        canvas.line([points[line.points[0]], points[line.points[-1]]], theme.line, _LINE)
    for arrow in layout.arrows:
        _draw_arrow(canvas, arrow)
    relations = {
        "lines": [list(map(point_id, line.points)) for line in sketch.lines],
        "parallels": [
            [[point_id(line.points[0]), point_id(line.points[-1])] for line in lines]
            for lines in sketch.parallels()
        ],
    }
    render_map = {
        "arcs": {
            angle_id(place): [(round(x), round(y)) for x, y in mark.arc]
            for place, mark in enumerate(layout.marks)
        },
        "arrows": [
            {"center": (round(x), round(y)), "heads": heads} for (x, y), _, heads in layout.arrows
        ],
    }
    return Drawing(canvas, entities, relations, render_map)


def _draw_arrow(canvas: Canvas, arrow: Arrow) -> None:
    for head in range(arrow.heads):
        tip = polar(arrow.center, _HEAD_PITCH * (1 + head - arrow.heads / 2), arrow.heading)
        left, right = (polar(tip, _BARB, arrow.heading + side * _BARB_ANGLE) for side in (-1, 1))
        canvas.line([left, tip, right], canvas.theme.ink, _LINE)
