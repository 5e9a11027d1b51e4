import math
from collections import Counter
from dataclasses import replace
from itertools import combinations, pairwise

import numpy as np
import pytest
from scipy.ndimage import label

from tests import oracles
from tests.oracles.named_field import windings
from tests.pages import MOST_TEXTURE, figure_pixels, from_figure, labels_of, near, theme_of
from tests.row_checks import check_row, traced_rows
from trace_tasks_dataset.core.rng import Rng
from trace_tasks_dataset.draw.colour import rgb
from trace_tasks_dataset.draw.geometry import segments_cross
from trace_tasks_dataset.draw.icons import FILL_STYLES, SHAPES, icon_mask, look_alike
from trace_tasks_dataset.draw.themes import THEMES
from trace_tasks_dataset.generation.options import Options
from trace_tasks_dataset.generation.pipeline import make_example, make_puzzle
from trace_tasks_dataset.models.placed_outlines import MAZE, OUTLINES
from trace_tasks_dataset.rows.trace import build_trace

CLOSER, NEAREST, REGION = "icons_closer_to_reference", "icons_kth_nearest", "icons_inside_region"
COLORED = ("icons_shape_and_color", "icons_exactly_one_attribute")


def traces(task, count, **options):
    parsed = Options.parse(task, **options)
    return [build_trace(make_example(parsed.recipe("train", index))) for index in range(count)]


def of_kind(trace, *kinds):
    return [entity for entity in trace["scene_ir"]["entities"] if entity["kind"] in kinds]


def long_side(entity):
    x0, y0, x1, y1 = entity["bbox"]
    return max(x1 - x0, y1 - y0)


def middle(entity):
    x0, y0, x1, y1 = entity["bbox"]
    return (x0 + x1) / 2, (y0 + y1) / 2


def gap(a, b):
    across, down = (max(0, a[i] - b[i + 2], b[i] - a[i + 2]) for i in (0, 1))
    return math.hypot(across, down)


@pytest.fixture(scope="module")
def spec_traces():
    return traces(CLOSER, 2000)


@pytest.fixture(scope="module", params=["few", pytest.param("all", marks=pytest.mark.slow)])
def spec_sample(request):
    return traces(CLOSER, 96) if request.param == "few" else request.getfixturevalue("spec_traces")


def check_distances(trace):
    references, targets = of_kind(trace, "reference"), of_kind(trace, "icon")
    assert min(map(long_side, references)) >= 1.5 * max(map(long_side, targets))
    for target in targets:
        recorded = [target["distance_to_a"], target["distance_to_b"]]
        assert recorded == [math.dist(target["center"], one["center"]) for one in references]
        for nearer, far in (
            sorted(recorded),
            sorted(math.dist(middle(target), middle(one)) for one in references),
        ):
            assert far - nearer >= max(30, 0.15 * far)


def test_distances_are_those_of_the_drawn_boxes_and_differ_clearly(spec_sample):
    for trace in spec_sample + traces(CLOSER, 40, level=5) + traces(CLOSER, 60, twins=True):
        check_distances(trace)


def test_the_trace_holds_what_the_spec_names(spec_sample):
    for trace in spec_sample:
        params, targets = trace["query_spec"]["params"], of_kind(trace, "icon")
        references = {one["key"]: one for one in of_kind(trace, "reference")}
        key = params["queried_reference_label"]
        assert list(references) == ["A", "B"] and not labels_of(trace)
        assert len(trace["scene_ir"]["entities"]) == 2 + params["target_count"]
        assert references[key]["shape"] == params["reference_shape"]
        scene = oracles.Scene(trace["scene_ir"]["entities"])
        answer, counted = oracles.oracle_module("named_field").icons_closer_to_reference(
            scene, params, trace["query_spec"]["query_id"]
        )
        for target in targets:
            assert target["counted"] == (target["closer_reference"] == key) == (target in counted)
        other = "B" if key == "A" else "A"
        assert params["closer_count_by_reference"] == {key: answer, other: len(targets) - answer}
        for part in ("render_map", "witness_symbolic"):
            assert trace[part]["counted_instance_ids"] == [one["id"] for one in counted]
        assert trace["projected_annotation"]["bbox_set"] == [list(one["bbox"]) for one in counted]


