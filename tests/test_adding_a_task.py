"""The guide's example, installed as another package would install it."""

import json
import os
import re
import runpy
import subprocess
import sys
import tomllib
from importlib.metadata import EntryPoint
from pathlib import Path

import pytest

from tests.row_checks import check_fields, check_picture, check_prompt
from trace_tasks_dataset import TraceTasksError, generate, score
from trace_tasks_dataset.generation import registry

GUIDE = (Path(__file__).parents[1] / "docs" / "adding-a-task.md").read_text("utf-8")
NAME = "symbolic_agreeing_gates"
USE = f"""
import json, sys, datasets, trace_tasks_dataset as ttd
from tests import oracles
from tests.oracles.logic_gate_circuit import shown_inputs, signal
from trace_tasks_dataset.cli import main
from trace_tasks_dataset.generation.registry import task_source_files

rows = list(datasets.load_dataset(
    "trace_tasks", "all", split="train", streaming=True, num_examples=10, tasks=["{NAME}"],
    level=[1, 2, 3, 4, 5], twins=True,
))
for row in rows:
    scene = oracles.Scene(json.loads(row["trace"])["scene_ir"]["entities"])
    value = {{e["id"]: signal(scene, e, shown_inputs(scene)) for e in scene.entities[:-1]}}
    seen = [[value[source] for source in gate["inputs"]] for gate in scene.of_kind("gate")]
    assert int(row["answer"]) == seen.count([0, 0]) + seen.count([1, 1])
assert len(rows) == 10 and ttd.replay(rows[3])["trace"] == rows[3]["trace"]
assert [file.name for file in task_source_files()] == ["agreeing_gate_count.py"]
sys.exit(main(sys.argv[1:]))
"""


def block(language, place=0):
    return re.findall(rf"```{language}\n(.*?)```", GUIDE, re.DOTALL)[place]


def test_the_first_example_is_right(tmp_path):
    (tmp_path / "lone_icon_count.py").write_text(block("python"))
    task = runpy.run_path(str(tmp_path / "lone_icon_count.py"), run_name="__main__")["TASK"]
    for index in range(8):
        row = generate(task, index, level=[1, 5], twins=True, scene_text=True, solution=True)
        assert score(row["solution"], row).reward == 1 and " from cell " in row["solution"]
        shape = json.loads(row["trace"])["query_spec"]["params"]["shape"]
        spelled = "".join(".x"[s == shape] for s in re.findall(r'"([^"]+)"', row["scene_text"]))
        assert row["answer"] == spelled.split(".").count("x") == len(row["annotation"])
    assert generate(task, look="heldout")["question"].startswith("Tally the solitary")


@pytest.mark.slow
def test_a_task_without_a_program_loads_is_right_and_passes_the_audit(tmp_path):
    (tmp_path / "agreeing_gate_count.py").write_text(block("python", 2))
    (group,) = tomllib.loads(block("toml"))["project"]["entry-points"]
    info = tmp_path / "more_tasks-1.dist-info"
    info.mkdir()
    (info / "METADATA").write_text("Metadata-Version: 2.1\nName: more-tasks\nVersion: 1\n")
    (info / "entry_points.txt").write_text(f"[{group}]\n{NAME} = agreeing_gate_count:TASK\n")
    output = subprocess.check_output(
        [sys.executable, "-c", USE, "audit", "--num-examples", "200", NAME],
        cwd=Path(__file__).parents[1],
        env={**os.environ, "PYTHONPATH": str(tmp_path), "HF_HOME": str(tmp_path / "hf")},
    )
    assert NAME in output.decode()


@pytest.mark.parametrize("split", ["train", "test"])
def test_the_new_scene_gives_twins_whose_lit_lamps_are_the_marks(split, tmp_path):
    (tmp_path / "lamps.py").write_text(block("python", 1))
    task = runpy.run_path(str(tmp_path / "lamps.py"))["TASK"]
    rows = [generate(task, index, split=split, level=[1, 5], twins=True) for index in range(8)]
    for row in rows:
        trace = json.loads(row["trace"])
        check_fields(row, trace)
        check_prompt(row)
        check_picture(row, trace)
        centers = [lamp["center"] for lamp in trace["scene_ir"]["entities"]]
        ground = row["image"].getpixel((30, 30))
        lit = [center for center in centers if row["image"].getpixel(center) != ground]
        assert (row["annotation"], row["answer"]) == (lit, len(lit))
    assert all(a["answer"] != b["answer"] for a, b in zip(rows[::2], rows[1::2], strict=True))


@pytest.mark.parametrize(
    ("target", "message"),
    [
        ("no_such_module:TASK", "extra = no_such_module:TASK cannot be loaded"),
        ("json:loads", "is not a Task"),
        (f"{registry.get_task('symbolic_internal_output').module}:TASK", "has the name or id"),
    ],
)
def test_a_bad_entry_point_is_named(monkeypatch, target, message):
    monkeypatch.setattr(
        registry, "entry_points", lambda group: [EntryPoint("extra", target, group)]
    )
    with pytest.raises(TraceTasksError, match=message):
        registry._tasks.__wrapped__()
