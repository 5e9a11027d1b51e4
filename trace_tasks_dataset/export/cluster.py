"""Run shard jobs on a Ray cluster that exists already. Nothing here can start one."""

import os
import re
import socket
from collections.abc import Sequence
from importlib.util import find_spec
from itertools import islice
from typing import Any

from ..core.errors import InputError, OptionError, TraceTasksError
from .folder import Folder
from .manifest import Config, Manifest
from .plan import as_installed_here, version_differences
from .shard import ShardJob
from .workers import Advance

_ADDRESS = re.compile(r"(ray://)?(?P<host>[\w.-]+|\[[0-9a-fA-F:]+\]):(?P<port>\d{1,5})", re.ASCII)
_RETRIES = 5
_CONNECTION_TRIES = 3


def cluster_address(given: str) -> str:
    """An address to which Ray can only connect. For "local" or none it would start a cluster."""
    # Ray itself replaces "auto" by this variable, which may say "local".
    inherited = given == "auto" and os.environ.get("RAY_ADDRESS")
    address = inherited or given
    found = _ADDRESS.fullmatch(address)
    if address != "auto" and not (found and 0 < int(found["port"]) < 65536):
        raise OptionError(
            f"{'RAY_ADDRESS' if inherited else '--ray-address'} must name a running cluster, as "
            f"HOST:PORT, ray://HOST:PORT or auto, not {address!r}. trace-tasks never starts one."
        )
    return address


class Cluster:
    """A connection, for use in a `with` block."""

    def __init__(self, address: str) -> None:
        self.address = cluster_address(address)

    def __enter__(self) -> "Cluster":
        try:
            import ray
        except ImportError:
            raise TraceTasksError(
                '--ray-address needs the `ray` extra: pip install ".[ray]" in the checkout.'
            ) from None
        # gRPC is all that Ray's `client` extra adds.
        if self.address.startswith("ray://") and not find_spec("grpc"):
            raise TraceTasksError(
                "A ray:// address needs the Ray client, and Ray is installed without it: pip "
                'install "ray[client]". On a node of the cluster, HOST:PORT works without it.'
            )
        try:
            # Ray retries a dead address for many minutes.
            if found := _ADDRESS.fullmatch(self.address):
                where = (found["host"].strip("[]"), int(found["port"]))
                socket.create_connection(where, timeout=10).close()
            _connect(ray, self.address)
        except (OSError, RuntimeError, ValueError) as error:
            cause = " ".join(str(error).split())
            raise InputError(f"Cannot join a Ray cluster at {self.address}: {cause}") from None
        self._ray: Any = ray
        return self

    def __exit__(self, *raised: object) -> None:
        self._ray.shutdown()

    def run(
        self, jobs: Sequence[ShardJob], plan: Manifest, most: int | None, advance: Advance
    ) -> None:
        """Write the shards, at most `most` at a time. Ray repeats those whose worker dies."""
        ray = self._ray
        write = ray.remote(num_cpus=1, max_retries=_RETRIES)(_write_on_node)
        waiting = iter(jobs)
        running: set[Any] = set()
        try:
            while True:
                # Twice the cores keeps them busy, and lets an autoscaler see the demand.
                window = most or max(8, 2 * int(ray.cluster_resources().get("CPU", 0)))
                for job in islice(waiting, max(0, window - len(running))):
                    running.add(write.remote(job, plan.configs[job.slot.config]))
                if not running:
                    return
                for finished in ray.wait(list(running), timeout=5)[0]:
                    running.remove(finished)
                    advance(ray.get(finished))
        except ray.exceptions.RayError as error:
            cause = getattr(error, "cause", error)
            if isinstance(cause, TraceTasksError | OSError):
                raise cause from None
            last_line = (str(cause).strip() or type(cause).__name__).splitlines()[-1]
            raise TraceTasksError(
                f"Ray could not write a shard: {last_line} Every node needs trace-tasks-dataset. "
                "Run the same command again: finished shards are kept."
            ) from None


def _connect(ray: Any, address: str) -> None:
    for tries_left in reversed(range(_CONNECTION_TRIES)):
        try:
            ray.init(address=address, log_to_driver=False, logging_level="error")
            return
        except ConnectionAbortedError:
            # The head starts a server for each ray:// client, and now and then that fails.
            if not tries_left:
                raise
            ray.shutdown()


def _write_on_node(job: ShardJob, config: Config) -> int:
    node = socket.gethostname()
    if not Folder(job.root).work.is_dir():
        raise InputError(
            f"The node {node} does not see {job.root}. Give --out a folder that all nodes share."
        )
    if changes := list(version_differences(config, as_installed_here(config))):
        raise InputError(f"The node {node} has other versions installed: {'; '.join(changes)}.")
    job(lambda: None)
    return job.rows
