"""What the icon scenes share: how an icon looks, how it is drawn, and which shapes may meet."""

from collections.abc import Iterable
from itertools import combinations
from typing import NamedTuple

from ..core.errors import require
from ..core.knobs import Knobs
from ..core.rng import Rng
from ..core.types import Fields, Point
from ..draw.canvas import Canvas
from ..draw.colour import hex_code
from ..draw.icons import FILL_STYLES, look_alike
from ..draw.themes import ACCENTS
from .base import Entity, Style

MIN_ICON_SIZE = 56
"""At this size the narrowest shape still has the least side that the canvas allows."""

LOOK_KNOBS: Knobs = {"palette_size": (4, 5, 6, 8), "fill_style_count": (2, 3, 4, 4)}
"""Style knobs that `pick_looks` reads: add them to the scene's own."""


class Look(NamedTuple):
    """An icon's decoration: the name of a theme accent, and a fill style."""

    color: str
    fill_style: str


def pick_looks(rng: Rng, count: int, style: Style) -> tuple[Look, ...]:
    """A look for each of `count` places, drawn blind to the shape and role of what stands there."""
    palette = rng.sample(ACCENTS, style["palette_size"])
    fills = rng.sample(FILL_STYLES, style["fill_style_count"])
    return tuple(Look(rng.choice(palette), rng.choice(fills)) for _ in range(count))


def draw_icon(
    canvas: Canvas,
    entity_id: str,
    shape: str,
    center: Point,
    size: int,
    look: Look,
    fields: Fields | None = None,
    kind: str = "icon",
) -> Entity:
    """Draw an icon whose longer side is `size`. Its entity holds `fields`, shape and look."""
    colour = canvas.theme.accents[look.color]
    box = canvas.icon(shape, center, size, colour, look.fill_style)
    appearance = {
        "shape": shape,
        "color": look.color,
        "color_hex": hex_code(colour),
        "fill_style": look.fill_style,
    }
    return Entity(entity_id, kind, box, {**(fields or {}), **appearance})


def require_unlike(shapes: Iterable[str]) -> None:
    """Reject a picture with two shapes that look alike. Call it in `draw`, so twins obey too."""
    pairs = combinations(dict.fromkeys(shapes), 2)
    require(not any(look_alike(a, b) for a, b in pairs), "two shapes look alike")
