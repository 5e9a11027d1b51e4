import shutil
import sysconfig
from pathlib import Path

import datasets
import pytest

import trace_tasks_dataset
from tests.hf.support import ROOT, TASK, expected, ids, run_python


@pytest.fixture
def empty(tmp_path):
    (tmp_path / "empty").mkdir()
    return tmp_path / "empty"


def test_the_name_resolves_with_no_import_and_loads_nothing_until_used(empty):
    printed = run_python(
        f"""
import sys
assert not {{"datasets", "trace_tasks_dataset"}} & set(sys.modules)
from datasets import get_dataset_config_names, load_dataset
assert "trace_tasks_dataset" not in sys.modules
assert "all" in get_dataset_config_names("trace_tasks")
print(load_dataset("trace_tasks", "{TASK}", num_examples=1)["train"][0]["id"])
""",
        empty,
    )
    assert printed == expected([0])[0]["id"]
    assert list(empty.iterdir()) == []


@pytest.mark.slow
def test_with_the_hook_off_importing_the_package_still_works(empty):
    printed = run_python(
        f"""
import sys
assert "_trace_tasks_dataset_hook" not in sys.modules
import datasets
assert not hasattr(datasets.load.dataset_module_factory, "__wrapped__")
from trace_tasks_dataset import TraceTasks
assert "all" in datasets.get_dataset_config_names("trace_tasks")
direct = TraceTasks(config_name="{TASK}").as_streaming_dataset("train")
named = datasets.load_dataset("trace_tasks", "{TASK}", split="train", streaming=True)
print(next(iter(direct))["id"], next(iter(named))["id"])
""",
        empty,
        TRACE_TASKS_NO_HOOK="1",
    )
    assert printed.split() == [expected([0])[0]["id"]] * 2


def test_another_package_called_datasets_is_left_alone(empty):
    (empty / "datasets").mkdir()
    (empty / "datasets" / "__init__.py").touch()
    (empty / "datasets" / "load.py").write_text("def dataset_module_factory(name): return name")
    code = "from datasets.load import dataset_module_factory as make; print(make('trace_tasks'))"
    assert run_python(code, empty) == "trace_tasks"


def test_other_names_are_left_alone(empty, monkeypatch):
    (empty / "trace_tasks").mkdir()
    (empty / "trace_tasks" / "train.jsonl").write_text('{"mine": 1}\n')
    monkeypatch.chdir(empty)
    assert datasets.load_dataset("./trace_tasks", split="train")[:] == {"mine": [1]}
    assert datasets.get_dataset_config_names("trace_tasks")[:-1] == trace_tasks_dataset.list_tasks()


@pytest.mark.slow
def test_editing_the_source_changes_prepared_rows_in_the_next_process(empty):
    package = empty / "trace_tasks_dataset"
    shutil.copytree(ROOT / package.name, package, ignore=shutil.ignore_patterns("__pycache__"))
    code = f"""
from datasets import load_dataset
print(load_dataset("trace_tasks", "{TASK}", num_examples=1)["train"][0]["question"])
"""
    before = run_python(code, empty)
    with open(package / "rows" / "row.py", "a") as source:
        source.write(
            "\n_row = encoded_row\nencoded_row = lambda *a: _row(*a) | {'question': '?'}\n"
        )
    assert (before, run_python(code, empty)) == (expected([0])[0]["question"], "?")


@pytest.mark.slow
@pytest.mark.parametrize("switch", ["", "1"])
def test_the_start_file_installs_the_hook_where_pth_imports_are_ignored(empty, switch):
    (start,) = Path(sysconfig.get_path("purelib")).glob("trace_tasks_dataset_hook.start")
    code = f"""
import os, pkgutil, datasets
os.environ["TRACE_TASKS_NO_HOOK"] = {switch!r}
pkgutil.resolve_name({start.read_text().strip()!r})()
print(hasattr(datasets.load.dataset_module_factory, "__wrapped__"))
"""
    assert run_python(code, empty, TRACE_TASKS_NO_HOOK="1") == str(not switch)


def test_rows_still_load_when_datasets_has_renamed_a_private_class(empty):
    code = f"""
import warnings, datasets, trace_tasks_dataset as ttd
from trace_tasks_dataset.harnesses.trl import conversations
del datasets.iterable_dataset._BaseExamplesIterable
with warnings.catch_warnings(record=True) as said:
    prepared = datasets.load_dataset("trace_tasks", "{TASK}", num_examples={{"train": 3}})["train"]
    assert not [warning for warning in said if "changed inside" in str(warning.message)]
    streams = [
        datasets.load_dataset("trace_tasks", "{TASK}", streaming=True, num_examples=3)["train"],
        conversations("{TASK}", num_examples=3),
        ttd.staged("{TASK}", [2], 3),
    ]
assert "changed inside" in str(said[-1].message)
for rows in (prepared, *streams):
    print(*(row["id"] for row in rows if row["image"].mode == "RGB"))
"""
    assert run_python(code, empty).split() == ids(expected(range(3))) * 4
