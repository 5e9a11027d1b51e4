import json
import os
import shutil
import subprocess
import sys
from importlib.util import find_spec
from pathlib import Path
from types import SimpleNamespace

import pytest

from tests.export.support import contents
from tests.hf.support import TASK
from trace_tasks_dataset.export.cluster import cluster_address


@pytest.fixture
def ray_calls(monkeypatch):
    """Stands in for Ray, so that no test of a guard can start a cluster."""
    calls = []

    def init(**arguments):
        calls.append(arguments["address"])
        raise ConnectionError("Could not find any running Ray instance.")

    monkeypatch.setitem(sys.modules, "ray", SimpleNamespace(init=init))
    monkeypatch.delenv("RAY_ADDRESS", raising=False)
    return calls


@pytest.mark.parametrize(
    "address",
    ["local", "", " ", "LOCAL", "local://", "local://a:1", "ray://", "host", "a:0", "a:1\n"],
)
def test_no_address_can_start_a_cluster(export, ray_calls, monkeypatch, tmp_path, address):
    assert "never starts one" in export("--ray-address", address, status=2)
    if address:
        monkeypatch.setenv("RAY_ADDRESS", address)
        assert "RAY_ADDRESS must name" in export("--ray-address", "auto", status=2)
    assert ray_calls == []
    assert not (tmp_path / "out").exists()


@pytest.mark.parametrize("address", ["auto", "head.example:6379", "ray://head:10001", "[::1]:6379"])
def test_addresses_of_running_clusters_pass(ray_calls, address):
    assert cluster_address(address) == address


def test_no_cluster_and_no_ray_are_explained(export, ray_calls, monkeypatch, tmp_path):
    assert "Cannot join a Ray cluster at auto" in export("--ray-address", "auto", status=2)
    assert ray_calls == ["auto"]
    monkeypatch.setitem(sys.modules, "ray", None)
    assert "needs the `ray` extra" in export("--ray-address", "auto", status=2)
    assert not (tmp_path / "out").exists()


def test_a_missing_client_is_named_before_any_connection(export, ray_calls, monkeypatch, tmp_path):
    monkeypatch.setitem(sys.modules, "grpc", None)
    monkeypatch.setattr("socket.create_connection", lambda *_, **__: pytest.fail("It connected."))
    assert 'pip install "ray[client]"' in export("--ray-address", "ray://127.0.0.1:1", status=2)
    assert ray_calls == []
    assert not (tmp_path / "out").exists()


def test_a_client_server_that_fails_to_start_is_asked_for_again(export, monkeypatch):
    calls = []

    def init(**arguments):
        calls.append("init")
        raise ConnectionAbortedError("Starting Ray client server failed.")

    ray = SimpleNamespace(init=init, shutdown=lambda: calls.append("shutdown"))
    monkeypatch.setitem(sys.modules, "ray", ray)
    monkeypatch.delenv("RAY_ADDRESS", raising=False)
    assert "client server failed" in export("--ray-address", "auto", status=2)
    assert calls == ["init", "shutdown", "init", "shutdown", "init"]


@pytest.mark.slow
@pytest.mark.skipif(not find_spec("ray"), reason="needs the ray extra")
@pytest.mark.parametrize("way", ["driver", "client"])
def test_two_nodes_and_a_killed_worker_write_what_one_process_does(export, tmp_path, way):
    # A network namespace with only loopback, and a PID namespace that ends every Ray process.
    user = [] if sys.platform != "linux" or os.geteuid() == 0 else ["--map-root-user"]
    isolated = ["unshare", *user, "--net", "--pid", "--fork", "--kill-child", "--mount-proc"]
    if not (shutil.which("unshare") and shutil.which("ip")):
        pytest.skip("needs unshare and ip")
    if subprocess.run([*isolated, "true"]).returncode:
        pytest.skip("needs network and PID namespaces")
    home = tmp_path / "home"
    home.mkdir()
    # Without this file a head node probes cloud metadata addresses.
    (home / "ray_bootstrap_config.yaml").write_text("{}\n")
    environment = {
        "HOME": str(home),
        "PATH": os.environ["PATH"],
        "OMP_NUM_THREADS": "1",
        "RAY_USAGE_STATS_ENABLED": "0",
        "RAY_ENABLE_WINDOWS_OR_OSX_CLUSTER": "0",
    }
    size = ["--num-examples", "train=1200", "--shard-rows", "100"]
    scenario = [sys.executable, Path(__file__).with_name("ray_scenario.py"), way]
    done = subprocess.run(
        [*isolated, *scenario, tmp_path / "on-ray", TASK, *size],
        env=environment,
        capture_output=True,
        text=True,
        timeout=600,
    )
    assert done.returncode == 0, done.stdout + done.stderr
    report = json.loads(done.stdout.splitlines()[-1])
    assert (report["status"], report["nodes_that_wrote"]) == (0, 2), done.stderr
    assert 0 < report["shards_at_the_kill"] < 12
    assert contents(tmp_path / "on-ray") == contents(export(*size))
