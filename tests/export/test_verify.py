import json
import shutil
from io import BytesIO

import datasets
import pyarrow as pa
import pyarrow.parquet as pq
import pytest
from PIL import Image

import trace_tasks_dataset as ttd
from tests.export.support import FORMAT_1, FORMATS, edit_manifest, failures, reseal, shard_files
from tests.hf.support import TASK, run_python
from trace_tasks_dataset.export.manifest import read_manifest
from trace_tasks_dataset.export.reading import read_rows

SECOND = f"data/{TASK}/train/0000/0000001"


def edit_second_shard(folder, edit):
    """Change row 5, and its checksum too, as a faulty writer would."""
    table = pq.read_table(shard_files(folder)[1])
    rows = table.to_pylist()
    rows[1] |= edit(rows[1])
    pq.write_table(pa.Table.from_pylist(rows, table.schema), shard_files(folder)[1])
    reseal(folder)


def saved_again(row, blot=False):
    picture, png = Image.open(BytesIO(row["image"]["bytes"])), BytesIO()
    if blot:
        picture.putpixel((0, 0), tuple(value ^ 1 for value in picture.getpixel((0, 0))))
    picture.save(png, "PNG")
    return {"image": {"bytes": png.getvalue(), "path": None}}


@pytest.mark.parametrize("format", FORMATS)
def test_a_sound_export_passes(export, verify, format):
    folder = export("--format", format, "--twins", "--scene-text", configs=[TASK, "all"])
    for words, compared in ((("--all",), 20), (("--sample", 5), 6), (("--sample", 0), 0)):
        result = verify(folder, *words)
        assert (result.status, result.out) == (
            0,
            "OK: 20 rows in 6 shards match their checksums; "
            f"{compared} rows were regenerated and compared.\n",
        )


@pytest.mark.parametrize("format", FORMATS)
@pytest.mark.parametrize(
    ("damage", "said"),
    [
        (lambda data: data[:99] + bytes([data[99] ^ 1]) + data[100:], "checksum"),
        (lambda data: data[:-1], "bytes, not"),
        (None, "is missing"),
    ],
)
def test_the_damaged_shard_is_named_and_can_be_mended(export, verify, format, damage, said):
    folder = export("--format", format)
    shard = shard_files(folder)[1]
    if damage:
        shard.write_bytes(damage(shard.read_bytes()))
    else:
        shard.unlink()
    [failure] = failures(verify(folder, "--sample", 0))
    assert SECOND in failure and said in failure
    shard.unlink(missing_ok=True)
    assert verify(export("--format", format), "--sample", 0).status == 0


@pytest.mark.slow
def test_image_files_are_checked_too(export, verify):
    folder = export("--format", "jsonl")
    pictures = sorted(folder.glob("images/**/*.png"))
    pictures[5].write_bytes(pictures[5].read_bytes()[::-1])
    pictures[9].unlink()
    damaged, lacking = failures(verify(folder, "--sample", 0, "--workers", 2))
    assert SECOND in damaged and "an image" in damaged
    assert "0000002.jsonl lacks its image" in lacking and pictures[9].name in lacking
    shard_files(folder)[1].unlink()
    assert verify(export("--format", "jsonl")).status == 0


@pytest.mark.parametrize(
    ("column", "edit"),
    [
        ("answer", lambda row: {"answer": row["answer"] + 1}),
        ("annotation", lambda row: {"annotation": [[1, 2, 3, 4]]}),
        ("trace", lambda row: {"trace": row["trace"].replace("scene_ir", "scene")}),
        ("image", lambda row: saved_again(row, blot=True)),
        ("image", lambda row: {"image": {"bytes": b"no picture", "path": None}}),
    ],
)
def test_a_wrong_row_under_a_right_checksum_is_found(export, verify, column, edit):
    folder = export()
    edit_second_shard(folder, edit)
    assert failures(verify(folder)) == [
        f"FAILED: {SECOND}.parquet is damaged: row 5 differs from the regenerated row in {column}."
    ]


def test_equal_pixels_in_other_bytes_pass(export, verify):
    folder = export()
    edit_second_shard(folder, saved_again)
    assert verify(folder).status == 0


