"""A page is fixed before its scene, so no page may ever get in a scene's way."""

from itertools import product

import numpy as np
import pytest

from tests.pages import MOST_TEXTURE, near
from trace_tasks_dataset import list_tasks
from trace_tasks_dataset.core.errors import Rejected
from trace_tasks_dataset.core.rng import Rng
from trace_tasks_dataset.draw.icons import SHAPES
from trace_tasks_dataset.draw.looks import Stage, draw_look
from trace_tasks_dataset.draw.named_colours import NAMED_COLOURS
from trace_tasks_dataset.draw.pages import MEDIA, prose
from trace_tasks_dataset.draw.stamps import Stamp
from trace_tasks_dataset.draw.themes import THEMES
from trace_tasks_dataset.generation.registry import get_task

STAGE = Stage(tuple(THEMES), ("Maze", "Working with shapes", "Boolean circuits"), True)
SIZES = (672, 448), (672, 672), (896, 448), (896, 672), (1120, 672), (1120, 896), (1344, 896)
STRIPS = (1120, 224), (1344, 224), (2016, 224)
HELD_OUT = ("notebook", "drawing", "poster")


def figures(medium, count):
    look = "heldout" if medium in HELD_OUT else "varied"
    for size, seed in product((*SIZES, *STRIPS), range(count)):
        theme, pen, page, _ = draw_look(Rng(medium, size, seed), look, STAGE, {"medium": medium})
        yield size, page, page.canvas(*size, theme, pen)


@pytest.mark.parametrize("count", (2, pytest.param(60, marks=pytest.mark.slow)))
@pytest.mark.parametrize("medium", MEDIA)
def test_a_page_leaves_its_figure_clear_and_keeps_to_its_limits(medium, count, monkeypatch):
    lost, press = [], Stamp.press

    def watched(stamp, words):
        try:
            press(stamp, words)
        except Rejected as why:
            lost.append((stamp.record["text"], str(why)))

    monkeypatch.setattr(Stamp, "press", watched)
    for (width, height), page, figure in figures(medium, count):
        figure.finish()
        whole = figure.page()
        assert (figure.width, figure.height) == (width, height)
        assert near(figure.pixels[14:-14, 14:-14], figure.theme.panel, MOST_TEXTURE).all(), page
        assert whole.width <= 4 * whole.height
        budget = 1_003_520 if width * height < 1_003_520 else 1_605_632
        assert whole.width * whole.height <= max(budget, width * 672), page
        assert not lost, (width, height, page)


@pytest.mark.parametrize("medium", sorted(set(MEDIA) - {"bare", "whiteboard"}))
def test_a_medium_writes_on_every_usual_page(medium):
    for size, page, figure in figures(medium, 1):
        figure.finish()
        assert figure.texts or size not in SIZES, page


def test_stray_text_asks_nothing_and_names_nothing_that_a_question_could():
    stock = [line for lines in vars(prose).values() if type(lines) is tuple for line in lines]
    stock += [line for name in list_tasks() for line in get_task(name).scene.remarks]
    words = {word.strip(".,").lower() for line in stock for word in line.split()}
    assert len(stock) > 100 and not any(set(line) & set("?0123456789") for line in stock)
    assert not words & {*SHAPES, *NAMED_COLOURS, "left", "right", "start", "end", "two", "three"}


@pytest.mark.parametrize("ground", ("shaded", "dotted", "ruled", "squared", "linen"))
def test_each_ground_occurs_and_shows(ground):
    drawn = (
        draw_look(Rng(k), look, STAGE, {}) for k in range(300) for look in ("varied", "heldout")
    )
    theme, pen, page, _ = next(look for look in drawn if look.page.ground == ground)
    assert len(np.unique(page.canvas(896, 672, theme, pen).words[20:-20, 20:-20])) > 1
