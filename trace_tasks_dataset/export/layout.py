"""What a shard's file says of itself, with no manifest to go by."""

import json
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import pyarrow as pa
import pyarrow.parquet as pq

from ..rows.row import recipe_of
from .formats import card_columns
from .trainers import TRAINERS, chat_in, format_with

_JSON_TYPES = {str: "string", int: "int64", bool: "bool", float: "float64"}


@dataclass(frozen=True)
class Layout:
    format: str
    columns: list[dict[str, Any]]
    """In the card's notation."""
    first_index: int
    rows: int
    chat: dict[str, str]


def layout_of(file: Path) -> Layout | None:
    """None if the file is not a shard that can be read."""
    try:
        return _of_jsonl(file) if file.suffix == ".jsonl" else _of_parquet(file)
    except (OSError, ValueError, LookupError, TypeError, StopIteration, pa.ArrowException):
        return None


def _of_parquet(file: Path) -> Layout:
    with open(file, "rb") as handle, pq.ParquetFile(handle) as parquet:
        schema = parquet.schema_arrow
        format = format_with(schema.names)
        names = [name for name in schema.names if name not in ("image", "images")]
        [row] = next(parquet.iter_batches(1, columns=names, use_threads=False)).to_pylist()
        index = recipe_of(TRAINERS[format].restored(row) if format in TRAINERS else row)["index"]
        return Layout(
            format, card_columns(schema), int(index), parquet.metadata.num_rows, chat_in(schema)
        )


def _of_jsonl(file: Path) -> Layout:
    with open(file, "rb") as lines:
        row = json.loads(next(lines))
        rows = 1 + sum(1 for _ in lines)
    # An empty annotation does not show how deep its lists go.
    marks = "int64" if row["annotation_type"] == "bbox" else {"sequence": "int64"}
    columns = [
        {
            "name": name,
            **({"sequence": marks} if type(v) is list else {"dtype": _JSON_TYPES[type(v)]}),
        }
        for name, v in row.items()
    ]
    return Layout("jsonl", columns, int(recipe_of(row)["index"]), rows, {})
