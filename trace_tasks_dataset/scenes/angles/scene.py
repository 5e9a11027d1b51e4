"""The angles scene."""

from dataclasses import dataclass
from typing import ClassVar

from ...core.knobs import Knobs
from ...core.rng import Rng
from ...draw.canvas import Canvas
from ...draw.geometry import bounds, polar
from ...draw.looks import SCHOOL_MEDIA
from ...models.figure import LabelledFigure, angle_id, point_id
from ..base import Drawing, Entity, Scene, Style
from .layout import Arrow, Layout, arrange, label_of

_LINE, _ARC = 3, 2.5
_BARB, _BARB_ANGLE, _HEAD_PITCH = 14, 2.5, 15


@dataclass(frozen=True)
class AngleFigure(LabelledFigure, Scene[Layout]):
    """Straight lines that form triangles, with some angles given and one marked x.

    Parallel lines carry the same number of arrowheads. Each label stands right against its own
    arc, between the arc's two arms and well away from any other arc. No line crosses or grazes
    another except at a corner. Angles are drawn up to 7 degrees off their size, so measuring gives
    x only roughly.
    """

    domain = "geometry"
    scene_id = "angles"
    version = "2"
    topics = ("Angles", "Lines and angles", "Angle facts", "Plane geometry", "A missing angle")
    remarks = (
        "Surveyors rely on angles to map the land.",
        "Roof frames and bridges are full of such figures.",
        "A clear sketch is worth more than an exact one.",
        "Give a reason for each step of your working.",
        "Degrees come to us from ancient astronomy.",
    )
    media = SCHOOL_MEDIA
    takes_texture = True
    plain_knobs: ClassVar[Knobs] = {"arc_fill": ("plain",)}
    style_knobs: ClassVar[Knobs] = {
        "given_color": ("blue", "teal", "green", "purple"),
        "asked_color": ("red", "orange", "pink"),
        "arc_fill": ("tinted", "tinted", "plain"),
    }

    def arrange(self, rng: Rng, style: Style) -> Layout:
        return arrange(self, rng, style.level, style.pen.face)

    def draw(self, layout: Layout, style: Style) -> Drawing:
        theme, points, sketch = style.theme, layout.points, self.sketch
        canvas, arcs = style.canvas(*layout.size), {}
        entities = [
            Entity(point_id(place), "point", bounds([point], _LINE), {})
            for place, point in enumerate(points)
        ]
        for place, (vertex, (first, second)) in enumerate(sketch.angles):
            mark, degrees = layout.marks[place], self.degrees[place]
            accent = style["given_color" if degrees else "asked_color"]
            if style["arc_fill"] == "tinted":
                canvas.polygon([points[vertex], *mark.arc], theme.tint(accent))
            canvas.line(mark.arc, theme.accents[accent], _ARC)
            text, size = label_of(degrees)
            box = canvas.text(text, mark.label, size, theme.accents[accent], role="angle")
            fields = {"points": list(map(point_id, (first, vertex, second))), "degrees": degrees}
            entities.append(Entity(angle_id(place), "angle", box, fields))
            arcs[angle_id(place)] = [(round(x), round(y)) for x, y in mark.arc]
        for line in sketch.lines:
            canvas.line([points[line.points[0]], points[line.points[-1]]], theme.line, _LINE)
        arrows = [_draw_arrow(canvas, arrow) for arrow in layout.arrows]
        lines = [list(map(point_id, line.points)) for line in sketch.lines]
        relations = {"lines": lines, "parallels": self._parallels()}
        return Drawing(canvas, entities, relations, {"arcs": arcs, "arrows": arrows})

    def describe(self) -> str:
        straight = ", ".join("-".join(map(point_id, line.points)) for line in self.sketch.lines)
        text = [
            "A figure of straight lines. The points where they meet or end are called P1, P2, ...",
            f"Lines, each with its points in order: {straight}.",
        ]
        for lines in self._parallels():
            names = ", ".join(map("-".join, lines))
            text.append(f"Parallel, and named in the same direction: {names}.")
        for (vertex, ends), degrees in zip(self.sketch.angles, self.degrees, strict=True):
            name = "-".join(map(point_id, (ends[0], vertex, ends[1])))
            text.append(f"Angle {name} is labelled {label_of(degrees)[0]}.")
        return "\n".join(text)

    def _parallels(self) -> list[list[list[str]]]:
        families = self.sketch.parallels()
        return [[[point_id(on[0]), point_id(on[-1])] for on, _ in lines] for lines in families]


def _draw_arrow(canvas: Canvas, arrow: Arrow) -> dict[str, object]:
    for head in range(arrow.heads):
        tip = polar(arrow.center, _HEAD_PITCH * (1 + head - arrow.heads / 2), arrow.heading)
        left, right = (polar(tip, _BARB, arrow.heading + side * _BARB_ANGLE) for side in (-1, 1))
        canvas.line([left, tip, right], canvas.theme.ink, _LINE)
    return {"center": tuple(map(round, arrow.center)), "heads": arrow.heads}
