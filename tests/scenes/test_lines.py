from itertools import combinations, pairwise, permutations

import numpy as np
import pytest

from tests.scenes.chart_checks import category_at, charts, check_frame, legend, of_kind, value_at
from trace_tasks_dataset.core.errors import Rejected
from trace_tasks_dataset.core.rng import Rng
from trace_tasks_dataset.draw.themes import THEMES
from trace_tasks_dataset.models.table import Scale
from trace_tasks_dataset.models.table_names import time_names
from trace_tasks_dataset.scenes.base import Style
from trace_tasks_dataset.scenes.lines import LineChart

TASKS = ("charts_line_crossings", "charts_steepest_rise")


@pytest.fixture(scope="module", params=(5, pytest.param(40, marks=pytest.mark.slow)))
def per_level(request):
    return request.param


def lines_of(trace):
    points = sorted(of_kind(trace, "point"), key=lambda point: point["center"])
    return {
        name: np.array([point["center"] for point in points if point["series"] == name], float)
        for name in legend(trace)
    }


def along(line, steps=200):
    return np.concatenate([np.linspace(start, end, steps) for start, end in pairwise(line)])


def distance(point, points):
    return np.linalg.norm(points - point, axis=1).min()


def marker_at(pixels, center):
    """A marker's shape, told without its hue, and its colour."""
    x, y = center
    colour = pixels[y - 6, x]
    if np.abs(pixels[y, x] - colour).max() > 30:
        return "square", colour
    tips = pixels[y - 10, x], pixels[y + 9, x]
    return "diamond" if min(np.abs(tip - colour).max() for tip in tips) < 8 else "circle", colour


def test_the_picture_shows_what_was_solved(per_level):
    for pixels, trace in charts(TASKS, per_level):
        check_frame(pixels, trace)
        keys = {name: marker_at(pixels, key["center"]) for name, key in legend(trace).items()}
        assert len({shape for shape, _ in keys.values()}) == len(keys)
        for point in of_kind(trace, "point"):
            x, y = point["center"]
            assert (value_at(trace, y), category_at(trace, x)) == (
                point["value"],
                point["category"],
            )
            shape, colour = keys[point["series"]]
            assert shape == point["marker"] and (pixels[y - 6, x] == colour).all()
        for name, line in lines_of(trace).items():
            for start, end in pairwise(line):
                # Every second pixel: a coarser step can fall in time with the dashes.
                steps = int(np.linalg.norm(end - start) / 2)
                course = np.linspace(start, end, steps).round().astype(int)
                patches = (pixels[y - 3 : y + 4, x - 3 : x + 4] for x, y in course)
                inked = [np.abs(p - keys[name][1]).max(axis=2).min() < 30 for p in patches]
                assert np.mean(inked) > 0.7
        for interval in of_kind(trace, "interval"):
            x0, _, x1, _ = interval["bbox"]
            ends = category_at(trace, x0), category_at(trace, x1)
            assert ends == (interval["from"], interval["to"])


def test_lines_keep_clear_and_cross_plainly(per_level):
    for _, trace in charts(TASKS, per_level):
        lines = lines_of(trace)
        courses = {name: along(line) for name, line in lines.items()}
        assert len({point["stroke"] for point in of_kind(trace, "point")}) == len(lines)
        for first, second in permutations(lines, 2):
            assert min(distance(point, courses[second]) for point in lines[first]) >= 18
        crossings = of_kind(trace, "crossing")
        for first, second in combinations(lines, 2):
            swaps = np.flatnonzero(np.diff(np.sign(lines[first][:, 1] - lines[second][:, 1])))
            own = [c["center"] for c in crossings if set(c["series"]) == {first, second}]
            for swap, at in zip(swaps, sorted(own), strict=True):
                one, other = (np.diff(lines[name], axis=0)[swap] for name in (first, second))
                cosine = one @ other / np.linalg.norm(one) / np.linalg.norm(other)
                assert np.degrees(np.arccos(abs(cosine))) >= 30
                for name, line in lines.items():
                    if name in (first, second):
                        assert distance(at, courses[name]) < 1.5 and distance(at, line) >= 25
                    else:
                        assert distance(at, courses[name]) >= 13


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
        chart = LineChart(time_names(Rng(0), 3, 3), Scale(5, 10), ((5, 5, 5), *others))
        knobs = {name: values[0] for name, values in LineChart.style_knobs.items()}
        style = Style(2, THEMES["paper"], knobs)
        chart.draw(chart.arrange(Rng(0), style), style)

    draw((9, 1, 1), (10, 10, 10))
    with pytest.raises(Rejected, match="too close"):
        draw(second, third)


def test_twins_keep_their_lines_clear():
    chart = LineChart.random(Rng(1), 2, time_names(Rng(1), 7, 3), 5)
    edits = list(chart.edits(Rng(0)))
    assert edits and all(edit.scene.is_clear(2) for edit in edits)


def test_a_chart_whose_axis_may_start_above_zero_shows_no_shares():
    chart = LineChart(time_names(Rng(0), 3, 1), Scale(5, 10, 50), ((1, 2, 3),))
    with pytest.raises(TypeError, match="does not show shares"):
        chart.read("shares")
