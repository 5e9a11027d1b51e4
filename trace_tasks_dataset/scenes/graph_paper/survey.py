"""Where many points lie with respect to a polygon, all at once."""

from collections.abc import Iterable, Sequence
from itertools import chain
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ...core.types import Point
from .polygons import Polygon, Spot, extent

DOT_CLEARANCE = 0.7
"""The least distance from a dot to the outline, in squares."""


class Survey(NamedTuple):
    inside: NDArray[np.bool_]
    walls: NDArray[np.int_]
    """In how many of the four directions along the grid a side is in the way."""


def survey(polygon: Polygon, points: Sequence[Point]) -> Survey:
    """Meaningful only for points that are off the outline."""
    x, y, dx, dy = _offsets(polygon, points)
    cross = dx * y - dy * x
    level, plumb = (y < 0) != (y < dy), (x < 0) != (x < dx)
    rightward, downward = cross * dy > 0, cross * dx < 0
    rays = np.array((level & rightward, level & ~rightward, plumb & downward, plumb & ~downward))
    return Survey(np.logical_xor.reduce(rays[0]), rays.any(axis=1).sum(axis=0))


def off_outline(polygon: Polygon, points: Sequence[Spot], gap: float = DOT_CLEARANCE) -> list[Spot]:
    """Those of the points that are at least `gap` from every side."""
    x, y, dx, dy = _offsets(polygon, points)
    along = ((x * dx + y * dy) / (dx * dx + dy * dy)).clip(0, 1)
    clear = ((x - along * dx) ** 2 + (y - along * dy) ** 2).min(axis=0) >= gap * gap
    return [point for point, keep in zip(points, clear.tolist(), strict=True) if keep]


def grid_points(polygon: Polygon) -> list[Spot]:
    """Every grid point strictly within the bounding box of a polygon in standard form."""
    width, height = extent(polygon)
    return [(x, y) for x in range(1, width) for y in range(1, height)]


def stands_apart(spot: Spot, dots: Iterable[Spot]) -> bool:
    """Whether a dot here would be more than one side of a square from every other."""
    return all(abs(spot[0] - x) + abs(spot[1] - y) > 1 for x, y in dots)


def _table(points: Sequence[Point]) -> NDArray[np.float64]:
    return np.fromiter(chain.from_iterable(points), float, 2 * len(points)).reshape(-1, 2)


def _offsets(polygon: Polygon, points: Sequence[Point]) -> tuple[NDArray[np.float64], ...]:
    """A row for each side: each point, and the side's end, as seen from the side's start."""
    ring, spots = _table((*polygon, polygon[0])), _table(points)
    xs, ys = ring[:-1, :1], ring[:-1, 1:]
    return spots[:, 0] - xs, spots[:, 1] - ys, ring[1:, :1] - xs, ring[1:, 1:] - ys
