"""Reads a label back from the pixels.

What the trace says it is only tells where each glyph should stand. There every character is tried,
and the one that explains most of the ink is the reading.
"""

import re

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from PIL import Image

from .fonts import CHARACTERS, PHASES, face_of
from .ink import coverage

MOST_MISFIT = 0.15
"""The share of a glyph's ink that may go unexplained. More, and it is no character at all."""
ILLEGIBLE = "\N{REPLACEMENT CHARACTER}"

_KERNING = 0.22  # the most by which a glyph is moved back, in ems
_SHIFT = 4  # in pixels, for another character to stand where the expected one would
_SURE = 0.04  # a misfit so small that no other baseline need be tried


def check_labels(seen):
    """Every label says what `render_spec.texts` has it say."""
    for label in seen.texts:
        read = _in_context(read_label(seen.pixels, label))
        assert read == label["text"], f"{seen.name}: the label {label['text']!r} reads {read!r}"


def _in_context(text):
    """In a serif font only its neighbours tell an l from a 1."""
    text = re.sub(r"(?<=[A-Za-z])1(?=[a-z])|(?<=[a-z])1\b", "l", text)
    return re.sub(r"l(?=\d)|(?<=\d)l\b", "1", text)


def read_label(pixels, label):
    """`label` is an entry of `render_spec.texts`."""
    face = face_of(*(label[key] for key in ("font", "bold", "italic", "width", "size")))
    inks = _levelled(coverage(pixels, label["bbox"]), label["angle"])
    return min(_read_ink(ink, face, label) for ink in inks)[1]


def _read_ink(ink, face, label):
    rows, columns = face.templates.shape[2:]
    expected = face.templates[0, [CHARACTERS.index(c) for c in label["text"] if c != " "]]
    top = np.flatnonzero(expected.max(axis=(0, 2)) > 0.1)[0]
    left = np.flatnonzero(expected[0].max(axis=0) > 0.1)[0]
    readings = []
    for start in (min(max(0, top + dy), max(0, rows - len(ink))) for dy in (0, -1, 1)):
        line = np.zeros((rows, ink.shape[1] + 4 * columns), np.float32)
        line[start : start + len(ink), columns : columns + ink.shape[1]] = ink[: rows - start]
        readings.append(_read_line(line, face, label, columns - left))
        if readings[-1][0] < _SURE:
            break
    return min(readings)


def _levelled(ink, angle):
    """Slanted text, turned back, has its baseline anywhere between two rows of pixels."""
    if not angle:
        yield ink
        return
    padded = Image.fromarray(np.pad(ink, 3))
    for shift in (None, (0, 1 / 3), (0, 2 / 3)) if angle % 90 else (None,):
        turned = padded.rotate(-angle, Image.Resampling.BICUBIC, expand=True, translate=shift)
        level = np.asarray(turned).clip(0, 1)
        rows, columns = np.nonzero(level > 0.15)
        yield level[rows.min() : rows.max() + 1, columns.min() : columns.max() + 1]


def _read_line(line, face, label, column):
    """The share of the ink that is left unexplained, and the reading."""
    width, reach = face.templates.shape[3], round(_KERNING * label["size"] * PHASES)
    left_over, placed, pen = line.copy(), [], column * PHASES
    for character in label["text"]:
        if character == " ":
            pen += face.space * PHASES
            placed.append(None)
            continue
        index, last = CHARACTERS.index(character), (line.shape[1] - width - 2) * PHASES
        tried = np.arange(round(pen) - reach, round(pen) + PHASES + 1).clip(PHASES, last)
        windows = sliding_window_view(left_over, width, axis=1)[:, tried // PHASES]
        shapes = face.templates[tried % PHASES, index]
        gains = np.einsum("rtc,trc->t", 2 * windows - shapes.swapaxes(0, 1), shapes)
        # A thin glyph would fit a neighbour's stem as well as its own.
        at = int(tried[(gains - 0.02 * gains.max() * abs(tried - pen)).argmax()])
        left_over[:, at // PHASES :][:, :width] -= face.templates[at % PHASES, index]
        placed.append((at, index))
        pen = at + face.advances[index] * PHASES
    text = "".join(_likeliest(left_over, face, *glyph) if glyph else " " for glyph in placed)
    misfit = (left_over**2).sum() / (line**2).sum()
    return misfit, text + ILLEGIBLE * bool(misfit > MOST_MISFIT and text == label["text"])


def _likeliest(left_over, face, at, index):
    """The character at a place, once its neighbours' ink is taken away."""
    width = face.templates.shape[3]
    start = max(0, at // PHASES - _SHIFT)
    ink = left_over[:, start:][:, : width + 2 * _SHIFT].copy()
    ink[:, at // PHASES - start :][:, :width] += face.templates[at % PHASES, index]
    windows = sliding_window_view(ink, width, axis=1).swapaxes(0, 1)
    shapes = face.templates.reshape(PHASES * len(CHARACTERS), -1)
    energies = np.einsum("ij,ij->i", shapes, shapes)
    gains = 2 * windows.reshape(len(windows), -1) @ shapes.T - energies
    shift, best = np.unravel_index(gains.argmax(), gains.shape)
    shape = shapes[best].reshape(-1, width)
    inked = np.flatnonzero(shape.max(axis=0) > 0.1)
    error = ((windows[shift] - shape)[:, inked[0] : inked[-1] + 1] ** 2).sum()
    is_legible = error <= MOST_MISFIT * energies[best] + 1
    return CHARACTERS[best % len(CHARACTERS)] if is_legible else ILLEGIBLE
