"""A config's columns and their Arrow types. Needs pyarrow alone, so export workers start fast."""

import json

import pyarrow as pa

from ..core.answers import KINDS
from ..generation.options import Options

FEWEST_BYTES_A_ROW = 10_000
"""Below any task's mean, so that a check for disk space refuses only what cannot fit."""

_IMAGE = pa.struct({"bytes": pa.binary(), "path": pa.string()})
# What tells datasets and the Hub's viewer that the struct is a picture.
_METADATA = {"huggingface": json.dumps({"info": {"features": {"image": {"_type": "Image"}}}})}


def arrow_schema(options: Options) -> pa.Schema:
    """The schema of the rows that these options give."""
    text, integer = pa.string(), pa.int64()
    answer, annotation = text, text
    if options.config != "all":
        task = options.task(options.config)
        answer = integer if KINDS[task.answer_type].stored_as is int else text
        annotation = pa.list_(integer if task.annotation_type == "bbox" else pa.list_(integer))
    names = ("id", "task", "task_id", "task_version", "domain", "scene_id", "query_id", "mode")
    columns = {
        **dict.fromkeys(names, text),
        **dict.fromkeys(("level", "width", "height", "instance_seed"), integer),
        "image": _IMAGE,
        **dict.fromkeys(("question", "prompt", "answer_type", "annotation_type"), text),
        "answer": answer,
        "annotation": annotation,
        "trace": text,
    }
    if options.twins:
        columns["pair_id"] = text
    if options.scene_text:
        columns["scene_text"] = text
    if options.solution:
        columns["solution"] = text
    if options.frame_columns:
        columns |= {"frame": text, "y_first": pa.bool_()}
    return pa.schema(columns, metadata=_METADATA)
