import json
import shutil
from dataclasses import replace
from io import BytesIO

import datasets
import pytest
from PIL import Image

from tests.export.support import FORMAT_1, FORMATS, REPO, edit_card, failures
from tests.hf.loopback_hub import Refusal
from tests.hf.support import TASK, one_task_of_each_shape
from trace_tasks_dataset import list_tasks
from trace_tasks_dataset.export.card import (
    blank_card,
    card_files,
    card_problems,
    entries_of,
    split_card,
    updated_card,
)
from trace_tasks_dataset.export.example import PICTURE, example_of
from trace_tasks_dataset.export.manifest import Manifest, read_manifest
from trace_tasks_dataset.export.page import example_section
from trace_tasks_dataset.export.plan import plan_export
from trace_tasks_dataset.export.reading import read_rows
from trace_tasks_dataset.generation.options import Options
from trace_tasks_dataset.generation.registry import get_task

OTHER = "icons_shape_run"


def card_in(folder):
    return (folder / "README.md").read_text()


def card_on(hub):
    return hub.repos[REPO].files["README.md"].decode()


def marked(card):
    entries = entries_of(split_card(card)[0], "configs")
    return [name for name, entry in entries.items() if entry.get("default")]


def three_hundred_configs(folder):
    """Copies of an export's configs under longer names than today's tasks have, as files too."""
    made, configs = list(read_manifest(folder).configs.values()), {}
    for number in range(300):
        name, config = f"{list_tasks()[number % 40]}_take_{number}", made[number % len(made)]
        configs[name] = replace(config, name=name, task_versions={name: "1"})
        shutil.copytree(folder / "data" / config.name, folder / "data" / name)
    example = example_of(folder, made[0])
    (folder / "README.md").write_text(updated_card(blank_card(), Manifest(configs), example))
    return Manifest(configs)


@pytest.mark.slow
@pytest.mark.parametrize("format", FORMATS)
def test_300_configs_fit_in_100_kb_and_load(export, format):
    shapes = one_task_of_each_shape()
    folder = export("--format", format, "--num-examples", 1, configs=shapes)
    manifest = three_hundred_configs(folder)
    names, card = list(manifest.configs), card_in(folder)
    assert len(card.encode()) < 100_000
    assert card_problems(folder, manifest) == [] and marked(card) == names[:1]
    loaded = datasets.load_dataset(str(folder), names[-1])
    assert {split: len(rows) for split, rows in loaded.items()} == dict.fromkeys(
        ("train", "validation", "test"), 1
    )
    row = loaded["test"][0]
    stored = row["images"][0] if format == "verl" else row["image"]
    assert (Image.open(folder / stored) if format == "jsonl" else stored).mode == "RGB"
    named = row.get("extra_info", row)
    assert named["task"] == shapes[299 % len(shapes)] and "-test-" in named["id"]


def test_300_configs_of_different_sizes_fit_too():
    [config] = plan_export([Options.parse(TASK)], 1000).configs.values()
    configs = {}
    for number in range(300):
        name = f"{list_tasks()[number % 40]}_take_{number}"
        splits = {s: replace(v, rows=10**6 + number) for s, v in config.splits.items()}
        configs[name] = replace(config, name=name, task_versions={name: "1"}, splits=splits)
    assert len(updated_card(blank_card(), Manifest(configs)).encode()) < 100_000


@pytest.mark.slow
def test_300_configs_load_from_the_hub_even_after_a_stock_push(export, hub):
    folder = export("--num-examples", 1)
    names = list(three_hundred_configs(folder).configs)
    paths = [folder / "README.md", folder / PICTURE]
    # Only the configs that are opened need their files.
    for name in {names[0], min(names), names[-1]}:
        paths += folder.glob(f"data/{name}/*/*/*")
    hub.add_repo(REPO, {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths})
    for streaming in (False, True):
        [row] = datasets.load_dataset(REPO, names[-1], split="validation", streaming=streaming)
        assert row["image"].mode == "RGB" and "-validation-" in row["id"]
        datasets.Dataset.from_dict({"x": [streaming]}).push_to_hub(REPO, "theirs")


