"""Reads a line of text from pixels, without being told what it says or how long it is.

Every character is tried at every column, and the reading is the row of glyphs that explains the
most ink. Nothing here assumes that glyphs are equally wide.

In proportional text it can fail a sound label: DejaVu Sans draws I and l almost alike, and kerning
can tuck a glyph too far under its neighbour, as in "k-".
"""

from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from .fonts import faces
from .ink import coverage

MOST_MISFIT = 0.1
"""The share of a glyph's ink that may go unexplained. More, and it is no character at all."""
ILLEGIBLE = "\N{REPLACEMENT CHARACTER}"

_SURE = 0.02  # a misfit so small that no other weight or baseline need be tried
_TOLL = 1  # on each glyph, so that one is preferred to two that fit as well


class _Reading(NamedTuple):
    misfit: float
    text: str

    def rank(self):
        return ILLEGIBLE in self.text, self.misfit


def read_label(pixels, box, family, size):
    ink = coverage(pixels, box)
    return _read_ink(ink.tobytes(), ink.shape, family, size)


@lru_cache(maxsize=2048)
def _read_ink(data, shape, family, size):
    """Cached by the ink itself, so no fault can hide behind an earlier reading."""
    ink = np.frombuffer(data, np.float32).reshape(shape)
    readings = []
    # The baseline is most likely at the foot of the ink, or else a descender's depth above it.
    for depth in (1, 0, *range(round(0.3 * size), 1, -1)):
        for face in reversed(faces(family, size)):
            readings.append(_read_line(ink, face, len(ink) - depth))
            if readings[-1].misfit < _SURE:
                return readings[-1].text
    return min(readings, key=_Reading.rank).text


def check_labels(seen):
    """Every label says what `render_spec.texts` has it say."""
    spec = seen.trace["render_spec"]
    for label in spec["texts"]:
        read = read_label(seen.pixels, label["bbox"], spec["font"], label["size"])
        assert read == label["text"], f"{seen.name}: the label {label['text']!r} reads {read!r}"


def _read_line(ink, face, baseline):
    count, height, width = face.templates.shape
    top = face.ascent - baseline
    if top < 0 or top + len(ink) > height:
        return _Reading(np.inf, ILLEGIBLE)
    line = np.zeros((height, ink.shape[1] + 2 + width), np.float32)
    line[top : top + len(ink), 2 : 2 + ink.shape[1]] = ink
    windows = sliding_window_view(line, (height, width))[0].reshape(-1, height * width)
    flat = face.cores.reshape(count, -1)
    # By how much each glyph, at each column, lowers the squared error.
    gains = 2 * windows @ flat.T - np.einsum("ij,ij->i", flat, flat) - _TOLL
    apart = _judged(_best_row(gains, face.widths), line, face)
    if apart.misfit < _SURE:
        return apart
    # Kerning tucks a glyph under its neighbour's overhang, as in "Te". A higher toll keeps an
    # overhang from being read a second time, as a speck of punctuation.
    toll = 0.015 * height**2
    kerned = [_judged(_best_row(gains - toll, widths), line, face) for widths in face.kerned_widths]
    return min(apart, *kerned, key=_Reading.rank)


def _judged(placed, line, face):
    width = face.templates.shape[2]
    left_over = line.copy()
    for column, index in placed:
        left_over[:, column : column + width] -= face.templates[index]
    errors, energies = (left_over**2).sum(axis=0), (line**2).sum(axis=0)
    # Each glyph answers for the ink up to the next one, so a stray mark spoils its neighbour.
    starts = [0, *(column + 1 for column, _ in placed[1:])]
    legible = np.add.reduceat(errors, starts) <= MOST_MISFIT * np.add.reduceat(energies, starts)
    return _Reading(errors.sum() / energies.sum(), _spelled(placed, legible, face))


def _best_row(gains, strides):
    """The (column, glyph) pairs with the greatest total gain, no two on the same columns."""
    columns = len(gains)
    best_from, choices = np.zeros(columns + strides.max() + 1), [None] * columns
    for column in reversed(range(columns)):
        totals = gains[column] + best_from[column + strides]
        index = totals.argmax()
        best_from[column] = max(totals[index], best_from[column + 1])
        if totals[index] > best_from[column + 1]:
            choices[column] = index
    placed, column = [], 0
    while column < columns:
        if choices[column] is None:
            column += 1
        else:
            placed.append((column, choices[column]))
            column += strides[choices[column]]
    return placed


def _spelled(placed, legible, face):
    if not placed:
        return ILLEGIBLE
    pens = [(column + face.glyphs[index].pen, face.glyphs[index]) for column, index in placed]
    gaps = [0, *(after - pen - glyph.advance for (pen, glyph), (after, _) in pairwise(pens))]
    return "".join(
        (" " if gap > 0.6 * face.space else "") + (glyph.character if fits else ILLEGIBLE)
        for gap, (_, glyph), fits in zip(gaps, pens, legible, strict=True)
    )
