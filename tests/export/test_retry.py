"""A push against a loopback Hub that is busy or flaky."""

import time
from email.utils import formatdate

import pytest

from tests.export.support import REPO, contents
from tests.hf.loopback_hub import Refusal
from trace_tasks_dataset.export.retry import asked_wait


def refusing(*refusals, at=""):
    """A hook that raises each refusal once, for paths that hold `at`."""
    waiting = list(refusals)

    def hook(method="", path=""):
        if at in path and waiting:
            raise waiting.pop(0)

    return hook


def arrived(hub, folder):
    return contents(folder).items() <= hub.repos[REPO].files.items()


def test_it_waits_as_asked_and_says_so(export, cli, hub, waits):
    folder, later = export(), formatdate(time.time() + 600, usegmt=True)
    hub.before = refusing(
        Refusal(429, "Slow down", headers={"Retry-After": "90"}),
        Refusal(503, "Down", headers={"Retry-After": later}, html=True),
        Refusal(500, "Oops"),
        at="/commit/",
    )
    result = cli("push", folder, REPO)
    assert result.status == 0 and arrived(hub, folder)
    assert waits == [90, pytest.approx(590, abs=11), 4]
    assert "The Hub answered 429. Waiting 90 s before retry 1 of 6." in result.err


@pytest.mark.parametrize(
    ("headers", "seconds"),
    [
        (
            {
                "Retry-After": "Fri, 25 Dec 2020 10:02:00 GMT",
                "Date": "Fri, 25 Dec 2020 10:00:00 GMT",
            },
            120,
        ),
        ({"Retry-After": "Fri, 25 Dec 2020 10:02:00 GMT"}, 0),
        *(({"Retry-After": nonsense}, 0) for nonsense in ("-5", "nan", "soon", "")),
        ({"RateLimit": '"api";r=0;t=55'}, 55),
        ({"RateLimit": '"api";r=10;t=55'}, 0),
    ],
)
def test_the_wait_that_headers_ask_for(headers, seconds):
    assert asked_wait(headers) == seconds


@pytest.mark.parametrize("status", [429, 502])
@pytest.mark.parametrize(
    "call",
    ["/create", "/tree/", "/resolve/", "/validate-yaml", "/preupload/", "/batch", "/lfs/", REPO],
)
def test_every_call_is_repeated(export, push, hub, call, status):
    folder = export("--num-examples", "train=1")
    hub.add_repo(REPO, {"manifest.json": b'{"format_version": 1, "configs": []}'})
    hub.before = refusing(*[Refusal(status, "Busy", html=True)] * 3, at=call)
    push(folder)
    assert arrived(hub, folder)


def test_the_clients_own_check_of_the_card_is_repeated_too(export, push, hub):
    def second_check_fails(method, path):
        if "validate" in path and hub.count("POST", "validate") == 2:
            raise Refusal(502, "Bad gateway", html=True)

    folder, hub.before = export(), second_check_fails
    push(folder)
    assert arrived(hub, folder)


@pytest.mark.parametrize(
    ("refusal", "slept", "said"),
    [
        (Refusal(503, "Down"), [1, 2, 4, 8, 16, 32], "503 (Down)"),
        (Refusal(429, "Later", headers={"Retry-After": "86400"}), [], "wait 24.0 hours"),
        (Refusal(403, "No"), [], "may not write"),
    ],
)
def test_it_gives_up(export, push, hub, waits, refusal, slept, said):
    hub.before = refusing(*[refusal] * 99, at="/commit/")
    assert said in push(export(), status=2)
    assert waits == slept


def test_commits_that_were_made_despite_a_5xx_are_not_doubled(export, push, hub, small_commits):
    push(export())
    other = export("--seed", 1, "--num-examples", "train=5", out="other")
    before = len(hub.repos[REPO].history)
    hub.after_commit = refusing(*[Refusal(504, "Timeout", html=True)] * 99)
    push(other)
    # The withdrawal, a deletion and two shards.
    assert len(hub.repos[REPO].history) - before == hub.count("POST", "/commit/") == 4
    assert arrived(hub, other)


def test_a_commit_that_lands_during_the_wait_is_ours(export, push, hub, monkeypatch):
    folder, repo = export(), hub.add_repo(REPO)
    hub.before = refusing(Refusal(504, "Timeout"), at="/commit/")
    monkeypatch.setattr("time.sleep", lambda _: repo.commit(repo.files | contents(folder)))
    push(folder)
    assert (len(repo.history), hub.count("POST", "/commit/")) == (2, 1)


def test_anothers_change_during_the_wait_is_kept(export, push, hub, monkeypatch):
    folder, repo = export(), hub.add_repo(REPO)
    hub.before = refusing(Refusal(504, "Timeout"), at="/commit/")
    monkeypatch.setattr("time.sleep", lambda _: repo.commit({"README.md": b"Their edit."}))
    assert "Someone else changed the repo" in push(folder, status=2)
    assert repo.files == {"README.md": b"Their edit."}
