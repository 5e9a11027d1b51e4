from io import BytesIO

import numpy as np
import pytest
from PIL import Image

from trace_tasks_dataset.core.errors import GenerationError, Rejected
from trace_tasks_dataset.draw.canvas import Canvas
from trace_tasks_dataset.draw.pages.frames import lay_ground
from trace_tasks_dataset.draw.pen import Pen
from trace_tasks_dataset.draw.png import encode_png
from trace_tasks_dataset.draw.themes import THEMES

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


@pytest.mark.parametrize("ground", ("shaded", "dotted", "ruled", "squared", "linen"))
@pytest.mark.parametrize("stamp", (label, icon))
def test_a_textured_ground_takes_a_stamp_but_a_faint_line_on_it_does_not(canvas, ground, stamp):
    lay_ground(canvas, canvas.figure, ground)
    bare = canvas.pixels.copy()
    x0, y0, x1, y1 = stamp(canvas)
    canvas.finish()
    changed = (canvas.pixels != bare).any(axis=2)
    assert 0 < changed.sum() == changed[y0:y1, x0:x1].sum() < 0.8 * (x1 - x0) * (y1 - y0)
    canvas.rect((0, 40, 224, 41), THEME.faint)
    stamp(canvas, at=(60, 40))
    with pytest.raises(Rejected, match="overlaps"):
        canvas.finish()


def test_contrast_is_that_with_the_worst_pixel_of_the_ground(canvas):
    canvas.rect((110, 110, 112, 112), (236, 236, 236))
    label(canvas, colour=(118,) * 3)
    with pytest.raises(Rejected, match="contrast"):
        canvas.finish()


def test_stray_text_gives_way_to_a_label(canvas):
    canvas.text("a note", MIDDLE, role="stray")
    label(canvas)
    canvas.finish()
    assert [text["text"] for text in canvas.texts] == ["A0"]


@pytest.mark.parametrize(
    "pen", [Pen(), Pen(corner=10, weight=0.7), Pen(freehand=True, weight=1.25)]
)
@pytest.mark.parametrize(
    "draw",
    [
        lambda canvas: canvas.card((20, 30, 150, 90), THEME.plate, THEME.ink),
        lambda canvas: canvas.card((20, 30, 58, 60), THEME.ink),
        lambda canvas: canvas.circle((70, 60), 30, None, THEME.ink),
        lambda canvas: canvas.polygon([(10, 10), (150, 10), (90, 130)], None, THEME.ink),
        label,
    ],
)
def test_a_figure_draws_in_its_own_pixels_with_any_pen(pen, draw):
    page = Canvas(448, 448, THEME, pen=pen)
    figure = page.within((100, 50, 324, 274))
    box = np.add(draw(figure), (100, 50, 100, 50))
    figure.finish()
    rows, columns = np.nonzero(page.pixels[:, :, 0] < 235)
    assert abs(box - (columns.min(), rows.min(), columns.max() + 1, rows.max() + 1)).max() <= 1


def test_png_keeps_every_pixel():
    pixels = np.random.default_rng(0).integers(0, 256, (37, 53, 4), dtype=np.uint8)
    png = encode_png(pixels)
    Image.open(BytesIO(png)).verify()
    image = Image.open(BytesIO(png))
    assert image.mode == "RGB" and (np.asarray(image) == pixels[:, :, :3]).all()


def test_pixels_that_are_still_held_are_never_drawn_over():
    held = [Canvas(224, 224, theme).pixels[5:9] for theme in THEMES.values()]
    assert [tuple(pixels[0, 0, :3]) for pixels in held] == [t.panel for t in THEMES.values()]


def test_a_canvas_may_be_larger_than_any_page():
    canvas = Canvas(2464, 224, THEME)
    x0, y0, x1, y1 = canvas.circle((2400, 100), 20, THEME.ink)
    assert tuple(canvas.pixels[(y0 + y1) // 2, (x0 + x1) // 2, :3]) == THEME.ink
