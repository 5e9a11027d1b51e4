import pytest

from tests.export.support import command_runner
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
