from itertools import combinations, pairwise

import numpy as np
import pytest

from tests.row_checks import check_row, traced_rows
from tests.seeing import faults
from tests.seeing.scenes import bars as reader
from tests.seeing.seen import seen_rows
from trace_tasks_dataset.core.types import LEVELS
from trace_tasks_dataset.generation.pipeline import make_puzzle
from trace_tasks_dataset.generation.recipe import Recipe
from trace_tasks_dataset.generation.registry import get_task

THRESHOLD, KTH = "charts_bars_above_threshold", "charts_kth_tallest"
DIFFERENCE, WINS = "charts_bar_difference", "charts_series_wins"
sweeps = pytest.mark.parametrize(
    ("count", "levels"), [(1, (4,)), pytest.param(2, LEVELS[2:], marks=pytest.mark.slow)]
)


def drawn(task, count, levels, **params):
    return seen_rows(task, count, levels, params=params, look=["varied", "varied", "heldout"])


@sweeps
@pytest.mark.parametrize("values", ["printed", "on_grid"])
@pytest.mark.parametrize("style", ["upright", "horizontal", "stacked", "dots"])
def test_every_style_shows_its_values(style, values, count, levels):
    for seen in drawn(DIFFERENCE, count, levels, chart_style=style, values=values):
        reader.check(seen)


@sweeps
@pytest.mark.parametrize("place", ["top", "bottom", "left", "right", "inside"])
def test_a_legend_can_stand_anywhere(place, count, levels):
    for seen in drawn(DIFFERENCE, count, levels, legend=place, fills="patterns"):
        reader.check(seen)
        keys, (x0, y0, x1, y1) = seen.of_kind("legend_key"), seen.trace["render_map"]["plot_bbox"]
        for x, y in (key["center"] for key in keys):
            sides = {"top": y < y0, "bottom": y > y1, "left": x < x0, "right": x > x1}
            assert sides.get(place, not any(sides.values()))


@sweeps
@pytest.mark.parametrize("style", ["upright", "horizontal", "dots"])
@pytest.mark.parametrize("task", [THRESHOLD, KTH, WINS])
def test_what_is_compared_between_grid_lines_differs_by_12_px(task, style, count, levels):
    for seen in drawn(
        task, count, [level - 2 for level in levels], chart_style=style, values="between"
    ):
        reader.check(seen)
        low, *_, high = seen.trace["render_map"]["ticks"]
        way, params = "x" if "x" in low else "y", seen.trace["query_spec"]["params"]
        bars = seen.of_kind("bar")
        own = sorted(bar["value"] for bar in bars if bar["series"] == params["series"])
        if task == WINS:
            groups = (
                sorted(bar["value"] for bar in bars if bar["category"] == category)
                for category in seen.relations["categories"]
            )
            gaps = [group[-1] - group[-2] for group in groups]
        elif task == KTH:
            gaps = [taller - shorter for shorter, taller in pairwise(own)]
        else:
            gaps = [abs(value - params["threshold"]) for value in own]
            assert params["threshold"] % seen.relations["axis"]["grid_step"] == 0
        assert min(gaps) * abs(high[way] - low[way]) / high["value"] >= 12


@pytest.mark.parametrize(
    ("fault", "params", "complaint"),
    [
        (faults.printed_values_are_one_too_large, {"values": "printed"}, "bears"),
        (faults.the_grid_is_left_out, {"values": "on_grid", "chart_style": "dots"}, "no grid line"),
        (faults.the_joints_of_stacks_are_drawn_low, {"chart_style": "stacked"}, "looks like"),
        (faults.bars_are_drawn_short, {"chart_style": "horizontal"}, "ends at"),
    ],
)
def test_a_fault_of_one_style_is_caught(fault, params, complaint):
    with pytest.MonkeyPatch.context() as patch:
        fault(patch)
        (spoilt,) = drawn(DIFFERENCE, 1, [3], **params)
    with pytest.raises(AssertionError, match=complaint):
        reader.check(spoilt)
    reader.check(*drawn(DIFFERENCE, 1, [3], **params))


def test_groups_stand_apart():
    for seen in drawn(WINS, 3, [2], chart_style="upright"):
        for first, second in combinations(sorted(seen.of_kind("bar"), key=lambda b: b["bbox"]), 2):
            gap = second["bbox"][0] - first["bbox"][2]
            assert gap >= (2 if first["category"] == second["category"] else 10)


@pytest.fixture(scope="module")
def thresholds():
    return [make_puzzle(Recipe(get_task(THRESHOLD), "train", k)) for k in range(60)]


def test_axes_vary_and_have_steps_that_people_choose(thresholds):
    scales = [puzzle.scene.scale for puzzle in thresholds]
    assert {str(scale.step).rstrip("0") for scale in scales} == {"1", "2", "25", "5"}
    assert len({scale.step for scale in scales}) >= 8
    assert len({scale.intervals for scale in scales}) >= 5


def test_bars_can_equal_the_threshold_but_do_not_pile_up_on_it(thresholds):
    distances = [
        abs(value - puzzle.query["threshold"]) / puzzle.scene.scale.top
        for puzzle in thresholds
        for value in puzzle.scene.rows[0]
    ]
    assert min(distances) == 0 and np.mean(np.less(distances, 0.05)) < 0.2


def test_an_odd_step_is_never_drawn_unless_a_pin_needs_it():
    recipes = (Recipe(get_task(DIFFERENCE), "train", k, level=5) for k in range(48))
    steps = {make_puzzle(recipe).scene.scale.step for recipe in recipes}
    assert {str(step).rstrip("0") for step in steps} == {"1", "2", "25", "5"}


def test_differences_range_widely():
    recipes = (Recipe(get_task(DIFFERENCE), "train", k) for k in range(60))
    answers = {make_puzzle(recipe).solution.answer for recipe in recipes}
    assert len(answers) >= 25 and min(answers) < 10 and max(answers) > 180


@pytest.mark.parametrize(
    ("level", "step", "answer"),
    [(1, 5, 40), (2, 10, 150), (2, 15, 90), (3, 2, 30), (3, 3, 6), (4, 4, 72), (5, 20, 420)],
)
def test_a_pinned_step_allows_a_difference_of_nearly_the_whole_axis(level, step, answer):
    params = {"axis_step": step, "target_answer": answer}
    ((row, trace),) = traced_rows(DIFFERENCE, 1, level=level, params=params)
    check_row(row, trace)
    assert (row["answer"], trace["scene_ir"]["relations"]["axis"]["step"]) == (answer, step)
