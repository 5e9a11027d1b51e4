"""How streaming scales: two workers against one, memory to 50,000 rows, and the wait for the first
row. Use an idle machine.

python benchmarks/scaling.py [workers] [memory] [start]
"""

import multiprocessing
import resource
import subprocess
import sys
import time
from collections import deque
from itertools import islice

from rows import FIRST_FIVE, WARM_UP, open_stream

WORKER_ROWS = 6000
REPEATS = 3
SPEED_UP_TARGET = 1.7
MEMORY_STOPS = (5_000, 25_000, 50_000)
MEGABYTE_TARGET = 400
GROWTH_TARGET = 1.05
START_TARGET = 3.0
FIRST_ROW = """
import sys, time
from datasets import load_dataset
start = time.perf_counter()
next(iter(load_dataset("trace_tasks", "all", split="train", streaming=True, seed=int(sys.argv[1]))))
print(time.perf_counter() - start)
"""


def consume(rows, count):
    deque(islice(rows, count), maxlen=0)


def work(rank, workers, barrier):
    from datasets.distributed import split_dataset_by_node

    rows = iter(split_dataset_by_node(open_stream("all", tasks=FIRST_FIVE), rank, workers))
    consume(rows, WARM_UP * len(FIRST_FIVE))
    for _ in range(REPEATS):
        barrier.wait()
        consume(rows, WORKER_ROWS // workers)
        barrier.wait()


def rows_a_second(workers):
    """The best of a few timings by the wall clock, start-up left out."""
    context = multiprocessing.get_context("spawn")
    barrier = context.Barrier(workers + 1, timeout=600)
    for rank in range(workers):
        context.Process(target=work, args=(rank, workers, barrier), daemon=True).start()
    seconds = []
    for _ in range(REPEATS):
        barrier.wait()
        start = time.perf_counter()
        barrier.wait()
        seconds.append(time.perf_counter() - start)
    return WORKER_ROWS / min(seconds)


def workers():
    one, two = rows_a_second(1), rows_a_second(2)
    print(f"One worker: {one:.0f} rows/s. Two: {two:.0f} rows/s.")
    print(f"Speed-up: {two / one:.2f} (target {SPEED_UP_TARGET})")
    return two / one >= SPEED_UP_TARGET


def memory():
    rows, done, peaks = iter(open_stream("all")), 0, []
    unit = 1e6 if sys.platform == "darwin" else 1e6 / 1024
    for stop in MEMORY_STOPS:
        consume(rows, stop - done)
        done = stop
        peaks.append(resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / unit)
        print(f"Peak memory after {stop:,} rows of every task: {peaks[-1]:.0f} MB", flush=True)
    growth = peaks[-1] / peaks[0]
    print(f"Growth: {growth:.3f} (targets: {GROWTH_TARGET}, and {MEGABYTE_TARGET} MB)")
    return growth <= GROWTH_TARGET and peaks[-1] < MEGABYTE_TARGET


def start():
    """From the call to the first row of `all`, in a new process for each of five seeds."""
    runs = ([sys.executable, "-c", FIRST_ROW, str(seed)] for seed in range(5))
    slowest = max(float(subprocess.check_output(run)) for run in runs)
    print(f"First row of `all`: at most {slowest:.2f} s after the call (target {START_TARGET})")
    return slowest <= START_TARGET


if __name__ == "__main__":
    parts = {"workers": workers, "memory": memory, "start": start}
    met = [parts[name]() for name in sys.argv[1:] or parts]
    sys.exit(0 if all(met) else 1)
