"""Straight lines and marked angles, as they are drawn: near to scale, but not exactly."""

import math
from dataclasses import dataclass
from typing import NamedTuple

from ...core.types import Point
from ...draw.geometry import turn


class Line(NamedTuple):
    points: tuple[int, ...]
    """In order along the line."""
    family: int
    """Lines of one family are parallel, and list their points in the same direction."""


class Angle(NamedTuple):
    """The angle of less than 180 degrees between two neighbouring rays from a point."""

    vertex: int
    ends: tuple[int, int]
    """The next point along each ray."""
    degrees: int | None
    """None for the angle that is asked for."""

    @property
    def label(self) -> str:
        return "x" if self.degrees is None else f"{self.degrees}°"


@dataclass(frozen=True)
class Sketch:
    points: tuple[Point, ...]
    lines: tuple[Line, ...]

    def parallels(self) -> list[list[Line]]:
        families: dict[int, list[Line]] = {}
        for line in self.lines:
            families.setdefault(line.family, []).append(line)
        return [lines for lines in families.values() if len(lines) > 1]

    def families_of(self, angle: Angle) -> tuple[int, int]:
        """The families of the angle's two arms, the second clockwise from the first."""
        first, second = (
            next(
                family for points, family in self.lines if angle.vertex in points and end in points
            )
            for end in angle.ends
        )
        clockwise = turn(*(self.points[point] for point in (angle.vertex, *angle.ends))) > 0
        return (first, second) if clockwise else (second, first)

    def drawn_degrees(self, angle: Angle) -> float:
        first, second = (heading(self.points[angle.vertex], self.points[end]) for end in angle.ends)
        return abs(math.degrees(math.remainder(second - first, math.tau)))


def heading(start: Point, end: Point) -> float:
    """In radians, clockwise from east."""
    return math.atan2(end[1] - start[1], end[0] - start[0])
