"""The file of a run: resumed, refused, and scored long after."""

import json
import subprocess
import sys
import threading
from dataclasses import replace
from pathlib import Path

import pytest

from tests.endpoint.server import Server, completion
from tests.harnesses.support import rows_of, wrong_reply
from trace_tasks_dataset.endpoint.journal import open_journal
from trace_tasks_dataset.generation import registry

TASK = "symbolic_internal_output"


@pytest.fixture(scope="module")
def rows():
    return rows_of(TASK, 3)


@pytest.fixture(scope="module")
def made():
    """Keeps the first finished run for the other tests."""
    return []


@pytest.fixture
def whole(ask, rows, out, made):
    """The bytes of a finished run, which stand in `out`."""
    if not made:
        with Server(rows) as server:
            assert ask(server, "--concurrency", 1).status == 0
        made.append(out.read_bytes())
    out.write_bytes(made[0])
    return made[0]


def test_one_run_at_a_time_writes_a_file(ask, rows, out):
    with Server(rows) as server, open_journal(out, {}, [], 1):
        assert (ask(server).status, server.requests) == (2, [])


@pytest.mark.slow
def test_after_a_kill_only_what_is_missing_is_asked(ask, rows, out):
    stalled = threading.Event()

    def behave(http, row, attempt):
        return row is rows[1] and attempt == 2 and (stalled.set() or http.stall())

    with Server(rows, behave) as server:
        words = [sys.executable, "-m", "trace_tasks_dataset", "eval", TASK, "--out", str(out)]
        words += ["--base-url", server.url, "--model", "m", "--num-examples", "3", "--quiet"]
        with subprocess.Popen([*words, "--samples", "2", "--concurrency", "1"]) as process:
            try:
                assert stalled.wait(120)
                assert "Another `trace-tasks eval` is writing" in ask(server, "--samples", 2).err
            finally:
                process.kill()
        done = ask(server, "--samples", 2)
    assert [server.asked[row["id"]] for row in rows] == [2, 3, 2]
    assert (done.status, done.summary["samples"], done.summary["reward"]) == (0, 2, 1)
    assert len(out.read_text().splitlines()) == 6


@pytest.mark.parametrize(
    ("cut", "asked"),
    [
        (lambda data: data, 0),
        (lambda data: data[:-1], 0),
        (lambda data: data[:-2], 1),
        (lambda data: data[:-300] + b"\0" * 50, 1),
        (lambda data: data[:5], 3),
    ],
)
def test_a_torn_last_line(ask, rows, out, whole, cut, asked):
    out.write_bytes(cut(whole))
    with Server(rows) as server:
        assert ask(server).summary["n"] == 3
    assert server.asked.total() == asked and out.read_bytes().endswith(b"}\n")
    assert len(list(map(json.loads, out.read_text().splitlines()))) == 3


def test_a_run_can_grow(ask, whole):
    with Server(rows_of(TASK, 4)) as server:
        done = ask(server, "--samples", 2)
        assert (server.asked.total(), done.summary["n"], done.summary["unasked"]) == (5, 4, 0)
        assert "more --samples" in ask(server).err


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        (["--model", "other"], "model 'm', not 'other'"),
        (["--temperature", 0], "temperature None, not 0.0"),
        (["--system", "Hi."], "system None"),
        (["--input", "text"], "input 'image', not 'text'"),
        (["--frame", "unit"], "frame 'pixels'"),
        (["--mode", "answer_only"], "mode "),
        (["--seed", 1], "do not name"),
        (["--look", "plain"], "do not name"),
        (["--num-examples", 2], "do not name"),
    ],
)
def test_another_runs_file_is_refused_untouched(ask, rows, out, whole, flags, cause):
    out.write_bytes(whole[:-9] if "--model" in flags else whole)
    before = out.read_bytes()
    with Server(rows) as server:
        done = ask(server, *flags)
    assert (done.status, server.requests, out.read_bytes()) == (2, [], before)
    assert cause in done.err


@pytest.mark.parametrize("text", ['{"id": "a", "reply": "1"}', "notes", '{"id": "a', "id,reply\n"])
def test_a_file_of_the_users_own_is_left_alone(ask, rows, out, text):
    out.write_text(text)
    with Server(rows) as server:
        assert "did not write line 1" in ask(server).err
    assert out.read_text() == text


def test_settings_that_got_no_reply_can_be_put_right(ask, rows):
    with Server(
        rows[:1], lambda http, _, attempt: attempt == 1 and http.respond(400, "")
    ) as server:
        assert ask(server, "--temperature", 9).status == 1
        assert ask(server).summary["reward"] == 1


def test_an_unfinished_file_scores_and_says_so(command, out, whole):
    out.write_bytes(whole[:-300])
    done = command("score", out, "--json")
    assert (done.summary["n"], done.summary["unasked"]) == (2, 1) and "unfinished" in done.err
    done = command("score", out, "--json", "--config", TASK, "--num-examples", 3)
    assert done.summary["accuracy"] == pytest.approx(2 / 3)


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ((b'"model": "m"', b'"model": "n"'), "mixes two runs"),
        ((b'_eval": 1', b'_eval": 2'), "Upgrade"),
        ((b'"chance"', b'"chants"'), "line 1 has no valid chance"),
        ((b'"chance"', b'"chance": NaN, "was"'), "line 1 has no valid chance"),
        ((b'"width"', b'"wide"'), "lacks width"),
        ((b'"run": {', b'"run": '), "line 1"),
    ],
)
def test_a_damaged_file_gets_its_cause(command, out, whole, change, cause):
    out.write_bytes(whole.replace(*change, 1))
    done = command("score", out)
    assert done.status == 2 and cause in done.err


def test_the_file_scores_when_its_tasks_have_changed_or_gone(ask, command, out, monkeypatch):
    params = {"phrasing": 1, "strip_length": [12, 13]}
    rows = rows_of("icons_shape_run", 2, params=params, look=["plain", "heldout"])
    flags = ["--params", json.dumps(params), "--look", "plain,heldout"]

    def behave(http, row, attempt):
        return row is rows[0] and http.respond(200, completion(wrong_reply(row)))

    with Server(rows, behave) as server:
        summary = ask(server, *flags, config="icons_shape_run").summary
    assert list(summary["by_look"]) == ["heldout", "plain"]
    report = out.with_suffix(".html")
    assert command("score", out, "--json", "--report", report).summary == summary
    assert summary["accuracy"] == 0.5 and "data:image/png" in report.read_text()
    for task in (
        replace(registry.get_task("icons_shape_run"), version="9"),
        registry.get_task(TASK),
    ):
        for name in ("_tasks", "_by_any_name"):
            monkeypatch.setattr(registry, name, lambda task=task: {task.name: task})
        monkeypatch.setattr(registry, "_groups", lambda task=task: {"all": [task.name]})
        assert command("score", out, "--json", "--report", report).summary == summary
        assert "No picture" in report.read_text() and "data:image/png" not in report.read_text()


def test_format_1_scores_for_ever(command):
    summary = command("score", Path(__file__).with_name("format_1.jsonl"), "--json").summary
    assert (summary["n"], summary["samples"], summary["pairs"]) == (2, 2, 1)
    assert (summary["accuracy"], summary["grounding"], summary["failed_requests"]) == (
        0.75,
        0.75,
        0,
    )
