"""A picture in the making, which enforces the legibility rules as it is drawn.

Text and icons are held back until `finish`, then stamped only onto clear ground of enough
contrast. So nothing can overlap a label or show through an icon, whatever order a scene draws in.
"""

import math
from collections.abc import Iterable
from copy import copy
from typing import Literal, Self

import numpy as np

from ..core.errors import GenerationError, Rejected
from ..core.types import Box, Fields, Point
from .colour import Colour
from .fonts import Face
from .geometry import box_around, moved
from .icons import icon_mask
from .pen import Pen
from .stamps import Stamp
from .surface import Surface
from .text import MIN_TEXT_SIZE, em_pixels, is_doubtful, set_line, turned, wrapped
from .themes import Theme

__all__ = ["MIN_ICON_SIDE", "MIN_TEXT_SIZE", "SIDE_STEP", "STRAY", "Align", "Canvas", "side_for"]

SIDE_STEP = 224
"""Sides are multiples of this, which divides by both grids that Qwen-VL processors round to."""
MIN_ICON_SIDE = 40
STRAY = "stray"
"""The role of text that no question needs. It is left out where it would not be legible."""

Align = Literal["left", "center", "right"]
_DEFAULT_PEN = Pen()


def side_for(pixels: float) -> int:
    """The shortest side of a canvas that holds so many."""
    return math.ceil(pixels / SIDE_STEP) * SIDE_STEP


class Canvas(Surface):
    """A page, or the figure on one. `style.canvas` gives a scene its figure in the row's look."""

    def __init__(
        self,
        width: int,
        height: int,
        theme: Theme,
        title: str | None = None,
        *,
        pen: Pen = _DEFAULT_PEN,
        ground: Colour | None = None,
    ) -> None:
        if width % SIDE_STEP or height % SIDE_STEP:
            raise GenerationError(f"Canvas {width}x{height}: sides must divide by {SIDE_STEP}.")
        super().__init__(width, height, theme, pen, ground or theme.panel)
        self.texts: list[Fields] = []
        """Each label's text, box on the page, size and colours. Complete after `finish`."""
        self.icon_sides: list[int] = []
        """Each icon's shorter side."""
        self.figure: Box = 0, 0, width, height
        """The part of the page that the scene draws on."""
        self._stamps: list[Stamp] = []
        if title:
            self.title(title)

    def within(self, box: Box) -> Self:
        """A part of the page as a canvas of its own."""
        part = copy(self)
        part._confine(box)
        part.figure = box
        return part

    def page(self) -> Self:
        """The whole page that this is a part of."""
        whole = copy(self)
        whole._confine((0, 0, self._whole.shape[1], self._whole.shape[0]))
        return whole

    def title(self, text: str) -> Box:
        """In the top left corner."""
        return self.text(text, (32, 38), 20, bold=True, align="left", role="title")

    def text(
        self,
        text: str,
        at: Point,
        size: int = 22,
        colour: Colour | None = None,
        *,
        bold: bool | None = None,
        italic: bool | None = None,
        face: Face | None = None,
        align: Align = "center",
        baseline: bool = False,
        angle: int = 0,
        role: str = "label",
    ) -> Box:
        """One line of text, in the look's face unless told otherwise. Returns the box of its ink.

        Its ink is centred on `at` vertically, or it stands on `at` as its `baseline`. Turned by
        `angle` degrees anticlockwise, it is placed by its upright box. Blank text draws nothing.
        """
        face = self.face(bold, italic) if face is None else face
        if size < MIN_TEXT_SIZE:
            raise GenerationError(f"Text {text!r} is {size} px; the least is {MIN_TEXT_SIZE}.")
        if role != STRAY and is_doubtful(text, face):
            raise GenerationError(f"The l of the label {text!r} could be taken for a 1.")
        if baseline and angle:
            raise GenerationError(f"The turned text {text!r} cannot stand on a level baseline.")
        mask, _, rise = set_line(text, size, face)
        if not mask.size:
            return box_around(at, 0, 0)
        mask = turned(mask, angle) if angle else mask
        height, width = mask.shape
        x = at[0] + {"left": width / 2, "center": 0, "right": -width / 2}[align]
        box = box_around(
            (x, round(at[1]) - rise + height / 2 if baseline else at[1]), width, height
        )
        placed = moved(box, self.origin)
        record = {"text": text, "role": role, "bbox": placed, "size": em_pixels(size, face)}
        record |= {"font": face.family, "bold": face.bold, "italic": face.italic}
        record |= {"width": face.width, "angle": angle}
        self._stamps.append(Stamp("label", mask, placed, colour or self.theme.ink, record))
        return box

    def paragraph(
        self,
        text: str | Iterable[str],
        box: Box,
        size: int = 18,
        colour: Colour | None = None,
        *,
        face: Face | None = None,
        align: Align = "left",
        role: str = "label",
    ) -> int:
        """Text wrapped to a box, or given as lines. Returns the y at which more could follow.

        Stray text stops at the foot of the box. Any other that would overflow it is rejected.
        """
        face, (left, y, right, bottom) = face or self.face(bold=False), box
        x = {"left": left, "center": (left + right) / 2, "right": right}[align]
        pitch = self.line_pitch(size)
        for line in wrapped(text, size, face, right - left) if isinstance(text, str) else text:
            if y + pitch > bottom or set_line(line, size, face).mask.shape[1] > right - left + 2:
                if role == STRAY:
                    break
                raise Rejected("text overflows its box")
            self.text(
                line, (x, y + size), size, colour, face=face, align=align, baseline=True, role=role
            )
            y += pitch
        return y

    @staticmethod
    def line_pitch(size: int) -> int:
        """From one baseline of a paragraph to the next."""
        return round(size * 1.25) + 4

    def face(self, bold: bool | None = None, italic: bool | None = None) -> Face:
        """The look's face for labels, with these changes."""
        family, own_bold, own_italic, width = self.pen.face
        bold, italic = own_bold if bold is None else bold, own_italic if italic is None else italic
        return Face(family, bold, italic, width)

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
        self._stamps.append(Stamp("icon", mask, moved(box, self.origin), colour, {}))
        return box

    def finish(self) -> None:
        """Stamp the text and icons, rejecting the picture if one would be hard to read."""
        words, stamps = self._whole.view(np.uint32)[:, :, 0], self._stamps[:]
        self._stamps.clear()
        for stamp in sorted(stamps, key=lambda stamp: stamp.record.get("role") == STRAY):
            try:
                stamp.press(words)
            except Rejected:
                if stamp.record.get("role") != STRAY:
                    raise
            else:
                if stamp.kind == "label":
                    self.texts.append(stamp.record)

    def share_changed(self, other: "Canvas") -> float:
        """The share of the figure's pixels that differ from another canvas's."""
        if (self.figure, self._whole.shape) != (other.figure, other._whole.shape):
            return 1.0
        mine, theirs = (canvas.within(self.figure).words for canvas in (self, other))
        return float(np.count_nonzero(mine != theirs) / mine.size)
