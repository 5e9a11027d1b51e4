"""The field in which colour is meaning and position is not."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from math import dist
from typing import ClassVar, TypeVar

from ...core.knobs import Knobs, by_level
from ...core.rng import Rng
from ...core.types import Pixel
from ...draw.canvas import Canvas
from ...draw.colour import hex_code
from ...draw.geometry import box_around
from ...draw.looks import SCHOOL_MEDIA
from ...draw.named_colours import NAMED_COLOUR_FILL, NAMED_COLOURS, named_colour
from ...models.placed_colours import ColoredIcons
from ...models.placed_ground import CANVAS_SIZES, Ground, room_for
from ...models.sequence import icon_id
from ..base import Drawing, Entity, Scene, Style
from ..icon_looks import require_unlike
from .scene import FIELD_REMARKS, FIELD_TOPICS

T = TypeVar("T")

_KEY_HEIGHT = 52
_KEY_PITCH = 170
_SWATCH = 40, 24


@dataclass(frozen=True)
class ColoredField(ColoredIcons, Scene[tuple[Pixel, ...]]):
    """Solid icons scattered over one panel, each red, orange, blue or gray.

    The four colours stay far apart with colour blindness, and a key along the bottom names them.
    Icons stand at least 14 px apart, and shapes that look alike never meet. At levels 4 and 5,
    an icon's neighbours tend to be decoys, which share its shape or its colour but not both.
    """

    domain = "icons"
    scene_id = "named_field"
    version = "2"
    topics = FIELD_TOPICS
    remarks = FIELD_REMARKS
    media = SCHOOL_MEDIA
    style_knobs: ClassVar[Knobs] = {
        "icon_size": by_level((64, 72), (56, 64), (56,), (56, 64), (56, 64)),
        "neighbours": by_level(("any",), ("any",), ("any",), ("decoys",), ("decoys",)),
    }

    def arrange(self, rng: Rng, style: Style) -> tuple[Pixel, ...]:
        (width, height), icons = CANVAS_SIZES[style.level], self.icons
        ground, room = Ground((width, height - _KEY_HEIGHT)), room_for(style["icon_size"])
        # Shuffled, because the last spots to be found lean towards the edges.
        spots = rng.shuffled(ground.scatter(rng, len(icons), room))
        if style["neighbours"] == "any":
            return tuple(spots)
        places = _chained(rng.shuffled(range(len(icons))), lambda a, b: not self.near_miss(a, b))
        return tuple(spot for _, spot in sorted(zip(places, _chained(spots, dist), strict=True)))

    def draw(self, layout: tuple[Pixel, ...], style: Style) -> Drawing:
        require_unlike(icon.shape for icon in self.icons)
        canvas = style.canvas(*CANVAS_SIZES[style.level])
        entities = []
        for place, (icon, spot) in enumerate(zip(self.icons, layout, strict=True)):
            colour = named_colour(icon.color, style.theme)
            box = canvas.icon(icon.shape, spot, style["icon_size"], colour, NAMED_COLOUR_FILL)
            look = {"color_hex": hex_code(colour), "fill_style": NAMED_COLOUR_FILL}
            entities.append(Entity(icon_id(place), "icon", box, {**icon._asdict(), **look}))
        return Drawing(canvas, entities + _draw_key(canvas))

    def describe(self) -> str:
        # Shuffled by its own content: sorting would put like beside like and do half the work.
        icons = Rng(self.content()).shuffled(sorted(self.icons))
        lines = [f'One {icon.color} "{icon.shape}" icon.' for icon in icons]
        return "\n".join(["Icons scattered over a panel, in no particular order.", *lines])


def _chained(items: Iterable[T], gap: Callable[[T, T], float]) -> list[T]:
    """From the first item, always on to the nearest that is left."""
    first, *left = items
    chain = [first]
    while left:
        chain.append(min(left, key=lambda item: gap(chain[-1], item)))
        left.remove(chain[-1])
    return chain


def _draw_key(canvas: Canvas) -> list[Entity]:
    top, left = canvas.height - _KEY_HEIGHT - 14, (canvas.width - _KEY_PITCH * 4) // 2 + 40
    canvas.rule((32, top + 1), (canvas.width - 32, top + 1), canvas.theme.faint)
    swatches = []
    for place, name in enumerate(NAMED_COLOURS):
        x, y = left + place * _KEY_PITCH, top + _KEY_HEIGHT // 2 + 1
        box = canvas.card(box_around((x, y), *_SWATCH), named_colour(name, canvas.theme))
        canvas.text(name, (box[2] + 10, y + 7), 20, align="left", baseline=True, role="key")
        swatches.append(Entity(f"swatch_{name}", "swatch", box, {"color": name}))
    return swatches