def test_other_drawing_libraries_excuse_pixels_but_not_answers(export, verify):
    folder = export()
    libraries = read_manifest(folder).configs[TASK].library_versions
    reseal(folder, library_versions=libraries | {"matplotlib": "3.0"})
    edit_second_shard(folder, lambda row: saved_again(row, blot=True))
    result = verify(folder)
    assert result.status == 0
    assert "1 rows differ in pixels alone, and were drawn with matplotlib 3.0" in result.out
    edit_second_shard(folder, lambda row: {"answer": 9})
    assert "in image, answer" in failures(verify(folder))[0]


def test_a_row_cannot_escape_by_claiming_another_version(export, verify):
    folder = export()
    edit_second_shard(folder, lambda row: {"task_version": "0", "answer": 9})
    assert "version 0, which the manifest does not list" in failures(verify(folder))[0]


def test_a_mix_is_still_compared_when_one_of_its_tasks_has_gone(export, verify):
    folder = export("--tasks", TASK, configs=["all"])
    options = read_manifest(folder).configs["all"].options
    reseal(folder, options=options | {"tasks": {TASK: 1, "gone": 1}})
    assert "10 rows were regenerated" in verify(folder).out


def train(record):
    return record["configs"][0]["splits"]["train"]


@pytest.mark.parametrize(
    ("edit", "said"),
    [
        (lambda record: train(record)["shards"].pop(), "do not cover its 10 rows"),
        (lambda record: train(record).update(rows=10**18), "do not cover"),
        (lambda record: train(record).update(rows="ten"), "rows is not of type int"),
        (lambda record: train(record).update(shard_rows=0), "impossible"),
        (lambda record: train(record)["shards"][0].update(path="../x"), "do not cover"),
        (lambda record: record["configs"][0].update(name="../x"), "is not a name"),
        (lambda record: record["configs"][0].update(options={"seed": 1}), "differs"),
        (lambda record: record["configs"].clear(), "no configs"),
        (lambda record: record.pop("configs"), "lacks 'configs'"),
    ],
)
def test_a_damaged_manifest_fails(export, verify, edit, said):
    path = export() / "manifest.json"
    record = json.loads(path.read_text())
    edit(record)
    path.write_text(json.dumps(record))
    assert said in failures(verify(path.parent))[0]


def blames_the_manifest_alone(result, said):
    [failure] = failures(result)
    assert said in failure and "--repair" in result.out
    assert "shards failed" not in result.out and ".parquet is damaged" not in result.out


@pytest.mark.parametrize("old", [False, True])
@pytest.mark.parametrize(
    "options",
    [
        *({"seed": seed} for seed in ("x", None, True, 0.5, [0], 2**70)),
        *({"level": level} for level in (9, [], "two", [[1]])),
        {"mode": "loud"},
        {"twins": "no"},
        {"params": [1]},
        {"query_id": 3},
        {"tasks": {TASK: 1}},
        {"frame": "metres"},
        {"sede": 0},
    ],
    ids=str,
)
def test_a_malformed_option_is_a_damaged_manifest(export, verify, tmp_path, old, options):
    small = ("--num-examples", "train=1")
    folder = shutil.copytree(FORMAT_1 / "parquet", tmp_path / "old") if old else export(*small)
    edit_manifest(folder, lambda config: config["options"].update(options))
    blames_the_manifest_alone(verify(folder, "--sample", 0), "manifest.json is damaged")


@pytest.mark.slow
@pytest.mark.parametrize("format", FORMATS)
@pytest.mark.parametrize(
    "options",
    [
        {"seed": 1},
        {"mode": "answer_only"},
        {"level": 3},
        {"twins": True},
        {"scene_text": True},
        {"params": {"target_answer": 1}},
        {"frame": "unit"},
        {"max_pixels": 200_000},
    ],
    ids=str,
)
def test_a_changed_option_is_not_laid_on_the_shards(export, verify, tmp_path, format, options):
    new = export("--format", format, "--num-examples", "train=2", "--shard-rows", 1)
    for folder in (new, shutil.copytree(FORMAT_1 / format, tmp_path / "old")):
        edit_manifest(folder, lambda config: config["options"].update(options))
        for sample in (0, 200):
            blames_the_manifest_alone(verify(folder, "--sample", sample), "disagrees with the rows")


