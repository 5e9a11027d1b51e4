"""The field in which colour is meaning and position is not."""

from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from itertools import combinations
from typing import ClassVar, NamedTuple, Self

from ...core.knobs import Knobs, by_level
from ...core.rng import Rng
from ...core.types import Pixel
from ...draw.canvas import Canvas
from ...draw.colour import hex_code
from ...draw.geometry import box_around
from ...draw.named_colours import NAMED_COLOUR_FILL, NAMED_COLOURS, named_colour
from ..base import Drawing, Edit, Entity, Scene, Style
from ..icon_looks import require_unlike
from .ground import CANVAS_SIZES, Ground, room_for
from .pieces import icon_id

_KEY_HEIGHT = 52
_KEY_PITCH = 170
_SWATCH = 40, 24


class ColoredIcon(NamedTuple):
    shape: str
    color: str


@dataclass(frozen=True)
class ColoredField(Scene[tuple[Pixel, ...]]):
    """Solid icons scattered over one panel, each red, orange, blue or gray.

    The four colours stay far apart with colour blindness, and a key along the bottom names them.
    Icons stand at least 14 px apart, and shapes that look alike never meet.
    """

    domain = "icons"
    scene_id = "named_field"
    style_knobs: ClassVar[Knobs] = {
        "icon_size": by_level((64, 72), (56, 64), (56,), (56, 64), (56, 64))
    }

    icons: tuple[ColoredIcon, ...]

    def content(self) -> object:
        return tuple(sorted(map(tuple, self.icons)))

    def arrange(self, rng: Rng, style: Style) -> tuple[Pixel, ...]:
        width, height = CANVAS_SIZES[style.level]
        ground, room = Ground((width, height - _KEY_HEIGHT)), room_for(style["icon_size"])
        # Shuffled, because the last spots to be found lean towards the edges.
        return tuple(rng.shuffled(ground.place(rng, room=room) for _ in self.icons))

    def draw(self, layout: tuple[Pixel, ...], style: Style) -> Drawing:
        require_unlike(icon.shape for icon in self.icons)
        canvas = Canvas(*CANVAS_SIZES[style.level], style.theme)
        entities = []
        for place, (icon, spot) in enumerate(zip(self.icons, layout, strict=True)):
            colour = named_colour(icon.color, style.theme)
            box = canvas.icon(icon.shape, spot, style["icon_size"], colour, NAMED_COLOUR_FILL)
            look = {"color_hex": hex_code(colour), "fill_style": NAMED_COLOUR_FILL}
            entities.append(Entity(icon_id(place), "icon", box, {**icon._asdict(), **look}))
        return Drawing(canvas, entities + _draw_key(canvas))

    def edits(self, rng: Rng) -> Iterator[Edit[Self]]:
        """One icon's colour or shape; then two icons trade colours, which keeps every total."""
        choices = {"color": NAMED_COLOURS, "shape": tuple(self.shape_counts())}
        changes = [
            (place, attribute, value)
            for place, icon in enumerate(self.icons)
            for attribute, values in choices.items()
            for value in values
            if value not in icon
        ]
        for place, attribute, value in rng.sample(changes, min(len(changes), 120)):
            icon = self.icons[place]
            details = {"icon": icon_id(place), "from": getattr(icon, attribute), "to": value}
            changed = self._with({place: icon._replace(**{attribute: value})})
            yield Edit(changed, f"change_{attribute}", details)
        for (first, a), (second, b) in rng.shuffled(combinations(enumerate(self.icons), 2)):
            if a.shape != b.shape and a.color != b.color:
                traded = {first: a._replace(color=b.color), second: b._replace(color=a.color)}
                yield Edit(self._with(traded), "swap_colors", {"icons": [*map(icon_id, traded)]})

    def _with(self, changed: Mapping[int, ColoredIcon]) -> Self:
        return replace(self, icons=tuple(changed.get(i, icon) for i, icon in enumerate(self.icons)))

    def describe(self) -> str:
        # Shuffled by its own content: sorting would put like beside like and do half the work.
        icons = Rng(self.content()).shuffled(sorted(self.icons))
        lines = [f'One {icon.color} "{icon.shape}" icon.' for icon in icons]
        return "\n".join(["Icons scattered over a panel, in no particular order.", *lines])

    def tallies(self) -> Mapping[str, float]:
        return {"icons": len(self.icons), "shapes": len(self.shape_counts())}

    def shape_counts(self) -> Counter[str]:
        return Counter(icon.shape for icon in self.icons)

    def color_counts(self) -> Counter[str]:
        return Counter(icon.color for icon in self.icons)


def _draw_key(canvas: Canvas) -> list[Entity]:
    top, left = canvas.height - _KEY_HEIGHT - 14, (canvas.width - _KEY_PITCH * 4) // 2 + 40
    canvas.rect((14, top, canvas.width - 14, top + _KEY_HEIGHT), canvas.theme.plate)
    canvas.rect((14, top, canvas.width - 14, top + 2), canvas.theme.faint)
    swatches = []
    for place, name in enumerate(NAMED_COLOURS):
        x, y = left + place * _KEY_PITCH, top + _KEY_HEIGHT // 2 + 1
        box = canvas.rect(box_around((x, y), *_SWATCH), named_colour(name, canvas.theme))
        canvas.text(name.upper(), (box[2] + 10, y), 20, align="left", role="key")
        swatches.append(Entity(f"swatch_{name}", "swatch", box, {"color": name}))
    return swatches
