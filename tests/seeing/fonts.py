"""All that the label reader knows of fonts. FreeType draws these glyphs; the package uses Agg."""

import string
from functools import cache, lru_cache
from pathlib import Path
from typing import NamedTuple

import matplotlib
import numpy as np
from PIL import Image, ImageDraw, ImageFont

FILES = {
    # regular, bold, italic, bold italic
    "DejaVu Sans": "DejaVuSans DejaVuSans-Bold DejaVuSans-Oblique DejaVuSans-BoldOblique",
    "DejaVu Sans Mono": "DejaVuSansMono DejaVuSansMono-Bold DejaVuSansMono-Oblique "
    "DejaVuSansMono-BoldOblique",
    "DejaVu Serif": "DejaVuSerif DejaVuSerif-Bold DejaVuSerif-Italic DejaVuSerif-BoldItalic",
    "STIX General": "STIXGeneral STIXGeneralBol STIXGeneralItalic STIXGeneralBolIta",
    "Computer Modern Roman": "cmr10 cmb10 cmr10 cmb10",
    "Computer Modern Sans": "cmss10 cmss10 cmss10 cmss10",
    "Computer Modern Typewriter": "cmtt10 cmtt10 cmtt10 cmtt10",
}
CHARACTERS = string.ascii_letters + string.digits + "!#$%&()*+,-./:;<=>?@[]°€£\u2212\u00d7πΩ"
PHASES = 3
"""A glyph need not start on a whole pixel."""

# For each Computer Modern family: who draws what TeX's order lacks, and its added stroke in ems.
_TEX = {
    "Computer Modern Roman": ("STIX General", 0.014),
    "Computer Modern Sans": ("DejaVu Serif", 0.008),
    "Computer Modern Typewriter": ("DejaVu Sans Mono", 0.008),
}
_EM = 120  # drawn this large and then averaged, which leaves hinting no say
_PEN = _EM // 2, _EM * 3 // 2


class Face(NamedTuple):
    """One face at one size."""

    templates: np.ndarray
    """Coverage by phase, character, row and column."""
    advances: list[float]
    pen: tuple[int, int]
    """The column and the row of a template at which the pen stands."""
    space: float


def font_path(file):
    return Path(matplotlib.get_data_path(), "fonts", "ttf", file)


@lru_cache(maxsize=64)
def face_of(family, bold, italic, width, size):
    assert family in FILES, f"Add the files of {family!r} to fonts.FILES."
    sheet, advances, space = _sheet(family, bold, italic)
    scale, left, rows = size / _EM, round(0.3 * size), round(1.35 * size)
    columns, ascent = round(1.6 * size), size
    templates = np.empty((PHASES, len(CHARACTERS), rows, columns), np.float32)
    top = _PEN[1] - ascent / scale
    for index, glyph in enumerate(sheet):
        x0 = _PEN[0] - (left + 1) / scale / width
        box = max(0, x0), top, max(0, x0) + (columns + 1) / scale / width, top + rows / scale
        fine = glyph.resize(((columns + 1) * PHASES, rows), Image.Resampling.BOX, box)
        fine = np.asarray(fine, np.float32) / 255
        for phase in range(PHASES):
            window = fine[:, PHASES - phase :][:, : columns * PHASES]
            templates[phase, index] = sum(window[:, k::PHASES] for k in range(PHASES)) / PHASES
    advances = [advance * scale * width for advance in advances]
    return Face(np.minimum(1.1 * templates, 1), advances, (left, ascent), space * scale * width)


@cache
def _font(family, bold, italic):
    file = FILES[family].split()[bold + 2 * italic]
    return ImageFont.truetype(font_path(f"{file}.ttf"), _EM, layout_engine=ImageFont.Layout.BASIC)


@cache
def _sheet(family, bold, italic):
    glyphs, advances = zip(*(_glyph(family, bold, italic, c) for c in CHARACTERS), strict=True)
    return glyphs, advances, _glyph(family, bold, italic, " ")[1]


def _glyph(family, bold, italic, character):
    stand_in, stroke = _TEX.get(family, (None, 0))
    lacks = not character.isascii() or (character in "<>" and "Typewriter" not in family)
    if stand_in and lacks:
        return _glyph(stand_in, bold, italic, character)
    files, font = FILES[family].split(), _font(family, bold, italic)
    made_bold = 0.035 * (bold and files[1] == files[0])
    glyph = Image.new("L", (3 * _EM, 2 * _EM))
    pen, advance = ImageDraw.Draw(glyph), font.getlength(character) + made_bold * _EM
    options = {"anchor": "ls", "stroke_width": round((stroke + made_bold) * _EM / 2)}
    if character == "I" and family in ("DejaVu Sans", "Computer Modern Sans"):
        advance += 0.18 * _EM
        pen.text((_PEN[0] + 0.09 * _EM, _PEN[1]), character, 255, font, **options)
        _add_bars(glyph)
    else:
        pen.text(_PEN, character, 255, font, **options)
    if character == "0" and "Typewriter" in family:
        x0, y0, x1, y1 = glyph.getbbox()
        pen.regular_polygon(((x0 + x1) / 2, (y0 + y1) / 2, 0.085 * _EM), 4, 45, 255)
    if italic and files[bold + 2] == files[bold]:
        shear = 1, 0.18, -0.18 * _PEN[1], 0, 1, 0
        glyph = glyph.transform(glyph.size, Image.Transform.AFFINE, shear)
    return glyph, advance


def _add_bars(glyph):
    ink, (_, top, _, bottom) = np.asarray(glyph) > 127, glyph.getbbox()
    bar = round(min(0.8 * ink[(top + bottom) // 2].sum(), 0.12 * _EM))
    for row in (*range(top, top + bar), *range(bottom - bar, bottom)):
        if len(stem := np.flatnonzero(ink[row])):
            ends = stem[0] - 0.09 * _EM, row, stem[-1] + 0.09 * _EM, row
            ImageDraw.Draw(glyph).line(ends, 255)
