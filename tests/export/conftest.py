import pytest

from tests.export.support import REPO, command_runner
from tests.hf.support import TASK, drawn, hub, private_cache  # noqa: F401


@pytest.fixture
def cli(capsys):
    return command_runner(capsys)


@pytest.fixture
def export(cli, tmp_path):
    """Export ten training rows in three shards, unless the words say otherwise."""

    def run(*words, out="out", configs=(TASK,), status=0):
        small = ("--num-examples", "train=10", "--shard-rows", 4, "--workers", 1)
        result = cli("export", *configs, "--out", tmp_path / out, *small, *words)
        assert result.status == status, result.err
        return tmp_path / out if status == 0 else result.err.splitlines()[-1]

    return run


@pytest.fixture
def verify(cli):
    return lambda folder, *words: cli("verify", folder, "--workers", 1, *words)


@pytest.fixture
def waits(monkeypatch):
    """The seconds of each sleep, ours or the Hub client's. None is really slept."""
    seconds = []
    monkeypatch.setattr("time.sleep", seconds.append)
    return seconds


@pytest.fixture
def push(cli, hub, waits):  # noqa: F811
    def run(folder, *words, status=0, repo=REPO):
        hub.requests.clear()
        result = cli("push", folder, repo, *words)
        assert result.status == status, result.err
        assert "loopback" not in result.out + result.err  # The word in every token.
        return result.err.splitlines()[-1] if status else result.out

    return run


@pytest.fixture
def small_commits(monkeypatch):
    monkeypatch.setattr("trace_tasks_dataset.export.push.FILES_A_COMMIT", 1)
