from itertools import combinations

import numpy as np
import pytest

from tests.row_checks import check_row, traced_rows
from tests.scenes.chart_checks import category_at, charts, check_frame, legend, of_kind, value_at
from trace_tasks_dataset.generation.pipeline import make_puzzle
from trace_tasks_dataset.generation.recipe import Recipe
from trace_tasks_dataset.generation.registry import get_task

TASKS = (
    "charts_bars_above_threshold",
    "charts_kth_tallest",
    "charts_bar_difference",
    "charts_series_wins",
)


@pytest.fixture(scope="module", params=(4, pytest.param(25, marks=pytest.mark.slow)))
def per_level(request):
    return request.param


def fill_of(pixels, box):
    """A fill, told without its hue, from the pixels inside its outline."""
    x0, y0, x1, y1 = box
    inside = pixels[y0 + 3 : y1 - 3, x0 + 3 : x1 - 3]
    inked = np.abs(inside - pixels[y0, x0]).max(axis=2) < 30
    if inked.all() or not inked.any():
        return "solid" if inked.all() else "pale"
    return "hatched" if inked.any(axis=1).all() else "dotted"


def test_the_picture_shows_what_was_solved(per_level):
    for pixels, trace in charts(TASKS, per_level):
        check_frame(pixels, trace)
        baseline = trace["render_map"]["ticks"][0]
        assert baseline["value"] == 0
        keys = {fill_of(pixels, key["bbox"]): name for name, key in legend(trace).items()}
        bars = of_kind(trace, "bar")
        for bar in bars:
            x0, y0, x1, _ = bar["bbox"]
            outline = (pixels[: baseline["y"] - 1, x0] == pixels[y0, x0]).all(axis=1)
            top = np.flatnonzero(~outline).max() + 1
            assert value_at(trace, top) == bar["value"]
            assert category_at(trace, (x0 + x1) / 2) == bar["category"]
            assert fill_of(pixels, bar["bbox"]) == bar["fill"]
            assert keys.get(bar["fill"]) == bar["series"]
            assert x1 - x0 >= 16
        for first, second in combinations(bars, 2):
            gap = second["bbox"][0] - first["bbox"][2]
            assert gap >= (3 if first["category"] == second["category"] else 14)


def test_looks_and_axes_vary():
    traces = [trace for _, trace in traced_rows("charts_bars_above_threshold", 70)]
    axes = [trace["scene_ir"]["relations"]["axis"] for trace in traces]
    assert len({axis["step"] for axis in axes}) == 7
    assert len({axis["max"] // axis["step"] for axis in axes}) == 5
    assert len({of_kind(trace, "bar")[0]["fill"] for trace in traces}) == 4
    thresholds = [trace["query_spec"]["params"]["threshold"] for trace in traces]
    on_grid = {t % axis["step"] == 0 for t, axis in zip(thresholds, axes, strict=True)}
    assert on_grid == {True, False}
    values = [[bar["value"] for bar in of_kind(trace, "bar")] for trace in traces]
    assert any(t in row for t, row in zip(thresholds, values, strict=True))


def puzzles(name, count, level=2):
    return [make_puzzle(Recipe(get_task(name), "train", k, level=level)) for k in range(count)]


def test_bars_do_not_pile_up_on_the_threshold():
    near = [
        abs(value - puzzle.query["threshold"]) <= puzzle.scene.scale.step
        for puzzle in puzzles("charts_bars_above_threshold", 120)
        for value in puzzle.scene.values(0)
    ]
    assert np.mean(near) < 0.3


def test_most_groups_are_won_by_one_step_at_level_4():
    groups = [
        g for p in puzzles("charts_series_wins", 30, 4) for g in np.sort(p.scene.heights, 0).T
    ]
    assert np.mean([group[-1] - group[-2] == 1 for group in groups]) > 0.6


def test_differences_range_widely():
    answers = {puzzle.solution.answer for puzzle in puzzles("charts_bar_difference", 80)}
    assert len(answers) >= 25 and min(answers) < 10 and max(answers) > 200


@pytest.mark.parametrize(
    ("level", "step", "answer"), [(1, 5, 40), (2, 10, 150), (3, 2, 30), (4, 4, 72), (5, 20, 420)]
)
def test_a_pinned_step_allows_a_difference_of_nearly_the_whole_axis(level, step, answer):
    params = {"axis_step": step, "target_answer": answer}
    ((row, trace),) = traced_rows("charts_bar_difference", 1, level=level, params=params)
    check_row(row, trace)
    assert (row["answer"], trace["scene_ir"]["relations"]["axis"]["step"]) == (answer, step)
