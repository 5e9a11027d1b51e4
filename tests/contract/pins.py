"""Hashes of some rows of every task.

`python -m tests.contract.pins` records those of new tasks and versions. It refuses to change the
hashes of a version that is already recorded: a change to a task's rows must raise its version.
"""

import json
import sys
from hashlib import sha256
from pathlib import Path

import trace_tasks_dataset as ttd

FILE = Path(__file__).with_suffix(".json")
CASES = (
    {"index": 0},
    {"index": 1, "split": "test", "scene_text": True, "mode": "answer_only"},
    {"index": 2, "level": 5, "seed": 1},
    {"index": 3, "level": 1, "twins": True},
)


def pin(name, order=list):
    rows = order([ttd.generate(name, **case) for case in order(CASES)])
    pixels = [sha256(row.pop("image").tobytes()).hexdigest()[:12] for row in rows]
    for row in rows:
        row["trace"] = json.loads(row["trace"])
    columns = [sha256(json.dumps(row).encode()).hexdigest()[:12] for row in rows]
    return {
        "version": rows[0]["task_version"],
        "pixels": " ".join(pixels),
        "columns": " ".join(columns),
    }


def recorded():
    return json.loads(FILE.read_text()) if FILE.exists() else {}


def main():
    old, new = recorded(), {name: pin(name) for name in ttd.list_tasks()}
    for name, entry in new.items():
        if name in old and old[name] != entry and old[name]["version"] == entry["version"]:
            sys.exit(f"The rows of {name} changed. Raise its version.")
    FILE.write_text(json.dumps(new, indent=1) + "\n")


if __name__ == "__main__":
    main()
