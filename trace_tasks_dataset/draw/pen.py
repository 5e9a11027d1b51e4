"""How a look draws lines and sets text, whatever the scene."""

import math
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from ..core.types import Point
from .fonts import Face

_STROKE_LENGTH = 150  # a hand changes course about this often
_MOST_BOW = 1.7
_PARTS = (0.2, 0.4, 0.6, 0.8, 1.0)


class Pen(NamedTuple):
    face: Face = Face()
    """That of labels."""
    weight: float = 1.0
    """Multiplies the width of lines."""
    corner: int = 0
    """The radius of the corners of cards."""
    freehand: bool = False


def freehand(points: Sequence[Point], most: float = _MOST_BOW) -> list[Point]:
    """The same line as a hand would draw it: through every point, and within `most` px between.

    Each stretch bows by its own ends alone, so that twins differ only where they are edited.
    """
    drawn = [points[0]]
    for (x0, y0), (x1, y1) in pairwise(points):
        length = math.hypot(x1 - x0, y1 - y0)
        if not length > 24:  # or the pen is lifted here
            drawn.append((x1, y1))
            continue
        pieces, seed = math.ceil(length / _STROKE_LENGTH), int(x0 + x1) * 73 + int(y0 + y1) * 151
        reach = most * min(1, length / 60) / length
        for piece in range(pieces):
            bow = (0.5 + (seed + piece * 37) % 11 / 20) * (-1) ** (seed // 11 + piece)
            for part in _PARTS:
                along, aside = (piece + part) / pieces, reach * bow * 4 * part * (1 - part)
                dx, dy = x1 - x0, y1 - y0
                drawn.append((x0 + dx * along - dy * aside, y0 + dy * along + dx * aside))
    return drawn
