"""Notice when a model's coordinates plainly fit another frame than the one given."""

from collections.abc import Sequence
from statistics import fmean, median
from typing import Any

from ..core.frames import NAMED_FRAMES, PATCH, Frame, frame_name
from .evaluation import Evaluation
from .marks import Mark, read_marks
from .reader import Reading
from .scorer import grade
from .truth import Truth

_SAMPLE = 200
_PLAINLY_BETTER = 0.25
_FITTED_HANDICAP = 0.1
"""A fitted frame has two free numbers, so it must beat the named ones by this much."""
_LEAST_TO_FIT = 5
_USUAL_BUDGETS = [PATCH * PATCH * tokens for tokens in (128, 256, 384, 512, 768, 1024, 1280, 2048)]
_QWEN_FRAMES = [f"qwen:{budget}" for budget in _USUAL_BUDGETS]

_Marked = tuple[Reading, Truth]


def frame_hint(evaluation: Evaluation) -> dict[str, Any] | None:
    """The better frame and order, with the grounding under it and as scored, on a sample."""
    replied = ((r.tally.worst.reading, r.truth) for r in evaluation.results if r.tally.worst)
    marked = [
        (read, truth) for read, truth in replied if truth.marks and _marks(read, truth, False)
    ]
    sample = marked[:: len(marked) // _SAMPLE + 1]
    if not sample:
        return None

    def grounding(frame: Frame | None, y_first: bool | None) -> float:
        return fmean(grade(*one, frame, y_first).annotation for one in sample)

    current = grounding(evaluation.frame, evaluation.y_first)
    if current + _PLAINLY_BETTER > 1:
        return None
    given = [] if evaluation.frame is None else [evaluation.frame]
    trials = []
    for y_first in (False, True):
        fitted = _fitted(sample, y_first)
        for frame in (*NAMED_FRAMES, *given, *_QWEN_FRAMES, *fitted):
            mean = grounding(frame, y_first)
            trials.append((mean - _FITTED_HANDICAP * (frame in fitted), mean, frame, y_first))
    _, best, frame, y_first = max(trials, key=lambda trial: trial[0])
    if best < current + _PLAINLY_BETTER:
        return None
    return {
        "frame": frame_name(frame),
        "y_first": y_first,
        "rows": len(sample),
        "grounding": best,
        "grounding_as_scored": current,
    }


def _marks(reading: Reading, truth: Truth, y_first: bool) -> list[Mark]:
    marks = read_marks(reading.annotation, truth.annotation_type, y_first)
    return [mark for mark in marks or () if mark]


def _fitted(sample: list[_Marked], y_first: bool) -> list[Frame]:
    """The resized frame, if any, that takes the marks' centres to the true centres."""
    sides = []
    for reading, truth in sample:
        marks = _marks(reading, truth, y_first)
        if len(marks) == len(truth.marks):
            (x, y), (true_x, true_y) = _centre(marks), _centre(truth.marks)
            if true_x and true_y:
                sides.append((truth.width * x / true_x, truth.height * y / true_y))
    if len(sides) < _LEAST_TO_FIT:
        return []
    width, height = (round(median(values)) for values in zip(*sides, strict=True))
    return [(width, height)] if min(width, height) >= 1 else []


def _centre(marks: Sequence[Mark]) -> tuple[float, float]:
    x, y = (fmean(value for mark in marks for value in mark[axis::2]) for axis in (0, 1))
    return x, y
