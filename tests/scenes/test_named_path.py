from collections import Counter
from itertools import combinations, pairwise

import numpy as np
import pytest

from tests.pages import from_figure, labels_of, theme_of
from tests.row_checks import traced_rows, wcag_contrast
from tests.scenes import icon_checks
from tests.scenes.icon_checks import icons_of, traces
from trace_tasks_dataset.draw.icons import SHAPES

SPEC = "icons_path_neighbor"
TASKS = (SPEC, "icons_stops_between", "icons_occurrences_before")


@pytest.fixture(scope="module")
def spec_traces():
    return traces(SPEC, 2016)


@pytest.fixture(scope="module", params=["few", pytest.param("all", marks=pytest.mark.slow)])
def spec_sample(request):
    return traces(SPEC, 96) if request.param == "few" else request.getfixturevalue("spec_traces")


def check_stops(trace):
    icons, params = icons_of(trace), trace["query_spec"]["params"]
    direction, which, _, _ = trace["query_spec"]["query_id"].split("_")
    targets = [i for i, icon in enumerate(icons) if icon["shape"] == params["target_shape"]]
    assert [icon["position_index"] for icon in icons] == list(range(len(icons)))
    assert sorted(icon["label"] for icon in icons if icon["label"]) == list("ABCDEF")
    assert 2 <= len(targets) == params["target_count"] <= 4
    assert 4 <= len(icons) - 6 - len(targets) == params["other_count"] <= 8
    assert targets[0] > 0 and targets[-1] < len(icons) - 1
    assert all(b - a > 1 for a, b in pairwise(targets))
    assert not any(icons[i]["label"] for i in targets)

    queried = targets[{"first": 0, "second": 1, "last": -1}[which]]
    answer = icons[queried + (1 if direction == "after" else -1)]
    assert icons[queried - 1]["label"] and icons[queried + 1]["label"]
    assert trace["answer_gt"]["value"] == answer["label"]
    assert trace["annotation_gt"]["value"] == list(answer["bbox"])
    assert trace["execution_trace"]["queried_occurrence"]["position_index"] == queried
    assert trace["execution_trace"]["selected_option"]["id"] == answer["id"]
    assert [i for i, icon in enumerate(icons) if icon["is_target"]] == targets
    assert [i for i, icon in enumerate(icons) if icon["is_queried_occurrence"]] == [queried]
    assert [icons[i]["target_occurrence_index"] for i in targets] == list(range(len(targets)))


def complex_points(points):
    return np.array(points, float) @ (1, 1j)


def holds(box, x, y):
    return box[0] <= x < box[2] and box[1] <= y < box[3]


def check_line(trace):
    line = complex_points(trace["render_map"]["path_line"])
    steps = np.diff(line)
    turns = np.abs(np.angle(steps[1:] / steps[:-1]))
    assert np.abs(steps).max() < 20 and turns.max() < np.radians(35), "not smooth"
    assert turns.sum() > 2 * np.pi, "does not wind"
    sparse = line[::2]
    far_along = np.triu_indices(len(sparse), 6)
    assert np.abs(sparse[:, None] - sparse)[far_along].min() > 80, "nears itself"

    icons = icons_of(trace)
    stops = complex_points(trace["render_map"]["path_points"])
    assert np.abs(stops - complex_points([icon["center"] for icon in icons])).max() < 1.5
    distances = np.abs(stops[:, None] - line)
    assert distances.min(axis=1).max() < 11 and (np.diff(distances.argmin(axis=1)) > 0).all()


def check_cards(trace):
    drawn, icons = trace["render_map"], icons_of(trace)
    cards, tags, line = drawn["card_bboxes"], drawn["endpoint_bboxes"], drawn["path_line"]
    assert holds(tags["START"], *line[0]) and holds(tags["END"], *line[-1])
    for a, b in combinations([*cards, *tags.values()], 2):
        assert max(a[0] - b[2], b[0] - a[2], a[1] - b[3], b[1] - a[3]) >= 16
    x, y = np.array(line).T
    for (x0, y0, x1, y1), icon in zip(cards, icons, strict=True):
        assert x0 < icon["bbox"][0] and icon["bbox"][2] < x1
        assert x0 > 20 and x1 < trace["render_spec"]["width"] - 20
        (under,) = np.nonzero((x0 - 5 < x) & (x < x1 + 5) & (y0 - 5 < y) & (y < y1 + 5))
        assert under[-1] - under[0] < 12, "the line comes back"
    boxes = {**tags, **{icon["label"]: card for icon, card in zip(icons, cards, strict=True)}}
    title, *texts = labels_of(trace)
    assert title["role"] == "title"
    assert {text["text"] for text in texts} == set(boxes) - {None}
    for text in texts:
        assert holds(boxes[text["text"]], *text["bbox"][:2])
        assert text["size"] >= 18 and text["contrast"] >= 4.5
    icon_checks.check_no_look_alikes(trace)


