"""Six markers of any size, and the colours and dashes that go with them."""

from ...core.rng import Rng
from ...core.types import Box, Pixel
from ...draw.canvas import Canvas
from ..base import Style
from ..chart_frame.inks import shade
from ..lines.strokes import STROKES, Stroke

_ARM = (0, -0.48), (0.55, -1.03), (1.03, -0.55)
# For a radius of one, at which they all look about as large as a circle.
_OUTLINES = {
    "square": ((-0.9, -0.9), (0.9, -0.9), (0.9, 0.9), (-0.9, 0.9)),
    "diamond": ((0, -1.28), (1.28, 0), (0, 1.28), (-1.28, 0)),
    "triangle": ((0, -1.36), (1.2, 0.76), (-1.2, 0.76)),
    "wedge": ((0, 1.36), (1.2, -0.76), (-1.2, -0.76)),
    "cross": (
        *_ARM,
        *((-y, x) for x, y in _ARM),
        *((-x, -y) for x, y in _ARM),
        *((y, -x) for x, y in _ARM),
    ),
}
_MARKERS = ("circle", *_OUTLINES)
# Each hue's contrast with a light ground and with a dark one. Neighbouring hues differ in it.
_HUES = {
    "blue": (5.2, 4.6),
    "orange": (3.2, 8.0),
    "green": (4.2, 7.0),
    "red": (6.4, 4.2),
    "purple": (8.6, 6.4),
    "teal": (3.2, 11.0),
}


def random_strokes(rng: Rng, style: Style, count: int) -> tuple[Stroke, ...]:
    """Each has a marker and a colour of its own."""
    theme, choices = style.theme, max(count, 4)
    colours = [
        shade(theme.marks[hue], theme.panel, _HUES[hue][theme.dark], 0.8)
        for hue in rng.sample(list(_HUES)[: choices + 1], count)
    ]
    is_mixed = style.knobs.get("strokes") == "mixed"
    dashes = rng.shuffled((STROKES * 2)[:count] if is_mixed else ["solid"] * count)
    markers = rng.sample(_MARKERS[:choices], count)
    hollow = [style["markers"] == "hollow" and marker != "cross" for marker in markers]
    return tuple(map(Stroke, colours, dashes, markers, hollow))


def draw_marker(canvas: Canvas, point: Pixel, stroke: Stroke, radius: float) -> Box:
    fill, width = (canvas.theme.panel, 2.4) if stroke.hollow else (stroke.colour, 1)
    radius, width = radius - width / 2, width / canvas.pen.weight
    if stroke.marker == "circle":
        return canvas.circle(point, radius, fill, stroke.colour, width)
    outline = [(point[0] + x * radius, point[1] + y * radius) for x, y in _OUTLINES[stroke.marker]]
    return canvas.polygon(outline, fill, stroke.colour, width, exact=True)
