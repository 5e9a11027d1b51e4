from io import BytesIO

import numpy as np
import pytest
from PIL import Image

from tests.row_checks import wcag_contrast
from trace_tasks_dataset.core.errors import GenerationError, Rejected
from trace_tasks_dataset.draw.canvas import Canvas
from trace_tasks_dataset.draw.png import encode_png
from trace_tasks_dataset.draw.text import text_mask
from trace_tasks_dataset.draw.themes import ACCENTS, LIGHT_THEMES, THEMES

THEME = THEMES["paper"]
MIDDLE = (112, 112)


@pytest.fixture
def canvas():
    return Canvas(224, 224, THEME)


def label(canvas, at=MIDDLE, colour=THEME.ink):
    return canvas.text("A0", at, colour=colour)


def icon(canvas, at=MIDDLE, colour=THEME.ink):
    return canvas.icon("guitar", at, 56, colour, "outline")


def line(canvas):
    canvas.line([(20, 20), (200, 200)], THEME.line)


@pytest.mark.parametrize(
    "steps", [(label, line), (line, label), (icon, line), (label, label), (icon, label)]
)
def test_nothing_may_touch_a_label_or_an_icon(canvas, steps):
    for step in steps:
        step(canvas)
    with pytest.raises(Rejected, match="overlaps"):
        canvas.finish()


@pytest.mark.parametrize(("stamp", "grey"), [(label, 120), (icon, 150)])
def test_contrast_just_under_the_limit_is_rejected(canvas, stamp, grey):
    stamp(canvas, colour=(grey - 2,) * 3)
    canvas.finish()
    stamp(canvas, at=(60, 50), colour=(grey,) * 3)
    with pytest.raises(Rejected, match="contrast"):
        canvas.finish()


def test_a_label_off_the_canvas_is_rejected(canvas):
    label(canvas, at=(-300, 112))
    with pytest.raises(Rejected, match="off the canvas"):
        canvas.finish()


def test_small_text_small_icons_and_odd_sides_are_errors(canvas):
    with pytest.raises(GenerationError, match="15 px"):
        canvas.text("A", MIDDLE, 15)
    with pytest.raises(GenerationError, match="least side is 40"):
        canvas.icon("circle", MIDDLE, 39, THEME.ink, "solid")
    with pytest.raises(GenerationError, match="224"):
        Canvas(800, 600, THEME)


@pytest.mark.parametrize(
    "draw",
    [
        label,
        icon,
        lambda canvas: canvas.circle((100, 70), 30, THEME.ink, THEME.ink, 4),
        lambda canvas: canvas.polygon([(40, 50), (180, 60), (90, 150)], None, THEME.ink, 4),
        lambda canvas: canvas.rect((40, 50, 90, 70), stroke=THEME.ink),
    ],
)
def test_the_box_returned_is_the_box_of_the_ink(canvas, draw):
    blank = canvas.pixels.copy()
    box = draw(canvas)
    canvas.finish()
    rows, columns = np.nonzero((canvas.pixels != blank).any(axis=2))
    assert box == (columns.min(), rows.min(), columns.max() + 1, rows.max() + 1)


@pytest.mark.parametrize("bold", (False, True))
def test_zero_has_a_dot_that_o_lacks(bold):
    def middle(character):
        mask = text_mask(character, 16, bold)
        return mask[mask.shape[0] // 2, mask.shape[1] // 2]

    assert middle("0") > 128 and middle("O") == 0


@pytest.mark.parametrize("theme", THEMES.values(), ids=THEMES)
def test_theme_contrast(theme):
    for ground in (theme.panel, theme.plate):
        assert wcag_contrast(theme.line, ground) >= 3
        assert all(wcag_contrast(c, ground) >= 4.5 for c in (theme.ink, *theme.accents.values()))
    assert all(wcag_contrast(theme.ink, theme.tint(accent)) >= 4.5 for accent in ACCENTS)
    assert theme.dark == (sum(theme.panel) < 384)


def test_there_are_light_and_dark_themes():
    assert len(LIGHT_THEMES) >= 8 and len(THEMES) - len(LIGHT_THEMES) >= 4


def test_png_keeps_every_pixel():
    pixels = np.random.default_rng(0).integers(0, 256, (37, 53, 4), dtype=np.uint8)
    png = encode_png(pixels)
    Image.open(BytesIO(png)).verify()
    image = Image.open(BytesIO(png))
    assert image.mode == "RGB" and (np.asarray(image) == pixels[:, :, :3]).all()
