"""CPU time of `score`, on ordinary replies and on runaway output.

    python benchmarks/scoring.py

Exits 1 if an ordinary reply takes 1 ms, 1 MB takes 1 s, or the time is not linear in the length.
"""

import json
import sys
import time
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[1]))  # The replies are shared with the tests.

from tests.scoring.rows import BOXES, POINTS
from tests.scoring.runaways import PIECES, runaway
from trace_tasks_dataset import score

MEGABYTE = 1 << 20
WORKING = "Node C touches only the hub, so it is left with no edges. Node D still has 2. " * 25
FINAL = json.dumps({"annotation": BOXES["annotation"], "answer": 2})
ORDINARY = {
    "JSON alone": FINAL,
    "2 KB of reasoning, then JSON": f"<think>{WORKING}</think>\n{FINAL}",
    "2 KB of prose, then fenced JSON": f"{WORKING}\n```json\n{FINAL}\n```",
    "2 KB of prose alone": f"{WORKING}\nSo there are two isolated nodes.",
}


def seconds(reply: str, row: dict, calls: int = 1) -> float:
    """The best of three."""
    times = []
    for _ in range(3):
        start = time.process_time()
        for _ in range(calls):
            score(reply, row)
        times.append((time.process_time() - start) / calls)
    return min(times)


def main() -> int:
    missed = False
    for name, reply in ORDINARY.items():
        taken = seconds(reply, BOXES, calls=200)
        missed |= taken >= 1e-3
        print(f"{name:34}{taken * 1e3:8.3f} ms")
    print(f"\n{'1 MB of':34}{'time':>10}{'against 1/4 MB':>17}")
    for name in PIECES:
        row = BOXES if "box" in name else POINTS
        quarter, whole = (seconds(runaway(name, size), row) for size in (MEGABYTE // 4, MEGABYTE))
        # Linear time gives 4 and quadratic 16.
        ratio = whole / max(quarter, 1e-3)
        missed |= whole >= 1 or ratio > 8
        print(f"{name:34}{whole:8.3f} s{ratio:16.1f}x", flush=True)
    return int(missed)


if __name__ == "__main__":
    sys.exit(main())
