"""Start two Ray nodes, export on them, and kill a worker midway. Only test_cluster.py runs this."""

import json
import os
import signal
import socket
import subprocess
import sys
import tempfile
import time
from contextlib import suppress
from pathlib import Path

CLIENT_PORT = 10001  # Free, as the network namespace is new.


def check_isolation():
    assert os.getpid() == 1
    assert [name for _, name in socket.if_nameindex()] == ["lo"]
    assert (Path.home() / "ray_bootstrap_config.yaml").exists()
    assert os.environ["RAY_USAGE_STATS_ENABLED"] == "0"
    assert os.environ["RAY_ENABLE_WINDOWS_OR_OSX_CLUSTER"] == "0"


def start_nodes(scratch):
    """Ray's own cluster for one machine. `ray start` adds no node to a head kept on loopback."""
    subprocess.run(["ip", "link", "set", "lo", "up"], check=True)
    os.environ["RAY_TMPDIR"] = scratch
    from ray.cluster_utils import Cluster

    cluster = Cluster()
    cluster.add_node(num_cpus=1, include_dashboard=False, ray_client_server_port=CLIENT_PORT)
    cluster.add_node(num_cpus=1)
    cluster.wait_for_nodes()
    return cluster


def client_address(cluster):
    """The ray:// address, once its server listens: it comes up after the nodes."""
    host, deadline = cluster.address.rpartition(":")[0], time.monotonic() + 120
    while True:
        try:
            socket.create_connection((host, CLIENT_PORT)).close()
            return f"ray://{host}:{CLIENT_PORT}"
        except ConnectionRefusedError:
            assert time.monotonic() < deadline
            time.sleep(0.2)


def writers(out):
    """Each process of this namespace that has a shard open, with its parent: its node's raylet."""
    found = {}
    for process in Path("/proc").glob("[0-9]*"):
        with suppress(OSError):
            opened = [os.readlink(link) for link in (process / "fd").iterdir()]
            shard_open = any(name.startswith(str(out)) and name.endswith(".tmp") for name in opened)
            if shard_open and (process / "cmdline").read_bytes().startswith(b"ray::"):
                parent = (process / "stat").read_text().rpartition(")")[2].split()[1]
                found[int(process.name)] = parent
    return found


def main(address, out, words):
    command = [sys.executable, "-m", "trace_tasks_dataset", "export", *words, "--out", out]
    export = subprocess.Popen([*command, "--ray-address", address])
    nodes, shards_at_the_kill = set(), 0
    while export.poll() is None:
        writing = writers(out)
        nodes.update(writing.values())
        if writing and not shards_at_the_kill:
            shards_at_the_kill = len(list(out.glob("data/**/*.parquet")))
            if shards_at_the_kill:
                os.kill(min(writing), signal.SIGKILL)
        time.sleep(0.05)
    return {
        "status": export.returncode,
        "nodes_that_wrote": len(nodes),
        "shards_at_the_kill": shards_at_the_kill,
    }


if __name__ == "__main__":
    check_isolation()
    # Short, as Ray's socket paths must be.
    with tempfile.TemporaryDirectory(prefix="ray", ignore_cleanup_errors=True) as scratch:
        cluster = start_nodes(scratch)
        address = client_address(cluster) if sys.argv[1] == "client" else cluster.address
        report = main(address, Path(sys.argv[2]), sys.argv[3:])
        if report["status"]:  # The client's errors only point to these, which are about to go.
            for log in Path(scratch).glob("ray/session_latest/logs/ray_client_server*.err"):
                print(log.name, log.read_text(), file=sys.stderr)
        cluster.shutdown()
    print(json.dumps(report))
