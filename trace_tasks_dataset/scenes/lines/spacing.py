"""When lines are clear of one another, judged between two neighbouring categories."""

import math
from functools import lru_cache
from itertools import combinations, pairwise

from ...core.errors import Rejected
from ...core.rng import Rng
from ...draw.geometry import distance_to_segment
from ...models.table import Heights
from ..chart_frame import Plot

MARKER_TO_LINE = 18
"""The least distance from a data point to another series' line, in pixels."""
CROSSING_TO_MARKER = 26
CROSSING_TO_LINE = 14
"""From a crossing to a third line."""
MIN_ANGLE = math.radians(30)
_NUDGES = 40
_MEAN_SLOPE = 1.15
"""In pixels up for each pixel across. Steeper lines can hardly pass each other clearly."""

Segment = tuple[int, int]
"""A line's heights at two neighbouring categories."""


def crossing_share(first: Segment, second: Segment) -> float | None:
    """How far along the segments cross, from 0 to 1, or None if they do not."""
    before, after = first[0] - second[0], first[1] - second[1]
    return before / (before - after) if before * after < 0 else None


def kept_apart(rng: Rng, plot: Plot, heights: Heights) -> Heights:
    """The same lines, flattened if steep, with points nudged at random until all are clear."""
    moves = [abs(after - before) for line in heights for before, after in pairwise(line)]
    gain = 1 / max(1, sum(moves) / len(moves) * plot.pitch / plot.slot / _MEAN_SLOPE)
    lift, draw = (1 - gain) * plot.intervals * rng.uniform(0.3, 0.7) + 0.5, rng.random
    columns: list[list[int]] = []
    for wanted in zip(*heights, strict=True):
        for attempt in range(_NUDGES):
            reach = 2.5 * math.sqrt(attempt)
            column = [int(lift + gain * height + reach * (draw() - 0.5)) for height in wanted]
            if len(set(column)) == len(column) and 0 < min(column) <= max(column) <= plot.intervals:
                before = columns[-1] if columns else column
                if all_fit(plot.slot, plot.pitch, *zip(before, column, strict=True)):
                    break
        else:
            raise Rejected("no room for the lines")
        columns.append(column)
    return tuple(zip(*columns, strict=True))


@lru_cache(maxsize=256)
def all_fit(slot: int, pitch: int, *segments: Segment) -> bool:
    """For up to three. Cached, as the candidates for a twin have most intervals in common."""
    for (start, end), other in combinations(sorted(segments), 2):
        if not _pair_is_clear(slot, pitch, end - start, other[0] - start, other[1] - start):
            return False
    return len(segments) < 3 or all(
        _crossing_is_clear(slot, pitch, *segments[k:], *segments[:k]) for k in range(3)
    )


@lru_cache(maxsize=1 << 16)
def _pair_is_clear(slot: int, pitch: int, end: int, other_start: int, other_end: int) -> bool:
    """For a segment that starts at height 0."""
    a, b = (0, 0), (slot, end * pitch)
    c, d = (0, other_start * pitch), (slot, other_end * pitch)
    for trio in (a, c, d), (b, c, d), (c, a, b), (d, a, b):
        if distance_to_segment(*trio) < MARKER_TO_LINE:
            return False
    share = crossing_share((0, end), (other_start, other_end))
    if share is None:
        return True
    angle = abs(math.atan2(b[1], slot) - math.atan2(d[1] - c[1], slot))
    crossing = share * slot, share * b[1]
    return MIN_ANGLE <= angle <= math.pi - MIN_ANGLE and all(
        math.dist(crossing, point) >= CROSSING_TO_MARKER for point in (a, b, c, d)
    )


def _crossing_is_clear(
    slot: int, pitch: int, first: Segment, second: Segment, third: Segment
) -> bool:
    share = crossing_share(first, second)
    if share is None:
        return True
    crossing = share * slot, (first[0] + share * (first[1] - first[0])) * pitch
    ends = (0, third[0] * pitch), (slot, third[1] * pitch)
    return distance_to_segment(crossing, *ends) >= CROSSING_TO_LINE
