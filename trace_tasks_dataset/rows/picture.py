"""The picture as a row carries it: as drawn, or resized to a budget of pixels."""

import warnings
from dataclasses import dataclass
from typing import Any

import numpy as np
from PIL import Image

from ..core.errors import LegibilityWarning
from ..core.frames import qwen_frame
from ..core.types import Fields, Point
from ..draw.canvas import MIN_ICON_SIDE, MIN_TEXT_SIZE, STRAY, Canvas
from ..draw.png import encode_png
from ..draw.wear import worn


@dataclass(frozen=True)
class Picture:
    canvas: Canvas
    width: int
    height: int

    @classmethod
    def within(cls, canvas: Canvas, max_pixels: int | None, patch: int) -> "Picture":
        """At the size that a Qwen processor would give it, which that processor then keeps."""
        if max_pixels is None:
            return cls(canvas, canvas.width, canvas.height)
        size = qwen_frame(canvas.width, canvas.height, factor=patch, max_pixels=max_pixels)
        picture = cls(canvas, *size)
        if not picture.is_legible:
            # The same words for every row, so that Python shows them once.
            warnings.warn(
                f"max_pixels={max_pixels} takes some pictures below our legibility limits of "
                f"{MIN_TEXT_SIZE} px for text and {MIN_ICON_SIDE} px for icons. Those rows have "
                '"legible": false in the trace\'s render_spec. '
                "Raise max_pixels or lower the level.",
                LegibilityWarning,
                stacklevel=1,
            )
        return picture

    @property
    def scale(self) -> Point:
        return self.width / self.canvas.width, self.height / self.canvas.height

    @property
    def is_legible(self) -> bool:
        shrink = min(self.scale)
        labels = (text for text in self.canvas.texts if text["role"] != STRAY)
        return all(label["size"] * shrink >= MIN_TEXT_SIZE for label in labels) and all(
            side * shrink >= MIN_ICON_SIDE for side in self.canvas.icon_sides
        )

    def resizing(self) -> Fields:
        """What the trace, which keeps the drawn pixels, says of the resizing."""
        return {"scale": self.scale, "legible": self.is_legible}

    def png(self, wear: Fields) -> bytes:
        pixels = worn(self.canvas.pixels, wear) if wear else self.canvas.pixels
        if self.scale != (1, 1):
            pixels = np.ascontiguousarray(pixels)
            drawn = Image.frombuffer("RGBX", pixels.shape[1::-1], pixels, "raw", "RGBX", 0, 1)
            pixels = np.asarray(drawn.resize((self.width, self.height), Image.Resampling.BICUBIC))
        return encode_png(pixels)

    def placed(self, marks: list[Any]) -> list[Any]:
        """A drawn mark, or a list of them, in whole pixels of this picture."""
        if not marks or isinstance(marks[0], list):
            return [self.placed(mark) for mark in marks]
        x, y, *far = (round(value * self.scale[axis % 2]) for axis, value in enumerate(marks))
        # Inside the picture, and a box keeps at least one pixel.
        x, y = min(x, self.width - 1), min(y, self.height - 1)
        return [x, y, max(far[0], x + 1), max(far[1], y + 1)] if far else [x, y]
