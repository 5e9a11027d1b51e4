"""The audit finds, by itself, the leaks of the released samplers of strips and paths."""

import re

from tests.audit.released import misses_of
from trace_tasks_dataset.scenes.named_path import IconPath
from trace_tasks_dataset.scenes.named_strip import Strip


def strip(record):
    return Strip(tuple(re.findall(r'"([^"]+)"', record["scene_text"])))


def test_the_named_shape_stood_out_by_its_count():
    assert misses_of("icons_shape_run", strip)["operand hidden", "target_shape"] > 0.75


def test_the_number_of_runs_gave_the_longest_away():
    assert misses_of("icons_longest_run", strip)["step skipped", "Find the longest of them."] > 0.7


def test_the_named_shape_was_the_one_between_letters():
    def path(record):
        stops = re.findall(r'"(.+)" icon(?:, labelled (\w))?', record["scene_text"])
        return IconPath(
            tuple(shape for shape, _ in stops), tuple(label or None for _, label in stops)
        )

    assert misses_of("icons_path_neighbor", path)["operand hidden", "target_shape"] > 0.95
