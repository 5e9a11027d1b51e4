"""How each format lays rows out in files."""

from collections.abc import Iterator
from itertools import islice
from pathlib import Path
from typing import Any

import orjson
import pyarrow as pa
import pyarrow.parquet as pq

from ..generation.options import Options
from ..harnesses.chat import Chat
from ..rows.schema import arrow_schema
from .manifest import Slot
from .reading import Row
from .trainers import TRAINERS, with_chat

# The Hub's viewer reads a whole row group to show a page, and asks for 100 rows with images.
ROW_GROUP_ROWS = 100


def file_schema(options: Options, format: str) -> pa.Schema:
    """The columns as they stand in the files."""
    if format in TRAINERS:
        return TRAINERS[format].schema()
    schema = arrow_schema(options)
    if format == "jsonl":
        return schema.set(schema.get_field_index("image"), pa.field("image", pa.string()))
    return schema


def card_columns(schema: pa.Schema) -> list[dict[str, Any]]:
    """A schema in the notation of a data set card, as datasets 3.6 and later all read it."""
    return [{"name": field.name, **_card_type(field.type)} for field in schema]


def _card_type(kind: pa.DataType) -> dict[str, Any]:
    if pa.types.is_list(kind):
        item = _card_type(kind.value_type)
        # Only as `sequence` does datasets 3.6 give a list the feature that the builder gives it.
        return (
            {"list": item["struct"]} if "struct" in item else {"sequence": item.get("dtype", item)}
        )
    if pa.types.is_struct(kind):
        is_image = [field.name for field in kind] == ["bytes", "path"]
        return {"dtype": "image"} if is_image else {"struct": card_columns(kind)}
    return {"dtype": {"double": "float64", "float": "float32"}.get(str(kind), str(kind))}


def write_rows(
    rows: Iterator[Row], options: Options, chat: Chat, slot: Slot, file: Path, images: Path
) -> None:
    """Write a shard to `file`, and a JSONL shard's pictures into the new folder `images`."""
    if slot.format == "jsonl":
        _write_jsonl(rows, slot, file, images)
    else:
        trainer = TRAINERS.get(slot.format)
        stored = (trainer.stored(row, chat) for row in rows) if trainer else rows
        _write_parquet(stored, with_chat(file_schema(options, slot.format), chat.as_dict()), file)


def _write_parquet(rows: Iterator[Row], schema: pa.Schema, file: Path) -> None:
    # PNG bytes neither repeat nor compress: dictionaries and statistics would only cost time.
    bulky = ("trace", "scene_text", "solution", "row")
    short = [f.name for f in schema if not f.type.num_fields and f.name not in bulky]
    with (
        open(file, "wb") as handle,
        pq.ParquetWriter(
            handle,
            schema,
            compression="snappy",
            use_dictionary=short,
            write_statistics=short,
            write_page_index=True,
        ) as writer,
    ):
        while group := list(islice(rows, ROW_GROUP_ROWS)):
            writer.write_table(pa.Table.from_pylist(group, schema=schema))


def _write_jsonl(rows: Iterator[Row], slot: Slot, file: Path, images: Path) -> None:
    images.mkdir()
    with open(file, "wb") as lines:
        for path, row in zip(slot.image_paths(), rows, strict=True):
            (images / Path(path).name).write_bytes(row["image"]["bytes"])
            lines.write(orjson.dumps({**row, "image": path}) + b"\n")
