"""How well predicted points or boxes match the true ones."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray
from scipy.optimize import linear_sum_assignment

from ..core.types import Point
from .marks import Mark

Floats = NDArray[np.float64]


def to_pixels(marks: Sequence[Mark | None], scale: tuple[float, float]) -> Floats:
    """The valid marks, one a row, in the image's pixels."""
    valid = np.array([mark for mark in marks if mark is not None], dtype=np.float64)
    return valid * (scale * (valid.shape[1] // 2)) if len(valid) else valid


def match(
    predicted: Floats, count: int, true: Sequence[Mark], half_distance: float, rounding: Point
) -> float:
    """The best one-to-one matching over the larger count. `count` includes invalid items.

    A mark within the frame's `rounding` of a true one, in every coordinate, is that mark.
    """
    if not len(predicted) or not true:
        return float(count == len(true) == 0)
    truth = np.array(true, dtype=np.float64)
    if truth.shape[1] == 2:
        likeness = _closeness(truth, predicted, half_distance)
    else:
        likeness = _overlap(truth, predicted)
    if any(rounding):
        gaps = abs(truth[:, None] - predicted) - rounding * (truth.shape[1] // 2)
        likeness[(gaps <= 1e-9).all(axis=2)] = 1
    rows, columns = linear_sum_assignment(likeness, maximize=True)
    return float(likeness[rows, columns].sum()) / max(count, len(true))


def _closeness(true: Floats, predicted: Floats, half_distance: float) -> Floats:
    across, down = true[:, :1] - predicted[:, 0], true[:, 1:] - predicted[:, 1]
    # The cap keeps far points from underflowing, which numpy may have been told to raise.
    halvings = np.minimum((across**2 + down**2) / half_distance**2, 1000)
    return np.where(halvings < 1000, np.exp2(-halvings), 0.0)


def _overlap(true: Floats, predicted: Floats) -> Floats:
    """Intersection over union, for every pair."""
    a, b = true.T[:, :, None], predicted.T
    across = np.maximum(np.minimum(a[2], b[2]) - np.maximum(a[0], b[0]), 0)
    down = np.maximum(np.minimum(a[3], b[3]) - np.maximum(a[1], b[1]), 0)
    shared = across * down
    union = (a[2] - a[0]) * (a[3] - a[1]) + (b[2] - b[0]) * (b[3] - b[1]) - shared
    ratio: Floats = shared / union
    return ratio
