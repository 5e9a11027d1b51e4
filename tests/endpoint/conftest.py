import json
import os
from types import SimpleNamespace

import pytest

from trace_tasks_dataset.cli import main
from trace_tasks_dataset.endpoint import client

TASK = "symbolic_internal_output"


@pytest.fixture(autouse=True)
def quick_and_local(monkeypatch):
    for name in list(os.environ):
        if name.startswith("OPENAI_") or name.lower().endswith("_proxy"):
            monkeypatch.delenv(name)
    monkeypatch.setattr(client, "FIRST_WAIT", 0.001)


@pytest.fixture
def out(tmp_path):
    return tmp_path / "run.jsonl"


@pytest.fixture
def command(capsys):
    def command(*words):
        capsys.readouterr()
        try:
            status = main(list(map(str, words)))
        except SystemExit as exit:
            status = exit.code
        stdout, stderr = capsys.readouterr()
        summary = json.loads(stdout) if stdout.startswith("{") else None
        return SimpleNamespace(status=status, out=stdout, err=stderr, summary=summary)

    return command


@pytest.fixture
def ask(command, out):
    def ask(server, *flags, config=TASK):
        where = ["--base-url", server.url, "--model", "m", "--out", out]
        return command("eval", config, *where, "--num-examples", len(server.rows), "--json", *flags)

    return ask
