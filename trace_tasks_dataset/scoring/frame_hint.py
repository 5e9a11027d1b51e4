"""Notice when a model's coordinates plainly fit another frame than the one given."""

from collections.abc import Sequence
from statistics import fmean, median
from typing import Any

from .evaluation import Evaluation, Result
from .frames import NAMED_FRAMES, Frame, frame_name
from .marks import Mark, read_marks
from .scorer import grade

_SAMPLE = 200
_PLAINLY_BETTER = 0.25
_FITTED_HANDICAP = 0.1
"""A fitted frame has two free numbers, so it must beat the named ones by this much."""
_LEAST_TO_FIT = 5


def frame_hint(evaluation: Evaluation) -> dict[str, Any] | None:
    """The better frame and order, with the grounding under it and as scored, on a sample."""
    marked = [r for r in evaluation.results if r.truth.marks and _marks(r, evaluation.y_first)]
    sample = marked[:: len(marked) // _SAMPLE + 1]
    if not sample:
        return None
    trials = []
    for y_first in (False, True):
        frames: list[Frame] = [*NAMED_FRAMES, evaluation.frame, *_fitted(sample, y_first)]
        for frame in frames:
            mean = fmean(grade(r.reading, r.truth, frame, y_first).annotation for r in sample)
            is_fitted = frame not in (*NAMED_FRAMES, evaluation.frame)
            trials.append((mean - _FITTED_HANDICAP * is_fitted, mean, frame, y_first))
    _, best, frame, y_first = max(trials, key=lambda trial: trial[0])
    current = fmean(result.score.annotation for result in sample)
    if best < current + _PLAINLY_BETTER:
        return None
    return {
        "frame": frame_name(frame),
        "y_first": y_first,
        "rows": len(sample),
        "grounding": best,
        "grounding_as_scored": current,
    }


def _marks(result: Result, y_first: bool) -> list[Mark]:
    marks = read_marks(result.reading.annotation, result.truth.annotation_type, y_first)
    return [mark for mark in marks or () if mark]


def _fitted(sample: list[Result], y_first: bool) -> list[Frame]:
    """The resized frame, if any, that takes the marks' centres to the true centres."""
    sides = []
    for result in sample:
        marks, truth = _marks(result, y_first), result.truth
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
