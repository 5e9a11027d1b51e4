import os
import re
import subprocess
import sys
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from itertools import combinations, product

import matplotlib
import numpy as np
import pytest
from scipy.ndimage import binary_fill_holes

from trace_tasks_dataset.core.errors import OptionError
from trace_tasks_dataset.core.rng import Rng
from trace_tasks_dataset.draw.icons import (
    FILL_STYLES,
    SHAPES,
    icon_mask,
    look_alike,
    pick_shapes,
)
from trace_tasks_dataset.draw.icons.paths import layers

uncached_mask = icon_mask.__wrapped__
ONLY_LINES = {"bicycle", "snowflake"}


def assert_fit(sizes):
    for shape, size, style in product(SHAPES, sizes, FILL_STYLES):
        mask = uncached_mask(shape, size, style)
        case = (shape, size, style, mask.shape)
        assert max(mask.shape) == size, case
        assert min(mask.shape) >= max(40, 0.72 * size), case
        borders = mask[0], mask[-1], mask[:, 0], mask[:, -1]
        assert min(border.max() for border in borders) >= 128, case


def silhouette(shape, size=64):
    ink = icon_mask(shape, size, "solid") > 127
    spare = [size - side for side in ink.shape]
    return binary_fill_holes(np.pad(ink, [(n // 2, n - n // 2) for n in spare]))


def test_names_are_sorted_distinct_and_plain():
    assert len(SHAPES) >= 64
    assert "guitar" in SHAPES
    assert list(SHAPES) == sorted(set(SHAPES))
    assert all(re.fullmatch(r"[a-z-]{3,}( [a-z]+)?", shape) for shape in SHAPES)


def test_masks_are_tight_and_large_enough():
    assert_fit([56, 57, 83, 120])


@pytest.mark.slow
def test_masks_are_tight_and_large_enough_at_every_size():
    assert_fit(range(56, 121))


@pytest.mark.parametrize("style", FILL_STYLES)
def test_a_mask_is_a_shared_read_only_array(style):
    mask = icon_mask("guitar", 64, style)
    assert (mask.dtype, mask.ndim, mask.max()) == (np.uint8, 2, 255)
    assert mask.flags.c_contiguous
    assert not mask.flags.writeable
    assert icon_mask("guitar", 64, style) is mask


def test_masks_are_upright_and_not_mirrored():
    triangle, flag = icon_mask("triangle", 56, "solid"), icon_mask("flag", 56, "solid")
    assert triangle[-2].sum() > 5 * triangle[1].sum()
    assert flag[-5, 1] == 255
    assert not flag[-5, 10:].any()


def test_each_style_fills_the_inside_as_its_name_says():
    inside = {style: icon_mask("square", 56, style)[5:-5, 5:-5] for style in FILL_STYLES}
    assert (inside["solid"] == 255).all()
    assert not inside["outline"].any()
    assert np.allclose(inside["tinted"], 0.3 * 255, atol=1)
    stripes = inside["striped"]
    assert (stripes.min(), stripes.max()) == (0, 127)
    assert np.array_equal(stripes[1:, :-1], stripes[:-1, 1:])


def test_styles_differ_wherever_there_is_something_to_fill():
    for shape in SHAPES:
        looks = {icon_mask(shape, 56, style).tobytes() for style in FILL_STYLES}
        assert len(looks) == (1 if shape in ONLY_LINES else len(FILL_STYLES)), shape


def test_details_are_knocked_out_of_a_solid_and_inked_otherwise():
    hubs = {style: icon_mask("clock", 56, style)[28, 28] for style in FILL_STYLES}
    assert hubs == {"solid": 0, "outline": 255, "tinted": 255, "striped": 255}


@pytest.mark.parametrize("size", [56, 112])
def test_strokes_are_thick_enough_and_scale(size):
    left_side = icon_mask("square", size, "outline")[size // 2, : size // 2]
    assert 2.5 <= left_side.sum() / 255 * 56 / size <= 3


def test_matplotlib_settings_change_no_pixel():
    cases = list(product(["gear", "guitar", "square"], [56], FILL_STYLES))
    expected = [uncached_mask(*case).tobytes() for case in cases]
    settings = {
        "agg.path.chunksize": 101,
        "hatch.linewidth": 5,
        "lines.antialiased": False,
        "patch.antialiased": False,
        "path.simplify_threshold": 1.0,
        "path.sketch": (3, 10, 2),
        "path.snap": True,
    }
    layers.cache_clear()
    with matplotlib.rc_context(settings):
        assert [uncached_mask(*case).tobytes() for case in cases] == expected


def test_threads_draw_the_same_pixels():
    def draw(shape):
        return uncached_mask(shape, 60, "striped").tobytes()

    layers.cache_clear()
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(draw, SHAPES)) == [draw(shape) for shape in SHAPES]


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: icon_mask("gitar", 56, "solid"), "Did you mean 'guitar'"),
        (lambda: icon_mask("guitar", 56, "dotted"), "fill style 'dotted'.*outline"),
        (lambda: icon_mask("guitar", 0, "solid"), "size must be"),
        (lambda: look_alike("guitar", "lute"), "icon shape 'lute'"),
        (lambda: pick_shapes(Rng(0), 1, ["lute"]), "icon shape 'lute'"),
        (lambda: pick_shapes(Rng(0), len(SHAPES)), "Cannot pick"),
    ],
)
def test_bad_requests_name_their_cause(call, message):
    with pytest.raises(OptionError, match=message):
        call()


def test_look_alike_is_symmetric_and_only_between_different_shapes():
    assert look_alike("circle", "clock")
    assert look_alike("square", "diamond")
    assert not look_alike("guitar", "circle")
    assert not any(look_alike(shape, shape) for shape in SHAPES)
    assert all(look_alike(a, b) == look_alike(b, a) for a, b in combinations(SHAPES, 2))


def test_shapes_with_very_similar_silhouettes_are_declared_alike():
    silhouettes = {shape: silhouette(shape) for shape in SHAPES}
    similar = [
        (a, b)
        for (a, one), (b, other) in combinations(silhouettes.items(), 2)
        if np.count_nonzero(one & other) >= 0.83 * np.count_nonzero(one | other)
    ]
    assert ("circle", "clock") in similar
    assert [pair for pair in similar if not look_alike(*pair)] == []


def test_picked_shapes_are_unlike_each_other_and_their_neighbours():
    for seed in range(100):
        rng = Rng(seed)
        beside = pick_shapes(rng, seed % 4)
        picked = pick_shapes(rng, 24, iter(beside))
        assert len({*picked, *beside}) == 24 + len(beside)
        assert not any(look_alike(a, b) for a, b in combinations(picked + beside, 2))


def test_no_run_of_picks_can_run_out_early():
    # One pick rules out at most one of some shapes that have no look-alike in common.
    groups = [{a, *(b for b in SHAPES if look_alike(a, b))} for a in SHAPES]
    covered, apart = set(), 0
    for group in sorted(groups, key=len):
        if not group & covered:
            covered |= group
            apart += 1
    assert apart >= 32


def test_a_pick_is_even_over_the_allowed_shapes():
    rng = Rng("even")
    allowed = {shape for shape in SHAPES if shape != "circle" and not look_alike(shape, "circle")}
    counts = Counter(pick_shapes(rng, 1, ["circle"])[0] for _ in range(200 * len(allowed)))
    assert set(counts) == allowed
    assert 140 < min(counts.values()) <= max(counts.values()) < 260


def test_picks_do_not_depend_on_the_hash_seed():
    script = (
        "from trace_tasks_dataset.core.rng import Rng;"
        "from trace_tasks_dataset.draw.icons import pick_shapes;"
        "print(pick_shapes(Rng(7), 24, {'circle', 'car'}))"
    )
    environment = {**os.environ, "PYTHONHASHSEED": "12345"}
    printed = subprocess.check_output([sys.executable, "-c", script], env=environment, text=True)
    assert printed.strip() == str(pick_shapes(Rng(7), 24, ["car", "circle"]))
