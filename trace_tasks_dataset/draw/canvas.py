"""A picture in the making, which enforces the legibility rules as it is drawn.

Shapes go straight to matplotlib's Agg renderer, with no Figure or artists. Text and icons are
held back until `finish`, then stamped only onto clear ground of enough contrast. So nothing can
overlap a label or show through an icon, whatever order a scene draws in.
"""

import sys
from collections.abc import Sequence
from functools import lru_cache
from typing import Literal, NamedTuple

import numpy as np
from matplotlib.path import Path
from matplotlib.transforms import Affine2D
from numpy.typing import NDArray

from ..core.errors import GenerationError, require
from ..core.types import Box, Fields, Point
from .agg import new_renderer
from .colour import Colour, contrast, hex_code
from .geometry import bounds, box_around, grown
from .icons import icon_mask
from .text import text_mask
from .themes import Theme

SIDE_STEP = 224
"""Sides are multiples of this, which divides by both grids that Qwen-VL processors round to."""
MIN_TEXT_SIZE = 16
MIN_ICON_SIDE = 40
MIN_CONTRAST = {"label": 4.5, "icon": 3.0}
CLEARANCE = 3
"""Clear pixels on every side of a label or an icon."""

_PAGE_MARGIN = 12
_BORDER = 2
_CIRCLE = Path.unit_circle()


class _Stamp(NamedTuple):
    kind: Literal["label", "icon"]
    mask: NDArray[np.uint8]
    box: Box
    colour: Colour
    record: Fields


