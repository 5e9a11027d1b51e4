"""Read a row's answer and annotation in either form: typed, or as the text that `all` holds."""

import json
from collections.abc import Mapping
from typing import Any

from .answers import KINDS
from .types import Answer


def answer_of(row: Mapping[str, Any]) -> Answer:
    """The row's answer: an integer, or text."""
    answer: Answer = KINDS[row["answer_type"]].stored_as(row["answer"])
    return answer


def annotation_of(row: Mapping[str, Any]) -> list[Any]:
    """The row's annotation as plain lists, whether it came as lists, arrays or JSON text."""
    value = row["annotation"]
    marks: list[Any] = plain(json.loads(value) if isinstance(value, str | bytes) else value)
    return marks


def marks_of(row: Mapping[str, Any]) -> list[list[int]]:
    """The annotation as a list of points or boxes, also when it is a single `bbox`."""
    annotation = annotation_of(row)
    return [annotation] if row["annotation_type"] == "bbox" and annotation else annotation


def plain(value: Any) -> Any:
    """Python's own lists and numbers for those of numpy and torch."""
    if hasattr(value, "tolist"):
        value = value.tolist()
    return [plain(item) for item in value] if isinstance(value, list | tuple) else value
