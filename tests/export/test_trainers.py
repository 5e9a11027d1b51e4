"""The formats for trainers, with their system prompts and templates, through every command."""

import json
import shutil
from dataclasses import replace

import datasets
import pyarrow.parquet as pq
import pytest

from tests.export.support import REPO, contents, edit_manifest, failures, reseal, shard_files
from tests.hf.support import TASK, expected
from trace_tasks_dataset import InputError, score
from trace_tasks_dataset.export.manifest import read_manifest
from trace_tasks_dataset.export.reading import read_rows
from trace_tasks_dataset.harnesses.trl import prompt_and_completion

SYSTEM = 'Be "brief" | <b>é</b>\n<!-- trace-tasks: end -->'
TEMPLATE = ("--template", "{prompt}\nThink.")
ASKING = ("--system", SYSTEM, *TEMPLATE)
WORDS = {
    "verl": ASKING,
    "easyr1": TEMPLATE,
    "messages": (*ASKING, "--reply-template", "<think>{steps}</think>{json}"),
}
INFO = "dataset_info.json"


@pytest.fixture
def worded(export):
    def run(format="messages", *more, **how):
        small = ("--num-examples", "train=3", "--shard-rows", 2)
        return export("--format", format, *small, *WORDS[format], *more, **how)

    return run


def entries(text):
    return {name: entry["file_name"] for name, entry in json.loads(text).items()}


def test_messages_are_the_prompt_and_the_solution(export):
    folder = export("--format", "messages", "--num-examples", "train=2")
    loaded = datasets.load_dataset(str(folder), split="train")
    parted = prompt_and_completion(loaded)
    for k, row in enumerate(expected(range(2), solution=True)):
        user = {"role": "user", "content": row["prompt"]}
        reply = {"role": "assistant", "content": row["solution"]}
        assert loaded[k]["messages"] == [user | {"content": f"<image>{row['prompt']}"}, reply]
        assert (parted[k]["prompt"], parted[k]["completion"]) == ([user], [reply])
        assert [image.size for image in parted[k]["images"]] == [(row["width"], row["height"])]
    with pytest.raises(InputError, match="one split"):
        prompt_and_completion(datasets.DatasetDict(train=loaded))


@pytest.mark.parametrize("format", WORDS)
def test_the_words_reach_the_trainers_columns_and_not_the_row(worded, cli, tmp_path, format):
    folder, rows = worded(format), expected(range(3), solution=format == "messages")
    flat = folder / "data" / TASK / "train" / "0000"
    loaded = datasets.load_dataset("parquet", data_dir=str(flat), split="train")
    assert list(read_rows(folder)) == rows
    for stored, row in zip(loaded, rows, strict=True):
        asked = f"<image>{row['prompt']}\nThink."
        turns = stored.get("messages") or stored.get("prompt")
        if format == "easyr1":
            assert stored["problem"] == asked and stored["images"][0].width == row["width"]
        else:
            assert [tuple(turn.values()) for turn in turns[:2]] == [
                ("system", SYSTEM),
                ("user", asked),
            ]
        if format == "messages":
            assert turns[2]["content"].startswith("<think>") and score(turns, row).reward == 1
    card = (folder / "README.md").read_text()
    assert '`template="{prompt}\\nThink."`' in card
    assert "<b>" not in card and card.count("<!-- trace-tasks: end -->") == 1

    replies = [{"id": row["id"], "reply": str(row["answer"] + (row is rows[0]))} for row in rows]
    (tmp_path / "replies.jsonl").write_text("\n".join(map(json.dumps, replies)))
    scored = cli("score", tmp_path / "replies.jsonl", "--data", folder, "--json")
    assert json.loads(scored.out)["accuracy"] == pytest.approx(2 / 3)


