"""All that the label reader knows of fonts. FreeType draws these glyphs; the package uses Agg."""

import string
from functools import cache
from pathlib import Path
from typing import NamedTuple

import matplotlib
import numpy as np
from PIL import Image, ImageDraw, ImageFont

FILES = {
    "DejaVu Sans Mono": ("DejaVuSansMono.ttf", "DejaVuSansMono-Bold.ttf"),
    "DejaVu Sans": ("DejaVuSans.ttf", "DejaVuSans-Bold.ttf"),
}
"""The weights of each `render_spec.font`. The trace does not say which one a label has."""
CHARACTERS = string.ascii_letters + string.digits + string.punctuation + "°"

_FINE = 12  # drawn this much larger and then averaged, which leaves hinting no say
_SHIFTS = (0, 4, 8)  # in fine pixels: a glyph need not start on a whole pixel
_OVERHANGS = (0.06, 0.12, 0.2, 0.3)  # shares of a glyph's ink that may reach over the next


class Glyph(NamedTuple):
    character: str
    pen: float
    """Where the pen starts, from the first column of its template."""
    advance: float


class Face(NamedTuple):
    """One weight at one size."""

    glyphs: list[Glyph]
    templates: np.ndarray
    """Coverage by glyph, row and column. The ink starts in column 1, its faint edge in column 0."""
    cores: np.ndarray
    """The templates without their faint edges, which neighbours may share."""
    widths: np.ndarray
    """The columns of each core."""
    kerned_widths: list[np.ndarray]
    """The same, less each likely overhang on the right."""
    ascent: int
    """The rows above the baseline."""
    space: float


def font_path(file):
    return Path(matplotlib.get_data_path(), "fonts", "ttf", file)


def faces(family, size):
    assert family in FILES, f"Add the files of {family!r} to fonts.FILES."
    return [_face(file, size) for file in FILES[family]]


@cache
def _face(file, size):
    font = ImageFont.truetype(font_path(file), size * _FINE, layout_engine=ImageFont.Layout.BASIC)
    ascent, descent, margin = round(0.9 * size), round(0.35 * size), size // 4
    width, height = 2 * size, ascent + descent
    glyphs, inks = [], []
    for character in CHARACTERS:
        sheet = Image.new("L", ((width + 1) * _FINE, height * _FINE))
        origin = margin * _FINE, ascent * _FINE
        ImageDraw.Draw(sheet).text(origin, character, 255, font, anchor="ls")
        advance = font.getlength(character) / _FINE
        for shift in _SHIFTS:
            window = shift, 0, shift + width * _FINE, sheet.height
            ink = np.asarray(sheet.reduce(_FINE, window), np.float32) / 255
            first, last = np.flatnonzero(ink.max(axis=0) > 0.4)[[0, -1]].tolist()
            pen = margin - shift / _FINE - (first - 1)
            glyphs.append(Glyph(character, pen, advance))
            inks.append(ink[:, first - 1 : last + 2])
    templates = np.zeros((len(inks), height, max(ink.shape[1] for ink in inks)), np.float32)
    for template, ink in zip(templates, inks, strict=True):
        template[:, : ink.shape[1]] = ink
    widths = np.array([ink.shape[1] - 2 for ink in inks])
    columns = np.arange(templates.shape[2])
    cores = templates * ((columns > 0) & (columns <= widths[:, None]))[:, None]
    shares = (cores**2).sum(axis=1).cumsum(axis=1)
    bodies = [
        (shares >= (1 - over) * shares[:, -1:]).argmax(axis=1).clip(1, widths)
        for over in _OVERHANGS
    ]
    return Face(glyphs, templates, cores, widths, bodies, ascent, font.getlength(" ") / _FINE)