@pytest.mark.slow
def test_every_range_and_variation_occurs(spec_traces):
    asked = [(t["answer_gt"]["value"], t["query_spec"]["params"]) for t in spec_traces]
    seen = {(answer, p["target_count"], p["queried_reference_label"]) for answer, p in asked}
    assert seen == {(a, n, key) for a in range(5) for n in range(4, 9) for key in "AB"}
    assert {params["target_shape"] for _, params in asked} == set(SHAPES)
    assert {trace["render_spec"]["theme"] for trace in spec_traces} == set(THEMES)
    assert {i["fill_style"] for t in spec_traces for i in of_kind(t, "icon")} == set(FILL_STYLES)


@pytest.mark.slow
def test_references_stand_at_any_angle_and_off_centre(spec_traces):
    pairs = [[from_figure(t, r["center"]) for r in of_kind(t, "reference")] for t in spec_traces]
    angles = {math.degrees(math.atan2(b[1] - a[1], b[0] - a[0])) % 360 // 15 for a, b in pairs}
    assert len(angles) == 24
    assert sum((a[0] < 448) == (b[0] < 448) for a, b in pairs) > len(pairs) / 3


@pytest.mark.parametrize("task", (CLOSER, NEAREST, REGION, *COLORED))
@pytest.mark.parametrize("level", (2, 5))
def test_each_icon_is_drawn_as_recorded_and_apart_from_the_others(task, level):
    for row, trace in traced_rows(task, 4, level=level, twins=True):
        pixels, icons = np.asarray(row["image"]).astype(int), of_kind(trace, "icon", "reference")
        texture = 1 if trace["render_spec"]["ground"] == "flat" else MOST_TEXTURE
        for icon in icons:
            x0, y0, x1, y1 = icon["bbox"]
            cover = icon_mask(icon["shape"], long_side(icon), icon["fill_style"])[..., None] / 255
            expected = cover * rgb(icon["color_hex"]) + (1 - cover) * pixels[y0 - 1, x0 - 1]
            assert np.abs(pixels[y0:y1, x0:x1] - expected).max() <= texture
        for a, b in combinations(icons, 2):
            assert gap(a["bbox"], b["bbox"]) >= 13 and not look_alike(a["shape"], b["shape"])


@pytest.mark.parametrize("task", COLORED)
def test_icons_have_the_colour_that_the_key_gives_their_name(task):
    for row, trace in traced_rows(task, 6):
        key = {}
        for swatch in of_kind(trace, "swatch"):
            word = min(labels_of(trace), key=lambda t: gap(t["bbox"], swatch["bbox"]))
            key[word["text"].lower()] = row["image"].getpixel(tuple(swatch["center"]))
        assert len(set(key.values())) == 4
        for icon in of_kind(trace, "icon"):
            inks = Counter({ink: n for n, ink in row["image"].crop(icon["bbox"]).getcolors(4096)})
            assert inks[key[icon["color"]]] >= 300
            assert [name for name, ink in key.items() if inks[ink] >= 100] == [icon["color"]]


@pytest.mark.parametrize("level", (2, 5))
def test_each_letter_plainly_belongs_to_one_icon(level):
    for trace in traces(NEAREST, 80, level=level):
        icons = of_kind(trace, "icon", "reference")
        assert len(labels_of(trace)) == len(trace["query_spec"]["answer_support"])
        for text in labels_of(trace):
            own, second = sorted(icons, key=lambda icon: gap(icon["bbox"], text["bbox"]))[:2]
            assert own["label"] == text["text"] and own["bbox"][3] < text["bbox"][1]
            assert abs(middle(own)[0] - middle(text)[0]) <= 1
            assert gap(second["bbox"], text["bbox"]) >= 2 * gap(own["bbox"], text["bbox"])


@pytest.mark.parametrize("outline", [*OUTLINES, MAZE])
def test_the_drawn_line_encloses_the_icons_inside_and_touches_none(outline):
    pins = {"outline": outline, "region_line": "solid"}
    ((row, trace),) = traced_rows(REGION, 1, level=5, params=pins)
    check_row(row, trace)
    pixels, icons = figure_pixels(row, trace), of_kind(trace, "icon")
    for x0, y0, x1, y1 in (icon["bbox"] for icon in icons):
        pixels[y0:y1, x0:x1] = pixels[y0 - 1, x0 - 1]
    line = near(pixels, theme_of(trace).accents[trace["render_spec"]["region_color"]], 24)
    areas, _ = label(~line)
    for icon in icons:
        (x0, y0, x1, y1), (x, y) = icon["bbox"], icon["center"]
        assert not line[y0 - 8 : y1 + 8, x0 - 8 : x1 + 8].any()
        assert (areas[y, x] != areas[0, 0]) == (
            icon["id"] in trace["execution_trace"]["icons_inside"]
        )


def test_most_regions_are_not_convex_and_some_are():
    def convex(corners):
        middles = (np.add(a, b) / 2 for a, b in combinations(corners[:: 1 + len(corners) // 16], 2))
        inward = (0.99 * point + 0.01 * np.mean(corners, axis=0) + 1e-3 for point in middles)
        return all(windings(corners, point) for point in inward)

    found = Counter(convex(of_kind(trace, "region")[0]["corners"]) for trace in traces(REGION, 60))
    assert found[False] > 2 * found[True] > 0


@pytest.mark.parametrize(
    ("task", "pins"),
    [
        (REGION, {"inside_count": 8}),
        *((task, {"shape_count": 7, "color_count": 7}) for task in COLORED),
    ],
)
def test_twins_keep_pinned_totals(task, pins):
    for row, trace in traced_rows(task, 4, twins=True, params=pins):
        check_row(row, trace)
        assert pins.items() <= trace["query_spec"]["params"].items()


@pytest.mark.slow
@pytest.mark.parametrize(
    ("task", "attribute"),
    [(REGION, "shape"), *((task, key) for task in COLORED for key in ("shape", "color"))],
)
def test_how_common_a_name_is_does_not_tell_whether_it_is_asked(task, attribute):
    ranks = Counter()
    for trace in traces(task, 100):
        counts = Counter(icon[attribute] for icon in of_kind(trace, "icon"))
        ranked = [name for name, _ in counts.most_common()]
        ranks[ranked.index(trace["query_spec"]["params"][f"target_{attribute}"])] += 1
    assert sorted(ranks) == [0, 1, 2, 3] and max(ranks.values()) <= 40


def puzzles(task, count, **options):
    parsed = Options.parse(task, **options)
    return [make_puzzle(parsed.recipe("train", index)) for index in range(count)]


def test_a_rank_has_no_usual_radius():
    rankings = [trace["execution_trace"]["ranking"] for trace in traces(NEAREST, 60)]
    radii = np.array([[one["distance"] for one in ranking] for ranking in rankings])
    low, high = np.percentile(radii, (10, 90), axis=0)
    assert (high > 1.5 * low).all() and (high[:-1] > low[1:]).all()


def test_level_5_has_more_close_calls_than_level_1():
    def share(level):
        ratios = []
        for puzzle in puzzles(CLOSER, 20, level=level):
            for icon in puzzle.scene.icons:
                far = [math.dist(icon.center, one.center) for one in puzzle.scene.references]
                ratios.append(max(far) / min(far))
        return np.mean(np.array(ratios) < 1.4)

    assert share(5) > share(1) + 0.15


def test_at_level_5_an_icon_is_more_often_next_to_a_decoy():
    def share(level):
        decoys = []
        for trace in traces(COLORED[0], 12, level=level):
            icons = of_kind(trace, "icon")
            for a in icons:
                b = sorted(icons, key=lambda other: math.dist(a["center"], other["center"]))[1]
                decoys.append((a["shape"] == b["shape"]) != (a["color"] == b["color"]))
        return np.mean(decoys)

    assert share(5) > share(3) + 0.2


def test_mazes_differ_and_never_cross_themselves():
    mazes = [p.scene.region.corners for p in puzzles(REGION, 12, level=5, params={"outline": MAZE})]
    assert len({len(corners) for corners in mazes}) > 2
    for corners in mazes:
        sides = pairwise([*corners, corners[0]])
        assert len(set(corners)) == len(corners)
        assert not any(segments_cross(*a, *b) for a, b in combinations(sides, 2))


def test_content_ignores_names_and_mirrors():
    field = puzzles(CLOSER, 1)[0].scene

    def mirrored(placed, shape):
        return placed._replace(center=(896 - placed.center[0], placed.center[1]), shape=shape)

    icons = tuple(mirrored(icon, "cat") for icon in field.icons[::-1])
    references = tuple(map(mirrored, field.references[::-1], ("key", "sun")))
    assert replace(field, icons=icons, references=references).content() == field.content()
    assert next(field.edits(Rng(0))).scene.content() != field.content()

    colored = puzzles(COLORED[0], 1)[0].scene
    traded = {"red": "blue", "blue": "gray", "gray": "red", "orange": "orange"}
    icons = tuple(
        icon._make((icon.shape + "s", traded[icon.color])) for icon in colored.icons[::-1]
    )
    assert replace(colored, icons=icons).content() == colored.content()
    assert next(colored.edits(Rng(0))).scene.content() != colored.content()