class Canvas:
    """A themed page with one panel. Coordinates are pixels from the top left."""

    def __init__(self, width: int, height: int, theme: Theme, title: str | None = None) -> None:
        if width % SIDE_STEP or height % SIDE_STEP:
            raise GenerationError(f"Canvas {width}x{height}: sides must divide by {SIDE_STEP}.")
        self.width, self.height, self.theme = width, height, theme
        self.texts: list[Fields] = []
        """Each label's text, box, size and colours, for the trace. Complete after `finish`."""
        self.icon_sides: list[int] = []
        """Each icon's shorter side."""
        self._stamps: list[_Stamp] = []
        self._renderer = new_renderer(width, height)
        self._flip = Affine2D(np.array([[1.0, 0, 0], [0, -1, height], [0, 0, 1]]))
        self.pixels: NDArray[np.uint8] = np.asarray(self._renderer.buffer_rgba())
        self._words = self.pixels.view(np.uint32)[:, :, 0]
        self._words.fill(_word(theme.panel))
        page = (0, 0, width, height)
        self.rect(page, stroke=theme.page, width=_PAGE_MARGIN)
        self.rect(grown(page, -_PAGE_MARGIN), stroke=theme.faint, width=_BORDER)
        if title:
            self.text(title, (32, 38), 20, align="left", role="title")

    def rect(
        self, box: Box, fill: Colour | None = None, stroke: Colour | None = None, width: int = 2
    ) -> Box:
        """A crisp upright rectangle, its stroke inside the box. The fastest way to draw."""
        x0, y0, x1, y1 = box
        require(x0 >= 0 and y0 >= 0 and x1 <= self.width and y1 <= self.height, "off the canvas")
        area = self._words[y0:y1, x0:x1]
        if fill:
            area.fill(_word(fill))
        if stroke:
            area[:width] = area[-width:] = area[:, :width] = area[:, -width:] = _word(stroke)
        return box

    def line(
        self, points: Sequence[Point], colour: Colour, width: float = 3, dashed: bool = False
    ) -> None:
        """An open line through the points, with round ends and corners."""
        self._draw(Path(np.array(points, float)), self._flip, None, colour, width, dashed)

    def polygon(
        self,
        points: Sequence[Point],
        fill: Colour | None = None,
        stroke: Colour | None = None,
        width: float = 3,
    ) -> Box:
        """A closed shape. Returns the box of its ink."""
        path = Path(np.array([*points, points[0]], float), closed=True)
        self._draw(path, self._flip, fill, stroke, width)
        return bounds(points, width / 2 if stroke else 0)

    def circle(
        self,
        center: Point,
        radius: float,
        fill: Colour | None = None,
        stroke: Colour | None = None,
        width: float = 3,
    ) -> Box:
        """Returns the box of its ink."""
        place = np.array(
            [[radius, 0, center[0]], [0, radius, self.height - center[1]], [0, 0, 1.0]]
        )
        self._draw(_CIRCLE, Affine2D(place), fill, stroke, width)
        return bounds([center], radius + (width / 2 if stroke else 0))

    def text(
        self,
        text: str,
        at: Point,
        size: int = 22,
        colour: Colour | None = None,
        *,
        bold: bool = True,
        align: Literal["left", "center", "right"] = "center",
        role: str = "label",
    ) -> Box:
        """One line of text, its ink centred on `at` vertically. Returns the box of its ink."""
        if size < MIN_TEXT_SIZE:
            raise GenerationError(f"Text {text!r} is {size} px; the least is {MIN_TEXT_SIZE}.")
        mask = text_mask(text, size, bold)
        height, width = mask.shape
        shift = {"left": width / 2, "center": 0, "right": -width / 2}[align]
        box = box_around((at[0] + shift, at[1]), width, height)
        record = {"text": text, "role": role, "bbox": box, "size": size}
        self.texts.append(record)
        self._stamps.append(_Stamp("label", mask, box, colour or self.theme.ink, record))
        return box

    def icon(self, shape: str, center: Point, size: int, colour: Colour, fill_style: str) -> Box:
        """An icon whose longer side is `size`. Returns the box of its ink."""
        mask = icon_mask(shape, size, fill_style)
        height, width = mask.shape
        if min(height, width) < MIN_ICON_SIDE:
            raise GenerationError(
                f"Icon {shape!r} is {width}x{height} px; the least side is {MIN_ICON_SIDE}."
            )
        self.icon_sides.append(min(height, width))
        box = box_around(center, width, height)
        self._stamps.append(_Stamp("icon", mask, box, colour, {}))
        return box

    def finish(self) -> None:
        """Stamp the text and icons, rejecting the picture if one would be hard to read."""
        for kind, mask, box, colour, record in self._stamps:
            x0, y0, x1, y1 = grown(box, CLEARANCE)
            inside = x0 >= 0 and y0 >= 0 and x1 <= self.width and y1 <= self.height
            require(inside, f"{kind} is off the canvas")
            area = self._words[y0:y1, x0:x1]
            require((area == area[0, 0]).all(), f"{kind} overlaps something")
            red, green, blue, _ = self.pixels[y0, x0].tolist()
            ground = red, green, blue
            ratio = contrast(colour, ground)
            require(ratio >= MIN_CONTRAST[kind], f"{kind} has too little contrast")
            area[CLEARANCE:-CLEARANCE, CLEARANCE:-CLEARANCE] = _ramp(ground, colour).take(mask)
            record.update(color=hex_code(colour), ground=hex_code(ground), contrast=round(ratio, 2))
        self._stamps.clear()

    def share_changed(self, other: "Canvas") -> float:
        """The share of pixels that differ from another canvas's."""
        if self._words.shape != other._words.shape:
            return 1.0
        return float(np.count_nonzero(self._words != other._words) / self._words.size)

    def _draw(
        self,
        path: Path,
        transform: Affine2D,
        fill: Colour | None,
        stroke: Colour | None,
        width: float,
        dashed: bool = False,
    ) -> None:
        # Simplifying and snapping would follow the user's matplotlibrc.
        if path.should_simplify:
            path.should_simplify = False
        pen = self._renderer.new_gc()
        pen.set_snap(False)
        pen.set_linewidth(width if stroke else 0)
        if stroke:
            pen.set_foreground(_rgba(stroke), isRGBA=True)
            pen.set_capstyle("butt" if dashed else "round")
        if dashed:
            pen.set_dashes(0, [width * 3.5, width * 2.5])
        self._renderer.draw_path(pen, path, transform, _rgba(fill) if fill else None)


def _rgba(colour: Colour) -> tuple[float, float, float, float]:
    return colour[0] / 255, colour[1] / 255, colour[2] / 255, 1.0


def _word(colour: Colour) -> int:
    return int.from_bytes(bytes((*colour, 255)), sys.byteorder)


@lru_cache(maxsize=1024)
def _ramp(ground: Colour, colour: Colour) -> NDArray[np.uint32]:
    """The pixel for each coverage, 0 to 255, of `colour` over `ground`."""
    coverage = np.arange(256)[:, None]
    mixed = np.array((*ground, 255)) * (255 - coverage) + np.array((*colour, 255)) * coverage + 127
    ramp: NDArray[np.uint32] = (mixed // 255).astype(np.uint8).view(np.uint32)[:, 0]
    return ramp
