"""What the lm-eval and lmms-eval definitions call. Users' folders name these: keep the names."""

from collections.abc import Mapping
from io import BytesIO
from typing import Any

import datasets
from PIL import Image

from .figures import figures, pair_accuracy

__all__ = ["images_of", "keep_images_compressed", "pair_accuracy", "row_results"]


def row_results(row: Mapping[str, Any], reply: object, **scoring: Any) -> dict[str, Any]:
    results: dict[str, Any] = figures(reply, row, **scoring)
    if "pair_id" in row:
        results["pair_accuracy"] = (row["pair_id"], results["accuracy"])
    return results


def keep_images_compressed(rows: datasets.Dataset) -> datasets.Dataset:
    """lm-eval holds several copies of every row, and a decoded image takes megabytes."""
    return rows.cast_column("image", datasets.Image(decode=False))


def images_of(row: Mapping[str, Any]) -> list[Image.Image]:
    return [Image.open(BytesIO(row["image"]["bytes"]))]
