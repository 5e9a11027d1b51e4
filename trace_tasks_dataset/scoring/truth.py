"""What scoring needs from a row, checked."""

import json
import math
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, get_args

from ..core.answers import KINDS
from ..core.errors import InputError
from ..core.fields import marks_of, plain
from ..core.frames import NAMED_FRAMES, PIXELS, Frame
from ..core.types import EXAMPLE_LABEL, MODES, AnnotationType, Answer
from .marks import Mark, read_marks

COLUMNS = ("answer", "answer_type", "annotation", "annotation_type", "mode", "width", "height")
FRAME_COLUMNS = ("frame", "y_first")
"""Only rows whose prompt asks for other coordinates than pixels, x first, have these."""
_CHOICES = {
    "answer_type": tuple(KINDS),
    "annotation_type": get_args(AnnotationType),
    "mode": MODES,
    "frame": NAMED_FRAMES,
}


@dataclass(frozen=True, slots=True)
class Truth:
    answer: Answer
    answer_type: str
    marks: list[Mark]
    annotation_type: str
    wants_annotation: bool
    width: int
    height: int
    frame: str
    y_first: bool
    example: str
    """The object that the prompt shows, or "" if the row has no prompt."""
    half_distance: float
    """The pixels by which a point may be off and still score a half."""

    def written_as(self, frame: Frame | None, y_first: bool | None) -> tuple[Frame, bool]:
        """The frame and order of a reply: those that are given, or else those of the prompt."""
        return self.frame if frame is None else frame, self.y_first if y_first is None else y_first


def truth_of(row: Mapping[str, Any]) -> Truth:
    if not hasattr(row, "keys"):
        raise InputError(
            f"The row must be a mapping, not {type(row).__name__}: call score(reply, row)."
        )
    if missing := [name for name in COLUMNS if name not in row]:
        raise InputError(f"The row lacks {', '.join(missing)}.")
    row = {name: plain(row.get(name)) for name in (*COLUMNS, *FRAME_COLUMNS, "prompt", "trace")}
    row.update(frame=row["frame"] or PIXELS, y_first=row["y_first"] or False)
    if row["y_first"] not in (True, False):
        raise _bad(row, "y_first", "True or False")
    for name, choices in _CHOICES.items():
        if not isinstance(row[name], str) or row[name] not in choices:
            raise _bad(row, name, f"one of {', '.join(choices)}")
    given = row["answer"]
    answer = KINDS[row["answer_type"]].read(
        json.dumps(given) if type(given) is list else str(given)
    )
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
        frame=row["frame"],
        y_first=bool(row["y_first"]),
        example=_example(row["prompt"]),
        half_distance=_half_distance(row),
    )


def _half_distance(row: Mapping[str, Any]) -> float:
    """By the image's size, but less where the trace says that neighbouring places lie closer."""
    usual = min(max(0.035 * math.hypot(_side(row, "width"), _side(row, "height")), 20.0), 80.0)
    if row["annotation_type"] != "point_set" or "half_distance" not in str(row["trace"]):
        return usual
    try:
        spec = json.loads(row["trace"])["render_spec"]
        return float(min(usual, spec["half_distance"] * min(spec.get("scale", [1]))))
    except (LookupError, TypeError, ValueError):
        raise _bad(row, "trace", "JSON text") from None


def _example(prompt: object) -> str:
    """From a prompt's text, or from the conversation that holds it."""
    if isinstance(prompt, list | Mapping):
        parts = prompt if isinstance(prompt, list) else prompt.values()
        return next(filter(None, map(_example, parts)), "")
    return prompt.partition(EXAMPLE_LABEL)[2].partition("\n")[0] if isinstance(prompt, str) else ""


def _marks(row: Mapping[str, Any]) -> list[Mark]:
    try:
        marks = read_marks(list(marks_of(row)), row["annotation_type"], y_first=False)
    except (TypeError, ValueError):
        marks = None
    # A reply may give a box for a point, but a row may not.
    if marks is None or [len(mark or ()) for mark in marks] != list(map(len, marks_of(row))):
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
