"""Export speed against streaming, two workers against one, and a worker's peak memory.

    python benchmarks/export.py [--config NAME] [--rows N] [--memory-rows SMALL LARGE]

Each measurement is a whole process, start-up included. It needs two idle cores, Linux or macOS, and
room for the large export in the temporary folder (100,000 rows: about 6 GB). Exits 1 on a miss.
"""

import argparse
import os
import subprocess
import sys
import tempfile
import time
from dataclasses import dataclass

STREAM = """
import sys
from datasets import load_dataset
rows = load_dataset("trace_tasks", sys.argv[1], split="train", streaming=True,
                    num_examples=int(sys.argv[2]))
for row in rows.decode(False):
    pass
"""


@dataclass(frozen=True)
class Cost:
    wall: float
    cpu: float
    peak_mb: float


def measure(*words: str) -> Cost:
    """Run Python. The peak is that of its largest process."""
    with tempfile.TemporaryFile("w+") as log:
        started = time.perf_counter()
        process = subprocess.Popen([sys.executable, *words], stdout=log, stderr=log)
        _, status, usage = os.wait4(process.pid, 0)
        wall = time.perf_counter() - started
        process.returncode = os.waitstatus_to_exitcode(status)
        if process.returncode:
            log.seek(0)
            sys.exit(log.read())
    peak_bytes = usage.ru_maxrss * (1 if sys.platform == "darwin" else 1024)
    return Cost(wall, usage.ru_utime + usage.ru_stime, peak_bytes / 1e6)


def export(config: str, rows: int, workers: int) -> Cost:
    with tempfile.TemporaryDirectory() as out:
        size = ("--num-examples", f"train={rows}", "--workers", str(workers))
        return measure("-m", "trace_tasks_dataset", "export", config, "--out", out, *size)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--config", default="graph_isolated_after_removal")
    parser.add_argument("--rows", type=int, default=10_000, help="rows in each timed run")
    parser.add_argument("--repeats", type=int, default=2, help="the fastest of these counts")
    parser.add_argument("--memory-rows", type=int, nargs=2, default=(10_000, 100_000), metavar="N")
    args = parser.parse_args()

    # Interleaved, so that a change in the machine's speed falls on all three alike.
    rounds = [
        (
            measure("-c", STREAM, args.config, str(args.rows)),
            export(args.config, args.rows, 1),
            export(args.config, args.rows, 2),
        )
        for _ in range(args.repeats)
    ]
    stream, one, two = (min(runs, key=lambda cost: cost.wall) for runs in zip(*rounds, strict=True))
    print(f"{args.config}, {args.rows:,} rows")
    for name, cost in (("streaming", stream), ("one worker", one), ("two workers", two)):
        speed, cpu = args.rows / cost.wall, 1000 * cost.cpu / args.rows
        print(f"  {name:12} {speed:6.0f} rows/s  {cpu:5.2f} ms of CPU a row")
    # One worker does all the work in one process, so its peak bounds any worker's.
    small, large = (export(args.config, rows, 1).peak_mb for rows in args.memory_rows)
    for rows, peak in zip(args.memory_rows, (small, large), strict=True):
        print(f"  peak memory at {rows:,} rows: {peak:.0f} MB")

    targets = [
        ("one worker / streaming, by the clock", stream.wall / one.wall, ">=", 0.8),
        ("one worker / streaming, by CPU time", stream.cpu / one.cpu, ">=", 0.8),
        ("two workers / one", one.wall / two.wall, ">=", 1.7),
        ("peak memory, large / small", large / small, "<=", 1.1),
        ("peak memory, MB", large, "<=", 500),
    ]
    missed = False
    for name, value, sign, target in targets:
        met = value >= target if sign == ">=" else value <= target
        missed |= not met
        print(f"{name:38} {value:7.2f}  target {sign} {target}  {'met' if met else 'MISSED'}")
    return int(missed)


if __name__ == "__main__":
    sys.exit(main())
