"""Lines of text as coverage masks, set with each font's own advances and kerning."""

import math
import re
from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import NamedTuple

import numpy as np
from matplotlib.transforms import Affine2D
from numpy.typing import NDArray
from PIL import Image

from .agg import new_renderer
from .fonts import FAMILIES, MONO, Face, glyph, kerning

MIN_TEXT_SIZE = 16

_FINE = 3  # columns to a pixel, so that a glyph need not start on a whole one
_ASCENT, _DESCENT, _OVERHANG = 1.0, 0.36, 0.3  # in ems
_FAINT = 24  # coverage that does not count as ink
# From the sum of a pixel's columns to its coverage, a little darker so that thin stems are solid.
_COVERAGE = np.minimum(np.arange(255 * _FINE + 1) * 11 // (10 * _FINE), 255).astype(np.uint8)
# An l that no word explains: alone, or among digits.
_DOUBTFUL = re.compile(r"(?<![^\W\d])l(?![^\W\d])")


class Line(NamedTuple):
    mask: NDArray[np.uint8]
    """Cropped to its ink, and so empty for blank text."""
    left: int
    """From where the pen starts to the mask's first column."""
    rise: int
    """From the baseline up to the mask's first row."""


def em_pixels(size: int, face: Face) -> int:
    """The pixels to the em at which a face reads like text of this size."""
    return round(size * FAMILIES[face.family].zoom)


def is_doubtful(text: str, face: Face) -> bool:
    """Whether an l could be taken for a 1. Only DejaVu Sans Mono gives it a tail."""
    return face.family != MONO and bool(_DOUBTFUL.search(text))


@lru_cache(maxsize=4096)
def set_line(text: str, size: int, face: Face) -> Line:
    pixels = em_pixels(size, face)
    sprites, pairs = _sprites(face, pixels), kerning(face)
    margin, scale = math.ceil(pixels * _OVERHANG), pixels * _FINE
    pen, placed, before = 0.0, [], ""
    for character in text:
        ink, start, advance = sprites.get(character) or _new_sprite(face, pixels, character)
        pen += pairs.get(before + character, 0)
        if len(ink):
            placed.append((ink, int(pen * scale + 0.5) + start))
        pen, before = pen + advance, character
    if not placed:
        return Line(np.zeros((0, 0), np.uint8), 0, 0)
    # Columns are the first axis, so that each glyph is one block of memory.
    columns = math.ceil(pen * pixels) + 2 * margin + 2
    fine, end = np.zeros((columns * _FINE, placed[0][0].shape[1]), np.uint8), 0
    for ink, at in placed:
        area = fine[at : at + len(ink)]
        area[:] = ink if at >= end else np.maximum(area, ink)
        end = max(end, at + len(ink))
    sums = fine[::_FINE].astype(np.uint16)
    for offset in range(1, _FINE):
        sums += fine[offset::_FINE]
    mask, left, top = _cropped(_COVERAGE.take(sums.T))
    return Line(mask, left - margin, math.ceil(pixels * _ASCENT) - top)


def turned(mask: NDArray[np.uint8], angle: int) -> NDArray[np.uint8]:
    """By `angle` degrees anticlockwise, and cropped to its ink again."""
    padded = Image.fromarray(np.pad(mask, 2))
    return _cropped(np.asarray(padded.rotate(angle, Image.Resampling.BICUBIC, expand=True)))[0]


def text_extent(text: str, size: int, face: Face) -> tuple[int, int]:
    """The width and height of the text's ink."""
    height, width = set_line(text, size, face).mask.shape
    return width, height


def widest(texts: Iterable[str], size: int, face: Face) -> int:
    """The room that any of them takes on a line. Unlike `text_extent`, it sets no text."""
    return math.ceil(max(_advance(text, face) for text in texts) * em_pixels(size, face))


def fitting_size(texts: Iterable[str], size: int, face: Face, room: float) -> int:
    """The largest size up to `size` at which each text fits in `room`, or else the least size."""
    ems = max((_advance(text, face) for text in texts), default=0)
    while size > MIN_TEXT_SIZE and ems * em_pixels(size, face) > room:
        size -= 1
    return size


def wrapped(text: str, size: int, face: Face, room: float) -> Iterator[str]:
    """Lines at most `room` wide. A word that is wider gets a line to itself."""
    room, space = room / em_pixels(size, face), glyph(face, " ").advance
    line: list[str] = []
    used = 0.0
    for word in text.split():
        width = _advance(word, face)
        if line and used + width > room:
            yield " ".join(line)
            line, used = [], 0.0
        line.append(word)
        used += width + space
    if line:
        yield " ".join(line)


@lru_cache(maxsize=1 << 14)
def _advance(text: str, face: Face) -> float:
    pairs = kerning(face)
    kerned = sum(pairs.get(text[place : place + 2], 0) for place in range(len(text) - 1))
    return kerned + sum(glyph(face, character).advance for character in text)


_Sprite = tuple[NDArray[np.uint8], int, float]
"""Coverage by fine column and row, its first column on a line, and the advance in ems."""


@lru_cache(maxsize=384)
def _sprites(face: Face, pixels: int) -> dict[str, _Sprite]:
    return {}


def _new_sprite(face: Face, pixels: int, character: str) -> _Sprite:
    outline, advance, thickening = glyph(face, character)
    margin, descent = math.ceil(pixels * _OVERHANG), math.ceil(pixels * _DESCENT)
    height = math.ceil(pixels * _ASCENT) + descent
    renderer = new_renderer((math.ceil(advance * pixels) + 2 * margin) * _FINE, height * _FINE)
    pen, scale = renderer.new_gc(), pixels * _FINE
    pen.set_linewidth(thickening * scale)
    pen.set_snap(False)
    place = [[scale, 0, margin * _FINE], [0, scale, descent * _FINE], [0, 0, 1.0]]
    renderer.draw_path(pen, outline, Affine2D(np.array(place)), (0, 0, 0, 1))
    alpha = np.asarray(renderer.buffer_rgba())[:, :, 3]
    inked = np.flatnonzero(alpha.any(axis=0))
    start, stop = (int(inked[0]), int(inked[-1]) + 1) if len(inked) else (0, 0)
    rows = alpha[:, start:stop].reshape(height, _FINE, stop - start).sum(axis=1) // _FINE
    sprite = np.ascontiguousarray(rows.T, np.uint8), start, advance
    _sprites(face, pixels)[character] = sprite
    return sprite


def _cropped(coverage: NDArray[np.uint8]) -> tuple[NDArray[np.uint8], int, int]:
    """The part with ink, read-only, and its first column and row."""
    rows, columns = (np.flatnonzero(coverage.max(axis) > _FAINT) for axis in (1, 0))
    top, left = int(rows[0]), int(columns[0])
    mask = coverage[top : rows[-1] + 1, left : columns[-1] + 1].copy()
    mask.flags.writeable = False
    return mask, left, top
