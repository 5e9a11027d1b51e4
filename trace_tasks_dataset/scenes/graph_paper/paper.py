"""Ruled paper, and shapes drawn on it."""

from collections.abc import Sequence
from typing import NamedTuple

from ...core.knobs import Knobs
from ...core.types import Box, Pixel
from ...draw.canvas import Canvas
from ...draw.colour import blend
from ...draw.themes import ACCENTS
from ...models.polygon import Polygon, Spot
from ..base import Style

STYLE_KNOBS: Knobs = {"figure_color": ACCENTS, "grid_color": ("gray", "blue", "teal")}
PLAIN_KNOBS: Knobs = {"figure_color": ("blue",), "grid_color": ("gray",)}
TOPICS = (
    "Shapes on a grid",
    "Squared paper",
    "Plane figures",
    "Grid geometry",
    "Working with shapes",
)
REMARKS = (
    "Ruled paper makes neat drawing easy.",
    "Designers sketch plans on a grid before they build.",
    "A grid gives every point an address.",
    "Use a ruler and keep your lines thin.",
    "Patterns for quilts and tiles begin on such paper.",
)
OUTLINE = 4


class Paper(NamedTuple):
    area: Box
    """The part of the canvas that is ruled."""
    origin: Pixel
    """Where grid point (0, 0) is."""
    square: int
    """The side of a square, in pixels."""

    def pixel(self, spot: Spot) -> Pixel:
        return self.origin[0] + spot[0] * self.square, self.origin[1] + spot[1] * self.square


def draw_on_paper(
    canvas: Canvas, paper: Paper, polygon: Polygon, style: Style, *, filled: bool = True
) -> Box:
    """The grid lies over the fill, so squares can be counted. Returns the polygon's box.

    Its sides are never freehand, since a bowed side would change the area.
    """
    theme, accent = style.theme, style.theme.accents[style["figure_color"]]
    corners: Sequence[Pixel] = [paper.pixel(corner) for corner in polygon]
    if filled:
        canvas.polygon(corners, theme.tint(style["figure_color"]), exact=True)
    ruling = blend(theme.panel, theme.accents.get(style["grid_color"], theme.line), 0.38)
    (left, top, right, bottom), square = paper.area, paper.square
    for x in range(left + 1 + (paper.origin[0] - left - 1) % square, right, square):
        canvas.rect((x - 1, top, x + 1, bottom), ruling)
    for y in range(top + 1 + (paper.origin[1] - top - 1) % square, bottom, square):
        canvas.rect((left, y - 1, right, y + 1), ruling)
    return canvas.polygon(corners, stroke=accent, width=OUTLINE, exact=True)
