"""The numbers of a figure that is not to scale could still belong to it."""

from dataclasses import replace

import pytest

from trace_tasks_dataset.generation.options import Options
from trace_tasks_dataset.generation.pipeline import make_puzzle


@pytest.mark.parametrize("level", [1, 2, 5])
def test_labels_are_near_their_drawn_size_and_x_is_only_of_its_kind(level):
    recipe = Options.parse("geometry_missing_angle", level=level).recipe("train", 0)
    errors = []
    for index in range(48):
        puzzle = make_puzzle(replace(recipe, index=index))
        figure, x = puzzle.scene, puzzle.solution.answer
        drawn = [abs(figure.sketch.drawn_degrees(angle)) for angle in figure.sketch.angles]
        assert all(abs(drawn[place] - size) < 23 for place, size in figure.given.items())
        assert (drawn[figure.sketch.asked] - 90) * (x - 90) >= 0
        errors.append(abs(drawn[figure.sketch.asked] - x))
        for step in puzzle.solution.steps["steps"][2:-1]:
            assert 15 <= step["value"] <= 150
    assert max(errors) <= 40 and sum(error > 12 for error in errors) > 16
