"""Bars and swatches: solid, pale or patterned, and crisp or freehand."""

from functools import lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ...core.types import Box
from ...draw.canvas import Canvas
from ...draw.colour import Colour, blend, contrast
from .inks import shade

# No level stripes, which could be taken for grid lines.
FILLS = ("solid", "pale", "hatched", "dotted")

_WEAVE = 10
_EDGE_CONTRAST = 3


class Fill(NamedTuple):
    colour: Colour
    kind: str = "solid"


def draw_filled(canvas: Canvas, box: Box, fill: Fill) -> None:
    """Its edge always reaches 3:1 with the ground."""
    (colour, kind), panel = fill, canvas.theme.panel
    is_light = contrast(colour, panel) < _EDGE_CONTRAST
    edge = shade(colour, panel, _EDGE_CONTRAST) if is_light else colour
    inside = {"solid": colour, "pale": blend(panel, colour, 0.25)}.get(kind)
    if inside is None:
        x0, y0, x1, y1 = box
        # Woven from the canvas's corner, so that the pattern stays put when a twin's bar grows.
        rows, columns = np.arange(y0 + 2, y1 - 2) % _WEAVE, np.arange(x0 + 2, x1 - 2) % _WEAVE
        canvas.words[y0 + 2 : y1 - 2, x0 + 2 : x1 - 2] = _cell(kind, panel, edge)[:, columns][rows]
    if canvas.pen.freehand:
        canvas.card(box, inside, blend(edge, canvas.theme.ink, 0.45), 3)
    else:
        canvas.rect(box, inside, edge, 1 if kind == "solid" else 2)


@lru_cache(maxsize=256)
def _cell(kind: str, panel: Colour, colour: Colour) -> NDArray[np.uint32]:
    y, x = np.mgrid[:_WEAVE, :_WEAVE]
    if kind == "hatched":
        coverage = 2.0 - np.abs((x + y) % _WEAVE - _WEAVE / 2)
    else:
        coverage = 2.4 - np.hypot(x - 5, y - 5)
    share = coverage.clip(0.08, 1)[:, :, None]
    cell = np.array((*panel, 255)) * (1 - share) + np.array((*colour, 255)) * share
    words: NDArray[np.uint32] = cell.round().astype(np.uint8).view(np.uint32)[:, :, 0]
    return words
