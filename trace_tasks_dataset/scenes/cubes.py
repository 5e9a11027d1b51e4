"""Shaded cubes that hide one another, as every scene of cubes draws them."""

from collections.abc import Callable, Collection, Iterable, Sequence
from functools import lru_cache
from itertools import product
from typing import NamedTuple

import numpy as np

from ..core.knobs import Knobs
from ..core.types import Box, Pixel, Point
from ..draw.canvas import Canvas
from ..draw.colour import Colour, blend, rgb
from ..draw.geometry import bounds, moved
from ..draw.named_colours import named_colour
from ..models.voxel_sight import FACES, TOP, Camera, Cell, blockers, on_face
from .base import Style

_BODIES = {
    "white": "#d9dce1",
    "wood": "#e3bd84",
    "blue": "#8db8ea",
    "green": "#9bd096",
    "teal": "#82cdc8",
    "purple": "#bda6e6",
    "pink": "#eda6c0",
    "orange": "#f5b06a",
    "yellow": "#f0d465",
}
_SHADINGS = {"soft": 0.17, "strong": 0.28}
CUBE_KNOBS: Knobs = {
    "cube_color": tuple(_BODIES),
    "shading": tuple(_SHADINGS),
    "edge_width": (1.6, 2.0, 2.6),
}
PLAIN_CUBE_KNOBS: Knobs = {"cube_color": ("blue",), "shading": ("strong",), "edge_width": (2.0,)}
_RING = ((0, 0), (1, 0), (1, 1), (0, 1))


class Lens(NamedTuple):
    """A camera's view, placed on the canvas."""

    camera: Camera
    scale: float
    origin: Pixel

    @classmethod
    def centred(cls, camera: Camera, scale: float, outline: Box, center: Point) -> "Lens":
        """`outline` is a box in the camera's own units."""
        x, y = (center[way] - scale * (outline[way] + outline[way + 2]) / 2 for way in (0, 1))
        return cls(camera, scale, (round(x), round(y)))

    def point(self, point: Sequence[float]) -> Point:
        x, y = self.camera.project(point)
        return self.origin[0] + self.scale * x, self.origin[1] + self.scale * y

    def face(self, cell: Cell, face: int) -> list[Point]:
        return [self.point(on_face(cell, face, u, v)) for u, v in _RING]

    def unit_corners(self) -> list[Point]:
        """For the trace: the origin, and one step from it along each axis."""
        return [self.point(corner) for corner in ((0, 0, 0), (1, 0, 0), (0, 1, 0), (0, 0, 1))]

    def top_in_sight(self, cell: Cell, cubes: Collection[Cell]) -> tuple[Box, Pixel]:
        """The box of what shows of a cube's top, and the point of it nearest to its middle."""
        x, y, z = cell
        steps = (step for step in blockers(self.camera) if step[1])
        hiding = tuple(s for s in steps if (x + s[0], y + s[1], z + s[2]) in cubes)
        box, (dx, dy) = _top_in_sight(self.camera, self.scale, hiding)
        left, top = map(round, self.point(cell))
        return moved(box, (left, top)), (left + dx, top + dy)


@lru_cache(maxsize=4096)
def _top_in_sight(camera: Camera, scale: float, hiding: tuple[Cell, ...]) -> tuple[Box, Pixel]:
    shares = np.linspace(0.01, 0.99, 40)
    corner, across, forward = (np.array(axis) for axis in (camera.up, camera.right, camera.front))
    points = (corner + shares[:, None, None] * across + shares[:, None] * forward).reshape(-1, 2)
    for step in hiding:
        points = points[~camera.covers(step, points)]
    points *= scale
    x, y = points[((points - points.mean(axis=0)) ** 2).sum(axis=1).argmin()].tolist()
    return bounds([points.min(axis=0).tolist(), points.max(axis=0).tolist()], 1), (
        round(x),
        round(y),
    )


def outline_of(camera: Camera, cells: Iterable[Cell]) -> Box:
    """In the camera's own units."""
    cube = bounds(map(camera.project, product((0, 1), repeat=3)))
    x0, y0, x1, y1 = bounds(map(camera.project, cells))
    return x0 + cube[0], y0 + cube[1], x1 + cube[2], y1 + cube[3]


def colour_of(name: str, style: Style, *, is_paint: bool) -> Colour:
    """A paint is one that a prompt may name. Beside paints, other cubes are white."""
    if is_paint and name != "white":
        return blend(named_colour(name, style.theme), (255, 255, 255), 0.1)
    return rgb(_BODIES[name])


def shaded(colour: Colour, face: int, style: Style) -> Colour:
    """Lit from above and from the front. A deep colour is shaded less, to keep its name."""
    depth = _SHADINGS[style["shading"]] * (0.6 if min(colour) < 80 else 1)
    if face == TOP:
        return blend(colour, (255, 255, 255), 0.2 if min(colour) < 80 else 0.4 + depth)
    return colour if face else blend(colour, (0, 0, 0), depth)


def draw_face(canvas: Canvas, corners: Sequence[Point], fill: Colour, style: Style) -> Box:
    edge = (70, 74, 82) if style.theme.dark else (28, 30, 36)
    return canvas.polygon(corners, fill, edge, style["edge_width"] / canvas.pen.weight, exact=True)


def draw_cubes(
    canvas: Canvas,
    lens: Lens,
    cells: Collection[Cell],
    colour: Callable[[Cell, int], Colour],
    style: Style,
) -> Box:
    """From the back to the front. `colour` gives a face's, before shading. Returns their box."""
    filled, corners = set(cells), []
    for cell in sorted(cells, key=sum):
        x, y, z = cell
        for face, beyond in zip(FACES, ((x + 1, y, z), (x, y + 1, z), (x, y, z + 1)), strict=True):
            if beyond not in filled:
                corners += (ring := lens.face(cell, face))
                draw_face(canvas, ring, shaded(colour(cell, face), face, style), style)
    return bounds(corners, style["edge_width"] / 2)
