"""What the tests of the builder and of exports share."""

import os
import socket
import subprocess
import sys
from pathlib import Path

import datasets
import pytest

from tests.hf.loopback_hub import TOKEN, Hub
from trace_tasks_dataset.generation.options import Options
from trace_tasks_dataset.generation.registry import get_task, list_tasks
from trace_tasks_dataset.rows.row import encoded_row

ROOT = Path(__file__).resolve().parents[2]
TASK = "symbolic_internal_output"
DATASETS = tuple(int(part) for part in datasets.__version__.split(".")[:2])


def one_task_of_each_shape():
    """A task for each pair of answer type and annotation type, as each has its own schema."""
    shapes = {(get_task(n).answer_type, get_task(n).annotation_type): n for n in list_tasks()}
    return sorted(shapes.values())


def expected(indices, config=TASK, split="train", **options):
    """Rows straight from the generator, with PNG bytes."""
    parsed = Options.parse(config, **options)
    return [encoded_row(parsed, split, index) for index in indices]


def load(config=TASK, **options):
    return datasets.load_dataset("trace_tasks", config, **options)


def stream(config=TASK, split="train", **options):
    return load(config, split=split, streaming=True, **options)


def undecoded(rows):
    """The rows of a data set, with PNG bytes in place of pictures."""
    return list(rows.cast_column("image", datasets.Image(decode=False)))


def ids(rows):
    return [row["id"] for row in rows]


def offline_environment(home, **more):
    """For a child process: its own cache, and no Hub to call."""
    inherited = {name: value for name, value in os.environ.items() if not name.startswith("HF_")}
    return inherited | {"HF_HOME": str(home), "HF_HUB_OFFLINE": "1", "OMP_NUM_THREADS": "1"} | more


def run_python(code, cwd, *args, python=sys.executable, **environment):
    """Run code in a new interpreter, and return what it printed."""
    done = subprocess.run(
        [python, "-c", code, *map(str, args)],
        cwd=cwd,
        env=offline_environment(Path(cwd).parent / "hf-home", **environment),
        capture_output=True,
        text=True,
        timeout=600,
    )
    assert done.returncode == 0, done.stderr
    return done.stdout.strip()


@pytest.fixture(autouse=True)
def private_cache(tmp_path, monkeypatch):
    """Keep out of the user's cache, and from reporting downloads."""
    monkeypatch.setattr(datasets.config, "HF_DATASETS_CACHE", tmp_path / "datasets-cache")
    monkeypatch.setattr(datasets.config, "HF_MODULES_CACHE", tmp_path / "modules-cache")
    monkeypatch.setattr(datasets.config, "HF_UPDATE_DOWNLOAD_COUNTS", False)


@pytest.fixture
def hub(tmp_path, monkeypatch):
    """A loopback Hub at which this process's clients are aimed, logged in as a writer."""
    from huggingface_hub import HfFileSystem, constants, file_download, hf_api

    server = Hub()
    # The clients read HF_ENDPOINT and the like when they are imported, so set what they read into.
    resolve = "/{repo_id}/resolve/{revision}/{filename}"
    monkeypatch.setattr(constants, "ENDPOINT", server.url)
    monkeypatch.setattr(constants, "HUGGINGFACE_CO_URL_TEMPLATE", server.url + resolve)
    monkeypatch.setattr(file_download, "HUGGINGFACE_CO_URL_TEMPLATE", server.url + resolve, False)
    monkeypatch.setattr(constants, "HF_HUB_DISABLE_XET", True, raising=False)
    monkeypatch.setattr(constants, "HF_HUB_DISABLE_TELEMETRY", True)
    monkeypatch.setattr(constants, "HF_HUB_OFFLINE", False)
    monkeypatch.setattr(constants, "HF_HUB_CACHE", str(tmp_path / "hub-cache"))
    monkeypatch.setattr(constants, "HF_TOKEN_PATH", str(tmp_path / "token"))
    monkeypatch.setattr(hf_api.api, "endpoint", server.url)
    monkeypatch.setattr(datasets.config, "HF_ENDPOINT", server.url)
    monkeypatch.setattr(datasets.config, "HF_HUB_OFFLINE", False)
    monkeypatch.setattr(datasets.config, "USE_PARQUET_EXPORT", False)
    monkeypatch.setattr(datasets.config, "DOWNLOADED_DATASETS_PATH", tmp_path / "downloads")
    monkeypatch.setenv("HF_ENDPOINT", server.url)
    monkeypatch.setenv("HF_HUB_DISABLE_XET", "1")
    monkeypatch.setenv("HF_UPDATE_DOWNLOAD_COUNTS", "0")
    monkeypatch.setenv("HF_TOKEN", TOKEN)
    monkeypatch.setenv("no_proxy", "*")
    monkeypatch.delenv("HUGGING_FACE_HUB_TOKEN", raising=False)

    # A request for any other host fails the test before it leaves the process.
    resolver = socket.getaddrinfo

    def loopback_only(host, *args, **kwargs):
        if host != "127.0.0.1":
            pytest.fail(f"A client tried to reach {host}")
        return resolver(host, *args, **kwargs)

    monkeypatch.setattr(socket, "getaddrinfo", loopback_only)
    HfFileSystem.clear_instance_cache()
    yield server
    server.close()


@pytest.fixture
def drawn(monkeypatch):
    """The index of each row that this process draws, for the builder or for an export."""
    indices = []

    def counted(options, split, index):
        indices.append(index)
        return encoded_row(options, split, index)

    for module in ("hf.builder", "hf.source", "export.shard"):
        monkeypatch.setattr(f"trace_tasks_dataset.{module}.encoded_row", counted)
    return indices
