"""CPU time of a streamed row, as a share of what Pillow's default PNG save alone takes.

python benchmarks/rows.py [CONFIG ...] [--level L] [--rows N]
"""

import argparse
import statistics
import sys
import time
from io import BytesIO
from itertools import islice

from PIL import Image

import trace_tasks_dataset as ttd

FIRST_FIVE = (
    "graph_isolated_after_removal",
    "icons_closer_to_reference",
    "icons_path_neighbor",
    "icons_shape_run",
    "symbolic_internal_output",
)
MEAN_TARGET = 0.25
TASK_TARGET = 0.6
KILOBYTE_TARGET = 100
WARM_UP = 20
BATCH = 50
SAVE_EVERY = 5  # Pillow is timed on every fifth picture, to keep the run short


def open_stream(config, **options):
    """Rows as `load_dataset` streams them, with the PNGs left encoded."""
    import datasets

    rows = datasets.load_dataset(
        "trace_tasks", config, split="train", streaming=True, num_examples=10**9, **options
    )
    return rows.decode(False)


def pillow_seconds(png):
    image = Image.open(BytesIO(png)).copy()
    start = time.process_time()
    image.save(BytesIO(), "PNG")
    return time.process_time() - start


def measure(config, level, count):
    """Seconds a row, seconds a Pillow save, and bytes a PNG."""
    rows = iter(open_stream(config, level=level))
    list(islice(rows, WARM_UP))
    ours, saves, sizes = 0.0, [], []
    # In turns, so that a change in the machine's speed touches both sides alike.
    while len(sizes) < count:
        start = time.process_time()
        pngs = [row["image"]["bytes"] for row in islice(rows, BATCH)]
        ours += time.process_time() - start
        saves += map(pillow_seconds, pngs[::SAVE_EVERY])
        sizes += map(len, pngs)
    return ours / len(sizes), statistics.mean(saves), statistics.mean(sizes)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("configs", nargs="*", default=ttd.list_tasks())
    parser.add_argument("--level", type=int, default=2)
    parser.add_argument("--rows", type=int, default=500)
    args = parser.parse_args()
    ratios, kilobytes = {}, {}
    print("| task | ms a row | ms a Pillow save | ratio | PNG KB |\n|---|--:|--:|--:|--:|")
    for config in args.configs:
        ours, save, size = measure(config, args.level, args.rows)
        ratios[config], kilobytes[config] = ours / save, size / 1000
        cells = f"{ours * 1e3:.1f} | {save * 1e3:.1f} | {ours / save:.2f} | {size / 1000:.0f}"
        print(f"| `{config}` | {cells} |", flush=True)
    met = max(ratios.values()) <= TASK_TARGET
    print(f"\nHighest ratio: {max(ratios.values()):.2f} (target {TASK_TARGET})")
    if set(FIRST_FIVE) <= set(ratios):
        mean = statistics.geometric_mean(ratios[config] for config in FIRST_FIVE)
        size = statistics.mean(kilobytes[config] for config in FIRST_FIVE)
        print(f"The five Trace tasks, geometric mean: {mean:.3f} (target {MEAN_TARGET})")
        print(f"The five Trace tasks, mean PNG: {size:.0f} KB (target {KILOBYTE_TARGET})")
        met = met and mean <= MEAN_TARGET and size < KILOBYTE_TARGET
    return 0 if met else 1


if __name__ == "__main__":
    sys.exit(main())
