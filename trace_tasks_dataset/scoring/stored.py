"""The lines that `trace-tasks eval` writes, which score with nothing but themselves.

Users keep these files. Add fields freely, but every later release must read format 1.
"""

import json
from collections.abc import Mapping
from typing import Any, NamedTuple

from ..core.errors import InputError
from ..core.skills import SKILLS
from ..core.types import Fields
from .truth import COLUMNS, FRAME_COLUMNS, truth_of

MARK = "trace_tasks_eval"
"""The first key of every line. Its value is the format."""
FORMAT = 1
KEYS = (MARK, "sample", "finish_reason", "run", "planned", "row")
INPUTS = ("image", "text", "none")

_TEXTS = ("id", "task", "query_id", "question")
_KEPT = (*_TEXTS, "task_version", "domain", "level", "pair_id", "prompt", "scene_text")
_RENDERING = ("half_distance", "scale", "look")


class Stored(NamedTuple):
    """What a line holds beside its reply."""

    sample: int
    cut_off: bool
    run: Fields
    """The model and every setting that bears on a reply."""
    planned: int
    """How many replies the command that wrote the line was to get."""
    row: Fields


def stored_row(row: Mapping[str, Any]) -> Fields:
    """The row without its picture, and with only so much trace as `score` and `replay` read."""
    trace = json.loads(row["trace"])
    short = {
        "query_spec": {"recipe": trace["query_spec"]["recipe"]},
        "render_spec": {k: v for k, v in trace["render_spec"].items() if k in _RENDERING},
    }
    kept = {name: row[name] for name in (*_KEPT, *COLUMNS, *FRAME_COLUMNS) if name in row}
    return kept | traits_of(row) | {"trace": json.dumps(short, separators=(",", ":"))}


def traits_of(row: Mapping[str, Any]) -> Fields:
    """`chance`, `skills` and `look`: as a stored row has them, or from a whole row's trace."""
    if "chance" in row:
        return {name: row[name] for name in ("chance", "skills", "look")}
    trace = json.loads(row["trace"])
    steps = trace.get("execution_trace", {}).get("steps", ())
    ops = {step.get("op") for step in steps if isinstance(step, dict)}
    support = trace["query_spec"]["answer_support"]
    return {
        "chance": 1 / len(support) if support else trace["query_spec"]["chance"],
        "skills": [skill for op, skill in SKILLS.items() if op in ops],
        "look": trace.get("render_spec", {}).get("look"),
    }


def read_line(line: Mapping[str, Any], where: str) -> Stored:
    if line[MARK] != FORMAT:
        raise InputError(
            f"{where} is in format {line[MARK]!r:.20} of `trace-tasks eval`, and this release "
            f"reads format {FORMAT}. Upgrade trace-tasks-dataset."
        )
    shapes = {"sample": int, "planned": int, "run": dict, "row": dict, "reply": str | None}
    row_shapes = dict.fromkeys(_TEXTS, str) | {"level": int, "chance": float | int, "skills": list}
    for part, kinds in ((line, shapes), (line.get("row"), row_shapes)):
        for name, kind in kinds.items():
            if not isinstance((part or {}).get(name), kind):
                raise InputError(f"{where} has no valid {name}, which `trace-tasks eval` wrote.")
    if not 0 <= line["row"]["chance"] <= 1:  # It is 0 where answers are open.
        raise InputError(f"{where} has no valid chance, which `trace-tasks eval` wrote.")
    if line["row"]["id"] != line.get("id"):
        raise InputError(f"{where} holds the row of another id.")
    row = {"look": None} | line["row"]
    cut_off = line.get("finish_reason") == "length"
    return Stored(line["sample"], cut_off, line["run"], line["planned"], row)


def check_row(row: Fields, where: object) -> None:
    try:
        truth_of(row)
    except InputError as error:
        raise InputError(f"{where}, at {row['id']!r:.120}: {error}") from None


def differences(run: Fields, other: Fields) -> str:
    """The settings in which two runs differ, as "model 'a', not 'b'"."""
    names = (name for name in run | other if run.get(name) != other.get(name))
    return "; ".join(f"{name} {run.get(name)!r:.80}, not {other.get(name)!r:.80}" for name in names)
