"""What release 0.1.0 offered of each task, as `released.json` records it, is still there."""

import json
from pathlib import Path

import pytest

from tests.row_checks import traced_rows
from trace_tasks_dataset.core.types import LEVELS
from trace_tasks_dataset.generation.choices import params_of
from trace_tasks_dataset.generation.options import Options
from trace_tasks_dataset.generation.registry import get_task

RELEASED = json.loads(Path(__file__).with_name("released.json").read_text())
pytestmark = pytest.mark.parametrize("name", RELEASED)


def fields_of(trace):
    """Each field's path and JSON type. Entities go by their kind."""
    scene, query = trace["scene_ir"], trace["query_spec"]
    parts = {**trace, "relations": scene["relations"], "params": query["params"]}
    named = [*parts.items(), *((entity["kind"], entity) for entity in scene["entities"])]
    return {
        f"{where}.{name}: {type(value).__name__}"
        for where, part in named
        for name, value in part.items()
        if value is not None
    }


def test_names_and_types(name):
    task, released = get_task(name), RELEASED[name]
    assert [task.task_id, task.answer_type, task.annotation_type] == [
        released["task_id"],
        *released["types"],
    ]
    assert set(released["query_ids"]) <= set(task.query_ids)


def test_every_value_of_every_param_is_accepted(name):
    for param, by_level in RELEASED[name]["params"].items():
        for level, values in zip(LEVELS, by_level * 5, strict=False):
            assert set(values) <= set(params_of(get_task(name), level)[param]), (param, level)
            for value in (values[0], values[-1]):
                Options.parse(name, level=level, params={param: value})


def test_every_trace_field(name):
    missing = set(RELEASED[name]["trace"])
    for _, trace in traced_rows(name, 24, level=[2, 3]):
        missing -= fields_of(trace)
        if not missing:
            break
    assert missing == set()
