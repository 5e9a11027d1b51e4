import shutil
from types import SimpleNamespace

import datasets
import pytest

import trace_tasks_dataset as ttd
from tests.hf.support import (
    DATASETS,
    ROOT,
    TASK,
    expected,
    load,
    one_task_of_each_shape,
    stream,
    undecoded,
)
from trace_tasks_dataset.generation.registry import get_task
from trace_tasks_dataset.hf import builder, fingerprint


def test_there_is_a_config_for_each_task_and_all():
    assert issubclass(ttd.TraceTasks, datasets.GeneratorBasedBuilder)
    assert datasets.get_dataset_config_names("trace_tasks") == [*ttd.list_tasks(), "all"]
    assert datasets.get_dataset_split_names("trace_tasks", TASK) == ["train", "validation", "test"]


def test_sizes_and_features_are_declared_before_any_row_is_drawn(drawn):
    info = datasets.load_dataset_builder("trace_tasks", TASK).info
    sizes = {name: split.num_examples for name, split in info.splits.items()}
    assert sizes == {"train": 1000, "validation": 200, "test": 200}
    assert info.features["image"] == datasets.Image()
    assert info.features["answer"] == datasets.Value("int64")
    assert drawn == []


@pytest.mark.parametrize("config", [*one_task_of_each_shape(), "all"])
def test_prepared_and_streamed_rows_are_the_generators(config):
    options = {"num_examples": {"train": 7, "test": 3}, "seed": 4}
    prepared, streamed = load(config, **options), load(config, streaming=True, **options)
    assert list(prepared) == list(streamed) == ["train", "test"]
    for split, size in options["num_examples"].items():
        rows = expected(range(size), config, split, seed=4)
        assert undecoded(prepared[split]) == undecoded(streamed[split]) == rows
        assert prepared[split].column_names == list(rows[0])
        assert prepared[split].features == streamed[split].features


def test_a_decoded_row_equals_generate():
    row, made = next(iter(stream(start_index=5))), ttd.generate(TASK, 5)
    assert type(row) is dict
    assert (row["image"].mode, row["image"].size) == ("RGB", (row["width"], row["height"]))
    assert row.pop("image").tobytes() == made.pop("image").tobytes()
    assert row == made


def test_options_reach_the_rows():
    options = {"mode": "answer_only", "level": [1, 3], "twins": True, "scene_text": True}
    prepared = load(split="test", num_examples={"test": 4}, start_index=6, **options)
    assert undecoded(prepared) == expected(range(6, 10), split="test", **options)
    assert prepared.column_names[-2:] == ["pair_id", "scene_text"]


def test_num_proc_changes_nothing():
    assert undecoded(load(num_examples={"train": 9}, num_proc=2)["train"]) == expected(range(9))


def test_the_builder_works_directly():
    direct = ttd.TraceTasks(config_name=TASK, num_examples=2, seed=3)
    direct.download_and_prepare()
    assert undecoded(direct.as_dataset("train")) == expected(range(2), seed=3)
    named = datasets.load_dataset_builder("trace_tasks", TASK, num_examples=2, seed=3)
    assert direct.cache_dir == named.cache_dir


def test_the_same_meaning_shares_a_cache_and_another_does_not(drawn):
    load(num_examples={"test": 2})
    drawn.clear()
    same = load(get_task(TASK).task_id, num_examples={"test": 2}, seed=0, level=[2], params=None)
    assert (same["test"].config_name, drawn) == (TASK, [])
    other = load(num_examples={"test": 2}, seed=1)
    assert undecoded(other["test"]) == expected(range(2), split="test", seed=1)


