"""`verify --repair`."""

import shutil
from dataclasses import replace

import datasets
import pytest

from tests.export.support import (
    FORMAT_1,
    FORMATS,
    contents,
    edit_card,
    edit_manifest,
    failures,
    shard_files,
)
from tests.hf.support import TASK
from trace_tasks_dataset import InputError, list_tasks
from trace_tasks_dataset.export.manifest import read_manifest
from trace_tasks_dataset.export.reading import read_rows

MIX = ("--tasks", f"{TASK}=2,icons_shape_run=1", "--level", "1,1,3")


def lose(folder, *names):
    for name in names or ("manifest.json", "README.md"):
        (folder / name).unlink()


def repaired(verify, folder):
    result = verify(folder, "--repair", "--sample", 1)
    assert result.status == 0, result.out + result.err
    return result.out


@pytest.mark.slow
@pytest.mark.parametrize("format", FORMATS)
@pytest.mark.parametrize(
    ("config", "words"),
    [
        (TASK, ("--params", "target_answer=0", "--num-examples", "train=5,test=4")),
        (TASK, ("--frame", "unit", "--max-pixels", 600_000, "--mode", "answer_only")),
        (
            "all",
            (
                *MIX,
                "--seed=-3",
                "--twins",
                "--scene-text",
                "--start-index",
                3,
                "--num-examples",
                "test=14",
            ),
        ),
    ],
)
def test_a_lost_manifest_comes_back_as_it_was(export, verify, format, config, words):
    folder = export("--format", format, *words, configs=[config])
    whole, old = contents(folder), read_manifest(folder).configs[config]
    lose(folder, "manifest.json")
    repaired(verify, folder)
    assert contents(folder) == whole
    lose(folder)
    assert "recorded as guessed" in repaired(verify, folder)
    assert read_manifest(folder).configs[config] == replace(old, guessed=["library_versions"])
    assert contents(folder).keys() == whole.keys()


def test_every_command_names_the_repair(export, verify, cli):
    folder = export()
    lose(folder, "manifest.json")
    command = f"trace-tasks verify {folder} --repair"
    assert failures(verify(folder)) and command in verify(folder).out
    assert command in export(status=2) and command in cli("push", folder, "a/b").err
    (folder / "manifest.json").write_text("{")
    with pytest.raises(InputError, match="--repair"):
        read_rows(folder)


@pytest.mark.slow
@pytest.mark.parametrize(
    "damage",
    [
        lambda text: text.replace('"seed": 0', '"seed": "x"'),
        lambda text: text.replace('"seed": 0', '"seed": 7'),
        lambda text: text.replace('"rows": 10', '"rows": 8'),
        lambda text: text.replace(text.split('"sha256": "')[1][:64], "f" * 64),
        lambda text: text[: len(text) * 2 // 3],
        lambda text: "\0" * 50,
    ],
)
def test_a_damaged_manifest_is_kept_beside_the_new_one(export, verify, damage):
    folder = export(*MIX[2:], configs=[TASK, "icons_shape_run"])
    edit_card(folder, "apache-2.0", "mit")
    whole = contents(folder)
    damaged = damage(whole["manifest.json"].decode())
    (folder / "manifest.json").write_text(damaged)
    assert failures(verify(folder, "--sample", 0))
    repaired(verify, folder)
    assert contents(folder) == whole | {"manifest.json.damaged": damaged.encode()}
    assert "Rebuilt" not in repaired(verify, folder)


@pytest.mark.parametrize("format", FORMATS)
@pytest.mark.parametrize("lost", [False, True])
def test_an_export_of_an_older_task_version(verify, tmp_path, format, lost):
    folder = shutil.copytree(FORMAT_1 / format, tmp_path / "old")
    old = read_manifest(folder).configs[TASK]
    if lost:
        lose(folder)
    else:
        edit_manifest(folder, lambda config: config["options"].update(seed="x"))
    assert "made by an older version" in repaired(verify, folder)
    new = read_manifest(folder).configs[TASK]
    libraries = dict.fromkeys(new.library_versions, "unknown") if lost else old.library_versions
    assert new == replace(old, library_versions=libraries, columns=new.columns)
    assert list(read_rows(folder)) == list(read_rows(FORMAT_1 / format))
    assert len(datasets.load_dataset(str(folder), split="test")) == 1


def test_weights_that_few_rows_cannot_show(export, verify):
    weights = ",".join(f"{name}={k + 1}" for k, name in enumerate(list_tasks()[:8]))
    everything, some = export(configs=["all"]), export("--tasks", weights, configs=["all"], out="b")
    for folder in (everything, some):
        whole = contents(folder)
        lose(folder, "manifest.json")
        repaired(verify, folder)
        assert contents(folder) == whole
        lose(folder)
    repaired(verify, everything)
    assert list(read_manifest(everything).configs["all"].options["tasks"]) == list_tasks()
    assert "too few to tell the weights of tasks" in repaired(verify, some)
    assert read_manifest(some).configs["all"].guessed == ["tasks"]


@pytest.mark.parametrize("lost", [False, True])
@pytest.mark.parametrize("number", [0, 1, 2])
@pytest.mark.parametrize("missing", [False, True])
def test_a_bad_shard_is_not_sealed_in_and_can_be_written_again(
    export, verify, lost, number, missing
):
    folder = export()
    whole, shard = contents(folder), shard_files(folder)[number]
    data = bytearray(shard.read_bytes())
    data[data.index(b"IDAT") + 999] ^= 1
    shard.unlink() if missing else shard.write_bytes(data)
    if lost:
        lose(folder, "manifest.json")
    else:
        edit_manifest(folder, lambda config: config["options"].update(seed="x"))
    [failure] = failures(verify(folder, "--repair", "--sample", 0))
    assert shard.name in failure
    shard.unlink(missing_ok=True)
    assert whole.items() <= contents(export()).items()


def test_what_cannot_be_described_is_left_alone(export, verify):
    folder, other = export("--num-examples", "train=10,test=1"), export("--seed", 1, out="other")
    lose(folder, "manifest.json")
    shutil.rmtree(folder / "data" / TASK / "test")
    assert f"no shard left of {TASK}/test" in verify(folder, "--repair").err
    lose(folder, "README.md")
    shutil.copy(shard_files(other)[1], shard_files(folder)[1])
    before = contents(folder)
    result = verify(folder, "--repair")
    assert result.status == 2 and "more than one export: they differ in seed" in result.err
    assert contents(folder) == before


def test_a_card_is_mended_with_the_users_text_kept(export, verify):
    folder = export()
    edit_card(folder, "<!-- trace-tasks: start", "My notes.\n\n<!-- trace-tasks: start")
    whole = contents(folder)
    edit_card(folder, "/train/*/", "/test/*/")
    assert "Rebuilt README.md" in repaired(verify, folder)
    assert contents(folder) == whole
