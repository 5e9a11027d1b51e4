"""What scoring needs from a row, checked."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, get_args

from ..core.errors import InputError
from ..core.fields import marks_of
from ..core.types import MODES, AnnotationType, Answer, AnswerType
from .marks import Mark, read_marks
from .values import value_of

COLUMNS = ("answer", "answer_type", "annotation", "annotation_type", "mode", "width", "height")
_CHOICES = {
    "answer_type": get_args(AnswerType),
    "annotation_type": get_args(AnnotationType),
    "mode": MODES,
}


@dataclass(frozen=True)
class Truth:
    answer: Answer
    answer_type: str
    marks: list[Mark]
    annotation_type: str
    wants_annotation: bool
    width: int
    height: int


def truth_of(row: Mapping[str, Any]) -> Truth:
    if not hasattr(row, "keys"):
        raise InputError(
            f"The row must be a mapping, not {type(row).__name__}: call score(reply, row)."
        )
    if missing := [name for name in COLUMNS if name not in row]:
        raise InputError(f"The row lacks {', '.join(missing)}.")
    for name, choices in _CHOICES.items():
        if not isinstance(row[name], str) or row[name] not in choices:
            raise _bad(row, name, f"one of {', '.join(choices)}")
    answer = value_of(str(row["answer"]), row["answer_type"])
    if answer is None:
        raise _bad(row, "answer", f"of type {row['answer_type']}")
    return Truth(
        answer=answer,
        answer_type=row["answer_type"],
        marks=_marks(row),
        annotation_type=row["annotation_type"],
        wants_annotation=row["mode"] != "answer_only",
        width=_side(row, "width"),
        height=_side(row, "height"),
    )


def _marks(row: Mapping[str, Any]) -> list[Mark]:
    try:
        marks = read_marks(list(marks_of(row)), row["annotation_type"], y_first=False)
    except (TypeError, ValueError):
        marks = None
    if marks is None or None in marks:
        raise _bad(row, "annotation", f"a {row['annotation_type']}")
    return [mark for mark in marks if mark]


def _side(row: Mapping[str, Any], name: str) -> int:
    try:
        side = int(row[name])
    except (TypeError, ValueError, OverflowError):
        side = 0
    if side < 1:
        raise _bad(row, name, "a positive number of pixels")
    return side


def _bad(row: Mapping[str, Any], name: str, wanted: str) -> InputError:
    return InputError(f"The row's {name} must be {wanted}, not {row[name]!r:.80}.")
