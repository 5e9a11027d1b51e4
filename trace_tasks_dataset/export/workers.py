"""Run jobs on this machine's cores, with progress, and stop cleanly whatever goes wrong."""

import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable, Sequence
from concurrent.futures import FIRST_COMPLETED, Future, ProcessPoolExecutor, wait
from concurrent.futures.process import BrokenProcessPool
from itertools import islice
from typing import Any, TypeVar

from tqdm import tqdm

from ..core.errors import OptionError, TraceTasksError

Result = TypeVar("Result")
Job = Callable[[Callable[[], object]], Result]
"""Picklable work. It is given a function to call after each step."""
Advance = Callable[[int], object]

MOST_WORKERS = 1024
_MOST_BY_DEFAULT = 16

# In a worker: the memory that it shares with its parent. It has no lock for a dying worker to hold.
_steps: Any = None
_stop: Any = None


class _Stopped(Exception):
    pass


def worker_count(asked: int | None) -> int:
    """The number of workers: as asked, or one a core that we may use."""
    if asked is None:
        cores = len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count() or 1
        return min(cores, _MOST_BY_DEFAULT)
    if not 1 <= asked <= MOST_WORKERS:
        raise OptionError(f"--workers must be 1 to {MOST_WORKERS}, not {asked}.")
    return asked


def progress_bar(what: str, total: int, unit: str, done: int = 0) -> Any:
    """Progress and time left on stderr: live on a terminal, twice a minute in a log."""
    # With no monitor thread, the process stays safe to fork.
    unmonitored = type("Progress", (tqdm,), {"monitor_interval": 0})
    return unmonitored(
        desc=what,
        total=total,
        initial=done,
        unit=f" {unit}",
        unit_scale=unit == "bytes",
        miniters=1,
        mininterval=0.2 if sys.stderr.isatty() else 30,
        smoothing=0,
    )


def run_jobs(jobs: Sequence[Job[Result]], workers: int, advance: Advance) -> list[Result]:
    """Each job's result, in order. `advance` is told of the steps that the jobs take."""
    workers = min(workers, len(jobs))
    if workers <= 1:
        return [job(lambda: advance(1)) for job in jobs]
    # A forked worker starts at once with everything loaded, but threads make forking unsafe.
    can_fork = sys.platform == "linux" and threading.active_count() == 1
    context: Any = multiprocessing.get_context("fork" if can_fork else "spawn")
    steps, stop = context.RawArray("i", len(jobs)), context.RawValue("b", 0)
    pool = ProcessPoolExecutor(workers, context, _start_worker, (steps, stop))
    waiting = iter(enumerate(jobs))
    running: dict[Future[Result], int] = {}
    results: dict[int, Result] = {}
    finished = reported = 0
    try:
        while len(results) < len(jobs):
            for number, job in islice(waiting, 2 * workers - len(running)):
                running[pool.submit(_run_job, job, number)] = number
            for future in wait(running, timeout=0.25, return_when=FIRST_COMPLETED).done:
                number = running.pop(future)
                results[number] = future.result()
                finished += steps[number]
            taken = finished + sum(steps[number] for number in running.values())
            advance(taken - reported)
            reported = taken
    except BrokenProcessPool:
        raise TraceTasksError(
            "A worker process died, perhaps for lack of memory. Run the same command again: "
            "finished shards are kept."
        ) from None
    finally:
        stop.value = 1
        pool.shutdown(cancel_futures=True)
    return [results[number] for number in range(len(jobs))]


def _start_worker(steps: Any, stop: Any) -> None:
    global _steps, _stop
    _steps, _stop = steps, stop
    # Ctrl-C reaches the whole process group. The parent answers it, by setting `stop`.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_die_with_parent, daemon=True).start()


def _die_with_parent() -> None:
    parent = multiprocessing.parent_process()
    assert parent is not None
    parent.join()
    os._exit(1)


def _run_job(job: Job[Result], number: int) -> Result:
    def tick() -> None:
        if _stop.value:
            raise _Stopped
        _steps[number] += 1

    return job(tick)
