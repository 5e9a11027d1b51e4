"""One camera's picture of the floor: tiles, shadows, and lit solids from the back to the front."""

import math
from collections.abc import Sequence
from itertools import pairwise, product

import numpy as np
from matplotlib.path import Path

from ...core.types import Box, Point
from ...draw.canvas import Canvas
from ...draw.colour import Colour, blend
from ...draw.geometry import bounds, polar, turn
from ...models.floor_solids import CORNER_REACH, POINTED, RADIUS, Camera, Solid
from ..strokes import lines

_FACETS, _SLAB, _SHADOW = 20, 0.14, 0.14
_BLACK, _WHITE = (0, 0, 0), (255, 255, 255)
Face = tuple[list[Point], float]
"""Its corners in the picture, and the light on it, from -1 to 1."""


class View:
    def __init__(
        self, canvas: Canvas, camera: Camera, room: Box, tallest: float, sun: float
    ) -> None:
        """It leaves room for the `tallest` solid on any tile, so that twins share one scale."""
        self.canvas, self.camera, self.sun = canvas, camera, sun
        self.edge = (78, 82, 92) if canvas.theme.dark else (30, 32, 38)
        near, far = 0.5, camera.side + 0.5
        self.corners = (near, near), (far, near), (far, far), (near, far)
        extremes = [camera.project(x, y, -_SLAB) for x, y in self.corners]
        extremes += [camera.project(x, camera.side + RADIUS, tallest) for x in (1, camera.side)]
        extremes += [camera.project(x, y) for x, y in self.corners]
        (x0, y0), (x1, y1) = np.min(extremes, axis=0).tolist(), np.max(extremes, axis=0).tolist()
        self.scale = min((room[2] - room[0]) / (x1 - x0), (room[3] - room[1]) / (y1 - y0))
        self.left = (room[0] + room[2] - self.scale * (x0 + x1)) / 2
        self.top = (room[1] + room[3] - self.scale * (y0 + y1)) / 2

    def point(self, at: Point, height: float = 0) -> Point:
        x, y = self.camera.project(*at, height)
        return self.left + self.scale * x, self.top + self.scale * y

    def floor(self, solids: Sequence[Solid], colour: Colour, dark: int | None) -> None:
        """On a chequered floor, `dark` is 0 if the front left tile is dark, and otherwise 1."""
        canvas, side = self.canvas, self.camera.side
        for first, second in pairwise((*self.corners, self.corners[0])):
            rim = [self.point(first), self.point(second)]
            rim += [self.point(second, -_SLAB), self.point(first, -_SLAB)]
            if turn(*rim[:3]) > 0:
                canvas.polygon(rim, blend(colour, _BLACK, 0.3), self.edge, 1.5, exact=True)
        canvas.polygon([*map(self.point, self.corners)], colour, self.edge, 1.5, exact=True)
        for x, y in product(range(1, side + 1), repeat=2):
            if (x + y) % 2 == dark:
                tile = [
                    self.point(polar((x, y), 0.5**0.5, (k + 0.5) * math.pi / 2)) for k in range(4)
                ]
                canvas.polygon(tile, blend(colour, _BLACK, 0.09), exact=True)
        for solid in solids:
            dx, dy = polar((0, 0), -_SHADOW, self.sun)
            shadow = [self.point((x + dx, y + dy)) for x, y in _base(solid)]
            canvas.polygon(shadow, blend(colour, _BLACK, 0.27), exact=True)
        steps, near, far = [k + 0.5 for k in range(1, side)], 0.5, side + 0.5
        joints = [((k, near), (k, far)) for k in steps] + [((near, k), (far, k)) for k in steps]
        ruled = ([*map(self.point, ends)] for ends in joints)
        lines(canvas, ruled, blend(colour, _BLACK, 0.45), 1.3, exact=True)

    def faces(self, solid: Solid) -> list[Face]:
        """Those that look towards the camera."""
        base = _base(solid)
        feet = [self.point(at) for at in base]
        tops = [
            self.point(solid.tile if solid.kind in POINTED else at, solid.height) for at in base
        ]
        found = []
        for k in range(len(base)):
            if turn(feet[k - 1], feet[k], tops[k]) < 0:
                (x0, y0), (x1, y1) = base[k - 1], base[k]
                light = math.cos(math.atan2(x0 - x1, y1 - y0) - self.sun)
                found.append(([feet[k - 1], feet[k], tops[k], tops[k - 1]], 0.8 * light - 0.25))
        return found if solid.kind in POINTED else [*found, (tops, 1.0)]

    def solid(self, faces: Sequence[Face], colour: Colour) -> None:
        canvas, weight = self.canvas, self.canvas.pen.weight
        # Half of this thick line is then painted over, which leaves the silhouette.
        lines(canvas, ([*ring, ring[0]] for ring, _ in faces), self.edge, 4 / weight, exact=True)
        for ring, light in faces:
            fill = blend(colour, _WHITE if light > 0 else _BLACK, 0.42 * abs(light))
            has_edges = len(faces) < 6 or len(ring) > 4
            canvas.polygon(ring, fill, self.edge if has_edges else fill, 1 / weight, exact=True)


def _base(solid: Solid) -> list[Point]:
    """Anticlockwise from above."""
    count, reach = (_FACETS, RADIUS) if solid.kind in ("cylinder", "cone") else (4, CORNER_REACH)
    return [polar(solid.tile, reach, (k + 0.5) * math.tau / count) for k in range(count)]


def box_of(faces: Sequence[Face]) -> Box:
    return bounds((point for ring, _ in faces for point in ring), 2)


def box_in_sight(faces: Sequence[Face], nearer: Sequence[Sequence[Face]]) -> Box:
    x0, y0, x1, y1 = box = box_of(faces)
    boxes = ((other, box_of(other)) for other in nearer)
    covers = [one for one, (a, b, c, d) in boxes if a < x1 and x0 < c and b < y1 and y0 < d]
    if not covers:
        return box
    ends = np.array([pair for ring, _ in faces for pair in pairwise((*ring, ring[0]))])
    points = np.linspace(ends[:, 0], ends[:, 1], 24).reshape(-1, 2)
    for ring, _ in (face for other in covers for face in other):
        points = points[~Path(ring).contains_points(points)]
    return bounds([points.min(axis=0).tolist(), points.max(axis=0).tolist()], 2)
