"""The fields in which position is meaning."""

from dataclasses import dataclass
from typing import ClassVar

from ...core.knobs import Knobs, by_level
from ...core.rng import Rng
from ...core.types import Fields, Pixel, Point
from ...draw.canvas import Canvas
from ...draw.colour import blend
from ...draw.geometry import grown, shifted
from ...draw.looks import SCHOOL_MEDIA
from ...draw.text import fitting_size
from ...draw.themes import ACCENTS
from ...models.placed import PlacedIcons
from ...models.placed_ground import ICON_SIZE, REFERENCE_SIZE
from ...models.placed_outlines import OUTLINE_WIDTH
from ...models.placed_regions import EnclosedIcons
from ...models.sequence import icon_id
from ..base import Drawing, Entity, Scene, Style
from ..icon_looks import LOOK_KNOBS, Look, draw_icon, pick_looks, require_unlike

FIELD_TOPICS = ("Spot the symbols", "Picture puzzle", "Signs and symbols", "Look and find")
FIELD_REMARKS = (
    "Simple pictures are quick to recognise.",
    "Good icons stay clear even when they are small.",
    "Signs and apps use pictures in place of words.",
    "The same symbol can be drawn in many styles.",
    "Pictograms are understood in most languages.",
)

_SHADE = 0.13
_LETTER_SIZE, _LETTER_ROOM = 20, 15
_TAG_RADIUS, _TAG_GAP = 16, 4


@dataclass(frozen=True)
class Field(PlacedIcons, Scene[tuple[Look, ...]]):
    """Icons scattered over one panel, in colours and fill styles that mean nothing.

    Reference icons are 100 px long and all others 56 px. Icons stand at least 14 px apart, and
    shapes that look alike never meet. An option's letter hangs on a tag just under its icon, far
    from any other.
    """

    domain = "icons"
    scene_id = "named_field"
    version = "2"
    topics = FIELD_TOPICS
    remarks = FIELD_REMARKS
    media = SCHOOL_MEDIA
    takes_texture = True
    style_knobs: ClassVar[Knobs] = LOOK_KNOBS

    def arrange(self, rng: Rng, style: Style) -> tuple[Look, ...]:
        return pick_looks(rng, len(self.references) + len(self.icons), style)

    def draw(self, layout: tuple[Look, ...], style: Style) -> Drawing:
        require_unlike([*(one.shape for one in self.references), *self.shape_counts])
        canvas, looks = style.canvas(*self.size), iter(layout)
        entities = self._draw_under(canvas, style)
        for center, shape, key in self.references:
            placed = shape, _exactly(center), REFERENCE_SIZE, next(looks)
            entities.append(
                draw_icon(canvas, f"reference_{key}", *placed, {"key": key}, "reference")
            )
        tags: Fields = {}
        size = fitting_size("D", _LETTER_SIZE, canvas.face(), _LETTER_ROOM)
        for place, (center, shape, label) in enumerate(self.icons):
            placed = shape, _exactly(center), ICON_SIZE, next(looks)
            entities.append(draw_icon(canvas, icon_id(place), *placed, {"label": label}))
            if label:
                at = center[0], entities[-1].bbox[3] + _TAG_GAP + _TAG_RADIUS
                tags[icon_id(place)] = canvas.circle(at, _TAG_RADIUS, style.theme.ink)
                canvas.text(label, at, size, style.theme.panel, role="option")
        return Drawing(canvas, entities, render_map={"tag_bbox_by_id": tags} if tags else {})

    def _draw_under(self, canvas: Canvas, style: Style) -> list[Entity]:
        """Whatever lies under the icons."""
        return []

    def describe(self) -> str:
        width, height = self.size
        lines = [
            f"Icons on a {width}x{height} canvas. Each is given with its centre (x, y), in pixels "
            "from the top left corner of that canvas."
        ]
        lines += [f'Large "{one.shape}" icon at {one.center}.' for one in sorted(self.references)]
        for center, shape, label in sorted(self.icons):
            letter = f", lettered {label}" if label else ""
            lines.append(f'Small "{shape}" icon at {center}{letter}.')
        return "\n".join(lines)


@dataclass(frozen=True, kw_only=True)
class RegionField(EnclosedIcons, Field):
    """Icons scattered over one panel, on which a closed line marks a region.

    Colours and fill styles mean nothing, and shapes that look alike never meet. Every icon stands
    at least 8 px from the line, so each is wholly inside or wholly outside. Most regions are not
    convex. At the higher levels they wind more, and are seldom or never shaded.
    """

    style_knobs: ClassVar[Knobs] = {
        **LOOK_KNOBS,
        "region_color": ACCENTS,
        "region_line": ("solid", "solid", "dashed"),
        "region_shaded": by_level(
            (True,), (True, False), (True, False), (True, False, False), (False,)
        ),
    }

    def _draw_under(self, canvas: Canvas, style: Style) -> list[Entity]:
        colour, corners = style.theme.accents[style["region_color"]], self.region.corners
        if style["region_shaded"]:
            canvas.polygon(corners, fill=blend(style.theme.panel, colour, _SHADE))
        canvas.line([*corners, corners[0]], colour, OUTLINE_WIDTH, style["region_line"] == "dashed")
        fields = {"outline": self.region.name, "corners": shifted(corners, canvas.origin)}
        return [Entity("region", "region", grown(self.region.box, OUTLINE_WIDTH // 2), fields)]

    def describe(self) -> str:
        corners = ", ".join(map(str, self.region.corners))
        return f"{super().describe()}\nA closed line marks a region. It joins, in order: {corners}."


def _exactly(center: Pixel) -> Point:
    """Where to aim so that a box has this `center`, whether its sides are odd or even."""
    return center[0] + 0.25, center[1] + 0.25
