"""Polygons whose corners are grid points. One unit is the side of a square, and y points down."""

import math
from collections.abc import Iterable, Iterator, Sequence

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
    inward = inward_corners(polygon)
    return sum(inward[place - 1] and inward[place] for place in range(len(inward)))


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
    xs, ys = zip(before, corner, after, strict=True)
    left, top, right, bottom = min(xs) - gap, min(ys) - gap, max(xs) + gap, max(ys) + gap
    for index in range(1, len(ring) - 1):
        (x0, y0), (x1, y1) = start, end = ring[index], ring[index + 1]
        if (x0 < left > x1) or (x0 > right < x1) or (y0 < top > y1) or (y0 > bottom < y1):
            continue
        if (
            distance_to_segment(corner, start, end) < gap
            or distance_to_segment(start, before, corner) < gap
            or distance_to_segment(end, corner, after) < gap
            or segments_cross(start, end, before, corner)
            or segments_cross(start, end, corner, after)
        ):
            return False
    return True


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
    passed: list[Spot] = []
    for (x0, y0), (x1, y1) in sides(polygon):
        if x0 != x1:
            passed += [(x, y0) for x in range(x0, x1, 1 if x1 > x0 else -1)]
        elif y0 != y1:
            passed += [(x0, y) for y in range(y0, y1, 1 if y1 > y0 else -1)]
        else:
            return False
    return len(set(passed)) == len(passed)
