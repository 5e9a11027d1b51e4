"""What a camera sees of unit cubes. x runs to the right, y up and z to the front."""

from collections.abc import Collection, Iterable, Sequence
from functools import cache, lru_cache
from itertools import product
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ..core.types import Pixel, Point

Cell = tuple[int, int, int]
FACES = RIGHT, TOP, FRONT = 0, 1, 2
"""Those that a camera can see, each by the axis that points out of it."""
FACE_NAMES = ("right", "top", "front")

_GRID = 6  # sample points along each side of a face
_SAMPLES = list(product(FACES, range(_GRID), range(_GRID)))
_REACH = 8  # no figure is longer than this


class Camera(NamedTuple):
    """A parallel view from the front, the right and above: a step along each axis, on paper.

    None is isometric, where a cube would exactly cover those that lie diagonally behind it.
    """

    right: Pixel
    up: Pixel
    front: Pixel

    def project(self, point: Sequence[float]) -> Point:
        (x, y, z), (right, up, front) = point, self
        return x * right[0] + z * front[0], x * right[1] + y * up[1] + z * front[1]

    def covers(self, cell: Cell, points: NDArray[np.float64]) -> NDArray[np.bool_]:
        """Which points of the paper lie within this cube's outline."""
        normals = np.array([(-dy, dx) for dx, dy in self]).T
        middle = self.project([part + 0.5 for part in cell])
        half_widths = abs(np.array(self) @ normals).sum(axis=0) / 2
        return np.asarray((abs((points - middle) @ normals) < half_widths).all(axis=-1))


LOW_CAMERAS = (
    Camera((14, 4), (0, -14), (-8, 7)),
    Camera((14, 4), (0, -15), (-9, 6)),
    Camera((8, 7), (0, -14), (-14, 4)),
)
HIGH_CAMERAS = (
    Camera((13, 6), (0, -12), (-9, 10)),
    Camera((14, 5), (0, -13), (-8, 9)),
    Camera((9, 10), (0, -12), (-13, 6)),
)
"""These look over a column to the lower one behind it."""


def on_face(cell: Sequence[int], face: int, u: float, v: float) -> list[float]:
    """A point of a face, where `u` and `v` run from 0 to 1 along the other two axes."""
    steps = [u, v]
    steps.insert(face, 1)
    return [part + step for part, step in zip(cell, steps, strict=True)]


def packed(cell: Sequence[int]) -> int:
    """One number, so that the difference of two cells is a single subtraction."""
    return (cell[0] << 12) + (cell[1] << 6) + cell[2]


@cache
def blockers(camera: Camera) -> list[Cell]:
    """The steps from a cube to those that would hide some of it."""
    width, height = (sum(abs(axis[way]) for axis in camera) for way in (0, 1))
    steps = ((x, y, z) for x, y, z in product(range(_REACH), repeat=3) if x or y or z)
    placed = ((step, *camera.project(step)) for step in steps)
    return [step for step, x, y in placed if abs(x) < width and abs(y) < height]


@cache
def _shadows(camera: Camera) -> dict[int, int]:
    """By the packed step to a blocker, the samples that it hides, as bits."""
    spots = (on_face((0, 0, 0), f, (i + 0.5) / _GRID, (j + 0.5) / _GRID) for f, i, j in _SAMPLES)
    points = np.array([camera.project(spot) for spot in spots])
    return {
        packed(step): sum(1 << int(bit) for bit in np.flatnonzero(camera.covers(step, points)))
        for step in blockers(camera)
    }


def hidden_samples(camera: Camera, cube: int, cubes: Iterable[int]) -> int:
    """The samples of a packed cube that the others hide."""
    shadows, hidden = _shadows(camera), 0
    for other in cubes:
        if other - cube in shadows:
            hidden |= shadows[other - cube]
    return hidden


def share_shown(hidden: int, face: int) -> float:
    count = _GRID * _GRID
    return 1 - (hidden >> face * count & (1 << count) - 1).bit_count() / count


def sight(camera: Camera, cells: Collection[Cell]) -> dict[Cell, int]:
    """The hidden samples of each cube that is not walled in."""
    every = {packed(cell): cell for cell in cells}
    right, top, front = packed((1, 0, 0)), packed((0, 1, 0)), 1
    skin = [
        c for c in every if not (c + right in every and c + top in every and c + front in every)
    ]
    return {every[cube]: hidden_samples(camera, cube, skin) for cube in skin}


def _rims() -> Iterable[tuple[int, list[int]]]:
    """The samples along each side of each face, and its middle in half steps from the cube's."""
    for face, way, end in product(FACES, (0, 1), (0, 1)):
        line = end * (_GRID - 1)
        bits = (bit for bit, (f, *spot) in enumerate(_SAMPLES) if f == face and spot[way] == line)
        middle = on_face((0, 0, 0), face, *((end, 0.5), (0.5, end))[way])
        yield sum(1 << bit for bit in bits), [round(2 * part - 1) for part in middle]


_RIMS = list(_rims())


@lru_cache(maxsize=512)
def _edges_shown(hidden: int) -> list[tuple[int, bool]]:
    """Each edge beside which a face is at least half in sight, and whether it is a lowest one."""
    shown = (middle for bits, middle in _RIMS if (hidden & bits).bit_count() <= _GRID // 2)
    return [(packed(middle), middle[1] < 0) for middle in shown]


def tied(seen: dict[Cell, int], start: Cell | None = None) -> set[Cell]:
    """The cubes that the eye can reach from one, or from the floor, over edges that faces share.

    A parallel view has no depth, so only such edges tell how far away a cube is.
    """
    edges: dict[Cell, list[int]] = {}
    meeting: dict[int, list[Cell]] = {}
    reached = {start} if start else set()
    for cell, hidden in seen.items():
        middle, shown = 2 * packed(cell), _edges_shown(hidden)
        edges[cell] = [middle + step for step, _ in shown]
        for edge in edges[cell]:
            meeting.setdefault(edge, []).append(cell)
        if not start and cell[1] == 0 and any(is_lowest for _, is_lowest in shown):
            reached.add(cell)
    waiting = list(reached)
    while waiting:
        for edge in edges[waiting.pop()]:
            for other in meeting[edge]:
                if other not in reached:
                    reached.add(other)
                    waiting.append(other)
    return reached
