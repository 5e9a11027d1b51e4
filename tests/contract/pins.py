"""Hashes of some rows of every task.

`python -m tests.contract.pins [SCENE ...]` records those of new tasks and versions, in one file
for each scene. It refuses to change the hashes of a version that is already recorded: a change to a
task's rows must raise its version.
"""

import json
import sys
from hashlib import sha256
from pathlib import Path

import trace_tasks_dataset as ttd
from trace_tasks_dataset.generation.registry import get_task

FOLDER = Path(__file__).with_name("pinned")
CASES = (
    {"index": 0, "solution": True},
    {"index": 1, "split": "test", "scene_text": True, "mode": "answer_only", "look": "heldout"},
    {"index": 2, "level": 5, "seed": 1, "look": "rough"},
    {"index": 3, "level": 1, "twins": True, "look": "plain"},
)


def rows_of(name, order=list):
    return order([ttd.generate(name, **case) for case in order(CASES)])


def pin(name, order=list):
    return hashes(rows_of(name, order))


def hashes(rows):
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
    files = map(Path.read_text, FOLDER.glob("*.json"))
    return {name: entry for text in files for name, entry in json.loads(text).items()}


def main(scenes):
    old = recorded()
    for scene in scenes or {get_task(name).scene_id for name in ttd.list_tasks()}:
        new = {name: pin(name) for name in ttd.list_tasks(scene)}
        for name, entry in new.items():
            if name in old and old[name] != entry and old[name]["version"] == entry["version"]:
                sys.exit(f"The rows of {name} changed. Raise its version, or its scene's.")
        (FOLDER / f"{scene}.json").write_text(json.dumps(new, indent=1) + "\n")


if __name__ == "__main__":
    main(sys.argv[1:])