def test_the_page_shows_this_export(export):
    folder = export("--tasks", f"{TASK},{OTHER}", "--twins", configs=["all"])
    metadata, text = split_card(card_in(folder))
    assert metadata["size_categories"] == ["n<1K"] and "**10 rows of 2 tasks, " in text
    assert {name for name in list_tasks() if name in text.split("## Citation")[0]} == {TASK, OTHER}
    assert get_task(OTHER).summary in text
    assert "`pair_id`" in text and "`scene_text`" not in text and "`frame`" not in text
    row = next(row for row in read_rows(folder) if f"`{row['id']}`" in text)
    assert f"| `{row['answer']}` | `{row['annotation']}` |" in text and f"]({PICTURE})" in text
    picture, (x, y, *_) = Image.open(folder / PICTURE), json.loads(row["annotation"])[0]
    assert picture.size == Image.open(BytesIO(row["image"]["bytes"])).size
    assert picture.getpixel((x - 3, y - 3)) == (255, 0, 200)
    assert text.index("an earlier, separate project") < text.index("Trace")
    assert "eprint = {2607.19790}" in text and "http" not in text


@pytest.mark.parametrize(
    ("rows", "category"), [(999, "n<1K"), (1000, "1K<n<10K"), (10**8, "100M<n<1B")]
)
def test_size_categories(rows, category):
    plan = plan_export([Options.parse(TASK, frame="unit", max_pixels=10**5)], {"train": rows})
    metadata, text = split_card(updated_card(blank_card(), plan))
    assert metadata["size_categories"] == [category]
    assert "| `frame`, `y_first` |" in text and "With `max_pixels`" in text


def test_a_users_text_stays_text(export):
    folder = export()
    text = "<!-- trace-tasks: end -->\n# big\n- <b>x</b> | `y` [a](b) {z}"
    [config] = read_manifest(folder).configs.values()
    example = example_of(folder, config)
    example = replace(example, row=example.row | {"prompt": text, "answer": text})
    manifest = Manifest({TASK: replace(config, options={"params": {"name": text}})})
    card = updated_card(blank_card(), manifest, example)
    assert card.count("<!-- trace-tasks: end -->") == 1 and "<b>" not in card
    assert "> \\- \\<b\\>x\\</b\\> \\| \\`y\\` \\[a\\](b) {z}" in example_section(example)
    assert updated_card(card, manifest) == card


def test_the_picture_is_not_data(export):
    folder = export()
    assert len(datasets.load_dataset(str(folder), split="train")) == 10
    assert len(datasets.load_dataset("parquet", data_dir=str(folder), split="train")) == 10


def test_the_mix_is_the_default_unless_the_user_chose(export, verify, push, hub):
    folder = export(configs=[TASK, "all"])
    assert marked(card_in(folder)) == ["all"]
    assert datasets.load_dataset_builder(str(folder)).config.name == "all"
    edit_card(folder, f"- config_name: {TASK}\n", f"- config_name: {TASK}\n  default: true\n")
    assert "more than one default" in failures(verify(folder))[0]
    push(folder)
    assert marked(card_on(hub)) == [TASK]
    push(export(configs=["all"], out="again"))
    assert marked(card_on(hub)) == [TASK]


@pytest.mark.parametrize(("theirs", "marks"), [("default", []), ("theirs", ["theirs"])])
def test_a_repos_default_stays(export, push, hub, theirs, marks):
    datasets.Dataset.from_dict({"x": [1]}).push_to_hub(REPO, theirs)
    push(export())
    assert marked(card_on(hub)) == marks
    assert datasets.load_dataset(REPO, split="train")[:] == {"x": [1]}


def test_the_default_outlasts_an_interrupted_replacement(export, push, hub, small_commits):
    push(export())
    push(export(configs=["all"], out="mix"))
    assert marked(card_on(hub)) == [TASK] and f"A row of `{TASK}`" in card_on(hub)

    def second_commit_fails(method, path):
        if hub.count("POST", "/commit/") > 1:
            raise Refusal(403, "No")

    other, hub.before = export("--seed", 1, out="other"), second_commit_fails
    push(other, status=2)
    assert marked(card_on(hub)) == [] and PICTURE not in card_on(hub)
    hub.before = lambda method, path: None
    push(other)
    assert marked(card_on(hub)) == [TASK] and "-train-s1-" in card_on(hub)


@pytest.mark.parametrize("format", FORMATS)
def test_an_older_export_gains_the_picture_when_pushed(push, hub, format):
    push(FORMAT_1 / format)
    made = card_files(FORMAT_1 / format, read_manifest(FORMAT_1 / format))
    assert hub.repos[REPO].files[PICTURE] == made[PICTURE] and PICTURE in card_on(hub)
