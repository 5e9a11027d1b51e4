"""Plane geometry for layouts. The y axis points down."""

import math
from collections.abc import Iterable, Sequence

from ..core.types import Box, Pixel, Point


def box_around(center: Point, width: int, height: int) -> Box:
    left, top = round(center[0] - width / 2), round(center[1] - height / 2)
    return left, top, left + width, top + height


def box_center(box: Box) -> Pixel:
    return (box[0] + box[2]) // 2, (box[1] + box[3]) // 2


def bounds(points: Iterable[Point], margin: float = 0) -> Box:
    """The box of the points, grown by `margin`."""
    xs, ys = zip(*points, strict=True)
    return (
        round(min(xs) - margin),
        round(min(ys) - margin),
        round(max(xs) + margin),
        round(max(ys) + margin),
    )


def grown(box: Box, margin: int) -> Box:
    return box[0] - margin, box[1] - margin, box[2] + margin, box[3] + margin


def moved(box: Box, by: Pixel) -> Box:
    return box[0] + by[0], box[1] + by[1], box[2] + by[0], box[3] + by[1]


def polar(center: Point, radius: float, angle: float) -> Point:
    """The point at `angle` radians, clockwise from east as seen on the screen."""
    return center[0] + radius * math.cos(angle), center[1] + radius * math.sin(angle)


def arc(center: Point, radius: float, start: float, end: float, steps: int = 16) -> list[Point]:
    return [
        polar(center, radius, start + (end - start) * step / steps) for step in range(steps + 1)
    ]


def curve(start: Point, control: Point, end: Point, steps: int = 12) -> list[Point]:
    """Points along a quadratic Bézier curve, both ends included."""
    points = []
    for step in range(steps + 1):
        t = step / steps
        a, b, c = (1 - t) * (1 - t), 2 * t * (1 - t), t * t
        points.append(
            (a * start[0] + b * control[0] + c * end[0], a * start[1] + b * control[1] + c * end[1])
        )
    return points


def distance_to_segment(point: Point, start: Point, end: Point) -> float:
    x, y = point[0] - start[0], point[1] - start[1]
    dx, dy = end[0] - start[0], end[1] - start[1]
    along = min(1.0, max(0.0, (x * dx + y * dy) / (dx * dx + dy * dy))) if dx or dy else 0.0
    return math.hypot(x - along * dx, y - along * dy)


def turn(a: Point, b: Point, c: Point) -> float:
    """Twice the signed area of the triangle: zero when the points are in line."""
    return (b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0])


def segments_cross(a: Point, b: Point, c: Point, d: Point) -> bool:
    """Whether segments ab and cd cross at a point inside both."""
    return turn(a, b, c) * turn(a, b, d) < 0 and turn(c, d, a) * turn(c, d, b) < 0


def shifted(points: Sequence[Point], by: Point) -> list[Point]:
    return [(x + by[0], y + by[1]) for x, y in points]
