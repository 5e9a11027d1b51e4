import hashlib
import json
import shutil

import datasets
import pyarrow.parquet as pq
import pytest
from huggingface_hub import DatasetCard

from tests.export.support import FORMATS, contents, reseal, shard_files, stamps
from tests.hf.support import TASK, expected, load, one_task_of_each_shape, undecoded
from trace_tasks_dataset import InputError, OptionError, list_tasks
from trace_tasks_dataset.export.plan import installed_versions, plan_export
from trace_tasks_dataset.export.reading import read_rows
from trace_tasks_dataset.generation.options import Options
from trace_tasks_dataset.generation.registry import get_task


def without_paths(rows):
    return [row | {"image": {"bytes": row["image"]["bytes"], "path": None}} for row in rows]


@pytest.mark.slow
def test_datasets_reads_every_config_as_the_builder_gives_it(export):
    configs = [*one_task_of_each_shape(), "all"]
    folder = export("--num-examples", "train=5,test=2", "--seed", 3, configs=configs)
    assert sorted(datasets.get_dataset_config_names(str(folder))) == sorted(configs)
    for config in configs:
        for streaming in (False, True):
            loaded = datasets.load_dataset(str(folder), config, streaming=streaming)
            assert list(loaded) == ["train", "test"]
            assert loaded["test"].features == load(config, streaming=True)["test"].features
            assert undecoded(loaded["train"]) == expected(range(5), config, seed=3)
            assert undecoded(loaded["test"]) == expected(range(2), config, "test", seed=3)


def test_datasets_reads_jsonl_even_when_a_shard_has_only_empty_annotations(export):
    folder = export("--format", "jsonl", "--shard-rows", 1)
    loaded, rows = datasets.load_dataset(str(folder), split="train"), expected(range(10))
    assert {bool(row["annotation"]) for row in rows} == {False, True}
    pictures = [{"bytes": (folder / row["image"]).read_bytes()} for row in loaded]
    assert without_paths(r | {"image": p} for r, p in zip(loaded, pictures, strict=True)) == rows


def test_datasets_reads_verls_layout(export):
    from trace_tasks_dataset.harnesses.verl import verl_row

    folder = export("--format", "verl")
    wanted = [verl_row(row) for row in expected(range(10))]
    # verl opens the files themselves; others go through the card.
    files = [str(path) for path in shard_files(folder)]
    for source in ({"path": "parquet", "data_files": files}, {"path": str(folder)}):
        loaded = datasets.load_dataset(**source, split="train")
        for column in ("data_source", "prompt", "reward_model", "extra_info"):
            assert list(loaded[column]) == [row[column] for row in wanted]
        assert len(loaded[0]["images"]) == 1


@pytest.mark.parametrize("format", FORMATS)
def test_every_option_reaches_the_rows_and_they_read_back(export, format):
    options = {"seed": -2, "mode": "answer_only", "level": [1, 3], "tasks": {TASK: 2}}
    folder = export(
        *("--format", format, "--seed=-2", "--mode", "answer_only", "--level", "1,3"),
        *("--tasks", f"{TASK}=2", "--twins", "--scene-text", "--start-index", 10**12),
        *("--split", "test", "--num-examples", 6),
        configs=["all"],
    )
    rows = expected(
        range(10**12, 10**12 + 6), "all", "test", twins=True, scene_text=True, **options
    )
    assert without_paths(read_rows(folder)) == rows
    assert [list(row) for row in read_rows(folder)] == [list(row) for row in rows]


@pytest.mark.parametrize("format", FORMATS)
def test_reading_some_configs_splits_and_columns(export, format):
    folder = export("--format", format, "--num-examples", 2, configs=[TASK, "all"])
    shutil.rmtree(folder / "images", ignore_errors=True)
    chosen = read_rows(folder, configs=[TASK], splits=["test"], columns=["answer", "id", "pair_id"])
    rows = expected(range(2), split="test")
    assert list(chosen) == [{"id": row["id"], "answer": row["answer"]} for row in rows]
    with pytest.raises(OptionError, match="Valid choices: train, validation, test"):
        read_rows(folder, splits=["dev"])
    shard_files(folder)[0].write_bytes(b"junk")
    with pytest.raises(InputError, match=r"data/all/test/0000/0000000\.\w+ cannot be read"):
        list(read_rows(folder, columns=["id"]))


def test_a_jsonl_row_cannot_name_a_file_outside_the_export(export, tmp_path):
    folder = export("--format", "jsonl")
    (tmp_path / "private.txt").write_text("mine")
    shard = shard_files(folder)[0]
    first = json.loads(shard.read_text().splitlines()[0])
    shard.write_text(shard.read_text().replace(first["image"], "../private.txt"))
    reseal(folder)
    with pytest.raises(InputError, match=r"names the image '\.\./private\.txt'"):
        next(read_rows(folder))


def test_the_manifest_and_the_card(export):
    folder = export("--params", "target_answer=2")
    assert sorted(path.name for path in folder.iterdir()) == [
        "README.md",
        "data",
        "manifest.json",
        "trace-tasks-example.png",
    ]
    manifest = json.loads((folder / "manifest.json").read_text())
    [config] = manifest["configs"]
    assert manifest["format_version"] == 1
    assert config["options"]["params"] == {"target_answer": 2}
    assert config["task_versions"] == {TASK: get_task(TASK).version}
    assert {"matplotlib", "numpy", "trace-tasks-dataset"} <= set(config["library_versions"])
    shards = config["splits"]["train"]["shards"]
    assert [shard["rows"] for shard in shards] == [4, 4, 2]
    for shard in shards:
        assert hashlib.sha256((folder / shard["path"]).read_bytes()).hexdigest() == shard["sha256"]
    card = DatasetCard((folder / "README.md").read_text())
    assert (card.data.license, card.data["configs"][0]["config_name"]) == ("apache-2.0", TASK)
    assert f"| `{TASK}` | train 10 | " in card.text
    assert ' KB | parquet | `seed=0`, `mode="answer_and_annotation"`' in card.text


