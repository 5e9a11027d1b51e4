"""Which tasks a run tests: `--scene` picks some, and the default run samples them."""

import pytest

import trace_tasks_dataset as ttd
from trace_tasks_dataset.generation.registry import get_task

ONE_A_SCENE = list({get_task(name).scene_id: name for name in ttd.list_tasks()}.values())


def task_of(item):
    """The task, or scene, that a test is given."""
    params = item.callspec.params if hasattr(item, "callspec") else {}
    given = (params.get(key) for key in ("name", "task", "scene"))
    found = next((value for value in given if isinstance(value, str)), None)
    return found or getattr(params.get("plant"), "task", None)


def of_scenes(items, scenes):
    wanted = {name for scene in scenes for name in (scene, *ttd.list_tasks(scene))}
    files = {f"test_{scene}" for scene in scenes}
    return [item for item in items if task_of(item) in wanted or item.path.stem in files]


def leave_most_to_the_slow_run(items):
    sample = {*ONE_A_SCENE, *ttd.list_tasks("trace5")}
    for item in items:
        if item.get_closest_marker("sampled") and task_of(item) not in sample:
            item.add_marker(pytest.mark.slow)
