from itertools import combinations, pairwise, permutations

import numpy as np
import pytest

from tests.seeing.scenes import lines as reader
from tests.seeing.seen import seen_rows
from trace_tasks_dataset.core.errors import Rejected
from trace_tasks_dataset.core.rng import Rng
from trace_tasks_dataset.core.types import LEVELS
from trace_tasks_dataset.draw.themes import THEMES
from trace_tasks_dataset.models.table import Scale
from trace_tasks_dataset.models.table_names import time_names
from trace_tasks_dataset.scenes.base import Style
from trace_tasks_dataset.scenes.lines import LineChart

CROSSINGS, RISE = "charts_line_crossings", "charts_steepest_rise"
sweeps = pytest.mark.parametrize(
    ("count", "levels"), [(2, (3,)), pytest.param(4, LEVELS, marks=pytest.mark.slow)]
)


def drawn(task, count, levels, **params):
    return seen_rows(task, count, levels, params=params, look=["varied", "varied", "heldout"])


def lines_of(seen):
    points = sorted(seen.of_kind("point"), key=lambda point: point["center"])
    return {
        name: np.array([point["center"] for point in points if point["series"] == name], float)
        for name in (key["series"] for key in seen.of_kind("legend_key"))
    }


def along(line, steps=200):
    return np.concatenate([np.linspace(start, end, steps) for start, end in pairwise(line)])


def distance(point, points):
    return np.linalg.norm(points - point, axis=1).min()


@sweeps
@pytest.mark.parametrize(
    "params",
    [
        {"chart_style": "areas", "values": "on_grid"},
        {"legend": "direct", "markers": "hollow"},
        {"legend": "inside", "strokes": "mixed"},
    ],
    ids=str,
)
def test_every_style_shows_its_values(params, count, levels):
    for seen in drawn(RISE, count, levels, **params):
        reader.check(seen)


@sweeps
def test_between_grid_lines_the_steepest_rise_leads_by_24_px(count, levels):
    for seen in drawn(RISE, count, levels, values="between"):
        line = lines_of(seen)[seen.trace["query_spec"]["params"]["series"]]
        *_, second, most = sorted(-np.diff(line[:, 1]))
        assert most - max(0, second) >= 24


@sweeps
@pytest.mark.parametrize("task", [CROSSINGS, RISE])
def test_lines_keep_clear_and_cross_plainly(task, count, levels):
    for seen in drawn(task, 2 * count, levels):
        lines = lines_of(seen)
        courses = {name: along(line) for name, line in lines.items()}
        for first, second in permutations(lines, 2):
            assert min(distance(point, courses[second]) for point in lines[first]) >= 17
        crossings = seen.of_kind("crossing")
        for first, second in combinations(lines, 2):
            swaps = np.flatnonzero(np.diff(np.sign(lines[first][:, 1] - lines[second][:, 1])))
            own = [c["center"] for c in crossings if set(c["series"]) == {first, second}]
            for swap, at in zip(swaps, sorted(own), strict=True):
                one, other = (np.diff(lines[name], axis=0)[swap] for name in (first, second))
                cosine = one @ other / np.linalg.norm(one) / np.linalg.norm(other)
                assert np.degrees(np.arccos(abs(cosine))) >= 20
                for name, line in lines.items():
                    if name in (first, second):
                        assert distance(at, courses[name]) < 1.5 and distance(at, line) >= 22
                    else:
                        assert distance(at, courses[name]) >= 12


def chart_of(*rows, start=0):
    table = time_names(Rng(0), 3, len(rows)), Scale(1, 10, start), rows, range(1, 11), 1
    return LineChart(*table, "lines", "on_grid", (672, 672), needs_grid=True)


@pytest.mark.parametrize(
    ("second", "third"),
    [
        pytest.param((7, 5, 7), (9, 9, 9), id="a touch"),
        pytest.param((7, 5, 3), (9, 9, 9), id="a crossing at a data point"),
        pytest.param((6, 4, 4), (9, 9, 9), id="a shallow crossing"),
        pytest.param((8, 2, 2), (2, 8, 8), id="three lines through one point"),
    ],
)
def test_an_unclear_chart_is_not_drawn(second, third):
    def draw(*others):
        chart = chart_of((5, 5, 5), *others)
        knobs = {name: values[0] for name, values in LineChart.style_knobs.items()}
        style = Style(2, THEMES["paper"], knobs)
        chart.draw(chart.arrange(Rng(0), style), style)

    draw((9, 1, 1), (10, 10, 10))
    with pytest.raises(Rejected, match="too close"):
        draw(second, third)


def test_twins_keep_their_lines_clear():
    edited = [edit.scene.rows for edit in chart_of((5, 5, 5), (7, 7, 7)).edits(Rng(0))]
    assert ((5, 5, 5), (7, 6, 7)) in edited and ((5, 5, 5), (7, 5, 7)) not in edited


def test_a_chart_whose_axis_starts_above_zero_shows_no_shares():
    assert chart_of((6, 7, 8)).read("shares")
    with pytest.raises(TypeError, match="does not show shares"):
        chart_of((6, 7, 8), start=5).read("shares")