@pytest.mark.slow
def test_with_no_config_it_exports_the_mix_and_shows_progress(cli, tmp_path):
    result = cli("export", "--out", tmp_path / "new" / "out", "--num-examples", 1)
    assert result.status == 0
    assert "3/3 [" in result.err and "<00:00" in result.err
    assert datasets.get_dataset_config_names(str(tmp_path / "new" / "out")) == ["all"]
    [config] = json.loads((tmp_path / "new" / "out" / "manifest.json").read_text())["configs"]
    assert list(config["task_versions"]) == list_tasks()


def test_row_groups_hold_a_hundred_rows(export):
    [shard] = shard_files(export("--num-examples", "train=101", "--shard-rows", 200))
    metadata = pq.read_metadata(shard)
    assert [metadata.row_group(k).num_rows for k in range(metadata.num_row_groups)] == [100, 1]


@pytest.mark.parametrize(
    ("rows", "shards", "longest"),
    [(1, 1, 1), (1000, 10, 100), (10**4, 20, 500), (10**8, 50_000, 2000)],
)
def test_shards_are_small_and_no_folder_is_too_full_for_the_hub(rows, shards, longest):
    slots = list(plan_export([Options.parse(TASK)], {"train": rows}).slots())
    assert (len(slots), max(len(slot.indices) for slot in slots)) == (shards, longest)
    paths = [slot.path for slot in slots]
    assert paths == sorted(paths)
    assert len({path.rpartition("/")[0] for path in paths}) == -(-shards // 1000)


@pytest.mark.parametrize("format", ["parquet", pytest.param("jsonl", marks=pytest.mark.slow)])
def test_workers_and_parts_do_not_change_a_byte(export, format):
    alone = contents(export("--format", format, out="alone"))
    assert contents(export("--format", format, "--workers", 2, out="two")) == alone
    for part in ("3/4", "1/4", "4/4"):
        folder = export("--format", format, "--part", part, out="parts")
        assert not (folder / "manifest.json").exists() and not (folder / "README.md").exists()
    assert contents(export("--format", format, "--part", "2/4", out="parts")) == alone


def test_parts_from_separate_disks_can_be_copied_together(export, drawn):
    shutil.copytree(export("--part", "1/2", out="a"), export("--part", "2/2"), dirs_exist_ok=True)
    drawn.clear()
    together = export()
    assert drawn == []
    assert contents(together) == contents(export(out="alone"))


def test_a_finished_export_gets_back_only_what_it_lost(export, drawn):
    folder = export()
    (folder / "README.md").write_text((folder / "README.md").read_text() + "\nMy notes.")
    whole, (first, second, third) = contents(folder), shard_files(folder)
    untouched = stamps([first, folder / "manifest.json"])
    second.unlink()
    third.write_bytes(b"cut short")
    drawn.clear()
    assert contents(export()) == whole
    assert drawn == list(range(4, 10))
    assert stamps(untouched) == untouched


@pytest.mark.parametrize("first", [(), ("--part", "1/2")])
@pytest.mark.parametrize(
    ("words", "named"),
    [
        (("--seed", 1), "seed 0 (now 1)"),
        (("--num-examples", "train=12"), 'num_examples {"train": 10} (now {"train": 12})'),
        (("--start-index", 2), "start_index"),
        (("--format", "jsonl"), 'format "parquet" (now "jsonl")'),
        (("--shard-rows", 5), "shard_rows"),
    ],
)
def test_other_options_on_the_same_folder_are_refused(export, first, words, named):
    folder = export(*first)
    before = contents(folder)
    assert named in export(*words, status=2)
    assert f"configs {TASK} (now all)" in export(configs=["all"], status=2)
    assert contents(folder) == before


@pytest.mark.parametrize("changed", [TASK, "matplotlib", "source-hash"])
def test_rows_of_two_versions_are_never_mixed(export, changed):
    folder = export()
    if changed == TASK:
        reseal(folder, task_versions={TASK: "0"})
    else:
        reseal(folder, library_versions=installed_versions() | {changed: "0"})
    export()
    shard_files(folder)[0].unlink()
    before = contents(folder)
    assert f'other versions: {changed} "0"' in export(status=2)
    assert contents(folder) == before


@pytest.mark.parametrize("name", ["notes.txt", "README.md", "manifest.json", "data/x.parquet"])
def test_someone_elses_folder_is_refused(export, tmp_path, name):
    theirs = tmp_path / "out" / name
    theirs.parent.mkdir(parents=True)
    theirs.write_text('{"theirs": true}')
    assert name.split("/")[0] in export(status=2)
    assert contents(tmp_path / "out") == {name: b'{"theirs": true}'}
    assert "is a file" in export(out=theirs, status=2)


@pytest.mark.parametrize(
    ("words", "named"),
    [
        (("--workers", 0), "--workers"),
        (("--part", "0/2"), "counts from 1"),
        (("--part", "3/2"), "counts from 1"),
        (("--part", "half"), "K/N"),
        (("--shard-rows", 0), "--shard-rows"),
        (("--num-examples", 0), "num_examples"),
        (("--num-examples", 10**12), "at most 1,000,000,000"),
        (("--num-examples", 10**7), "at most 1,000,000"),
        (("--params", "target_answer=99"), "99"),
        (("--format", "csv"), "parquet"),
    ],
)
def test_bad_use_leaves_no_folder(export, tmp_path, words, named):
    assert named in export(*words, status=2)
    assert not (tmp_path / "out").exists()
