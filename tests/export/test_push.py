"""The real huggingface_hub and datasets clients, against a loopback Hub."""

import socket

import datasets
import pytest
from huggingface_hub import constants

from tests.export.support import REPO, contents, edit_card, edit_manifest, shard_files
from tests.hf.loopback_hub import READ_ONLY_TOKEN, TOKEN, Refusal
from tests.hf.support import TASK, expected, undecoded
from trace_tasks_dataset.export.card import entries_of, split_card


def download(hub, folder):
    for name, content in hub.repos[REPO].files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)
    return folder


def listed(hub):
    return list(entries_of(split_card(hub.repos[REPO].files["README.md"].decode())[0], "configs"))


def loaded(config=TASK, split="train", **options):
    return undecoded(datasets.load_dataset(REPO, config, split=split, **options))


def fail_commit(hub, number):
    def before(method, path):
        if "/commit/" in path and hub.count("POST", "/commit/") >= (number or 99):
            raise Refusal(429, "Too many commits")

    hub.before = before


def test_rows_load_and_stream_back(export, push, hub):
    assert f"{hub.url}/datasets/{REPO}" in push(export())
    assert loaded() == loaded(streaming=True) == expected(range(10))
    assert not hub.repos[REPO].private


@pytest.mark.parametrize("format", ["parquet", "jsonl"])
def test_the_repo_is_the_folder_and_a_second_push_sends_nothing(export, push, hub, format):
    folder = export("--format", format)
    (folder / "README.md").write_text((folder / "README.md").read_text() + "\nMy notes.\n")
    ours = contents(folder)
    (folder / "secrets.txt").write_text("not part of the export")
    push(folder)
    assert {k: v for k, v in hub.repos[REPO].files.items() if k != ".gitattributes"} == ours
    assert "Uploaded 0 data files" in push(folder)
    assert hub.count("PUT") == hub.count("POST", "/commit/") == 0


def test_an_interrupted_push_resumes(export, push, hub, small_commits):
    folder = export()
    fail_commit(hub, 2)
    assert "429 (Too many commits)" in push(folder, status=2)
    assert "README.md" not in hub.repos[REPO].files
    fail_commit(hub, None)
    assert "1 were there already" in push(folder)
    # The second shard had arrived, though its commit had not.
    assert hub.count("PUT") == len(["the third shard", "the picture"])
    assert loaded() == expected(range(10))


def test_other_configs_stay_in_files_card_and_manifest(export, push, hub, cli, tmp_path):
    hub.add_repo(
        REPO, {"README.md": b"---\nlicense: mit\n---\n# Mine\n\nMy words.\n", "a.txt": b"a"}
    )
    datasets.Dataset.from_dict({"x": [1, 2]}).push_to_hub(REPO)
    push(export(configs=["all"], out="mix"))
    assert "Other configs stay as they are: default, all." in push(export())
    assert listed(hub) == ["default", "all", TASK]
    assert datasets.load_dataset(REPO, split="train")[:] == {"x": [1, 2]}
    assert (loaded("all"), loaded()) == (expected(range(10), "all"), expected(range(10)))
    metadata, text = split_card(hub.repos[REPO].files["README.md"].decode())
    assert (metadata["license"], hub.repos[REPO].files["a.txt"]) == ("mit", b"a")
    assert text.count("My words.") == text.count("# Grounded visual reasoning") == 1
    assert "OK: 20 rows" in cli("verify", download(hub, tmp_path / "copy"), "--workers", 1).out


def test_the_stock_push_can_add_to_our_repo(export, push):
    push(export())
    datasets.Dataset.from_dict({"x": [1]}).push_to_hub(REPO, "theirs")
    assert loaded() == expected(range(10))
    assert "Uploaded 0 data files" in push(export())


def test_a_split_with_the_same_options_joins_and_other_options_replace(export, push, hub):
    push(export())
    assert "Replaced" not in push(export("--num-examples", "test=2", out="test"))
    assert (len(loaded()), len(loaded(split="test"))) == (10, 2)
    said = push(export("--num-examples", "train=3", "--seed", 1, out="other"))
    assert f"Replaced the repo's {TASK}/train, {TASK}/test." in said
    assert sum(name.startswith("data/") for name in hub.repos[REPO].files) == 1
    assert loaded() == expected(range(3), seed=1)


def test_old_and_new_shards_are_never_offered_together(export, push, hub, small_commits):
    push(export(configs=[TASK, "all"]))
    other = export("--seed", 1, out="other")
    fail_commit(hub, 3)
    push(other, status=2)
    assert listed(hub) == ["all"]
    fail_commit(hub, None)
    push(other)
    assert loaded() == expected(range(10), seed=1)


