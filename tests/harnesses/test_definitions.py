"""`trace-tasks harness`, and what its definitions call, without the harnesses."""

import math
import runpy

import datasets
import pytest
import yaml

from tests.harnesses.support import rough_reply, rows_of
from tests.hf.support import ids, private_cache  # noqa: F401
from trace_tasks_dataset import list_tasks, score
from trace_tasks_dataset.cli import main
from trace_tasks_dataset.generation.registry import get_task
from trace_tasks_dataset.harnesses import hooks

TASK = "icons_shape_run"


class Loader(yaml.SafeLoader):
    pass


Loader.add_constructor("!function", lambda loader, node: node.value)


def write(folder, *flags, harness="lm-eval"):
    assert main(["harness", harness, "--out", str(folder), *flags]) == 0
    return {path.stem: yaml.load(path.read_text(), Loader) for path in folder.glob("*.yaml")}


@pytest.mark.parametrize("harness", ["lm-eval", "lmms-eval"])
def test_every_task_is_defined_and_grouped(harness, tmp_path):
    found = write(tmp_path, harness=harness)
    assert found["trace_tasks"]["task"] == [f"trace_tasks_{name}" for name in list_tasks()]
    for name in list_tasks():
        task = found[f"trace_tasks_{name}"]
        assert task["task"] in found[f"trace_tasks_{get_task(name).domain}"]["task"]
        assert (task["dataset_name"], task["test_split"]) == (name, "test")
        assert task["dataset_kwargs"]["num_examples"] == {"test": 200}
        assert task["generation_kwargs"]["until"] == []
    assert list(found["trace_tasks_all"]["dataset_kwargs"]["tasks"]) == list_tasks()


def test_a_definition_loads_and_scores_the_rows_that_the_flags_name(tmp_path):
    flags = "--seed 2 --level 1,3 --twins --num-examples 4 --start-index 6 --frame 1000x1000"
    task = write(tmp_path, *flags.split(), "--y-first", "--tasks", TASK)[f"trace_tasks_{TASK}"]
    splits = datasets.load_dataset(task["dataset_path"], TASK, **task["dataset_kwargs"])
    assert list(splits) == ["test"]
    rows = list(hooks.keep_images_compressed(splits["test"]))
    assert ids(rows) == ids(rows_of(TASK, 4, start=6, seed=2, level=[1, 3], twins=True))
    assert hooks.images_of(rows[0])[0].tobytes() == splits["test"][0]["image"].tobytes()

    module, function = task["process_results"].split(".")
    process_results = runpy.run_path(tmp_path / f"{module}.py")[function]
    for row in rows:
        results = process_results(row, [rough_reply(row)])
        ours = score(rough_reply(row), row, frame="thousand", y_first=True)
        assert list(results) == [metric["metric"] for metric in task["metric_list"]]
        assert (results["grounding"], results["reward"]) == (ours.annotation, ours.reward)


def test_pair_accuracy_needs_both_twins():
    assert hooks.pair_accuracy([("a", 1), ("b", 1), ("a", 1), ("b", 0), ("alone", 1)]) == 0.5
    assert math.isnan(hooks.pair_accuracy([("alone", 1)]))


def test_the_placeholder_leads_the_prompt(tmp_path):
    found = write(tmp_path, "--tasks", TASK, "--image-placeholder")
    assert found[f"trace_tasks_{TASK}"]["doc_to_text"] == "<image>{{prompt}}"


def test_writing_again_replaces_our_files_and_no_others(tmp_path):
    write(tmp_path, "--tasks", "symbolic")
    (tmp_path / "trace_tasks_mine.yaml").write_text("task: mine")
    found = write(tmp_path, "--tasks", TASK)
    names = ("", "_all", "_icons", "_mine", f"_{TASK}")
    assert set(found) == {f"trace_tasks{name}" for name in names}


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        ([], "trace_tasks.yaml was not written by this command"),
        (["--tasks", "ikons"], "Did you mean 'icons'"),
        (["--num-examples", "0"], "num_examples must be from 1"),
        (["--level", "9"], "Unknown level"),
    ],
)
def test_a_refusal_changes_nothing(flags, message, tmp_path, capsys):
    (tmp_path / "trace_tasks.yaml").write_text("group: mine")
    assert main(["harness", "lm-eval", "--out", str(tmp_path), *flags]) == 2
    assert message in capsys.readouterr().err
    assert [path.read_text() for path in tmp_path.iterdir()] == ["group: mine"]
