"""What the scenes of lettered figures share: their drawing and their description."""

import math
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import ClassVar

from ...core.knobs import Knobs
from ...core.rng import Rng
from ...core.types import Fields, Point
from ...draw.canvas import Canvas
from ...draw.colour import blend
from ...draw.fonts import Face
from ...draw.geometry import arc, bounds
from ...draw.looks import SCHOOL_MEDIA
from ...models.lettered_figure import CENTRE, LetteredFigure
from ..base import Drawing, Entity, Scene, Style
from ..strokes import dots, lines
from .layout import LABEL_SIZE, LETTER_SIZE, Layout, arrange

_LINE, _MARK, _DOT = 2.6, 2, 4.5
_TINTS = ("blue", "orange", "green", "purple", "red", "teal")
_PALE = 0.09


def _pixels(points: Iterable[complex]) -> list[Point]:
    return [(point.real, point.imag) for point in points]


@dataclass(frozen=True)
class LetteredScene(LetteredFigure, Scene[Layout]):
    domain = "geometry"
    version = "1"
    media = SCHOOL_MEDIA
    takes_texture = True
    sizes: ClassVar[Mapping[int, tuple[int, int]]]
    """The canvas of each level."""
    plain_knobs: ClassVar[Knobs] = {"shading": ("none",), "line_color": ("ink",)}
    style_knobs: ClassVar[Knobs] = {
        "given_color": ("ink", "blue", "teal", "green", "purple", "red"),
        "line_color": ("ink", "ink", "ink", "blue", "teal", "brown"),
        "shading": ("none", "one", "many"),
        "point_style": ("bare", "dotted"),
        "letter_style": ("italic", "italic", "upright", "bold"),
    }

    @staticmethod
    def _faces(style: Style) -> tuple[Face, Face]:
        """Of the letters and of the labels."""
        face, kind = style.pen.face, style["letter_style"]
        return face._replace(italic=kind == "italic", bold=face.bold or kind == "bold"), face

    def arrange(self, rng: Rng, style: Style) -> Layout:
        return arrange(self, rng, self.sizes[style.level], self._faces(style))

    def draw(self, layout: Layout, style: Style) -> Drawing:
        canvas, theme = style.canvas(*layout.size), style.theme
        letter_face, label_face = self._faces(style)
        colour = theme.accents.get(style["given_color"], theme.ink)
        self._shade(canvas, layout, style)
        lines(canvas, map(_pixels, layout.arcs.values()), colour, _MARK)
        self._outline(canvas, layout, style)
        entities = []
        for name, point in layout.points.items():
            (place,) = _pixels([layout.letters[name]])
            canvas.text(name, place, LETTER_SIZE, face=letter_face, role="letter")
            box = bounds(_pixels([point]), 3)
            entities.append(Entity(f"point_{name}", "point", box, {"name": name}))
        for quantity, text in self.labels.items():
            (place,) = _pixels([layout.labels[quantity]])
            box = canvas.text(text, place, LABEL_SIZE, colour, face=label_face, role="measure")
            fields = {"measures": quantity.kind, "of": quantity.name, "text": text}
            entities.append(Entity(quantity.id, "label", box, fields))
        return Drawing(canvas, entities, self._relations())

    def _shade(self, canvas: Canvas, layout: Layout, style: Style) -> None:
        if style["shading"] == "none":
            return
        first = _TINTS.index(style["given_color"]) if style["given_color"] in _TINTS else 0
        shapes = [_pixels(layout.points[name] for name in one) for one in self.sketch.regions]
        if self.sketch.circle:
            shapes.insert(0, self._rim(layout))
        for place, shape in enumerate(shapes):
            tint = _TINTS[(first + place * (style["shading"] == "many")) % len(_TINTS)]
            fill = blend(style.theme.panel, style.theme.accents[tint], _PALE)
            canvas.polygon(shape, fill, exact=True)

    def _outline(self, canvas: Canvas, layout: Layout, style: Style) -> None:
        sketch, points = self.sketch, layout.points
        ink = style.theme.accents.get(style["line_color"], style.theme.ink)
        if sketch.circle:
            canvas.polygon(self._rim(layout), None, ink, _LINE, exact=True)
        lines(canvas, (_pixels(points[name] for name in line) for line in sketch.lines), ink, _LINE)
        lines(canvas, map(_pixels, layout.marks), ink, _MARK)
        is_dotted = style["point_style"] == "dotted"
        dots(
            canvas,
            _pixels(z for name, z in points.items() if is_dotted or name == CENTRE),
            _DOT,
            ink,
        )

    @staticmethod
    def _rim(layout: Layout) -> list[Point]:
        """Never freehand, since points must lie on it and tangents touch it."""
        return arc((layout.centre.real, layout.centre.imag), layout.radius, 0, math.tau, 120)

    def _relations(self) -> Fields:
        sketch = self.sketch
        return {
            "lines": list(sketch.lines),
            "right_angles": list(sketch.right_angles),
            "parallels": list(map(list, sketch.parallels)),
            "equals": list(map(list, sketch.equals)),
            "circle": sketch.circle,
            "tangents": list(sketch.tangents),
        }

    def describe(self) -> str:
        sketch = self.sketch
        places = (
            f"{name} ({round(100 * z.real)}, {round(100 * z.imag)})"
            for name, z in sorted(sketch.points.items())
        )
        text = [
            "A figure that is not to scale.",
            f"Its points as drawn, up to a turn of the page, with y down: {', '.join(places)}.",
            f"Straight lines, each with its points in order: {', '.join(sorted(sketch.lines))}.",
        ]
        if sketch.circle:
            text.append(f"A circle passes clockwise through {', '.join(sketch.circle)}.")
            text += [f"Its centre is {CENTRE}."] * (CENTRE in sketch.points)
        text += (f"{ends} touches the circle at {ends[0]}." for ends in sketch.tangents)
        text += (
            f"Angle {name} is marked as a right angle." for name in sorted(sketch.right_angles)
        )
        text += (f"{a} and {b} are marked as parallel." for a, b in sketch.parallels)
        text += (f"{a} and {b} are marked as equal." for a, b in sketch.equals)
        labels = sorted(self.labels.items())
        text += (f'The {one.kind} {one.name} is labelled "{label}".' for one, label in labels)
        return "\n".join(text)
