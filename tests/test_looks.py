import json
from collections import Counter

import numpy as np
import pytest
from scipy.signal import fftconvolve

import trace_tasks_dataset as ttd
from tests.pages import labels_of
from tests.row_checks import check_row, traced_rows, wcag_contrast
from trace_tasks_dataset.core.ids import parse_id
from trace_tasks_dataset.core.rng import Rng
from trace_tasks_dataset.core.types import LOOKS
from trace_tasks_dataset.draw.fonts import FAMILIES
from trace_tasks_dataset.draw.looks import Stage, draw_look
from trace_tasks_dataset.draw.themes import THEMES
from trace_tasks_dataset.generation.naming import options_of
from trace_tasks_dataset.generation.options import Options

TASK = "symbolic_internal_output"
STAGE = Stage(tuple(THEMES), ("A topic",), True)


def drawn(look, count=1500):
    return [draw_look(Rng(look, seed), look, STAGE, {}) for seed in range(count)]


def traits(look):
    found = {"font": set(), "colour": set(), "frame": set(), "medium": set()}
    for theme, pen, page, _ in drawn(look):
        faces = pen.face, page.text_face, page.heading_face
        families = {face.family for face in (faces if page.medium != "bare" else faces[:1])}
        found["font"] |= families | {FAMILIES[name].stand_in for name in families} - {None}
        found["colour"] |= {theme.page, theme.panel, theme.ink}
        found["colour"] |= {*theme.accents.values(), *theme.marks.values()}
        found["frame"].add(page.frame)
        found["medium"].add(page.medium)
    return found


def test_heldout_shares_no_font_colour_frame_or_medium_with_another_look():
    held_out, *others = map(traits, ("heldout", "varied", "plain", "rough"))
    for trait, values in held_out.items():
        assert len(values) >= 2 and not any(values & other[trait] for other in others), trait
    assert held_out["font"] | others[0]["font"] == set(FAMILIES)


@pytest.mark.parametrize(
    ("look", "pins"),
    [
        ("varied", {"font": "DejaVu Serif"}),
        ("rough", {"theme": "butter"}),
        ("plain", {"medium": "slide"}),
        ("heldout", {"theme": "paper"}),
        (["varied", "heldout"], {"font": "DejaVu Sans"}),
    ],
)
def test_a_pin_cannot_borrow_from_another_look(look, pins):
    with pytest.raises(ttd.OptionError, match="Valid choices"):
        Options.parse(TASK, look=look, params=pins)


def test_varied_varies():
    looks = drawn("varied")
    for name, least in {"medium": 7, "font": 5, "theme": 12, "page_frame": 7, "ground": 5}.items():
        counts = Counter(look.fields[name] for look in looks)
        assert len(counts) >= least and max(counts.values()) < 0.75 * len(looks), name
    assert len({look.pen.face for look in looks}) >= 25
    sizes = {
        look.page.canvas(896, 672, look.theme, look.pen).page().words.shape for look in looks[:60]
    }
    assert len(sizes) >= 6


def test_plain_has_nothing_but_the_figure():
    for _, trace in traced_rows("graph_bridges", 3, look="plain"):
        spec = trace["render_spec"]
        assert spec["texts"] == labels_of(trace)
        assert (spec["theme"], spec["page_frame"], spec["ground"]) == ("paper", "none", "flat")


def test_one_puzzle_in_four_looks_has_four_ids_that_name_it():
    rows = [ttd.generate(TASK, 3, look=look, scene_text=True) for look in LOOKS]
    assert len({(row["scene_text"], row["answer"]) for row in rows}) == 1
    assert len({row["id"] for row in rows}) == len({row["image"].tobytes() for row in rows}) == 4
    for look, row in zip(LOOKS, rows, strict=True):
        assert json.loads(row["trace"])["render_spec"]["look"] == look
        assert ttd.replay(row) == row
        assert options_of(parse_id(row["id"])[0], {}).looks == (look,)


@pytest.mark.parametrize(
    ("option", "values"),
    [("look", ["plain", "rough", "rough"]), ("font", ["STIX General", "DejaVu Sans"])],
)
def test_a_list_is_dealt_evenly_and_each_row_is_that_of_its_value(option, values):
    def options(value):
        return {"look": value} if option == "look" else {"params": {option: value}}

    mix, dealt = Options.parse(TASK, **options(values), twins=True), []
    assert Options.parse(TASK, **mix.as_dict()) == mix
    for index in range(0, 12, 2):
        first, second = mix.recipe("train", index), mix.recipe("train", index + 1)
        dealt.append(first.look if option == "look" else dict(first.pins)[option])
        alone = Options.parse(TASK, **options(dealt[-1]), twins=True)
        assert (first, second) == (alone.recipe("train", index), alone.recipe("train", index + 1))
    assert sorted(dealt) == sorted(values * (6 // len(values)))


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"look": "fancy"}, "Unknown look 'fancy'"),
        ({"look": []}, "Unknown look"),
        ({"look": {"plain": 2}}, "repeat it in the list"),
        ({"params": {"font": []}}, "empty list"),
        ({"params": {"target_answer": [1, True]}}, "True"),
        ({"params": {"target_answer": range(10**12)}}, "more than 1,000 values"),
        ({"params": dict.fromkeys("abc", range(11))}, "combine in 1,331 ways"),
    ],
)
def test_a_bad_look_or_list_is_named(options, message):
    with pytest.raises(ttd.OptionError, match=message):
        Options.parse(TASK, **options)


@pytest.mark.parametrize("count", (10, pytest.param(200, marks=pytest.mark.slow)))
def test_rough_is_varied_with_nothing_moved_and_every_label_legible(count):
    steps, options = set(), {"tasks": ["symbolic", "graph", "puzzles"], "level": [2, 5]}
    pairs = (traced_rows("all", count, look=look, **options) for look in ("varied", "rough"))
    for (clean, _), (rough, trace) in zip(*pairs, strict=True):
        assert {name for name in clean if clean[name] != rough[name]} == {"id", "image", "trace"}
        steps |= set(trace["render_spec"]["wear"])
        before, after = (np.asarray(row["image"].convert("L"), float) for row in (clean, rough))
        pixels = np.asarray(rough["image"])
        for x0, y0, x1, y1 in (label["bbox"] for label in labels_of(trace)):
            area = np.s_[y0 - 2 : y1 + 2, x0 - 2 : x1 + 2]
            one, other = (image[area] - image[area].mean() for image in (before, after))
            fits = fftconvolve(other, one[::-1, ::-1])
            assert np.unravel_index(fits.argmax(), fits.shape) == tuple(np.subtract(one.shape, 1))
            assert fits.max() > 0.7 * np.linalg.norm(one) * np.linalg.norm(other), rough["id"]
            ends = pixels[area].reshape(-1, 3)[[other.argmin(), other.argmax()]]
            assert wcag_contrast(*ends) >= 2, rough["id"]
    assert steps >= {"jpeg", "blur", "noise", "shading"}


@pytest.mark.parametrize("medium", ("whiteboard", "slide"))
def test_the_tightest_fits_are_never_rejected_for_their_look(medium):
    """Square icons fill their cards. A look that could not draw them would skew the data."""
    for task in ("icons_path_neighbor", "icons_shape_run"):
        for row, trace in traced_rows(task, 4, params={"target_shape": "square", "medium": medium}):
            check_row(row, trace)
