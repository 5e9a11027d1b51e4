"""One convex outline: a circle or a polygon. Points are x + iy, in the figure's pixels."""

import cmath
import math
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Self

import numpy as np
from numpy.typing import NDArray

from ..core.rng import Rng

Points = NDArray[np.complex128]

SHAPES = ("circle", "triangle", "rectangle", "pentagon", "hexagon")
_CORNERS = {"triangle": (3, 20), "pentagon": (5, 11), "hexagon": (6, 8)}
"""Their number, and the degrees by which each may stray. Every corner turns by 50 or more."""
_RIM_STEP = 4


@dataclass(frozen=True)
class Outline:
    number: int
    shape: str
    radius: float
    """Of the circle, or of the one through the polygon's corners."""
    spokes: tuple[complex, ...]
    """From the centre to each corner, clockwise."""
    center: complex = 0j

    @property
    def id(self) -> str:
        return f"outline_{self.number}"

    @property
    def corners(self) -> list[complex]:
        return [self.center + spoke for spoke in self.spokes]

    def at(self, center: complex) -> Self:
        return replace(self, center=center)

    @cached_property
    def _sides(self) -> tuple[Points, NDArray[np.float64]]:
        """The outward normal of each, and its distance from the centre."""
        spokes = np.array(self.spokes)
        runs = np.array(self.spokes[1:] + self.spokes[:1]) - spokes
        normals = -1j * runs / abs(runs)
        return normals, (spokes * normals.conj()).real

    def _beyond_sides(self, points: Points) -> NDArray[np.float64]:
        normals, distances = self._sides
        beyond = np.multiply.outer(normals.conj(), points - self.center).real
        return np.asarray(beyond - distances.reshape(-1, *[1] * points.ndim))

    def height(self, points: Points) -> NDArray[np.float64]:
        """How far each point is outside, or less than that off a corner. Negative inside."""
        if not self.spokes:
            return np.asarray(abs(points - self.center) - self.radius)
        return np.asarray(self._beyond_sides(points).max(axis=0))

    def normals(self, points: Points) -> Points:
        """The outward direction at points near the outline."""
        if not self.spokes:
            return np.asarray((points - self.center) / abs(points - self.center))
        return np.asarray(self._sides[0][self._beyond_sides(points).argmax(axis=0)])

    @cached_property
    def rim(self) -> tuple[Points, Points]:
        """Points all the way round, the last like the first, and the normal at each."""
        if not self.spokes:
            count = math.ceil(math.tau * self.radius / _RIM_STEP)
            normals = np.exp(1j * math.tau / count * np.arange(count + 1))
            return self.center + self.radius * normals, normals
        ring = np.array([*self.corners, self.corners[0]])
        lengths = np.append(0, np.cumsum(abs(np.diff(ring))))
        along = np.append(np.arange(0, lengths[-1], _RIM_STEP), lengths[-1])
        points = np.asarray(np.interp(along, lengths, ring), complex)
        return points, self.normals(points)

    def extent(self) -> tuple[complex, complex]:
        """The top left and bottom right corners of its box."""
        reach = self.spokes or (-self.radius * (1 + 1j), self.radius * (1 + 1j))
        xs, ys = [point.real for point in reach], [point.imag for point in reach]
        return self.center + complex(min(xs), min(ys)), self.center + complex(max(xs), max(ys))


def random_outline(rng: Rng, number: int, shape: str, size: float) -> Outline:
    """About the origin, with roughly the girth of a circle whose radius is `size`."""
    if shape == "circle":
        return Outline(number, shape, round(size), ())
    tilt = rng.uniform(0, 360)
    if shape == "rectangle":
        # Never near a square, which a reader might not count as one.
        half, tilt = rng.uniform(27, 38), rng.choice((tilt, tilt, 0, 90))
        angles = [-half, half, 180 - half, 180 + half]
    else:
        count, play = _CORNERS[shape]
        angles = [360 * corner / count + rng.uniform(-play, play) for corner in range(count)]
    radius = round(size * (1 + 2 / len(angles) ** 2))
    spokes = (cmath.rect(radius, math.radians(tilt + angle)) for angle in angles)
    return Outline(
        number, shape, radius, tuple(complex(round(z.real), round(z.imag)) for z in spokes)
    )
