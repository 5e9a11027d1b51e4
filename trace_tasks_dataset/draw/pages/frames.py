"""The ground under a figure, and the frame round it."""

from collections.abc import Callable

import numpy as np

from ...core.types import Box
from ..canvas import Canvas
from ..colour import Colour, blend
from ..geometry import grown, moved
from ..stamps import word_of
from ..themes import TEXTURE

FRAME_INSET = 9
"""From the edge of a figure to its frame. A scene keeps 14 px clear there."""

_SHADES = 12
_DOT_PITCH, _RULE_PITCH = 28, 36


def lay_ground(canvas: Canvas, box: Box, ground: str) -> None:
    """Shade or texture the panel's colour, faintly enough for labels and icons to stand on it."""
    theme, (x0, y0, x1, y1) = canvas.theme, box
    area = canvas.words[y0:y1, x0:x1]

    def shade(share: float) -> int:
        return word_of(blend(theme.panel, theme.ink, share * TEXTURE))

    if ground == "shaded":
        for step, band in enumerate(np.array_split(area, _SHADES)):
            band.fill(shade(0.6 * step / _SHADES))
    elif ground == "dotted":
        for dx, dy in np.ndindex(3, 3):
            area[12 + dy :: _DOT_PITCH, 12 + dx :: _DOT_PITCH] = shade(1)
    elif ground == "ruled":
        area[_RULE_PITCH::_RULE_PITCH] = shade(1)
    elif ground == "squared":
        area[_DOT_PITCH::_DOT_PITCH] = area[:, _DOT_PITCH::_DOT_PITCH] = shade(0.7)
    elif ground == "linen":
        area[::8, ::2] = shade(0.6)


def draw_frame(canvas: Canvas, box: Box, frame: str, accent: Colour, sheet: Colour) -> None:
    """Fill the figure's box with the panel's colour, and frame it."""
    if sheet != canvas.theme.panel and frame not in _FILLING:
        canvas.rect(box, canvas.theme.panel)
    _FRAMES[frame](canvas, box, accent, sheet)


def _rules(canvas: Canvas, box: Box, accent: Colour, sheet: Colour) -> None:
    for y in box[1], box[3] - 2:
        canvas.rect((box[0], y, box[2], y + 2), accent)


def _card(canvas: Canvas, box: Box, accent: Colour, sheet: Colour) -> None:
    theme = canvas.theme
    shadow = blend(sheet, (0, 0, 0), 0.12)
    canvas.rounded(moved((box[0], box[3] - 30, *box[2:]), (0, 3)), 10, shadow, ground=sheet)
    canvas.rounded(box, 10, theme.panel, blend(theme.panel, theme.ink, 0.14), 1, sheet)


def _mat(canvas: Canvas, box: Box, accent: Colour, sheet: Colour) -> None:
    canvas.rect(grown(box, FRAME_INSET), stroke=canvas.theme.page, width=FRAME_INSET)
    canvas.rect(box, stroke=canvas.theme.faint)


def _double(canvas: Canvas, box: Box, accent: Colour, sheet: Colour) -> None:
    canvas.rect(grown(box, 5), stroke=accent, width=3)
    canvas.rect(box, stroke=accent, width=1)


def _corners(canvas: Canvas, box: Box, accent: Colour, sheet: Colour) -> None:
    for x, dx in (box[0], 44), (box[2], -44):
        for y, dy in (box[1], 44), (box[3], -44):
            canvas.rule((x, y), (x + dx, y), accent, 4)
            canvas.rule((x, y), (x, y + dy), accent, 4)


def _stitched(canvas: Canvas, box: Box, accent: Colour, sheet: Colour) -> None:
    x0, y0, x1, y1 = box
    for side in canvas.words[y0:y1, x0:x1], canvas.words[y0:y1, x0:x1].T:
        stitches = np.arange(side.shape[1]) % 14 < 8
        side[:2, stitches] = side[-2:, stitches] = word_of(accent)


_FRAMES: dict[str, Callable[[Canvas, Box, Colour, Colour], object]] = {
    "none": lambda canvas, box, accent, sheet: None,
    "hairline": lambda canvas, box, accent, sheet: canvas.rect(box, None, canvas.theme.line, 1),
    "box": lambda canvas, box, accent, sheet: canvas.card(box, stroke=canvas.theme.line),
    "rounded": lambda canvas, box, accent, sheet: canvas.rounded(
        box, 10, canvas.theme.panel, accent, 2, sheet
    ),
    "rules": _rules,
    "card": _card,
    "mat": _mat,
    "double": _double,
    "corners": _corners,
    "stitched": _stitched,
}
_FILLING = ("rounded", "card")
