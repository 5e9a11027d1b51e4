"""CPU time of a streamed row, as a share of what Pillow's default PNG save alone takes.

python benchmarks/rows.py [CONFIG ...] [--level L] [--look LOOK] [--rows N]
"""

import argparse
import statistics
import sys
import time
from collections import deque
from io import BytesIO
from itertools import groupby, islice

from PIL import Image

import trace_tasks_dataset as ttd
from trace_tasks_dataset.generation.registry import ALL, get_task

FIRST_FIVE = ttd.list_tasks("trace5")
MEAN_TARGET = 0.25
TASK_TARGET = 0.6
ROUGH_TARGET = 1.0
KILOBYTE_TARGET = 120
WARM_UP = 300  # until the glyphs of most fonts are cached
BATCH = 50
SAVE_EVERY = 5  # Pillow is timed on every fifth picture, to keep the run short


def open_stream(config, decode=False, **options):
    """Rows as `load_dataset` streams them, with the PNGs left encoded unless `decode`."""
    import datasets

    rows = datasets.load_dataset(
        "trace_tasks", config, split="train", streaming=True, num_examples=10**9, **options
    )
    return rows if decode else rows.decode(False)


def pillow_seconds(png):
    image = Image.open(BytesIO(png)).copy()
    start = time.process_time()
    image.save(BytesIO(), "PNG")
    return time.process_time() - start


def measure(config, count, **options):
    """Seconds a row, seconds a decoded row, seconds a Pillow save, and bytes a PNG."""
    rows = iter(open_stream(config, **options))
    # Another seed, or the first stream would have filled the caches with these rows' labels.
    decoded = iter(open_stream(config, decode=True, seed=1, **options))
    list(islice(rows, WARM_UP))
    ours, default, saves, sizes = 0.0, 0.0, [], []
    # In turns, so that a change in the machine's speed touches both sides alike.
    while len(sizes) < count:
        start = time.process_time()
        pngs = [row["image"]["bytes"] for row in islice(rows, BATCH)]
        ours += time.process_time() - start
        start = time.process_time()
        deque(islice(decoded, BATCH), maxlen=0)
        default += time.process_time() - start
        saves += map(pillow_seconds, pngs[::SAVE_EVERY])
        sizes += map(len, pngs)
    return ours / len(sizes), default / len(sizes), statistics.mean(saves), statistics.mean(sizes)


def by_domain(results):
    """The range of each figure over a domain's tasks."""
    lines = ["| domain | rows a second | decoded | ratio | PNG KB |", "|---|--:|--:|--:|--:|"]
    for domain, names in groupby(sorted(results), lambda name: get_task(name).domain):
        figures = (
            (1 / ours, 1 / default, ours / save, size / 1000)
            for ours, default, save, size in map(results.get, names)
        )
        columns = zip(zip(*figures, strict=True), (0, 0, 2, 0), strict=True)
        cells = (f"{min(one):.{places}f} to {max(one):.{places}f}" for one, places in columns)
        lines.append(f"| {domain} | {' | '.join(cells)} |")
    return "\n".join(lines)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("configs", nargs="*", default=ttd.list_tasks())
    parser.add_argument("--level", type=int, default=2)
    parser.add_argument("--look", default="varied")
    parser.add_argument("--rows", type=int, default=500)
    args = parser.parse_args()
    results, ratios, kilobytes = {}, {}, {}
    print("| task | rows a second | decoded | ms a Pillow save | ratio | PNG KB |")
    print("|---|--:|--:|--:|--:|--:|")
    for config in args.configs:
        results[config] = measure(config, args.rows, level=args.level, look=args.look)
        ours, default, save, size = results[config]
        ratios[config], kilobytes[config] = ours / save, size / 1000
        cells = f"{1 / ours:.0f} | {1 / default:.0f} | {save * 1e3:.1f} | {ours / save:.2f}"
        print(f"| `{config}` | {cells} | {size / 1000:.0f} |", flush=True)
    print(f"\n{by_domain({name: results[name] for name in results.keys() - {ALL}})}")
    is_rough = args.look == "rough"
    target = ROUGH_TARGET if is_rough else TASK_TARGET
    met = max(ratios.values()) <= target
    print(f"\nHighest ratio: {max(ratios.values()):.2f} (target {target})")
    if set(FIRST_FIVE) <= set(ratios) and not is_rough:
        mean = statistics.geometric_mean(ratios[config] for config in FIRST_FIVE)
        size = statistics.mean(kilobytes[config] for config in FIRST_FIVE)
        print(f"The five Trace tasks, geometric mean: {mean:.3f} (target {MEAN_TARGET})")
        print(f"The five Trace tasks, mean PNG: {size:.0f} KB (target {KILOBYTE_TARGET})")
        met = met and mean <= MEAN_TARGET and size < KILOBYTE_TARGET
    return 0 if met else 1


if __name__ == "__main__":
    sys.exit(main())