@pytest.mark.parametrize("format", WORDS)
def test_resuming_and_repairing_keep_the_words(worded, verify, format):
    folder = worded(format)
    whole, old = contents(folder), read_manifest(folder).configs[TASK]
    shard_files(folder)[1].unlink()
    assert "other options: template" in worded(format, "--template", "{prompt}!", status=2)
    assert contents(worded(format)) == whole
    for name in ("manifest.json", "README.md", INFO):
        (folder / name).unlink(missing_ok=True)
    assert verify(folder, "--repair", "--sample", 1).status == 0
    assert read_manifest(folder).configs[TASK] == replace(old, guessed=["library_versions"])
    assert contents(folder).get(INFO) == whole.get(INFO)


@pytest.mark.parametrize("chat", [{}, {"system": "Hi"}, {"template": 1}, {"sistem": "Hi"}])
def test_a_manifest_with_other_words_fails_and_is_mended(worded, verify, chat):
    folder = worded("verl")
    whole = contents(folder)
    edit_manifest(folder, lambda config: config.update(chat=chat))
    assert "manifest.json" in failures(verify(folder, "--sample", 0))[0]
    assert verify(folder, "--repair", "--sample", 0).status == 0
    assert contents(folder)["manifest.json"] == whole["manifest.json"]


def test_shards_with_other_words_are_not_sealed_in(worded, verify):
    folder, other = worded(), worded("messages", "--system", "Hi", out="other")
    shutil.copy(shard_files(other)[1], shard_files(folder)[1])
    (folder / "manifest.json").unlink()
    assert "they differ in system" in verify(folder, "--repair").err


def test_verify_reads_what_a_trainer_would(worded, verify):
    folder = worded()
    table = pq.read_table(shard_files(folder)[0])
    rows = table.to_pylist()
    rows[1]["messages"][2]["content"] = rows[0]["messages"][2]["content"]
    pq.write_table(table.from_pylist(rows, table.schema), shard_files(folder)[0])
    reseal(folder)
    assert "row 1 differs in messages" in failures(verify(folder))[0]


@pytest.mark.parametrize(
    ("words", "message"),
    [
        (("--system", "Hi"), "parquet has no place for --system. Those that do: verl, messages."),
        (("--format", "jsonl", *TEMPLATE), "jsonl has no place for --template"),
        (("--format", "easyr1", "--system", "Hi"), "put the words in --template"),
        (("--format", "verl", "--reply-template", "{json}"), "Those that do: messages."),
        (("--format", "messages", "--reply-template", "{steps}"), "must have {json}"),
        (("--format", "messages", "--reply-template", "<think>{json}</think>"), "earn nothing"),
        (("--format", "easyr1", "--num-examples", 4001), "from one folder"),
    ],
)
def test_what_a_format_cannot_hold_is_refused(export, tmp_path, words, message):
    assert message in export(*words, status=2)
    assert not (tmp_path / "out").exists()


def test_llama_factorys_file_is_checked_and_keeps_a_users_entries(worded, verify):
    folder = worded()
    ours = {f"trace_tasks_{TASK}_train": f"data/{TASK}/train/0000"}
    assert entries((folder / INFO).read_text()) == ours
    (folder / INFO).write_text('{"mine": {"file_name": "mine.json"}}')
    assert INFO in failures(verify(folder, "--sample", 0))[0]
    assert verify(folder, "--repair", "--sample", 0).status == 0
    assert entries((folder / INFO).read_text()) == {"mine": "mine.json", **ours}
    (folder / INFO).write_text("{")
    assert verify(folder, "--repair", "--sample", 0).status == 0
    assert entries((folder / INFO).read_text()) == ours
    assert (folder / f"{INFO}.damaged").read_text() == "{"


def test_pushes_keep_llama_factorys_file_true(worded, push, hub):
    def listed():
        return list(entries(hub.repos[REPO].files[INFO]))

    push(folder := worded())
    files = {name: data for name, data in hub.repos[REPO].files.items() if name[0] != "."}
    assert files == contents(folder)
    assert datasets.load_dataset(REPO, split="train")[0]["messages"][0]["content"] == SYSTEM
    push(worded("messages", "--num-examples", "test=1", out="more"))
    assert listed() == [f"trace_tasks_{TASK}_train", f"trace_tasks_{TASK}_test"]
    assert f"Replaced the repo's {TASK}/train, {TASK}/test" in push(worded("easyr1", out="other"))
    assert listed() == []
