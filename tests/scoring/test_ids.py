"""`trace-tasks score` finds rows by their ids, and never grades a reply against another row."""

import json
import os
import threading
from dataclasses import replace

import pytest

from tests.harnesses.support import rows_of, true_reply
from trace_tasks_dataset.cli import main
from trace_tasks_dataset.core.ids import parse_id
from trace_tasks_dataset.core.types import LOOKS
from trace_tasks_dataset.generation import registry, releases

CIRCUIT, STRIP, GRID = "symbolic_internal_output", "icons_shape_run", "puzzles_region_count"


@pytest.fixture
def score(tmp_path, capsys):
    def score(rows, *flags, columns=()):
        path = tmp_path / "replies.jsonl"
        records = [
            {c: row[c] for c in ("id", *columns)} | {"reply": true_reply(row)} for row in rows
        ]
        path.write_text("\n".join(map(json.dumps, records)))
        capsys.readouterr()
        status = main(["score", str(path), "--json", *map(str, flags)])
        out, err = capsys.readouterr()
        return json.loads(out) if status == 0 else status, err

    return score


@pytest.fixture
def install(monkeypatch):
    """Stand-ins for the installed tasks."""

    def install(*tasks):
        by_name = {task.name: task for task in sorted(tasks, key=lambda task: task.name)}
        monkeypatch.setattr(registry, "_tasks", lambda: by_name)
        monkeypatch.setattr(registry, "_by_any_name", lambda: by_name)
        monkeypatch.setattr(registry, "_groups", lambda: {"all": list(by_name)})

    return install


@pytest.mark.filterwarnings("ignore:max_pixels")
def test_the_ids_alone_suffice(score):
    rows = [
        *rows_of("all", 3, start=10**12, seed=-7, level=[1, 3]),
        *rows_of(CIRCUIT, 2, twins=True, query_id="internal_output_one_count"),
        *rows_of(STRIP, 1, params={"theme": "mint"}, max_pixels=200704, patch=32),
    ]
    summary, err = score(rows)
    assert (summary["n"], summary["reward"], summary["pairs"], err) == (6, 1, 1, "")


def test_ids_of_every_look_and_of_a_list_of_params_suffice(score):
    rows = rows_of(GRID, 4, look=list(LOOKS)) + rows_of(STRIP, 2, params={"strip_length": [12, 13]})
    summary, err = score(rows)
    assert (summary["n"], summary["reward"], err) == (6, 1, "")
    assert sorted(summary["by_look"]) == sorted(LOOKS)


def test_a_mix_of_looks_and_params_keeps_its_figures_when_a_task_is_installed(score, install):
    tasks = [registry.get_task(name) for name in (STRIP, GRID, CIRCUIT)]
    params = {"strip_length": [12, 13], "phrasing": [0, 1]}
    flags = ["--params", json.dumps(params)]
    install(*tasks[:2])
    rows = rows_of("all", 8, look=["plain", "varied"], params=params)
    assert score(rows, *flags)[0]["reward"] == 1
    flags += ["--config", "all", "--num-examples", 8, "--look", "plain,varied"]
    for installed in (tasks[:2], tasks):
        install(*installed)
        summary, _ = score(rows[:-1], *flags)
        assert (summary["n"], summary["reward"], summary["unknown_ids"]) == (8, 7 / 8, [])


def test_several_params_must_be_given(score):
    rows = rows_of(STRIP, 2, params={"theme": "mint", "strip_length": 12})
    status, err = score(rows)
    assert status == 2 and "Give the --params" in err
    assert score(rows, "--params", "theme=mint,strip_length=12")[0]["reward"] == 1


def test_what_no_id_tells_is_taken_from_flags_or_records_or_else_pointed_out(score):
    bare, scaled = (
        rows_of(STRIP, 6, mode="answer_only"),
        rows_of(STRIP, 6, frame="unit", y_first=True),
    )
    assert "give --mode answer_only" in score(bare)[1]
    assert "try --frame unit --y-first" in score(scaled)[1]
    for summary, err in (
        score(bare, "--mode", "answer_only"),
        score(bare, columns=["mode"]),
        score(scaled, "--frame", "unit", "--y-first"),
        score(scaled, columns=["frame", "y_first"]),
        score(scaled, "--config", STRIP, "--num-examples", "test=6", columns=["frame", "y_first"]),
    ):
        assert (summary["reward"], summary["format"], err) == (1, 1, "")