@pytest.mark.parametrize(
    ("format", "edit"),
    [
        ("parquet", lambda config: config["options"]["tasks"].update({TASK: 5})),
        ("parquet", lambda config: config["options"].update(level=[1, 2, 2, 2])),
        ("parquet", lambda config: config.update(format="verl")),
        ("parquet", lambda config: config["columns"].pop()),
        ("parquet", lambda config: config["task_versions"].update({TASK: "0"})),
        ("parquet", lambda config: config["splits"]["train"].update(start_index=1)),
        ("jsonl", lambda config: config["splits"]["train"].update(start_index=1)),
    ],
)
def test_nor_is_any_other_change_to_the_manifest(export, verify, format, edit):
    mix = ("--tasks", f"{TASK},icons_shape_run", "--level", "1,2")
    folder = export("--format", format, *mix, configs=["all"])
    edit_manifest(folder, edit)
    blames_the_manifest_alone(verify(folder, "--sample", 0), "disagrees with the rows")


def test_an_option_of_a_later_release_is_not_damage(export, verify):
    folder = export()
    edit_manifest(folder, lambda config: config["options"].update(sparkle=True))
    edit_manifest(folder, lambda c: c["library_versions"].update({"trace-tasks-dataset": "99.0"}))
    result = verify(folder)
    assert result.status == 0 and "10 rows were made by a later release" in result.out


def test_what_would_mislead_datasets_fails(export, verify):
    folder = export()
    shard = shard_files(folder)[1]
    shard.with_name("copy.parquet").write_bytes(shard.read_bytes())
    card = folder / "README.md"
    card.write_text(card.read_text().replace("/train/*/", "/test/*/"))
    wrong_card, stray = failures(verify(folder))
    assert "README.md does not list" in wrong_card
    assert "copy.parquet is not in the manifest" in stray


def test_an_unfinished_export_fails(export, verify):
    folder = export("--part", "1/2")
    unfinished, missing = failures(verify(folder))
    assert "2 of 3 shards" in unfinished and SECOND in missing
    with pytest.raises(ttd.InputError, match="unfinished"):
        read_rows(folder)


def test_what_is_no_export_of_ours_is_bad_input(verify, tmp_path):
    assert (verify(tmp_path).status, verify(tmp_path / "nowhere").status) == (2, 2)
    (tmp_path / "manifest.json").write_text('{"format_version": 2}')
    result = verify(tmp_path)
    assert result.status == 2 and "Upgrade" in result.err


@pytest.mark.parametrize("format", FORMATS)
def test_a_format_1_export_of_an_older_task_version_verifies_opens_and_scores(verify, format):
    result = verify(FORMAT_1 / format, "--all")
    assert result.status == 0
    assert f"1 rows were made by an older version of {TASK} (0;" in result.out
    [row] = read_rows(FORMAT_1 / format)
    assert Image.open(BytesIO(row["image"]["bytes"])).size == (row["width"], row["height"])
    reply = json.dumps({"answer": 2, "annotation": row["annotation"]})
    assert ttd.score(reply, row).reward == 1
    assert len(datasets.load_dataset(str(FORMAT_1 / format), TASK, split="test")) == 1


def test_reading_needs_no_tasks_and_datasets_needs_none_of_our_code(tmp_path):
    (tmp_path / "empty").mkdir()
    printed = run_python(
        f"""
import sys
from datasets import load_dataset
print(load_dataset(sys.argv[1], "{TASK}", split="test")[0]["image"].mode)
assert not [name for name in sys.modules if "trace_tasks" in name]
from trace_tasks_dataset.export.reading import read_rows
print(next(read_rows(sys.argv[1]))["answer"])
assert not {{"matplotlib", "trace_tasks_dataset.generation.registry"}} & set(sys.modules)
""",
        tmp_path / "empty",
        FORMAT_1 / "parquet",
        TRACE_TASKS_NO_HOOK="1",
    )
    assert printed.split() == ["RGB", "2"]
