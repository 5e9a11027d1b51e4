"""Spaces the stops along the line, so that nearness in the picture says little about order."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from ...core.rng import Rng

Points = NDArray[np.float64]

CARD = 74
TAB = 28
TAG = (88, 38)
CLEAR = 16
"""The least gap between two cards, and between a card and a stretch of line that passes it."""

_LEAST_GAP = 125
_SPACINGS = 16
_SHARES = (0.3, 1)
_HUB_WEIGHT = 7


def space_stops(rng: Rng, labels: Sequence[str | None], line: Points, label_side: str) -> Points:
    """The stops' centres on the line, with its two ends left for the tags.

    A hub is a plain stop between two letters, and the long gaps are those beside a hub. Of a few
    spacings whose cards stand apart, the winner has the most letters that are nearer to a hub than
    its farther neighbour is.
    """
    lettered = np.array([False, *map(bool, labels), False])
    hubs = np.flatnonzero(lettered[:-2] & ~lettered[1:-1] & lettered[2:]) + 1
    gap_count, course = len(labels) + 1, line[:, 0] + 1j * line[:, 1]
    # Each spacing is a window on one series of draws, which is cheaper than a series for each.
    draws = np.array([rng.uniform(*_SHARES) for _ in range(_SPACINGS + gap_count)])
    shares = draws[np.arange(_SPACINGS)[:, None] + np.arange(gap_count)]
    shares[:, hubs - 1] *= _HUB_WEIGHT
    shares[:, hubs] *= _HUB_WEIGHT
    along = np.concatenate(([0], np.abs(course[1:] - course[:-1]).cumsum()))
    reached = np.zeros((_SPACINGS, gap_count + 1))
    reached[:, 1:] = shares.cumsum(axis=1)
    reached *= (along[-1] - _LEAST_GAP * gap_count) / reached[:, -1:]
    spots = np.interp(reached + _LEAST_GAP * np.arange(gap_count + 1), along, course)
    x, y = np.rint(spots.real), np.rint(spots.imag)

    # Squared whole pixels, so that the same spacing wins on every machine.
    far = (x[:, hubs, None] - x[:, None]) ** 2 + (y[:, hubs, None] - y[:, None]) ** 2
    each = np.arange(len(hubs))
    neighbor = np.maximum(far[:, each, hubs - 1], far[:, each, hubs + 1])
    nearer = (far[:, :, lettered] < neighbor[:, :, None]).sum(axis=(1, 2))
    best = np.where(_crowded(x, y, lettered, label_side), -1, nearer).argmax()
    return np.column_stack((x[best, 1:-1], y[best, 1:-1]))


def _crowded(
    x: Points, y: Points, lettered: NDArray[np.bool_], label_side: str
) -> NDArray[np.bool_]:
    """For each spacing, whether a bend brings two successive cards or tags too close."""
    width, height = CARD + TAB * lettered, np.full(len(lettered), CARD)
    width[0], height[0] = width[-1], height[-1] = TAG
    middle = x + lettered * (-TAB if label_side == "left" else TAB) / 2
    across = np.abs(middle[:, 1:] - middle[:, :-1]) < (width[1:] + width[:-1]) / 2 + CLEAR
    down = np.abs(y[:, 1:] - y[:, :-1]) < (height[1:] + height[:-1]) / 2 + CLEAR
    return np.asarray((across & down).any(axis=1))
