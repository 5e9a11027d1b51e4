"""The strip scene."""

from dataclasses import dataclass
from typing import ClassVar

from ..core.knobs import Knobs, by_level
from ..core.rng import Rng
from ..draw.canvas import side_for
from ..draw.geometry import box_center
from ..draw.looks import SCHOOL_MEDIA
from ..models.sequence import IconSequence, icon_id
from .base import Drawing, Entity, Scene, Style
from .icon_looks import LOOK_KNOBS, MIN_ICON_SIZE, Look, draw_icon, pick_looks, require_unlike

_WIDTHS = by_level(1120, 1344, 1568, 1792, 2016)
"""Room for 15, 18, 21, 24 and 28 cells. A longer strip gets the least width that holds it."""
_HEIGHT = 224
_MARGIN = 28
_MIDDLE = _HEIGHT // 2
_LEAST_PITCH, _WIDEST_PITCH = 70, 96
_CELL_HEIGHT = 104
_LARGE_ICON, _LARGE_ICON_PITCH = 60, 78
_BORDER = 2

RUN_RULE = (
    "A run is a whole unbroken stretch of neighbouring cells that all hold this icon; a lone icon "
    "is a run too. Ignore colours and fills."
)


@dataclass(frozen=True)
class Strip(IconSequence, Scene[tuple[Look, ...]]):
    """One horizontal row of equal boxes, with one icon in the middle of each.

    Each icon has a colour and a fill style of its own, so only shape tells what belongs together.
    Shapes that look alike never share a picture.
    """

    domain = "icons"
    scene_id = "named_strip"
    version = "2"
    topics = ("A row of icons", "Picture strip", "Sequences", "Symbols in a row", "Icon strip")
    remarks = (
        "Patterns turn up in music, weaving and code.",
        "A sequence is a list whose order matters.",
        "Simple pictures are quick to recognise.",
        "Good icons stay clear even when they are small.",
        "Signs and apps use pictures in place of words.",
    )
    media = SCHOOL_MEDIA
    takes_texture = True
    plain_knobs: ClassVar[Knobs] = {"cell_fill": ("plain",), "cell_spacing": ("apart",)}
    style_knobs: ClassVar[Knobs] = {
        "cell_spacing": ("apart", "joined"),
        "cell_fill": ("plate", "plain"),
        "cell_border": ("faint", "strong"),
        **LOOK_KNOBS,
    }

    def arrange(self, rng: Rng, style: Style) -> tuple[Look, ...]:
        return pick_looks(rng, len(self.shapes), style)

    def draw(self, layout: tuple[Look, ...], style: Style) -> Drawing:
        require_unlike(self.shapes)
        theme, count = style.theme, len(self.shapes)
        needed = side_for(count * _LEAST_PITCH + 2 * _MARGIN)
        width = max(_WIDTHS[style.level], needed)
        canvas = style.canvas(width, _HEIGHT)
        pitch = min(_WIDEST_PITCH, (width - 2 * _MARGIN) // count)
        roomy = pitch >= _LARGE_ICON_PITCH
        size, gap = (_LARGE_ICON, 6) if roomy else (MIN_ICON_SIZE, 3)
        size = MIN_ICON_SIZE if style.pen.freehand else size
        if style["cell_spacing"] == "joined":
            gap = -_BORDER
        left, top = (width - pitch * count + gap) // 2, _MIDDLE - _CELL_HEIGHT // 2
        fill = theme.plate if style["cell_fill"] == "plate" else None
        border = theme.faint if style["cell_border"] == "faint" else theme.line

        draw_cell = canvas.card if gap > 0 and roomy else canvas.rect
        cells, icons = [], []
        for place, (shape, look) in enumerate(zip(self.shapes, layout, strict=True)):
            x, fields = left + place * pitch, {"cell_index": place}
            box = draw_cell((x, top, x + pitch - gap, top + _CELL_HEIGHT), fill, border, _BORDER)
            center = box_center(box)
            cells.append(Entity(f"cell_{place}", "cell", box, fields, center))
            icons.append(draw_icon(canvas, icon_id(place), shape, center, size, look, fields))
        render_map = {
            "color_palette": sorted({look.color for look in layout}),
            "fill_styles": sorted({look.fill_style for look in layout}),
        }
        return Drawing(canvas, cells + icons, render_map=render_map)

    def describe(self) -> str:
        listed = ", ".join(f'"{shape}"' for shape in self.shapes)
        return f"One row of boxes, each holding one icon. From left to right: {listed}."
