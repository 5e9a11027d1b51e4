"""Rows back from an export of any format, without the tasks that made them."""

import json
import os
from collections.abc import Collection, Iterable, Iterator
from pathlib import Path
from typing import Any

import pyarrow as pa
import pyarrow.parquet as pq

from ..core.errors import InputError, unknown
from .manifest import Slot, read_manifest
from .trainers import TRAINERS

Row = dict[str, Any]


class DamagedShard(InputError):
    """A shard that is missing, cannot be read, or has the wrong number of rows."""


def read_rows(
    folder: str | os.PathLike[str],
    *,
    configs: Iterable[str] | None = None,
    splits: Iterable[str] | None = None,
    columns: Iterable[str] | None = None,
) -> Iterator[Row]:
    """An export's rows in order, with `image` as {"bytes": ..., "path": ...}.

    None means all. A column that a config lacks, such as `pair_id`, is left out of its rows.
    Images are read only if `image` is among the columns.
    """
    root = Path(folder)
    manifest = read_manifest(root)
    chosen = _choose("config", configs, manifest.configs)
    present = dict.fromkeys(split for name in chosen for split in manifest.configs[name].splits)
    chosen_splits = _choose("split", splits, present)
    wanted = None if columns is None else _names(columns)
    return (
        row
        for slot in manifest.slots()
        if slot.config in chosen and slot.split in chosen_splits
        for row in read_shard(root, slot, wanted)
    )


def read_shard(folder: Path, slot: Slot, columns: Collection[str] | None = None) -> Iterator[Row]:
    """One shard's rows."""
    reader = {"parquet": read_parquet, "jsonl": _read_jsonl}.get(slot.format, _read_kept)
    count = 0
    try:
        for row in reader(folder, slot, columns):
            count += 1
            yield row if columns is None else {name: row[name] for name in row if name in columns}
    except (OSError, ValueError, LookupError, TypeError, pa.ArrowException) as error:
        cause = " ".join(str(error).split())
        raise DamagedShard(f"{folder / slot.path} cannot be read: {cause}") from None
    if count != len(slot.indices):
        raise DamagedShard(f"{folder / slot.path} has {count} rows, not {len(slot.indices)}.")


def read_parquet(folder: Path, slot: Slot, columns: Collection[str] | None) -> Iterator[Row]:
    """The rows as they stand in the file."""
    with open(folder / slot.path, "rb") as handle, pq.ParquetFile(handle) as file:
        names = [name for name in file.schema_arrow.names if columns is None or name in columns]
        # A row group at a time keeps memory flat.
        for group in range(file.num_row_groups):
            yield from file.read_row_group(group, names, use_threads=False).to_pylist()


def _read_jsonl(folder: Path, slot: Slot, columns: Collection[str] | None) -> Iterator[Row]:
    with open(folder / slot.path, "rb") as lines:
        for index, line in enumerate(lines, slot.indices.start):
            row = json.loads(line)
            # The layout names the file, so that a row cannot point outside the export.
            path = slot.image_path(index)
            if row["image"] != path:
                raise ValueError(f"a row names the image {row['image']!r}, not {path!r}")
            if columns is None or "image" in columns:
                row["image"] = {"bytes": (folder / path).read_bytes(), "path": path}
            yield row


def _read_kept(folder: Path, slot: Slot, columns: Collection[str] | None) -> Iterator[Row]:
    with_image = columns is None or "image" in columns
    trainer = TRAINERS[slot.format]
    stored = read_parquet(folder, slot, [trainer.row_column] + ["images"] * with_image)
    return map(trainer.restored, stored)


def _choose(what: str, given: Iterable[str] | None, present: Collection[str]) -> list[str]:
    names = list(present) if given is None else _names(given)
    for name in names:
        if name not in present:
            raise unknown(f"{what} in this export", name, present)
    return names


def _names(given: Iterable[str]) -> list[str]:
    return [given] if isinstance(given, str) else list(given)
