"""Polygons whose corners are grid points. One unit is the side of a square, and y points down."""

import math
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import pairwise

from ...draw.geometry import distance_to_segment, segments_cross, turn

Spot = tuple[int, int]
Polygon = tuple[Spot, ...]

MIN_BEND = math.radians(25)
"""The outline turns at least this much at a corner, so that none can be overlooked."""
MAX_BEND = math.radians(150)
MIN_GAP = 0.7
"""Between a corner and any side that does not end in it."""
STEPS = ((0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1))
"""To the eight neighbours, clockwise from north."""
_ROW = 101
"""Wider than any polygon, so that one number names a grid point."""


def sides(polygon: Sequence[Spot]) -> Iterator[tuple[Spot, Spot]]:
    return zip(polygon, (*polygon[1:], polygon[0]), strict=True)


def doubled_area(polygon: Sequence[Spot]) -> int:
    """Positive when the corners run clockwise."""
    return sum(x0 * y1 - x1 * y0 for (x0, y0), (x1, y1) in sides(polygon))


def side_lengths(polygon: Sequence[Spot]) -> list[int]:
    """Measured along the grid lines, which is the true length of a side that is not slanted."""
    return [abs(x1 - x0) + abs(y1 - y0) for (x0, y0), (x1, y1) in sides(polygon)]


def slanted_sides(polygon: Sequence[Spot]) -> int:
    return sum(x0 != x1 and y0 != y1 for (x0, y0), (x1, y1) in sides(polygon))


def inward_corners(polygon: Polygon) -> list[bool]:
    """For each corner of a clockwise polygon, whether it points inward."""
    return [turn(polygon[i - 1], a, b) < 0 for i, (a, b) in enumerate(sides(polygon))]


def notches(polygon: Polygon) -> int:
    """The sides of a clockwise polygon that have an inward corner at both ends."""
    (x0, y0), (x1, y1) = polygon[-2:]
    count, was_inward = 0, turn(polygon[-3], polygon[-2], polygon[-1]) < 0
    for x2, y2 in polygon:
        inward = (x1 - x0) * (y2 - y0) < (y1 - y0) * (x2 - x0)
        count += inward and was_inward
        x0, y0, x1, y1, was_inward = x1, y1, x2, y2, inward
    return count


def extent(spots: Iterable[Spot]) -> Spot:
    """The width and height of the bounding box."""
    xs, ys = zip(*spots, strict=True)
    return max(xs) - min(xs), max(ys) - min(ys)


def standard(polygon: Sequence[Spot]) -> Polygon:
    """The same shape against both axes, clockwise from its least corner: one form for each."""
    left, top = map(min, zip(*polygon, strict=True))
    corners = [(x - left, y - top) for x, y in polygon]
    if doubled_area(corners) < 0:
        corners.reverse()
    first = corners.index(min(corners))
    return (*corners[first:], *corners[:first])


def hull(polygon: Polygon) -> Polygon:
    def half(spots: Iterable[Spot]) -> list[Spot]:
        chain: list[Spot] = []
        for spot in spots:
            while len(chain) > 1 and turn(chain[-2], chain[-1], spot) <= 0:
                chain.pop()
            chain.append(spot)
        return chain[:-1]

    return (*half(sorted(polygon)), *half(sorted(polygon, reverse=True)))


def is_plain_at(polygon: Sequence[Spot], place: int, gap: float = MIN_GAP) -> bool:
    """Whether this corner and its two sides bend plainly and keep clear of the other sides."""
    ring = [*polygon[place:], *polygon[:place]]
    before, corner, after = ring[-1], ring[0], ring[1]
    for middle in (-1, 0, 1):
        (x0, y0), (x1, y1), (x2, y2) = ring[middle - 1], ring[middle], ring[middle + 1]
        ax, ay, bx, by = x1 - x0, y1 - y0, x2 - x1, y2 - y1
        if not MIN_BEND <= math.atan2(abs(ax * by - ay * bx), ax * bx + ay * by) <= MAX_BEND:
            return False
    x, y = corner
    ax, ay, bx, by = before[0] - x, before[1] - y, after[0] - x, after[1] - y
    left, _, right = sorted((before[0], x, after[0]))
    top, _, bottom = sorted((before[1], y, after[1]))
    reach = math.floor(gap)  # corners are whole numbers
    left, top, right, bottom = left - reach, top - reach, right + reach, bottom + reach
    for (x0, y0), (x1, y1) in pairwise(ring[1:]):
        if (x0 < left > x1) or (x0 > right < x1) or (y0 < top > y1) or (y0 > bottom < y1):
            continue
        if _comes_near(ax, ay, bx, by, x0 - x, y0 - y, x1 - x, y1 - y, gap):
            return False
    return True


@lru_cache(maxsize=1 << 14)
def _comes_near(
    ax: int, ay: int, bx: int, by: int, x0: int, y0: int, x1: int, y1: int, gap: float
) -> bool:
    """Whether a side comes near the two that meet at the origin. Few such figures occur."""
    before, corner, after, start, end = (ax, ay), (0, 0), (bx, by), (x0, y0), (x1, y1)
    return (
        distance_to_segment(corner, start, end) < gap
        or distance_to_segment(start, before, corner) < gap
        or distance_to_segment(end, corner, after) < gap
        or segments_cross(start, end, before, corner)
        or segments_cross(start, end, corner, after)
    )


def with_corner_moved(polygon: Polygon, place: int, step: Spot) -> Polygon:
    x, y = polygon[place]
    return (*polygon[:place], (x + step[0], y + step[1]), *polygon[place + 1 :])


def with_side_moved(polygon: Polygon, place: int, by: int) -> Polygon:
    """A rectilinear polygon after the side that ends at this corner slides across its length."""
    step = (by, 0) if polygon[place - 1][0] == polygon[place][0] else (0, by)
    moved = with_corner_moved(polygon, place, step)
    return with_corner_moved(moved, (place - 1) % len(polygon), step)


def is_simple_rectilinear(polygon: Polygon) -> bool:
    """Whether every side has some length and the outline passes no grid point twice."""
    passed: list[int] = []
    for start, end in pairwise([y * _ROW + x for x, y in (*polygon, polygon[0])]):
        if start == end:
            return False
        step = 1 if -_ROW < end - start < _ROW else _ROW
        passed += range(start, end, step if start < end else -step)
    return len(set(passed)) == len(passed)