def test_a_card_edited_during_the_push_is_not_overwritten(export, push, hub):
    folder, repo = export(), hub.add_repo(REPO)

    def edit_the_card(method, path):
        if method == "PUT":
            repo.commit(repo.files | {"README.md": b"Their edit."})

    hub.before = edit_the_card
    assert "Someone else changed the repo" in push(folder, status=2)
    push(folder)
    assert b"Their edit." in repo.files["README.md"]


def test_private(export, push, hub):
    folder = export()
    push(folder, "--private", repo="bare")
    assert hub.repos["someone/bare"].private and "README.md" in hub.repos["someone/bare"].files
    hub.add_repo(REPO)
    assert "is public, so nothing was uploaded" in push(folder, "--private", status=2)
    assert hub.count("PUT") == 0


def test_a_dry_run_only_reads(export, push, hub, monkeypatch):
    folder = export()
    assert push(folder, "--dry-run").count("would upload data/") == 3
    assert hub.repos == {}
    push(folder)
    said = push(export("--num-examples", "train=5", out="fewer"), "--dry-run")
    assert (said.count("would upload data/"), said.count("would delete data/")) == (1, 1)
    assert {method for method, _ in hub.requests} <= {"GET", "HEAD"}
    monkeypatch.delenv("HF_TOKEN")
    assert "No Hugging Face token" in push(folder, "--dry-run")


def test_the_saved_login_is_used_and_its_lack_explained(export, push, hub, monkeypatch, tmp_path):
    folder = export()
    monkeypatch.delenv("HF_TOKEN")
    assert "hf auth login" in push(folder, status=2)
    assert hub.requests == []
    (tmp_path / "token").write_text(TOKEN + "\n")
    push(folder)
    assert listed(hub) == [TASK]


@pytest.mark.parametrize("exists", [False, True])
@pytest.mark.parametrize(
    ("token", "said"), [(READ_ONLY_TOKEN, "may not write to this repo"), ("loopback", "expired")]
)
def test_a_refusal_is_explained_without_the_token(
    export, push, hub, monkeypatch, exists, token, said
):
    if exists:
        hub.add_repo(REPO)
    monkeypatch.setenv("HF_TOKEN", token)
    message = push(export(), status=2)
    assert said in message and "The token *** may not" in message


def test_a_hub_that_is_down(export, push, monkeypatch):
    with socket.socket() as silent:
        silent.bind(("127.0.0.1", 0))
        monkeypatch.setattr(constants, "ENDPOINT", f"http://127.0.0.1:{silent.getsockname()[1]}")
        assert f"Could not create {REPO} at http://127.0.0.1" in push(export(), status=2)


def test_bad_input_sends_nothing(export, push, hub):
    folder = export()
    assert "owner/name" in push(folder, repo="a/b/c", status=2)
    assert "looks like a token" in push(folder, repo=TOKEN, status=2)
    assert "unfinished" in push(export("--part", "1/2", out="half"), status=2)
    edit_manifest(damaged := export(out="damaged"), lambda c: c["options"].update(seed="x"))
    assert "--repair" in push(damaged, status=2)
    shard = shard_files(folder)[1]
    shard.write_bytes(shard.read_bytes()[::-1])
    assert f"{shard} is missing or damaged" in push(folder, status=2)
    assert hub.repos == {}


@pytest.mark.parametrize(
    ("files", "said"),
    [
        ({"train.csv": b"x\n1\n"}, "would hide them"),
        ({"a.csv": b"x\n1\n", "README.md": b"---\nconfigs:\n- data_files: a.csv\n---\n"}, "type"),
        ({"manifest.json": b"[]"}, "not ours"),
        ({"README.md": b"---\na: [\n---\n"}, "cannot be read"),
    ],
)
def test_a_repo_that_we_would_break_is_refused(export, push, hub, files, said):
    repo = hub.add_repo(REPO, files)
    assert said in push(export(), status=2)
    assert len(repo.history) == 1


@pytest.mark.parametrize(
    ("old", "new", "hub_takes", "said"),
    [
        ("apache-2.0", "mine", 10**6, 'refuses README.md, so nothing was uploaded: "license" must'),
        ("apache-2.0", "mit", 1000, "The Hub finds README.md too large"),
        ("<!-- trace-tasks: start", "é" * 500_000 + "<!-- trace-tasks: start", 10**9, "1,000,000"),
    ],
    ids=["invalid", "over the Hub's limit", "over our limit"],
)
def test_a_bad_card_is_refused_before_any_upload(
    export, push, hub, small_commits, old, new, hub_takes, said
):
    folder, hub.most_card_bytes = export(), hub_takes
    edit_card(folder, old, new)
    assert said in push(folder, status=2)
    assert hub.count("PUT") == hub.count("POST", "/commit/") == 0
