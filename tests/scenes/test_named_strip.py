from itertools import groupby, pairwise

import numpy as np
import pytest

from tests.row_checks import traced_rows
from tests.scenes import icon_checks
from tests.scenes.icon_checks import icons_of, traces
from trace_tasks_dataset.draw.icons import SHAPES

SPEC = "icons_shape_run"
TASKS = (SPEC, "icons_longest_run", "icons_shape_follows")


@pytest.fixture(scope="module")
def spec_traces():
    return traces(SPEC, 2000)


@pytest.fixture(scope="module", params=["few", pytest.param("all", marks=pytest.mark.slow)])
def spec_sample(request):
    return traces(SPEC, 96) if request.param == "few" else request.getfixturevalue("spec_traces")


def check_runs(trace):
    icons, params = icons_of(trace), trace["query_spec"]["params"]
    groups = groupby(icons, key=lambda icon: icon["shape"])
    runs = [list(run) for shape, run in groups if shape == params["target_shape"]]
    assert 12 <= len(icons) == params["strip_length"] <= 16
    assert 1 <= len(runs) == trace["answer_gt"]["value"] <= 4
    assert trace["scene_ir"]["relations"]["target_runs"] == [
        {"start": run[0]["cell_index"], "end": run[-1]["cell_index"], "length": len(run)}
        for run in runs
    ]
    assert params["target_run_lengths"] == [len(run) for run in runs]
    assert params["target_count"] == sum(map(len, runs))
    firsts = [run[0] for run in runs]
    starts = trace["execution_trace"]["selected_run_start_indices"]
    assert starts == [icon["cell_index"] for icon in firsts]
    assert trace["render_map"]["selected_run_start_instance_ids"] == [icon["id"] for icon in firsts]
    assert trace["projected_annotation"]["bbox_set"] == [list(icon["bbox"]) for icon in firsts]


def check_geometry(trace):
    cells = [entity for entity in trace["scene_ir"]["entities"] if entity["kind"] == "cell"]
    for index, (cell, icon) in enumerate(zip(cells, icons_of(trace), strict=True)):
        assert cell["cell_index"] == icon["cell_index"] == index
        assert all(icon["bbox"][i] - cell["bbox"][i] >= 5 for i in (0, 1))
        assert all(cell["bbox"][i] - icon["bbox"][i] >= 5 for i in (2, 3))
    for left, right in pairwise(cell["bbox"] for cell in cells):
        assert left[1::2] == right[1::2] and -2 <= right[0] - left[2] <= 6
    assert cells[0]["bbox"][0] >= 24 and cells[-1]["bbox"][2] <= trace["render_spec"]["width"] - 24
    icon_checks.check_no_look_alikes(trace)


def test_rows_follow_the_spec(spec_sample):
    for trace in spec_sample:
        check_runs(trace)
        check_geometry(trace)


def test_twins_follow_the_spec():
    for trace in traces(SPEC, 100, twins=True):
        check_runs(trace)


@pytest.mark.slow
def test_every_variation_occurs(spec_traces):
    params = [trace["query_spec"]["params"] for trace in spec_traces]
    assert {p["target_shape"] for p in params} == set(SHAPES)
    assert {p["strip_length"] for p in params} == set(range(12, 17))
    assert {length for p in params for length in p["target_run_lengths"]} >= {1, 2, 3, 4, 5}
    assert {trace["render_spec"]["cell_spacing"] for trace in spec_traces} == {"apart", "joined"}
    icon_checks.check_looks_say_nothing_of_shape(spec_traces[:500])


@pytest.mark.parametrize("level", (1, 2, 3, 4, 5))
@pytest.mark.parametrize("task", TASKS)
def test_pixels_agree_with_the_trace(task, level):
    widths = set()
    for row, trace in traced_rows(task, 5, level=level):
        check_geometry(trace)
        icon_checks.check_icons_are_drawn_as_traced(row, trace)
        widths.add(np.ptp(trace["render_spec"]["figure_bbox"][::2]))
    assert len(widths) == 1