@pytest.mark.parametrize("changed", ["scenes", "models", "programs", "a plug-in", "a library"])
def test_a_changed_generator_misses_the_cache(changed, tmp_path, monkeypatch, drawn):
    layer = changed if changed.isalpha() else "scenes"
    ours, plug_in = tmp_path / "package" / layer / "source.py", tmp_path / "plug_in.py"
    ours.parent.mkdir(parents=True)
    for file in (ours, plug_in):
        file.write_text("SIZE = 1")
    fingerprint.loaded_source_hash()  # So that it does not remember the stand-in.
    monkeypatch.setattr(fingerprint, "_PACKAGE", tmp_path / "package")
    monkeypatch.setattr(fingerprint, "task_source_files", lambda: [plug_in])

    def draws():
        drawn.clear()
        load(num_examples={"test": 1})
        return bool(drawn)

    assert [draws(), draws()] == [True, False]
    (tmp_path / "package" / "cli").mkdir()
    (tmp_path / "package" / "cli" / "score.py").write_text("FLAGS = 1")
    assert not draws(), "the command decides no row"
    if changed == "a library":
        real = fingerprint._version
        newer = {"matplotlib": "99"}
        monkeypatch.setattr(fingerprint, "_version", lambda name: newer.get(name) or real(name))
    else:
        (ours if changed == layer else plug_in).write_text("SIZE = 2")
    assert [draws(), draws()] == [True, False]


@pytest.mark.parametrize(
    ("config", "options", "words"),
    [
        (None, {}, ["Name a config", "trace-tasks list"]),
        (None, {"seed": 1}, ["Name a config", "all"]),
        (TASK[:-1], {}, ["Unknown config", f"Did you mean '{TASK}'"]),
        (TASK, {"num_example": 3}, ["'num_example'", "Did you mean 'num_examples'", "start_index"]),
        (TASK, {"colour": None}, ["Unknown option 'colour'"]),
        (TASK, {"data_dir": "here"}, ["Unknown option 'data_dir'"]),
        (TASK, {"query_id": "nope"}, ["'nope'", *get_task(TASK).query_ids]),
        (TASK, {"params": {"nope": 1}}, ["'nope'", "Valid choices"]),
        (TASK, {"params": {"target_answer": 99}}, ["99"]),
        (TASK, {"level": 9}, ["level", "1, 2, 3, 4, 5"]),
        (TASK, {"num_examples": -1}, ["num_examples"]),
        (TASK, {"num_examples": {"dev": 1}}, ["'dev'", "validation"]),
        (TASK, {"num_examples": 10**30}, ["num_examples"]),
        (TASK, {"start_index": -1}, ["start_index"]),
    ],
)
@pytest.mark.parametrize("streaming", [False, True])
def test_bad_options_fail_at_once_and_say_why(config, options, words, streaming, drawn):
    with pytest.raises(ttd.OptionError) as raised:
        load(config, streaming=streaming, **options)
    assert [word for word in words if word not in str(raised.value)] == []
    assert drawn == []


def test_preparing_too_many_rows_is_refused(drawn, monkeypatch):
    with pytest.raises(ttd.OptionError, match=r"3,000,000,000 rows.*10,000,000.*streaming=True"):
        load(num_examples=10**9)
    monkeypatch.setattr(shutil, "disk_usage", lambda path: SimpleNamespace(free=10**9))
    with pytest.raises(ttd.OptionError, match=r"1\.0 GB free"):
        load(num_examples=10**6)
    assert drawn == []


def test_a_row_that_cannot_be_made_keeps_its_message(monkeypatch):
    def fail_on_the_second(options, split, index):
        if index == 1:
            raise ttd.GenerationError("no room for the gates")
        return expected([index])[0]

    monkeypatch.setattr(builder, "encoded_row", fail_on_the_second)
    with pytest.raises(ttd.GenerationError, match="no room for the gates"):
        load(num_examples=3)


@pytest.mark.skipif(DATASETS >= (4, 0), reason="datasets 4 refuses loading scripts")
class TestOnDatasets3:
    def test_the_classic_script(self):
        script = str(ROOT / "builders" / "trace_tasks")
        for streaming in (False, True):
            loaded = datasets.load_dataset(
                script, TASK, num_examples=2, seed=5, streaming=streaming, trust_remote_code=True
            )
            assert undecoded(loaded["train"]) == expected(range(2), seed=5)

    def test_a_read_only_installation(self, monkeypatch):
        def refuse(path):
            raise PermissionError(13, "Permission denied", path)

        monkeypatch.setattr(datasets.streaming, "lock_importable_file", refuse)
        assert undecoded(load(num_examples=2, num_proc=2)["train"]) == expected(range(2))
