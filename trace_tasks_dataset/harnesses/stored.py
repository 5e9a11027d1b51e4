"""What the trainers' layouts share: a list of images, and our row kept beside their columns."""

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any

import orjson

from ..core.errors import InputError
from ..core.types import Fields

if TYPE_CHECKING:
    import pyarrow as pa

_NAMING = ("id", "task", "level")
# What tells datasets that the structs are pictures, when it reads the files without their card.
_FEATURES = {"info": {"features": {"images": [{"_type": "Image"}]}}}


def as_json(value: object) -> str:
    return orjson.dumps(value).decode()


def images_of(row: Mapping[str, Any]) -> list[Fields]:
    image = row["image"]
    if not isinstance(image, Mapping) or not image.get("bytes"):
        raise InputError(
            "A trainer's layout needs the image as PNG bytes: "
            'use cast_column("image", datasets.Image(decode=False)).'
        )
    return [{"bytes": image["bytes"], "path": None}]


def kept(row: Mapping[str, Any]) -> Fields:
    """Columns to filter by, and the whole row less its image."""
    # As text, so that files of any tasks and options have one schema and can be joined.
    return {**{name: row[name] for name in _NAMING}, "row": as_json({**row, "image": None})}


def restored(stored: Mapping[str, Any]) -> Fields:
    """The row that was `kept`. Its image is None if `images` was not read."""
    row: Fields = orjson.loads(stored["row"])
    if stored.get("images") is not None:
        row["image"] = stored["images"][0]
    return row


def shared_types() -> tuple["pa.DataType", "pa.DataType", dict[str, "pa.DataType"]]:
    """The Arrow types of a conversation, of `images_of` and of what is `kept`."""
    import pyarrow as pa  # late: a reward worker needs none

    text = pa.string()
    return (
        pa.list_(pa.struct({"role": text, "content": text})),
        pa.list_(pa.struct({"bytes": pa.binary(), "path": text})),
        {"id": text, "task": text, "level": pa.int64(), "row": text},
    )


def schema_with(own: Mapping[str, "pa.DataType"]) -> "pa.Schema":
    """A trainer's own columns, then `images` and what is `kept`."""
    import pyarrow as pa

    _, images, ours = shared_types()
    columns = {**own, "images": images, **ours}
    return pa.schema(columns, metadata={"huggingface": as_json(_FEATURES)})
