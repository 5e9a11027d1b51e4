"""Icons look like their names, within the limits that icon_reader.py states."""

from itertools import combinations

import numpy as np
import pytest

from tests.seeing import icon_reader
from tests.seeing.icon_reader import GLYPHS, TRAITS, icon_ink, traits_of_ink, traits_of_name
from trace_tasks_dataset.draw.icons import FILL_STYLES, SHAPES


def test_an_icon_is_the_best_match_of_the_glyph_of_its_name():
    icon_reader.check_icons_match_their_glyphs()


def test_every_icon_has_the_traits_of_its_name():
    assert {shape for shapes in TRAITS.values() for shape in shapes.split(", ")} == set(SHAPES)
    icon_reader.check_icons_have_their_traits()


def test_few_pairs_of_icons_could_trade_names_unseen():
    shown = {shape: traits_of_ink(icon_ink(shape)) for shape in SHAPES}
    named = {shape: traits_of_name(shape) for shape in SHAPES}
    pairs = list(combinations(SHAPES, 2))
    unseen = [
        (a, b)
        for a, b in pairs
        if named[a] <= shown[b] and named[b] <= shown[a] and not {a, b} & GLYPHS.keys()
    ]
    assert len(unseen) < 0.02 * len(pairs), unseen


@pytest.mark.parametrize("fill_style", [style for style in FILL_STYLES if style != "solid"])
def test_every_fill_style_shows_the_shape_of_the_solid_icon(fill_style):
    def silhouettes(style):
        shapes = [icon_reader.likeness(icon_ink(shape, style))[1].ravel() for shape in SHAPES]
        return np.array(shapes, np.float32)

    solid, styled = silhouettes("solid"), silhouettes(fill_style)
    shared = styled @ solid.T
    overlaps = shared / (styled.sum(axis=1)[:, None] + solid.sum(axis=1) - shared)
    # A circle and a clock have one silhouette, so the best match may be a tie.
    behind = overlaps.max(axis=1) - overlaps.diagonal()
    assert [shape for shape, gap in zip(SHAPES, behind, strict=True) if gap > 0.02] == []
