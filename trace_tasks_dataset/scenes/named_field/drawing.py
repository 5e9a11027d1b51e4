"""Draws a field whose positions are given."""

from collections.abc import Sequence

from ...core.types import Fields, Pixel, Point
from ...draw.canvas import Canvas
from ...draw.colour import blend
from ...draw.geometry import grown
from ..base import Drawing, Entity, Style
from ..icon_looks import Look, draw_icon, require_unlike
from .ground import ICON_SIZE, REFERENCE_SIZE
from .pieces import TAG_GAP, TAG_RADIUS, Icon, Reference, icon_id
from .regions import OUTLINE_WIDTH, Region

_SHADE = 0.13
_LETTER_SIZE = 22


def draw_field(
    size: Pixel,
    references: Sequence[Reference],
    icons: Sequence[Icon],
    looks: Sequence[Look],
    style: Style,
    region: Region | None = None,
) -> Drawing:
    require_unlike([*(one.shape for one in references), *(one.shape for one in icons)])
    canvas = Canvas(*size, style.theme)
    entities = [_draw_region(canvas, region, style)] if region else []
    unused = iter(looks)
    for center, shape, key in references:
        placed = shape, _exactly(center), REFERENCE_SIZE, next(unused)
        entities.append(draw_icon(canvas, f"reference_{key}", *placed, {"key": key}, "reference"))
    tags: Fields = {}
    for place, (center, shape, label) in enumerate(icons):
        placed = shape, _exactly(center), ICON_SIZE, next(unused)
        entities.append(draw_icon(canvas, icon_id(place), *placed, {"label": label}))
        if label:
            at = center[0], entities[-1].bbox[3] + TAG_GAP + TAG_RADIUS
            tags[icon_id(place)] = canvas.circle(at, TAG_RADIUS, style.theme.ink)
            canvas.text(label, at, _LETTER_SIZE, style.theme.panel, role="option")
    return Drawing(canvas, entities, render_map={"tag_bbox_by_id": tags} if tags else {})


def _exactly(center: Pixel) -> Point:
    """Where to aim so that a box has this `center`, whether its sides are odd or even."""
    return center[0] + 0.25, center[1] + 0.25


def _draw_region(canvas: Canvas, region: Region, style: Style) -> Entity:
    colour, corners = style.theme.accents[style["region_color"]], region.corners
    if style["region_shaded"]:
        canvas.polygon(corners, fill=blend(style.theme.panel, colour, _SHADE))
    canvas.line([*corners, corners[0]], colour, OUTLINE_WIDTH, style["region_line"] == "dashed")
    fields = {"outline": region.name, "corners": corners}
    return Entity("region", "region", grown(region.box, OUTLINE_WIDTH // 2), fields)
