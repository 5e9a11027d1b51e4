"""Labels are read back from the pixels, and stand on what they name."""

import string

import numpy as np
import pytest
from matplotlib.backends.backend_agg import RendererAgg
from matplotlib.font_manager import FontProperties
from matplotlib.textpath import TextPath
from matplotlib.transforms import Affine2D

from tests.seeing.fonts import CHARACTERS, FILES, font_path
from tests.seeing.label_reader import ILLEGIBLE, check_labels, read_label
from tests.seeing.label_ties import check_labels_stand_on_their_entities
from tests.seeing.seen import BUILT_IN_TASKS, seen_rows
from trace_tasks_dataset.core.types import LEVELS
from trace_tasks_dataset.draw.canvas import Canvas
from trace_tasks_dataset.draw.text import FONT
from trace_tasks_dataset.draw.themes import THEMES

SIZES = (16, 18, 20, 21, 22, 24, 28)


@pytest.mark.parametrize(
    ("count", "levels"), [(1, (2, 5)), pytest.param(12, LEVELS, marks=pytest.mark.slow)]
)
@pytest.mark.parametrize("task", BUILT_IN_TASKS)
def test_every_label_reads_as_traced_and_stands_on_its_entity(task, count, levels):
    for seen in seen_rows(task, count, levels):
        check_labels(seen)
        check_labels_stand_on_their_entities(seen)


def written(text, size, theme="paper", bold=True):
    canvas = Canvas(672, 224, THEMES[theme])
    box = canvas.text(text, (336, 112), size, bold=bold)
    canvas.finish()
    return canvas.pixels[:, :, :3].copy(), box


@pytest.mark.parametrize("bold", (True, False))
@pytest.mark.parametrize(
    "size", [size if size == 20 else pytest.param(size, marks=pytest.mark.slow) for size in SIZES]
)
def test_every_character_is_drawn_as_itself(size, bold):
    """Rows alone would leave rare characters unread."""
    characters = CHARACTERS.replace("_", "")  # thinner than a pixel, and in no label
    for start in range(0, len(characters), 16):
        text = "H" + characters[start : start + 16]  # the H sets the baseline for punctuation
        assert read_label(*written(text, size, bold=bold), FONT, size) == text


def test_a_lone_character_is_not_taken_for_its_other_case_or_a_look_alike():
    for character in string.ascii_letters + string.digits:
        assert read_label(*written(character, 22, "midnight"), FONT, 22) == character


@pytest.mark.parametrize("text", ("4", "R", "75"))
@pytest.mark.parametrize("axis", (0, 1))
def test_a_mirrored_label_is_not_read_as_the_label(text, axis):
    pixels, (x0, y0, x1, y1) = written(text, 22)
    pixels[y0:y1, x0:x1] = np.flip(pixels[y0:y1, x0:x1], axis).copy()
    assert read_label(pixels, (x0, y0, x1, y1), FONT, 22) != text


@pytest.mark.parametrize("text", ("Ж", "∞", "■"))
def test_a_glyph_outside_the_alphabet_is_illegible(text):
    assert ILLEGIBLE in read_label(*written(text, 22), FONT, 22)


def test_a_label_smaller_than_traced_is_not_read():
    assert read_label(*written("120", 16), FONT, 20) != "120"


def test_an_unknown_font_is_named():
    with pytest.raises(AssertionError, match="'Comic'"):
        read_label(*written("A", 22), "Comic", 22)


@pytest.mark.parametrize(
    "file", ["DejaVuSans-Bold.ttf", pytest.param("DejaVuSans.ttf", marks=pytest.mark.slow)]
)
def test_kerned_proportional_text_is_read_on_a_shaded_ground(file):
    (family,) = [family for family, files in FILES.items() if file in files]
    for text in ("Energy (MWh)", "Wards Tennis", "modern Oak", "p=1 138°"):
        renderer = RendererAgg(260, 60, 72)
        pen = renderer.new_gc()
        pen.set_linewidth(0)
        pen.set_snap(False)
        outline = TextPath((20.4, 20), text, 20, FontProperties(fname=font_path(file)))
        renderer.draw_path(pen, outline, Affine2D(), (0, 0, 0, 1))
        cover = np.asarray(renderer.buffer_rgba())[:, :, 3:] / 255
        ground = np.linspace((250, 240, 225), (238, 236, 235), 260)
        pixels = (ground * (1 - cover) + cover * (20, 40, 90)).astype(np.uint8)
        rows, columns = np.nonzero(cover[:, :, 0] > 0.1)
        box = columns.min(), rows.min(), columns.max() + 1, rows.max() + 1
        assert read_label(pixels, box, family, 20) == text
