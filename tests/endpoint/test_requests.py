"""What `trace-tasks eval` sends, and how it takes a server that throttles, fails and stalls."""

import json
import threading
import time

import pytest

from tests.endpoint.server import Server, completion
from tests.harnesses.support import recipes, rows_of
from trace_tasks_dataset import list_tasks, replay, score
from trace_tasks_dataset.core.answers import KINDS
from trace_tasks_dataset.endpoint import run
from trace_tasks_dataset.generation.registry import get_task

TASK = "symbolic_internal_output"
KEY = "sk-test/0123456789abcdef"


@pytest.fixture(scope="module")
def rows():
    return rows_of(TASK, 6)


def lines(path):
    return list(map(json.loads, path.read_text().splitlines()))


def test_a_perfect_model_and_lines_that_score_and_replay_alone(ask, out):
    flags = ["--twins", "--frame", "thousand", "--y-first", "--level", "1,3"]
    rows = rows_of("all", 4, twins=True, frame="thousand", y_first=True, level=[1, 3])
    with Server(rows) as server:
        done = ask(server, *flags, config="all")
    assert (done.status, done.summary["reward"], done.summary["pairs"]) == (0, 1, 2)
    assert "4/4" in done.err
    assert {tuple(sorted(request)) for request in server.requests} == {("messages", "model")}
    by_id = {row["id"]: row for row in rows}
    for line in lines(out):
        assert score(line["reply"], line["row"]).reward == 1
    assert replay(line["row"])["trace"] == by_id[line["id"]]["trace"]


def test_a_run_scores_with_every_kind_of_answer(ask):
    tasks = list({get_task(name).answer_type: name for name in list_tasks()}.values())
    rows = rows_of("all", len(tasks), tasks=tasks)
    with Server(rows) as server:
        done = ask(server, "--tasks", ",".join(tasks), config="all")
    assert (done.status, done.summary["reward"]) == (0, 1)
    assert {row["answer_type"] for row in rows} == set(KINDS)


def test_settings_and_samples(ask, rows):
    flags = ["--system", "Be brief.", "--template", "{prompt} Think {hard}.", "--samples", 3]
    flags += ["--temperature", 0.7, "--top-p", 0.9, "--max-tokens", 50, "--sampling-seed", 10]
    with Server(rows[:1]) as server:
        done = ask(server, *flags, "--extra-body", '{"top_k": 20}')
    assert (done.summary["samples"], done.summary["repeated_ids"]) == (3, [])
    assert sorted(request.pop("seed") for request in server.requests) == [10, 11, 12]
    system, user = (request := server.requests[0]).pop("messages")
    assert system == {"role": "system", "content": "Be brief."}
    assert user["content"][1]["text"] == f"{rows[0]['prompt']} Think {{hard}}."
    assert request == {
        "model": "m",
        "temperature": 0.7,
        "top_p": 0.9,
        "max_tokens": 50,
        "top_k": 20,
    }


@pytest.mark.parametrize("shown", ["text", "none"])
def test_with_no_picture(ask, shown):
    (row,) = rows = rows_of(TASK, 1, mode="answer_only", scene_text=True)
    with Server(rows) as server:
        done = ask(server, "--input", shown)
    content = server.requests[0]["messages"][0]["content"]
    assert (row["scene_text"] in content) == (shown == "text") and "annotation" not in content
    assert (done.summary["reward"], done.summary["grounding"]) == (1, None)


def test_so_many_requests_at_a_time_and_no_more(ask, rows):
    together, active, peaks = threading.Barrier(3, timeout=20), set(), []

    def behave(http, row, attempt):
        active.add(row["id"])
        together.wait()
        time.sleep(0.05)
        peaks.append(len(active))
        active.remove(row["id"])

    with Server(rows, behave) as server:
        assert ask(server, "--concurrency", 3, "--retries", 0).status == 0
    assert max(peaks) == 3


def test_passing_faults_are_retried(ask, rows):
    times = []
    faults = [
        lambda http: http.respond(429, {"error": {"message": "slow"}}, {"Retry-After": "0.3"}),
        lambda http: http.respond(503, "<html>Busy</html>", {"Retry-After": "soon"}),
        lambda http: http.respond(200, {"error": {"message": "upstream"}}),
        lambda http: http.respond(200, '{"choices": [{"mess'),
        lambda http: http.respond(200, completion("3", "abort")),
        lambda http: True,  # hangs up
    ]

    def behave(http, row, attempt):
        times.extend([time.monotonic()] * (row is rows[0]))
        return attempt == 1 and faults[rows.index(row)](http)

    with Server(rows, behave) as server:
        done = ask(server)
    assert (done.status, done.summary["reward"], set(server.asked.values())) == (0, 1, {2})
    assert times[1] - times[0] >= 0.3


@pytest.mark.parametrize("fault", ["stall", "trickle"])
def test_a_request_has_a_deadline(ask, rows, out, fault):
    with Server(rows[:1], lambda http, *_: getattr(http, fault)()) as server:
        done = ask(server, "--timeout", 0.2, "--retries", 1)
    assert done.status == 1 and "retries=1" in done.err
    assert lines(out)[0]["error"] == "no reply within 0.2 s"


