"""Text as cached coverage masks.

Outlines come straight from the font files that matplotlib ships, so neither installed fonts nor a
matplotlibrc can move a pixel. The font's zero is dotted and cannot be taken for an O.
"""

import math
from functools import cache, lru_cache
from pathlib import Path as FilePath
from threading import Lock
from typing import Any

import matplotlib
import numpy as np
from fontTools.pens.basePen import BasePen
from fontTools.ttLib import TTFont
from matplotlib.path import Path
from matplotlib.transforms import Affine2D
from numpy.typing import NDArray

from ..core.errors import GenerationError
from ..core.types import Point
from .agg import new_renderer

FONT = "DejaVu Sans Mono"
_FILES = {False: "DejaVuSansMono.ttf", True: "DejaVuSansMono-Bold.ttf"}
_UNITS_PER_EM = 2048
_ADVANCE = 1233
_FONT_LOCK = Lock()  # fontTools reads its tables lazily, from one file handle


class _Outline(BasePen):  # type: ignore[misc]
    def __init__(self, glyphs: Any) -> None:
        super().__init__(glyphs)
        self.points: list[Point] = []
        self.codes: list[np.uint8] = []

    def _add(self, code: np.uint8, *points: Point) -> None:
        self.points += points
        self.codes += [code] * len(points)

    def _moveTo(self, point: Point) -> None:
        self._add(Path.MOVETO, point)

    def _lineTo(self, point: Point) -> None:
        self._add(Path.LINETO, point)

    def _qCurveToOne(self, control: Point, point: Point) -> None:
        self._add(Path.CURVE3, control, point)

    def _closePath(self) -> None:
        self._add(Path.CLOSEPOLY, (0, 0))


@cache
def _font(bold: bool) -> Any:
    return TTFont(FilePath(matplotlib.get_data_path(), "fonts", "ttf", _FILES[bold]))


@cache
def _glyph(character: str, bold: bool) -> Path:
    with _FONT_LOCK:
        font = _font(bold)
        name = font.getBestCmap().get(ord(character))
        if name is None:
            raise GenerationError(f"{FONT} has no glyph for {character!r}.")
        glyphs = font.getGlyphSet()
        outline = _Outline(glyphs)
        glyphs[name].draw(outline)
    path = Path(np.array(outline.points, dtype=float), outline.codes)
    path.should_simplify = False
    return path


@lru_cache(maxsize=4096)
def text_mask(text: str, size: int, bold: bool) -> NDArray[np.uint8]:
    """The coverage of one line of text at `size` pixels to the em, cropped to its ink."""
    scale = size / _UNITS_PER_EM
    advance = math.ceil(_ADVANCE * scale)
    renderer = new_renderer(advance * (len(text) + 2), size * 2)
    pen = renderer.new_gc()
    pen.set_linewidth(0)
    pen.set_snap(False)
    for place, character in enumerate(text, start=1):
        if character != " ":
            move = Affine2D().scale(scale).translate(advance * place, size // 2)
            renderer.draw_path(pen, _glyph(character, bold), move, (0, 0, 0, 1))
    alpha = np.asarray(renderer.buffer_rgba())[:, :, 3]
    rows, columns = np.nonzero(alpha > 24)
    mask = alpha[rows.min() : rows.max() + 1, columns.min() : columns.max() + 1].copy()
    mask.flags.writeable = False
    return mask


def text_extent(text: str, size: int, bold: bool = True) -> tuple[int, int]:
    """The width and height of the text's ink."""
    height, width = text_mask(text, size, bold).shape
    return width, height
