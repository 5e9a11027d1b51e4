"""EasyR1's Parquet layout and reward function. Imports neither matplotlib nor datasets."""

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, Any

import orjson

# Absolute, because EasyR1 loads this module by its file path, outside the package.
from trace_tasks_dataset.core.errors import InputError
from trace_tasks_dataset.harnesses.chat import IMAGE, PLAIN, Chat
from trace_tasks_dataset.harnesses.figures import check_scoring
from trace_tasks_dataset.harnesses.stored import as_json, images_of, kept, schema_with
from trace_tasks_dataset.scoring import score
from trace_tasks_dataset.scoring.stored import stored_row

if TYPE_CHECKING:
    import pyarrow as pa

__all__ = ["REWARD_NAME", "REWARD_TYPE", "compute_score", "easyr1_row", "easyr1_schema"]

REWARD_NAME = "trace_tasks"
REWARD_TYPE = "batch"


def easyr1_row(row: Mapping[str, Any], chat: Chat = PLAIN) -> dict[str, Any]:
    """A row in EasyR1's columns. Only `answer` reaches the reward, so it has all that is scored."""
    return {
        "problem": chat.asking(row, IMAGE)[-1]["content"],
        "answer": as_json(stored_row(row)),
        "images": images_of(row),
        **kept(row),
    }


def easyr1_schema() -> "pa.Schema":
    import pyarrow as pa

    return schema_with({"problem": pa.string(), "answer": pa.string()})


def compute_score(
    reward_inputs: Sequence[Mapping[str, Any]], **options: Any
) -> list[dict[str, float]]:
    """EasyR1 trains on `overall` and logs the rest. `reward_function_kwargs` are `score`'s."""
    check_scoring(options)
    results = (score(one["response"], _truth(one), **options) for one in reward_inputs)
    return [
        {"overall": r.reward, "accuracy": r.answer, "grounding": r.annotation, "format": r.format}
        for r in results
    ]


def _truth(given: Mapping[str, Any]) -> dict[str, Any]:
    try:
        truth = orjson.loads(given["ground_truth"])
    except orjson.JSONDecodeError:
        truth = None
    if not (isinstance(truth, dict) and "annotation_type" in truth):
        raise InputError(
            "This row was not written by `trace-tasks export --format easyr1`, or data.answer_key "
            f"is not `answer`: its ground truth is {given['ground_truth']!r:.80}."
        )
    return truth