def test_rows_follow_the_spec(spec_sample):
    for trace in spec_sample:
        check_stops(trace)
        check_line(trace)
        check_cards(trace)


def test_twins_follow_the_spec():
    twins = traces(SPEC, 120, twins=True)
    for trace in twins:
        check_stops(trace)
        check_line(trace)
        check_cards(trace)
    kinds = {trace["query_spec"]["twin"]["edit"]["kind"] for trace in twins}
    assert kinds >= {"swap_ends", "change_shape", "swap_labels"}


@pytest.mark.slow
def test_every_variation_occurs(spec_traces):
    params = [trace["query_spec"]["params"] for trace in spec_traces]
    assert {p["target_shape"] for p in params} == set(SHAPES)
    assert {(p["target_count"], p["other_count"]) for p in params} == {
        (targets, others) for targets in (2, 3, 4) for others in range(4, 9)
    }
    starts = set()
    for trace in spec_traces:
        x, y = from_figure(trace, trace["render_map"]["path_line"][0])
        starts.add((trace["render_spec"]["route"], x < 448, y < 336))
    assert len(starts) == 3 * 4
    assert {route for route, _, _ in starts} == {"serpentine", "spiral", "meander"}
    icon_checks.check_looks_say_nothing_of_shape(spec_traces[:500])


@pytest.mark.slow
def test_the_answer_has_no_usual_rank_by_distance(spec_traces):
    ranks = Counter()
    for trace in spec_traces:
        stops = complex_points(trace["render_map"]["path_points"])
        far = np.abs(
            stops - stops[trace["execution_trace"]["queried_occurrence"]["position_index"]]
        )
        answer = far[trace["execution_trace"]["selected_option"]["position_index"]]
        ranks[sum(far[i] < answer for i, icon in enumerate(icons_of(trace)) if icon["label"])] += 1
    assert all(0.2 < ranks[rank] / len(spec_traces) < 0.34 for rank in range(3))


@pytest.mark.slow
def test_ignoring_the_direction_scores_no_more_than_it_must(spec_traces):
    """Half the queries ask for the stop after, so a half is the least that this rule can score."""
    right = 0
    for trace in spec_traces:
        queried = trace["execution_trace"]["queried_occurrence"]["position_index"]
        right += icons_of(trace)[queried + 1]["label"] == trace["answer_gt"]["value"]
    assert right == len(spec_traces) / 2


@pytest.mark.parametrize("level", (1, 2, 3, 4, 5))
@pytest.mark.parametrize("task", TASKS)
def test_pixels_agree_with_the_trace(task, level):
    for row, trace in traced_rows(task, 3, level=level):
        check_line(trace)
        check_cards(trace)
        icon_checks.check_icons_are_drawn_as_traced(row, trace)
        drawn, panel = trace["render_map"], theme_of(trace).panel
        covers = [*drawn["card_bboxes"], *drawn["endpoint_bboxes"].values()]
        bare = [tuple(at) for at in drawn["path_line"] if not any(holds(c, *at) for c in covers)]
        colours = {row["image"].getpixel(at) for at in bare}
        assert len(bare) > len(drawn["path_line"]) / 3
        assert all(wcag_contrast(colour, panel) >= 3 for colour in colours)


@pytest.mark.slow
@pytest.mark.parametrize("level", (1, 2, 3, 4, 5))
@pytest.mark.parametrize("task", TASKS)
def test_geometry_at_every_level(task, level):
    for trace in traces(task, 300, level=level):
        check_line(trace)
        check_cards(trace)
