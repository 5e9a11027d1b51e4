"""What a solution says of each angle on the way to x. The figure names no points, so it does."""

from collections.abc import Iterator
from functools import cached_property
from typing import NamedTuple

from trace_tasks_dataset.core.words import listing
from trace_tasks_dataset.models.figure import Angle, Arms, Sketch, Triangle, angle_id, point_id
from trace_tasks_dataset.programs import at
from trace_tasks_dataset.scenes.angles import AngleFigure


class Known(NamedTuple):
    angle: Angle
    arms: Arms
    degrees: int


class Chain:
    """The angles that are known so far."""

    def __init__(self, figure: AngleFigure) -> None:
        self.sketch, self.given = figure.sketch, figure.given

    @cached_property
    def known(self) -> list[Known]:
        return [
            Known(self.sketch.angles[place], self.sketch.arms[place], self.given[place])
            for place in self.sketch.route
        ]

    def _points(self) -> str:
        sketch = self.sketch
        angles = [*(known.angle for known in self.known), sketch.angles[sketch.asked]]
        used = {point for vertex, ends in angles for point in (vertex, *ends)}
        used |= {corner for triangle in sketch.chain for corner in triangle.corners}
        named = (point_id(k) + at(point_id(k), needed=True) for k in sorted(used))
        return f"Call the points that matter {listing(named)}."

    def labels(self) -> Iterator[str]:
        yield self._points()
        for place in sorted(self.sketch.route):
            angle = _name(self.sketch.angles[place])
            yield f"The label {self.given[place]}°{at(angle_id(place))} is on angle {angle}."
        yield f"The angle marked x is {_name(self.sketch.angles[self.sketch.asked])}."

    def triangle(self, triangle: Triangle) -> Iterator[str]:
        """Its two angles that follow from known ones, and then its third."""
        corners, *arms = triangle
        angles = [_corner(self.sketch, corners, pair) for pair in arms]
        yield f"Its corners are {listing(map(point_id, corners))}."
        first, second = (self._derived(angles[k], arms[k]) for k in (0, 1))
        for angle, (_, reason) in zip(angles, (first, second), strict=False):
            yield f"Angle {_name(angle)} {reason}."
        third = 180 - first[0] - second[0]
        yield f"So angle {_name(angles[2])} is 180 - {first[0]} - {second[0]} = {third}°."
        self.known.append(Known(angles[2], arms[2], third))

    def asked(self) -> str:
        angle, arms = self.sketch.angles[self.sketch.asked], self.sketch.arms[self.sketch.asked]
        reason = self._derived(angle, arms)[1]
        return "That is the angle marked x." if "known" in reason else f"The angle x {reason}."

    def _derived(self, angle: Angle, arms: Arms) -> tuple[int, str]:
        source = next(known for known in self.known if {*known.arms} == {*arms})
        other, degrees = f"angle {_name(source.angle)}", source.degrees
        together = source.angle.vertex == angle.vertex
        if source.arms != arms:
            why = f"lies on a straight line with {other}"
            why = why if together else f"makes 180° with {other} because of the parallels"
            return 180 - degrees, f"{why}, so it is 180 - {degrees} = {180 - degrees}°"
        if not together:
            return degrees, f"equals {other} because of the parallels, so it is {degrees}°"
        if (self._opening(angle) / self._opening(source.angle)).real < 0:
            return degrees, f"is vertically opposite {other}, so it is {degrees}°"
        return degrees, f"is known to be {degrees}°"

    def _opening(self, angle: Angle) -> complex:
        """The direction halfway between its arms."""
        rays = [self.sketch.points[end] - self.sketch.points[angle.vertex] for end in angle.ends]
        return sum(ray / abs(ray) for ray in rays)


def _corner(sketch: Sketch, corners: tuple[int, ...], arms: Arms) -> Angle:
    """The triangle's angle between its sides of these two families."""
    first, second = (
        next(side for on, k in sketch.lines if k == family and len(side := {*on} & {*corners}) == 2)
        for family in arms
    )
    (vertex,), (one, other) = first & second, sorted(first ^ second)
    return Angle(vertex, (one, other))


def _name(angle: Angle) -> str:
    first, last = sorted(angle.ends)
    return "-".join(map(point_id, (first, angle.vertex, last)))
