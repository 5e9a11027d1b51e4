"""After any failure every shard is whole, and the same command writes only the others."""

import os
import shutil
import signal
import subprocess
import sys
import time
from contextlib import contextmanager, suppress
from types import SimpleNamespace

import pytest

from tests.export.support import contents, shard_files, stamps
from tests.hf.support import TASK

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="needs signals and forked workers")

SIZE = ("--num-examples", "train=48", "--shard-rows", "8")
# The real command, but from the fourth shard on rows crawl, and say which process is drawing them.
CRAWLING = """
import os, pathlib, signal, sys, time
from trace_tasks_dataset.cli import main
from trace_tasks_dataset.export import shard

def crawl(options, split, index, draw=shard.encoded_row):
    if index > 24:
        pathlib.Path(f"pid-{os.getpid()}").touch()
        time.sleep(0.5)
    return draw(options, split, index)

shard.encoded_row = crawl
signal.signal(signal.SIGINT, signal.default_int_handler)  # Background jobs start with it ignored.
sys.exit(main(sys.argv[1:]))
"""


def wait_until(condition):
    deadline = time.monotonic() + 120
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.01)


def is_running(pid):
    try:
        with open(f"/proc/{pid}/stat") as stat:
            return stat.read().rpartition(")")[2].split()[0] != "Z"
    except (FileNotFoundError, ProcessLookupError):
        return False


@contextmanager
def crawling_export(tmp_path, workers, *words):
    """The command midway, with the pids of the processes that are writing."""
    words = ["export", TASK, "--out", "out", *SIZE, "--workers", str(workers), *words]
    with subprocess.Popen(
        [sys.executable, "-c", CRAWLING, *words],
        cwd=tmp_path,
        stderr=subprocess.PIPE,
        text=True,
        start_new_session=True,
    ) as process:
        try:
            wait_until(lambda: len(list(tmp_path.glob("pid-*"))) == workers or process.poll())
            assert process.poll() is None, process.stderr.read()
            yield process, [int(path.name[4:]) for path in tmp_path.glob("pid-*")]
        finally:
            with suppress(ProcessLookupError):
                os.killpg(process.pid, signal.SIGKILL)


def assert_it_resumes(export, drawn, folder, *words):
    reference = contents(export(*SIZE, *words, out="reference"))
    left = shard_files(folder)
    assert len(left) == 3
    visible = {name: data for name, data in contents(folder).items() if not name.startswith(".")}
    assert visible.items() < reference.items()
    before = stamps(left)
    drawn.clear()
    assert contents(export(*SIZE, *words)) == reference
    assert drawn == list(range(24, 48))
    assert stamps(left) == before


@pytest.mark.parametrize(
    ("workers", "format"), [pytest.param(1, "jsonl", marks=pytest.mark.slow), (2, "parquet")]
)
def test_after_a_kill(export, drawn, tmp_path, workers, format):
    with crawling_export(tmp_path, workers, "--format", format) as (process, writers):
        assert "Another export is writing" in export(*SIZE, "--format", format, status=2)
        process.kill()
        process.wait()
        wait_until(lambda: not any(map(is_running, writers)))
    assert list((tmp_path / "out").glob(".unfinished/*.tmp"))
    assert_it_resumes(export, drawn, tmp_path / "out", "--format", format)


@pytest.mark.slow
@pytest.mark.parametrize("workers", [1, 2])
def test_after_ctrl_c(export, drawn, tmp_path, workers):
    with crawling_export(tmp_path, workers) as (process, writers):
        os.killpg(process.pid, signal.SIGINT)
        said = process.communicate()[1]
    assert (process.returncode, said.splitlines()[-1]) == (130, "trace-tasks: interrupted")
    assert "Traceback" not in said
    assert not any(map(is_running, writers))
    assert not list((tmp_path / "out").glob(".unfinished/*.tmp"))
    assert_it_resumes(export, drawn, tmp_path / "out")


@pytest.mark.slow
def test_after_a_dead_worker(export, drawn, tmp_path):
    with crawling_export(tmp_path, 2) as (process, writers):
        os.kill(writers[0], signal.SIGKILL)
        said = process.communicate()[1]
    assert process.returncode == 2
    assert "A worker process died" in said and "Traceback" not in said
    assert_it_resumes(export, drawn, tmp_path / "out")


@pytest.mark.parametrize("format", ["parquet", "jsonl"])
def test_after_a_full_disk(export, drawn, tmp_path, monkeypatch, format):
    opened = []

    def open_on_a_disk_for_three(path, mode):
        opened.append(path)
        return open(path if len(opened) <= 3 else "/dev/full", mode)

    with monkeypatch.context() as patch:
        patch.setattr(
            "trace_tasks_dataset.export.formats.open", open_on_a_disk_for_three, raising=False
        )
        said = export(*SIZE, "--format", format, status=2)
    assert "No space left on device" in said and "run the same command again" in said
    assert not list((tmp_path / "out").glob(".unfinished/*.tmp"))
    assert_it_resumes(export, drawn, tmp_path / "out", "--format", format)


def test_what_cannot_fit_is_refused_at_once(export, tmp_path, monkeypatch):
    monkeypatch.setattr(shutil, "disk_usage", lambda path: SimpleNamespace(total=10**9, free=10**7))
    assert "10 MB are free" in export("--num-examples", 1000, status=2)
    assert not (tmp_path / "out").exists()


@pytest.mark.slow
def test_parts_that_run_at_once(export, tmp_path):
    words = [sys.executable, "-m", "trace_tasks_dataset", "export", TASK, *SIZE, "--workers", "1"]
    parts = [
        subprocess.Popen([*words, "--out", tmp_path / "out", "--part", f"{k}/3"]) for k in (1, 2, 3)
    ]
    assert [part.wait() for part in parts] == [0, 0, 0]
    assert contents(tmp_path / "out") == contents(export(*SIZE, out="reference"))
