from itertools import pairwise

import numpy as np
import pytest

from trace_tasks_dataset.core.errors import GenerationError, Rejected
from trace_tasks_dataset.draw.canvas import Canvas
from trace_tasks_dataset.draw.fonts import FAMILIES, MONO, SANS, STIX, Face
from trace_tasks_dataset.draw.text import fitting_size, set_line, text_extent, wrapped
from trace_tasks_dataset.draw.themes import THEMES

REGULAR = Face(SANS, bold=False)
SENTENCE = "The quick brown fox jumps over the lazy dog, and then runs home."
each_family = pytest.mark.parametrize("family", FAMILIES)


@pytest.fixture
def canvas():
    return Canvas(448, 448, THEMES["paper"])


def width(text, face=REGULAR, size=100):
    return text_extent(text, size, face)[0]


def test_advances_and_kerning_are_the_fonts_own():
    """DejaVu Sans: i is 569 units of 2,048, m 1,995, V 1,401, and A before V is kerned by -131."""
    assert width("HiH") - width("HH") == pytest.approx(569 / 20.48, abs=1)
    assert width("HmH") - width("HH") == pytest.approx(1995 / 20.48, abs=1)
    assert width("HAVH") - width("HAH") == pytest.approx((1401 - 131) / 20.48, abs=1)


@each_family
def test_weights_widths_and_slants_differ(family):
    plain = Face(family, bold=False)

    def ink(face):
        return set_line("HHHH", 40, face).mask.astype(float)

    def lean(face):
        head, foot = (np.flatnonzero(ink(face)[row] > 100)[0] for row in (8, -9))
        return head - foot

    assert ink(plain._replace(bold=True)).sum() > 1.15 * ink(plain).sum()
    assert width("HHHH", plain._replace(width=0.8)) / width("HHHH", plain) == pytest.approx(
        0.8, 0.02
    )
    assert lean(plain) == 0 < lean(plain._replace(italic=True))


@each_family
@pytest.mark.parametrize("bold", (False, True))
def test_a_zero_is_dotted_or_much_narrower_than_an_o(family, bold):
    zero, letter = (set_line(character, 40, Face(family, bold)).mask for character in "0O")
    dotted = zero[zero.shape[0] // 2, zero.shape[1] // 2] > 128
    assert dotted or letter.shape[1] > 1.2 * zero.shape[1]


@each_family
def test_a_capital_i_is_never_a_bare_stroke(family):
    inked = (set_line("I", 40, Face(family, bold=False)).mask > 100).sum(axis=1)
    assert min(inked[:3].max(), inked[-3:].max()) >= 2 * inked[len(inked) // 2]


@pytest.mark.parametrize("text", ("l", "l2", "4l", "l = 3"))
def test_an_l_that_could_be_a_one_is_refused(canvas, text):
    with pytest.raises(GenerationError, match="taken for a 1"):
        canvas.text(text, (99, 99), face=Face(STIX))
    canvas.text(text, (99, 99), face=Face(MONO))


def test_a_character_that_no_font_has_is_named(canvas):
    with pytest.raises(GenerationError, match="no glyph for '語'"):
        canvas.text("語", (99, 99), face=Face("Computer Modern Roman"))


def test_words_share_a_baseline(canvas):
    feet = [
        canvas.text(w, (99, 99), 24, face=REGULAR, baseline=True)[3] for w in ("Hi", "mix", "py")
    ]
    assert feet[0] == feet[1] == 99 and feet[2] > 102


@pytest.mark.parametrize("text", ("", "  "))
def test_blank_text_draws_nothing(canvas, text):
    assert canvas.text(text, (99, 99)) == (99, 99, 99, 99)
    assert canvas.paragraph(text, (0, 50, 99, 99)) == 50
    canvas.finish()
    assert not canvas.texts and (canvas.pixels == 255).all()


def test_a_quarter_turn_is_exact(canvas):
    x0, y0, x1, y1 = canvas.text("Height", (99, 99), 24, (0, 0, 0), angle=90)
    canvas.finish()
    upright = np.rot90(set_line("Height", 24, Face()).mask)
    assert (255 - canvas.pixels[y0:y1, x0:x1, 0] == upright).all()


@each_family
def test_wrapping_keeps_every_word_and_fills_its_lines(family):
    face = Face(family, bold=False)
    lines = list(wrapped(SENTENCE, 18, face, 200))
    assert " ".join(lines) == SENTENCE and all(width(line, face, 18) <= 201 for line in lines)
    for line, following in pairwise(lines):
        assert width(f"{line} {following.split()[0]}", face, 18) > 192


def test_a_paragraph_that_overflows_is_rejected_unless_it_is_stray(canvas):
    assert canvas.paragraph(SENTENCE, (20, 20, 220, 80), role="stray") == 20 + 2 * 26
    with pytest.raises(Rejected, match="overflows"):
        canvas.paragraph(SENTENCE, (20, 200, 220, 260))


def test_the_fitting_size_is_the_largest_that_fits():
    size = fitting_size(["Oak", "Waco"], 40, REGULAR, 60)
    assert width("Waco", size=size) <= 60 < width("Waco", size=size + 2)
    assert fitting_size(["Waco"], 40, REGULAR, 5) == 16
