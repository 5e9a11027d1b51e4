"""Labels are read back from the pixels, and stand on what they name."""

from itertools import product

import numpy as np
import pytest

from tests.seeing.fonts import CHARACTERS, FILES
from tests.seeing.label_reader import ILLEGIBLE, check_labels, read_label
from tests.seeing.label_ties import check_labels_stand_on_their_entities
from tests.seeing.seen import BUILT_IN_TASKS, seen_rows
from trace_tasks_dataset.core.types import LEVELS
from trace_tasks_dataset.draw.canvas import Canvas
from trace_tasks_dataset.draw.fonts import FAMILIES, Face
from trace_tasks_dataset.draw.pages.frames import lay_ground
from trace_tasks_dataset.draw.themes import THEMES

FACES = [Face(family, *style) for family in FILES for style in product((False, True), repeat=2)]


@pytest.mark.sampled
@pytest.mark.parametrize(
    ("count", "levels"), [(1, (2,)), pytest.param(12, LEVELS, marks=pytest.mark.slow)]
)
@pytest.mark.parametrize("task", BUILT_IN_TASKS)
def test_every_label_reads_as_traced_and_stands_on_its_entity(task, count, levels):
    for seen in seen_rows(task, count, levels):
        check_labels(seen)
        check_labels_stand_on_their_entities(seen)


def written(text, size=22, face=None, theme="paper", ground="flat", angle=0):
    canvas = Canvas(672, 448, THEMES[theme])
    lay_ground(canvas, canvas.figure, ground)
    canvas.text(text, (336, 224), size, face=face, angle=angle)
    canvas.finish()
    return canvas.pixels[:, :, :3].copy(), canvas.texts[0]


def test_the_reader_knows_every_family():
    assert set(FILES) == set(FAMILIES)


@pytest.mark.parametrize("face", FACES, ids=str)
@pytest.mark.parametrize(
    "size", [20, *(pytest.param(size, marks=pytest.mark.slow) for size in (16, 18, 22, 24, 28))]
)
def test_every_character_is_drawn_as_itself(size, face):
    """Rows alone would leave rare characters unread."""
    for start in range(0, len(CHARACTERS), 16):
        text = " ".join("H" + CHARACTERS[start : start + 16]).replace("l", "ll")
        assert read_label(*written(text, size, face)) == text


@pytest.mark.parametrize("face", FACES[::2], ids=str)
@pytest.mark.parametrize(("drawn", "claimed"), ["O0", "0O", "I1", "1I", ("In", "ln"), "S5", "B8"])
def test_look_alikes_are_told_apart_at_the_least_size(face, drawn, claimed):
    pixels, label = written(drawn, 16, face, "midnight")
    assert read_label(pixels, label) == drawn
    assert read_label(pixels, {**label, "text": claimed}) != claimed


@pytest.mark.parametrize("text", ("4", "R", "75"))
@pytest.mark.parametrize("axis", (0, 1))
def test_a_mirrored_label_is_not_read_as_the_label(text, axis):
    pixels, label = written(text)
    x0, y0, x1, y1 = label["bbox"]
    pixels[y0:y1, x0:x1] = np.flip(pixels[y0:y1, x0:x1], axis).copy()
    assert read_label(pixels, label) != text


@pytest.mark.parametrize(("text", "claimed"), [("Ж", "X"), ("∞", "w"), ("■", "B"), ("120", "12")])
def test_ink_that_no_character_explains_is_illegible(text, claimed):
    pixels, label = written(text)
    assert ILLEGIBLE in read_label(pixels, {**label, "text": claimed})


@pytest.mark.parametrize("claim", [{"size": 20}, {"font": "STIX General"}, {"bold": False}])
def test_a_label_that_is_not_set_as_traced_is_not_read(claim):
    pixels, label = written("120", 16)
    assert read_label(pixels, label | claim) != "120"


@pytest.mark.parametrize(
    ("ground", "angle", "width"), [("shaded", 0, 1), ("dotted", 90, 0.86), ("linen", 40, 1.08)]
)
def test_kerned_and_turned_text_is_read_on_a_textured_ground(ground, angle, width):
    face = Face("DejaVu Sans", False, False, width)
    for text in ("Energy (MWh)", "Wards Tennis", "modern Oak", "p=1 138°"):
        assert read_label(*written(text, 20, face, "cream", ground, angle)) == text
