"""When lines are clear of one another, judged between two neighbouring categories."""

import math
from collections.abc import Sequence
from functools import lru_cache

from ...draw.geometry import distance_to_segment
from ..chart_frame import Plot

MARKER_TO_LINE = 18
"""The least distance from a data point to another series' line, in pixels."""
CROSSING_TO_MARKER = 26
CROSSING_TO_LINE = 14
"""From a crossing to a third line."""
MIN_ANGLE = math.radians(30)

Segment = tuple[int, int]
"""A line's heights at two neighbouring categories."""


def crossing_share(first: Segment, second: Segment) -> float | None:
    """How far along the segments cross, from 0 to 1, or None if they do not."""
    before, after = first[0] - second[0], first[1] - second[1]
    return before / (before - after) if before * after < 0 else None


def fits(plot: Plot, segment: Segment, others: Sequence[Segment]) -> bool:
    """Whether a segment can join up to two others that are already clear of each other."""
    start, end = segment
    for other in others:
        if not _pair_is_clear(
            plot.slot, plot.pitch, end - start, other[0] - start, other[1] - start
        ):
            return False
    if len(others) < 2:
        return True
    first, second = others
    return (
        _crossing_is_clear(plot, first, second, segment)
        and _crossing_is_clear(plot, segment, first, second)
        and _crossing_is_clear(plot, segment, second, first)
    )


@lru_cache(maxsize=256)
def all_fit(plot: Plot, segments: tuple[Segment, ...]) -> bool:
    """Cached, because the candidates for a twin have all but two intervals in common."""
    return all(fits(plot, segments[last], segments[:last]) for last in range(1, len(segments)))


@lru_cache(maxsize=1 << 15)
def _pair_is_clear(slot: int, pitch: int, end: int, other_start: int, other_end: int) -> bool:
    """For a segment that starts at height 0."""
    a, b = (0, 0), (slot, end * pitch)
    c, d = (0, other_start * pitch), (slot, other_end * pitch)
    trios = (a, c, d), (b, c, d), (c, a, b), (d, a, b)
    if any(distance_to_segment(*trio) < MARKER_TO_LINE for trio in trios):
        return False
    share = crossing_share((0, end), (other_start, other_end))
    if share is None:
        return True
    angle = abs(math.atan2(b[1], slot) - math.atan2(d[1] - c[1], slot))
    crossing = share * slot, share * b[1]
    return MIN_ANGLE <= angle <= math.pi - MIN_ANGLE and all(
        math.dist(crossing, point) >= CROSSING_TO_MARKER for point in (a, b, c, d)
    )


def _crossing_is_clear(plot: Plot, first: Segment, second: Segment, third: Segment) -> bool:
    share = crossing_share(first, second)
    if share is None:
        return True
    crossing = share * plot.slot, (first[0] + share * (first[1] - first[0])) * plot.pitch
    ends = (0, third[0] * plot.pitch), (plot.slot, third[1] * plot.pitch)
    return distance_to_segment(crossing, *ends) >= CROSSING_TO_LINE
