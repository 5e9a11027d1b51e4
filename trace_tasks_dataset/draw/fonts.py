"""The text families that matplotlib ships, as outlines.

They come straight from its font files, so neither installed fonts nor a matplotlibrc can move a
pixel. Lengths are in ems.
"""

import logging
from functools import cache
from pathlib import Path as FilePath
from threading import RLock
from typing import Any, NamedTuple

import matplotlib
import numpy as np
from fontTools.agl import toUnicode
from fontTools.pens.basePen import BasePen
from fontTools.ttLib import TTFont
from matplotlib.path import Path

from ..core.errors import GenerationError
from ..core.types import Point


class Family(NamedTuple):
    files: tuple[str, str | None, str | None, str | None]
    """Regular, bold, italic and bold italic. A missing one is made from its nearest."""
    zoom: float = 1.0
    """Small-faced families are set larger, so that a size reads alike in all."""
    thickening: float = 0.0
    """Added to every stroke, where hairlines would fade on a screen."""
    stand_in: str | None = None
    """The family that supplies the characters which this one lacks."""
    bare_i: bool = False
    """Whether its capital I is a bare stroke like its l, and so is given bars."""
    bare_zero: bool = False
    """Whether its zero is as wide as its O, and so is given a dot."""


def _dejavu(name: str, italic: str) -> tuple[str, str, str, str]:
    return name, f"{name}-Bold", f"{name}-{italic}", f"{name}-Bold{italic}"


SANS, MONO, SERIF = "DejaVu Sans", "DejaVu Sans Mono", "DejaVu Serif"
STIX = "STIX General"
CM_ROMAN, CM_SANS, CM_TYPEWRITER = (f"Computer Modern {n}" for n in ("Roman", "Sans", "Typewriter"))
FAMILIES = {
    SANS: Family(_dejavu("DejaVuSans", "Oblique"), bare_i=True),
    MONO: Family(_dejavu("DejaVuSansMono", "Oblique")),
    SERIF: Family(_dejavu("DejaVuSerif", "Italic")),
    STIX: Family(("STIXGeneral", "STIXGeneralBol", "STIXGeneralItalic", "STIXGeneralBolIta"), 1.15),
    # matplotlib 3.9 lacks the true italic, cmti10.
    CM_ROMAN: Family(("cmr10", "cmb10", None, None), 1.15, 0.014, STIX),
    CM_SANS: Family(("cmss10", None, None, None), 1.15, 0.008, SERIF, bare_i=True),
    CM_TYPEWRITER: Family(("cmtt10", None, None, None), 1.15, 0.008, MONO, bare_zero=True),
}

_MADE_BOLD = 0.035
_MADE_SLANT = 0.18
_BAR_REACH, _BAR_SHARE = 0.09, 0.8  # past the stem of an I, and of the stem's thickness
_DOT_REACH = 0.06, 0.09
_LOCK = RLock()  # fontTools reads its tables lazily, from one file handle

# The Computer Modern files bear dates from before 1970, which fontTools would warn of.
logging.getLogger("fontTools.ttLib.tables._h_e_a_d").setLevel(logging.ERROR)


class Face(NamedTuple):
    family: str = MONO
    bold: bool = True
    italic: bool = False
    width: float = 1.0
    """Below 1 it is narrowed, and above widened."""


class Glyph(NamedTuple):
    outline: Path
    advance: float
    thickening: float


@cache
def glyph(face: Face, character: str) -> Glyph:
    family = FAMILIES[face.family]
    file, made_bold, made_italic = _nearest_file(family, face)
    with _LOCK:
        font = _font(file)
        name = _names(file).get(ord(character))
        # Computer Modern keeps TeX's order, in which "<" is an upturned "!".
        if family.stand_in and toUnicode(name or "").replace("\u2019", "'") != character:
            return glyph(face._replace(family=family.stand_in), character)
        if name is None:
            raise GenerationError(f"{face.family} has no glyph for {character!r}.")
        drawn, units = _Outline(_glyph_set(file)), font["head"].unitsPerEm
        _glyph_set(file)[name].draw(drawn)
        points, advance = np.reshape(drawn.points, (-1, 2)) / units, font["hmtx"][name][0] / units
    codes = drawn.codes
    if character == "I" and family.bare_i:
        points, codes, advance = _barred(points, codes, advance)
    if character == "0" and family.bare_zero:
        points, codes = _dotted(points, codes)
    thickening = family.thickening + _MADE_BOLD * made_bold
    points[:, 0] = (points[:, 0] + _MADE_SLANT * made_italic * points[:, 1]) * face.width
    outline = Path(points, codes or None)
    outline.should_simplify = False
    return Glyph(outline, advance * face.width + _MADE_BOLD * made_bold, thickening)


@cache
def kerning(face: Face) -> dict[str, float]:
    """By pair of ASCII characters."""
    return {
        pair: shift * face.width
        for pair, shift in _pairs(_nearest_file(FAMILIES[face.family], face)[0]).items()
    }


def _nearest_file(family: Family, face: Face) -> tuple[str, bool, bool]:
    """The file, and whether its weight and its slant must be made."""
    for bold, italic in (face.bold, face.italic), (face.bold, False):
        if file := family.files[bold + 2 * italic]:
            return file, False, italic != face.italic
    return family.files[0], face.bold, face.italic


@cache
def _font(file: str) -> Any:
    return TTFont(FilePath(matplotlib.get_data_path(), "fonts", "ttf", f"{file}.ttf"), lazy=True)


@cache
def _names(file: str) -> Any:
    return _font(file).getBestCmap()


@cache
def _glyph_set(file: str) -> Any:
    return _font(file).getGlyphSet()


@cache
def _pairs(file: str) -> dict[str, float]:
    with _LOCK:
        font = _font(file)
        known = {name: chr(code) for code, name in _names(file).items() if code < 127}
        pairs = font["kern"].kernTables[0].kernTable if "kern" in font else {}
        return {
            known[first] + known[second]: shift / font["head"].unitsPerEm
            for (first, second), shift in pairs.items()
            if first in known and second in known
        }


def _barred(points: Any, codes: list[np.uint8], advance: float) -> tuple[Any, list[Any], float]:
    """An I with a bar at its head and at its foot."""
    inked = points[np.array(codes) != Path.CLOSEPOLY]
    top = inked[:, 1].max()
    foot, head = inked[inked[:, 1] < top / 2, 0], inked[inked[:, 1] > top / 2, 0]
    left, stem, lean = foot.min() + _BAR_REACH, np.ptp(foot), (head.min() - foot.min()) / top
    bar = min(_BAR_SHARE * stem, 0.12)
    side = [(-_BAR_REACH, 0), (-_BAR_REACH, bar), (0, bar)]
    side += [(x, top - y) for x, y in reversed(side)]
    ring = [*side, *((stem - x, y) for x, y in reversed(side)), side[0]]
    steps = [Path.MOVETO, *[Path.LINETO] * (len(ring) - 2), Path.CLOSEPOLY]
    return np.array([(left + x + lean * y, y) for x, y in ring]), steps, advance + 2 * _BAR_REACH


def _dotted(points: Any, codes: list[np.uint8]) -> tuple[Any, list[Any]]:
    inked, dot = points[np.array(codes) != Path.CLOSEPOLY], Path.unit_regular_polygon(4)
    middle = (inked.min(axis=0) + inked.max(axis=0)) / 2
    ring = middle + np.round(np.asarray(dot.vertices)) * _DOT_REACH
    return np.concatenate([points, ring]), [*codes, *np.asarray(dot.codes)]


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
