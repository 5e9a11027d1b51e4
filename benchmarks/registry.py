"""CPU time to load a registry of 1,000 tasks, and the builder's configs for them.

    python benchmarks/registry.py

The tasks are renamed copies of ours, in a copy of the package. Their libraries are loaded first, as
they cost the same for any number of tasks. Exits 1 over half a second.
"""

import os
import re
import shutil
import subprocess
import sys
from itertools import cycle, islice
from pathlib import Path
from tempfile import TemporaryDirectory

import trace_tasks_dataset as ttd

TASKS, TARGET = 1000, 0.5
TIMED = """
import time, datasets, fontTools.ttLib, matplotlib.backends.backend_agg, scipy.optimize
start = time.process_time()
import trace_tasks_dataset as ttd
count = len(ttd.list_tasks())
listed = time.process_time()
assert len(ttd.TraceTasks.BUILDER_CONFIGS) == count + 1
print(count, listed - start, time.process_time() - start)
"""


def timed(folder):
    """The best of three runs, after one that compiles the files."""
    command = [sys.executable, "-c", TIMED]
    cached = os.environ | {"PYTHONDONTWRITEBYTECODE": ""}  # as pip leaves an installed package
    runs = [subprocess.check_output(command, cwd=folder, env=cached).split() for _ in range(4)]
    count, listed, built = min(([*map(float, run)] for run in runs[1:]), key=lambda run: run[2])
    print(f"{count:5,.0f} tasks: {listed:.2f} s to list, {built:.2f} s with the builder")
    return listed


def main():
    with TemporaryDirectory() as folder:
        package = shutil.copytree(Path(ttd.__file__).parent, Path(folder, ttd.__name__))
        timed(folder)
        files = sorted(package.glob("tasks/*/*/[!_]*.py"))
        for number, file in enumerate(islice(cycle(files), TASKS - len(files))):
            source = re.sub(r'(?m)^( +name="\w+)"', rf'\1_{number}"', file.read_text("utf-8"))
            file.with_stem(f"{file.stem}_{number}").write_text(source, "utf-8")
        return int(timed(folder) > TARGET)


if __name__ == "__main__":
    sys.exit(main())
