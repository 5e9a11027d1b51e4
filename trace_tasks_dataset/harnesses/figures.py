"""The figures that every harness reports, named as `trace-tasks score` names them."""

import math
from collections import defaultdict
from collections.abc import Iterable, Mapping
from statistics import fmean
from typing import Any

from ..core.errors import unknown
from ..core.frames import NAMED_FRAMES
from ..core.types import Fields
from ..scoring import score

_FIELDS = {"accuracy": "answer", "grounding": "annotation", "format": "format", "reward": "reward"}
_SCORING_OPTIONS = ("frame", "y_first", "annotation_weight", "format_weight")
_ANY_ROW = {
    "answer": 0,
    "answer_type": "integer",
    "annotation": [],
    "annotation_type": "point_set",
    "mode": "answer_only",
    "width": 1,
    "height": 1,
}


def check_scoring(scoring: Mapping[str, Any]) -> None:
    """Refuse bad options of `score` now, before a model has been paid for any reply."""
    for name in scoring:
        if name not in _SCORING_OPTIONS:
            raise unknown("scoring option", name, _SCORING_OPTIONS)
    score("", _ANY_ROW, **scoring)


def split_frame(options: Mapping[str, Any]) -> tuple[Fields, Fields]:
    """The rows' options and the scorer's. A frame that a prompt can ask for is the rows'."""
    frame = options.get("frame")
    if frame is None or (isinstance(frame, str) and frame in NAMED_FRAMES):
        return dict(options), {}
    check_scoring({"frame": frame})
    return {**options, "frame": None}, {"frame": frame}


def figure_names(mode: str) -> list[str]:
    return [name for name in _FIELDS if name != "grounding" or mode != "answer_only"]


def figures(reply: object, row: Mapping[str, Any], **scoring: Any) -> dict[str, float]:
    result = score(reply, row, **scoring)
    return {name: getattr(result, _FIELDS[name]) for name in figure_names(row["mode"])}


def pair_accuracy(marked: Iterable[tuple[str, float]]) -> float:
    """The share of pairs with both twins right, from each row's pair id and accuracy."""
    twins = defaultdict(list)
    for pair_id, accuracy in marked:
        twins[pair_id].append(accuracy)
    both = [math.prod(pair) for pair in twins.values() if len(pair) == 2]
    return fmean(both) if both else math.nan
