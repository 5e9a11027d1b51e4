"""verl's Parquet layout and reward function. Imports neither matplotlib nor datasets."""

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any

import orjson

# Absolute, because verl can load this module by its file path, outside the package.
from trace_tasks_dataset.core.errors import InputError
from trace_tasks_dataset.harnesses.chat import IMAGE, PLAIN, Chat
from trace_tasks_dataset.harnesses.stored import as_json, images_of, kept, restored, shared_types
from trace_tasks_dataset.scoring import score
from trace_tasks_dataset.scoring.truth import COLUMNS, FRAME_COLUMNS

if TYPE_CHECKING:
    import pyarrow as pa

__all__ = ["compute_score", "row_from_verl", "verl_row", "verl_schema"]

_SOURCE = "trace_tasks/"


def verl_row(row: Mapping[str, Any], chat: Chat = PLAIN) -> dict[str, Any]:
    """A row in verl's columns. Its image must be undecoded: {"bytes": ..., "path": ...}."""
    images = images_of(row)
    recipe = orjson.loads(row["trace"])["query_spec"]["recipe"]
    truth = {name: row[name] for name in (*COLUMNS, *FRAME_COLUMNS) if name in row}
    return {
        # verl reports validation figures by data source.
        "data_source": _SOURCE + row["task"],
        "prompt": chat.asking(row, IMAGE),
        "images": images,
        "ability": row["domain"],
        "reward_model": {"style": "rule", "ground_truth": as_json(truth)},
        "extra_info": {"split": recipe["split"], "index": recipe["index"], **kept(row)},
    }


def row_from_verl(stored: Mapping[str, Any]) -> dict[str, Any]:
    """The row that `verl_row` was given. Its image is None if `images` was not read."""
    return restored({**stored["extra_info"], "images": stored.get("images")})


def verl_schema() -> "pa.Schema":
    """The Arrow schema of what `verl_row` returns."""
    import pyarrow as pa

    text, (conversation, images, ours) = pa.string(), shared_types()
    return pa.schema(
        {
            "data_source": text,
            "prompt": conversation,
            "images": images,
            "ability": text,
            "reward_model": pa.struct({"style": text, "ground_truth": text}),
            "extra_info": pa.struct({"split": text, "index": pa.int64(), **ours}),
        }
    )


def compute_score(
    data_source: str,
    solution_str: str,
    ground_truth: str,
    extra_info: object = None,
    **options: Any,
) -> dict[str, float]:
    """verl's custom reward function. `reward_kwargs` become the options of `score`.

    verl trains on `score`, validates on `acc` and logs the rest. Rows of other data sets get
    verl's own reward, under the same keys, because verl takes a batch's keys from its first row.
    """
    try:
        truth = orjson.loads(ground_truth)
    except orjson.JSONDecodeError:
        truth = None
    if not (isinstance(truth, dict) and "annotation_type" in truth):
        return _verls_own(data_source, solution_str, ground_truth, extra_info)
    if isinstance(extra_info, Mapping) and extra_info.get("row"):
        truth = row_from_verl({"extra_info": extra_info}) | truth  # with its prompt and trace
    # With a reward model running, verl adds reward_router_address and reward_model_tokenizer.
    ours = {name: value for name, value in options.items() if not name.startswith("reward_")}
    result = score(solution_str, truth, **ours)
    return {
        "score": result.reward,
        "acc": result.answer,
        "annotation": result.annotation,
        "format": result.format,
    }


def _verls_own(data_source: str, reply: str, truth: object, extra_info: object) -> dict[str, float]:
    not_ours = InputError(
        f"This row of {data_source!r} was not written by `trace-tasks export --format verl`: "
        f"its ground truth is {truth!r:.80}."
    )
    if data_source.startswith(_SOURCE):
        raise not_ours
    try:
        from verl.utils.reward_score import default_compute_score
    except ImportError as error:
        raise not_ours from error
    result = default_compute_score(data_source, reply, truth, extra_info)
    found: Any = result if isinstance(result, dict) else {"score": result}
    right = float(found.get("acc", found["score"]))
    return {"score": float(found["score"]), "acc": right, "annotation": 0.0, "format": 0.0}
