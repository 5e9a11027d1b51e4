"""Puts labels and icons on the finished ground, if the real pixels there leave them legible."""

import sys
from functools import lru_cache
from typing import Literal, NamedTuple

import numpy as np
from numpy.typing import NDArray

from ..core.errors import Rejected, require
from ..core.types import Box, Fields
from .colour import Colour, blend, contrast, hex_code
from .geometry import grown

MIN_CONTRAST = {"label": 4.5, "icon": 3.0}
CLEARANCE = 3
"""Clear pixels on every side of a label or an icon."""
MOST_TEXTURE = 24
"""How far the ground under one may vary in any channel. More is a line, or the edge of a shape."""


class Stamp(NamedTuple):
    kind: Literal["label", "icon"]
    mask: NDArray[np.uint8]
    box: Box
    colour: Colour
    record: Fields

    def press(self, words: NDArray[np.uint32]) -> None:
        """Onto a picture of one word a pixel. Rejects ground that is not clear, or too alike."""
        kind, mask, box, colour, record = self
        x0, y0, x1, y1 = grown(box, CLEARANCE)
        height, width = words.shape
        if x0 < 0 or y0 < 0 or x1 > width or y1 > height:
            raise Rejected(f"{kind} is off the canvas")
        area = words[y0:y1, x0:x1]
        first = area[0, 0]
        grounds, uneven = [colour_of(int(first))], area != first
        if np.count_nonzero(uneven):
            grounds += map(colour_of, np.unique(area[uneven]).tolist())
            spread = max(max(channel) - min(channel) for channel in zip(*grounds, strict=True))
            require(spread <= MOST_TEXTURE, f"{kind} overlaps something")
        strongest = int(mask.max()) / 255
        ratio, ground = min((_contrast(one, colour, strongest), one) for one in grounds)
        require(ratio >= MIN_CONTRAST[kind], f"{kind} has too little contrast")
        inside = area[CLEARANCE:-CLEARANCE, CLEARANCE:-CLEARANCE]
        if len(grounds) > 1:
            # Only the blurred rim of the ink is mixed with one ground for all of them.
            np.copyto(inside, _ramp(grounds[0], colour).take(mask), where=mask > 0)
        else:
            inside[:] = _ramp(ground, colour).take(mask)
        record.update(color=hex_code(colour), ground=hex_code(ground), contrast=round(ratio, 2))


def word_of(colour: Colour) -> int:
    """An opaque pixel as one number."""
    return int.from_bytes(bytes((*colour, 255)), sys.byteorder)


def colour_of(word: int) -> Colour:
    red, green, blue, _ = word.to_bytes(4, sys.byteorder)
    return red, green, blue


@lru_cache(maxsize=4096)
def _contrast(ground: Colour, colour: Colour, coverage: float) -> float:
    return contrast(blend(ground, colour, coverage), ground)


@lru_cache(maxsize=2048)
def _ramp(ground: Colour, colour: Colour) -> NDArray[np.uint32]:
    """The pixel for each coverage, 0 to 255, of `colour` over `ground`."""
    coverage = np.arange(256)[:, None]
    mixed = np.array((*ground, 255)) * (255 - coverage) + np.array((*colour, 255)) * coverage + 127
    ramp: NDArray[np.uint32] = (mixed // 255).astype(np.uint8).view(np.uint32)[:, 0]
    return ramp