def test_lasting_faults_are_kept_and_asked_for_again(ask, rows):
    statuses = {rows[0]["id"]: 500, rows[1]["id"]: 400}

    def behave(http, row, attempt):
        error = {"error": {"message": "No.\x1b[2J"}}
        return row["id"] in statuses and http.respond(statuses[row["id"]], error)

    with Server(rows[:3], behave) as server:
        done = ask(server, "--retries", 2)
        assert [server.asked[row["id"]] for row in rows[:3]] == [3, 1, 1]
        assert (done.status, done.summary["failed_ids"]) == (1, list(statuses))
        assert "HTTP 400: No.\\x1b[2J" in done.err and "2 of 3 requests have no reply" in done.err
        statuses.clear()
        done = ask(server)
    assert [server.asked[row["id"]] for row in rows[:3]] == [4, 2, 1]
    assert (done.status, done.summary["reward"], done.summary["failed_requests"]) == (0, 1, 0)


def test_a_reply_that_ran_out_of_tokens_is_wrong_and_not_failed(ask, rows, out):
    cut = completion(None, "length", reasoning_content=f"Answer: {rows[0]['answer']} \ud83d")
    with Server(rows[:1], lambda http, *_: http.respond(200, cut)) as server:
        done = ask(server)
    assert (done.status, done.summary["accuracy"], done.summary["cut_off"]) == (0, 0, 1)
    assert lines(out)[0]["reasoning"].startswith("Answer")


def test_a_hopeless_run_stops_and_its_failures_block_nothing(ask, rows, monkeypatch):
    monkeypatch.setattr(run, "HOPELESS_ROWS", 2)
    with Server(rows[:4], lambda http, row, _: row in rows[:2] and http.respond(400, "")) as server:
        done = ask(server, "--concurrency", 1)
        assert (done.status, server.asked.total()) == (1, 2) and "Stopped" in done.err
        assert ask(server, "--concurrency", 1).summary["replied"]["n"] == 2


def test_a_server_that_is_down(ask, rows, out):
    with Server(rows) as server:
        pass
    done = ask(server, "--concurrency", 1, "--retries", 1)
    assert (done.status, len(lines(out))) == (1, 1) and "connection failed" in done.err


def test_the_key_is_sent_and_never_shown(ask, rows, out, monkeypatch):
    def behave(http, row, attempt):
        sent = http.headers["Authorization"]
        bodies = [
            (400, {"error": {"message": f"{'x' * 470} {sent}"}}),
            (500, json.dumps({"headers": sent}).replace("/", "\\/")),
            (200, completion(sent)),
        ]
        return http.respond(*bodies[rows.index(row)])

    monkeypatch.setenv("OPENAI_API_KEY", "another")
    monkeypatch.setenv("MINE", f"{KEY}\r\n")
    with Server(rows[:3], behave) as server:
        done = ask(server, "--api-key-env", "MINE", "--retries", 0)
    assert server.keys == {f"Bearer {KEY}"} and out.read_text().count("[key]") == 3
    assert "sk-test" not in done.out + done.err + out.read_text()


def test_a_wrong_key_or_path_stops_at_once(ask, rows, out, monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", KEY)
    refusal = {"error": {"message": f"Wrong key: {KEY[:12]}***"}}
    with Server(rows, lambda http, *_: http.respond(401, refusal)) as server:
        done = ask(server, "--concurrency", 1, "--quiet")
        assert (done.status, server.asked.total(), done.err.count("\n")) == (2, 1, 1)
        assert "Check the key" in done.err and "sk-test" not in done.err
        assert "/v1" in ask(server, "--base-url", server.url.removesuffix("/v1")).err
    assert list(out.parent.iterdir()) == []


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        (["--base-url", "127.0.0.1/v1"], "must be a URL"),
        (["--base-url", ""], "must be a URL"),
        (["--concurrency", 0], "from 1 to 1000"),
        (["--timeout", "nan"], "or more"),
        (["--extra-body", "[]"], "JSON object"),
        (["--extra-body", '{"n": 2}'], "use --samples"),
        (["--template", "Think."], "needs {prompt}"),
        (["--input", "text", "--frame", "unit"], "Drop --frame"),
        (["--input", "none", "--mode", "answer_and_annotation"], "Drop --mode"),
        (["--api-key-env", KEY], "a variable that is set"),
        (["--num-examples", "1e9"], "at most 1,000,000"),
        (["--out", "."], "name of a file"),
    ],
)
def test_bad_use_sends_nothing(ask, rows, out, flags, cause):
    with Server(rows) as server:
        done = ask(server, *flags)
    assert (done.status, server.requests, out.exists()) == (2, [], False)
    assert cause in done.err and KEY not in done.err


@pytest.mark.slow
def test_the_page_on_evaluating(command, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    levels = [1, 2, 3, 4, 5]
    rows = rows_of("all", 40, level=levels) + rows_of("all", 40, level=levels, mode="answer_only")
    headings = ("Ask a model", "Read the report", "Compare runs")
    script = "".join(recipes("evaluating.md", heading)[0] for heading in headings)
    with Server(rows) as server:
        script = script.replace("http://localhost:8000/v1", server.url).replace("2000", "40")
        for words in script.replace("\\\n", "").splitlines():
            done = command(*words.split()[1:])
            assert done.status == 0, done.err
    assert "picture failed to see" in done.out and (tmp_path / "rows.csv").exists()
