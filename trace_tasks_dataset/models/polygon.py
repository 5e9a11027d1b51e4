"""Polygons whose corners are grid points. One unit is the side of a square, and y points down."""

import math
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from ..draw.geometry import distance_to_segment, segments_cross, turn

Spot = tuple[int, int]
Polygon = tuple[Spot, ...]
Pose = tuple[int, int, int, int]
"""(a, b, c, d) takes (x, y) to (ax + by, cx + dy)."""

ROTATIONS: tuple[Pose, ...] = ((1, 0, 0, 1), (0, -1, 1, 0), (-1, 0, 0, -1), (0, 1, -1, 0))
MIRRORS: dict[str, Pose] = {
    "vertical": (-1, 0, 0, 1),
    "horizontal": (1, 0, 0, -1),
    "rising": (0, -1, -1, 0),
    "falling": (0, 1, 1, 0),
}
"""By the way that the mirror line runs; a diagonal rises or falls from left to right."""
POSES = (*ROTATIONS, *MIRRORS.values())
STEPS = ((0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1))
"""To the eight neighbours, clockwise from north."""
MIN_BEND, MAX_BEND = math.radians(25), math.radians(150)
"""How far the outline turns at a corner, so that none can be overlooked."""
MIN_GAP = 0.7
"""From a side to a dot, or to a corner in which it does not end."""
_ROW = 101
"""Wider than any polygon, so that one number names a grid point."""


def sides(polygon: Sequence[Spot]) -> Iterator[tuple[Spot, Spot]]:
    return zip(polygon, (*polygon[1:], polygon[0]), strict=True)


def shoelace_terms(polygon: Sequence[Spot]) -> list[int]:
    """They add up to twice the area, which is positive when the corners run clockwise."""
    return [x0 * y1 - x1 * y0 for (x0, y0), (x1, y1) in sides(polygon)]


def side_lengths(polygon: Sequence[Spot]) -> list[int]:
    """Measured along the grid lines, which is the true length of a side that is not slanted."""
    return [abs(x1 - x0) + abs(y1 - y0) for (x0, y0), (x1, y1) in sides(polygon)]


def extent(spots: Iterable[Spot]) -> Spot:
    """The width and height of the bounding box."""
    xs, ys = zip(*spots, strict=True)
    return max(xs) - min(xs), max(ys) - min(ys)


def posed(spots: Iterable[Spot], pose: Pose, box: Spot) -> list[Spot]:
    """Turned or flipped with their box, which stays against both axes."""
    a, b, c, d = pose
    left, top = -min(0, a * box[0] + b * box[1]), -min(0, c * box[0] + d * box[1])
    return [(left + a * x + b * y, top + c * x + d * y) for x, y in spots]


def standard(polygon: Sequence[Spot]) -> Polygon:
    """The same shape against both axes, clockwise from its least corner: one form for each."""
    left, top = map(min, zip(*polygon, strict=True))
    first = polygon.index(min(polygon))
    least, *rest = [(x - left, y - top) for x, y in (*polygon[first:], *polygon[:first])]
    return (least, *(rest if turn(rest[-1], least, rest[0]) > 0 else rest[::-1]))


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


@lru_cache(maxsize=4096)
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


class Places(NamedTuple):
    """The grid points of a polygon's box that are clear of its outline."""

    inside: list[Spot]
    walled: list[Spot]
    """Outside, but with the outline above, below and on both sides."""
    sheltered: list[Spot]
    """Outside, with the outline in two or three of those directions."""


@lru_cache(maxsize=16)
def places_in(polygon: Polygon) -> Places:
    (width, height), corners = extent(polygon), np.array(polygon)
    spots = np.mgrid[1:width, 1:height].reshape(2, -1)
    # A row for each side: each point, and the side's end, as seen from the side's start.
    x, y = spots[:, None] - corners.T[:, :, None]
    dx, dy = (np.roll(corners, -1, axis=0) - corners).T[:, :, None]
    along = ((x * dx + y * dy) / (dx * dx + dy * dy)).clip(0, 1)
    clear = ((x - along * dx) ** 2 + (y - along * dy) ** 2).min(axis=0) >= MIN_GAP**2
    level, plumb, cross = (y < 0) != (y < dy), (x < 0) != (x < dx), dx * y - dy * x
    rightward, downward = cross * dy > 0, cross * dx < 0
    rays = np.array((level & rightward, level & ~rightward, plumb & downward, plumb & ~downward))
    inside, walls = np.logical_xor.reduce(rays[0]), rays.any(axis=1).sum(axis=0)
    kinds = inside, ~inside & (walls == 4), (walls > 1) & (walls < 4)
    return Places(*(list(zip(*spots[:, kind & clear].tolist(), strict=True)) for kind in kinds))
