from itertools import product

import pytest

from tests.row_checks import wcag_contrast
from trace_tasks_dataset.draw.colour import blend
from trace_tasks_dataset.draw.themes import (
    ACCENTS,
    HELD_OUT_THEMES,
    INKS,
    LIGHT_THEMES,
    TEXTURE,
    THEMES,
    inked,
)


@pytest.mark.parametrize("name", [*THEMES, *HELD_OUT_THEMES])
def test_contrast_holds_on_every_ground_with_every_set_of_inks(name):
    for theme in (inked(name, inks) for inks in INKS):
        grounds = theme.panel, theme.plate, blend(theme.panel, theme.ink, TEXTURE)
        for colour, ground in product((theme.ink, *theme.accents.values()), grounds):
            assert wcag_contrast(colour, ground) >= 4.5
        for colour, ground in product((theme.line, *theme.marks.values()), grounds):
            assert wcag_contrast(colour, ground) >= 3
        assert all(wcag_contrast(theme.ink, theme.tint(accent)) >= 4.5 for accent in ACCENTS)
        assert theme.dark == (sum(theme.panel) < 384)


def test_there_are_light_and_dark_themes():
    assert len(LIGHT_THEMES) >= 8 and len(THEMES) - len(LIGHT_THEMES) >= 4