@pytest.mark.parametrize("flags", [[], ["--config", "all", "--num-examples", 12]])
def test_a_stored_run_keeps_its_figures_when_a_task_is_installed(score, install, flags):
    tasks = [registry.get_task(name) for name in (CIRCUIT, STRIP, GRID)]
    install(*tasks[:2])
    rows = rows_of("all", 12)[:-1]
    before, _ = score(rows, *flags)
    install(*tasks)
    assert [row["id"] for row in rows_of("all", 11)] != [row["id"] for row in rows]
    after, _ = score(rows, *flags)
    assert (after["n"], after["accuracy"]) == (before["n"], before["accuracy"])
    assert (after["replied"]["n"], after["replied"]["reward"], after["unknown_ids"]) == (11, 1, [])
    assert len(after["missing_ids"]) == bool(flags)


@pytest.mark.parametrize("flags", [[], ["--config", STRIP, CIRCUIT, "--num-examples", 3]])
def test_rows_of_a_retired_version_are_named_and_not_scored(
    score, install, flags, monkeypatch, tmp_path
):
    strip, circuit = registry.get_task(STRIP), registry.get_task(CIRCUIT)
    old, kept = rows_of(STRIP, 3), rows_of(CIRCUIT, 3)
    export = ["export", STRIP, "--out", str(tmp_path / "old"), "--workers", "1"]
    assert main([*export, "--num-examples", "test=3"]) == 0
    install(replace(strip, version="9"), circuit)
    monkeypatch.setitem(releases.RETIRED, (STRIP, strip.version), "0.0.7")
    assert rows_of(STRIP, 1)[0]["id"] == f"{STRIP}-v9-test-s0-l2-0"

    summary, err = score(old + kept, *flags)
    assert (summary["n"], summary["accuracy"]) == (3, 1)
    assert summary["outdated_ids"] == [row["id"] for row in old]
    assert summary["missing_ids"] == summary["unknown_ids"] == []
    status, refusal = score(old, *flags)
    assert status == 2
    assert all("trace-tasks-dataset 0.0.7" in text and "--data" in text for text in (err, refusal))
    assert score(old, "--data", tmp_path / "old")[0]["reward"] == 1
    assert "this export has version" in score(rows_of(STRIP, 3), "--data", tmp_path / "old")[1]


def test_every_retired_version_has_its_release():
    tasks = map(registry.get_task, registry.list_tasks())
    earlier = {(task.name, str(old)) for task in tasks for old in range(1, int(task.version))}
    assert set(releases.RETIRED) == earlier


@pytest.mark.parametrize("text", ["a", "a-test-s0-l2", "a-test-s00-l2-1", "a-v1-test-s0-l2-1"])
def test_only_an_id_as_we_write_it_is_ours(text):
    assert parse_id(text) is None


@pytest.mark.skipif(not hasattr(os, "mkfifo"), reason="needs named pipes")
def test_replies_from_a_pipe(tmp_path, capsys):
    os.mkfifo(pipe := tmp_path / "pipe")
    [row] = rows_of(STRIP, 1)
    record = json.dumps({"id": row["id"], "reply": true_reply(row)})
    threading.Thread(target=pipe.write_text, args=(record,), daemon=True).start()
    assert main(["score", str(pipe), "--json"]) == 0
    assert json.loads(capsys.readouterr().out)["reward"] == 1


def test_replies_of_an_unknown_shape_are_an_error_not_a_zero(tmp_path, capsys):
    path = tmp_path / "replies.jsonl"
    path.write_text(json.dumps({"id": rows_of(STRIP, 1)[0]["id"], "reply": {"said": "2"}}))
    assert main(["score", str(path)]) == 2
    assert "No reply in" in capsys.readouterr().err
