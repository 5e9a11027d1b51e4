"""When lines are clear of one another, judged between two neighbouring categories."""

import math
from collections.abc import Sequence
from itertools import combinations, pairwise

from ...core.errors import Rejected
from ...core.rng import Rng
from ...draw.geometry import distance_to_segment
from ...models.table import Rows

MARKER_TO_LINE = 18
"""The least distance from a data point to another series' line, in pixels."""
CROSSING_TO_MARKER = 24
CROSSING_TO_LINE = 14
"""From a crossing to a third line."""
MIN_ANGLE = math.radians(28)
_NUDGES, _NUDGE = 40, 70
_MEAN_SLOPE = 1.15
"""In pixels up for each pixel across. Steeper lines can hardly pass each other clearly."""

Segment = tuple[float, float]
"""A line's heights at two neighbouring categories."""


def crossing_share(first: Segment, second: Segment) -> float | None:
    """How far along the segments cross, from 0 to 1, or None if they do not."""
    before, after = first[0] - second[0], first[1] - second[1]
    return before / (before - after) if before * after < 0 else None


def kept_apart(rng: Rng, rows: Rows, allowed: range, slot: float, unit: float) -> Rows:
    """The same lines, flattened if steep, with points nudged at random until all are clear.

    `slot` is the pixels between categories, and `unit` those for a value of one.
    """
    moves = [abs(after - before) for line in rows for before, after in pairwise(line)]
    gain = 1 / max(1, sum(moves) / len(moves) * unit / slot / _MEAN_SLOPE)
    low, high, grain, draw = allowed.start, allowed[-1], allowed.step, rng.random
    lift = (1 - gain) * (low + (high - low) * rng.uniform(0.3, 0.7))
    columns: list[list[int]] = []
    before: list[float] = []
    for wanted in zip(*rows, strict=True):
        for attempt in range(_NUDGES):
            reach = _NUDGE / unit * math.sqrt(attempt)
            column = [
                round((lift + gain * v + reach * (draw() - 0.5)) / grain) * grain for v in wanted
            ]
            if low <= min(column) and max(column) <= high:
                heights = [value * unit for value in column]
                if all_fit(slot, list(zip(before or heights, heights, strict=True))):
                    break
        else:
            raise Rejected("no room for the lines")
        columns.append(column)
        before = heights
    return tuple(zip(*columns, strict=True))


def all_fit(slot: float, segments: Sequence[Segment]) -> bool:
    """For up to three, in pixels. Stretching the plot either way only adds to the distances."""
    for first, second in combinations(segments, 2):
        if not _pair_is_clear(slot, first, second):
            return False
    return len(segments) < 3 or all(
        _crossing_is_clear(slot, *segments[k:], *segments[:k]) for k in range(3)
    )


def _pair_is_clear(slot: float, first: Segment, second: Segment) -> bool:
    before, after = first[0] - second[0], first[1] - second[1]
    if abs(before) < MARKER_TO_LINE or abs(after) < MARKER_TO_LINE:
        return False
    rise, other = first[1] - first[0], second[1] - second[0]
    length, other_length = math.hypot(slot, rise), math.hypot(slot, other)
    # A line that heads away from a point is nearest to it at its own end.
    for gap, climb, whole in (
        (before, other, other_length),
        (before, -rise, length),
        (after, -other, other_length),
        (after, rise, length),
    ):
        if gap * climb > 0 and abs(gap) * slot < MARKER_TO_LINE * whole:
            return False
    if before * after > 0:
        return True
    share, angle = before / (before - after), abs(math.atan2(rise, slot) - math.atan2(other, slot))
    nearest = min(share, 1 - share) * min(length, other_length)
    return MIN_ANGLE <= angle <= math.pi - MIN_ANGLE and nearest >= CROSSING_TO_MARKER


def _crossing_is_clear(slot: float, first: Segment, second: Segment, third: Segment) -> bool:
    share = crossing_share(first, second)
    if share is None:
        return True
    crossing = share * slot, first[0] + share * (first[1] - first[0])
    return distance_to_segment(crossing, (0, third[0]), (slot, third[1])) >= CROSSING_TO_LINE
