"""Solids made of cubes joined face to face, and the 24 ways in which each can stand."""

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import product

import numpy as np

from ..core.rng import Rng
from .voxel_sight import FACES, Camera, Cell, share_shown, sight, tied

Solid = tuple[Cell, ...]
"""In order, and moved so that the least x, y and z are 0."""
Rotation = Cell
"""Where it takes (1, 2, 3). So `rotated` also composes two of them."""

STILL, MIRROR = (1, 2, 3), (-1, 2, 3)
TURNS = {
    "x+": (1, -3, 2),
    "x-": (1, 3, -2),
    "y+": (3, 2, -1),
    "y-": (-3, 2, 1),
    "z+": (-2, 1, 3),
    "z-": (2, -1, 3),
}
"""Quarter turns. Plus is anticlockwise, as seen from the positive end of the axis."""
LONGEST = 4
"""The most cubes that a solid spans along an axis."""
STEPS = ((1, 0, 0), (0, 1, 0), (0, 0, 1), (-1, 0, 0), (0, -1, 0), (0, 0, -1))
"""The first three lead out of the faces that a camera sees."""


def rotated(cell: Cell, rotation: Rotation) -> Cell:
    signed, (x, y, z) = (0, *cell, -cell[2], -cell[1], -cell[0]), rotation
    return signed[x], signed[y], signed[z]


def stepped(cell: Cell, step: Cell) -> Cell:
    return cell[0] + step[0], cell[1] + step[1], cell[2] + step[2]


def rotation_of(turns: Iterable[str]) -> Rotation:
    rotation = STILL
    for turn in turns:
        rotation = rotated(rotation, TURNS[turn])
    return rotation


def _routes() -> dict[Rotation, tuple[str, ...]]:
    routes: dict[Rotation, tuple[str, ...]] = {}
    for turns in (turns for count in range(4) for turns in product(TURNS, repeat=count)):
        routes.setdefault(rotation_of(turns), turns)
    return routes


ROUTES = _routes()
"""Every rotation, with the fewest quarter turns that make it."""
_MATRICES = np.array([[rotated(step, rotation) for step in STEPS[:3]] for rotation in ROUTES])


def undone(rotation: Rotation) -> Rotation:
    return next(other for other in ROUTES if rotated(rotation, other) == STILL)


def carried(cells: Iterable[Cell], rotation: Rotation = STILL) -> list[Cell]:
    """Where each cube goes, once the turned solid is moved back to the origin."""
    turned = [rotated(cell, rotation) for cell in cells]
    x0, y0, z0 = map(min, zip(*turned, strict=True))
    return [(x - x0, y - y0, z - z0) for x, y, z in turned]


def posed(cells: Iterable[Cell], rotation: Rotation = STILL) -> Solid:
    return tuple(sorted(carried(cells, rotation)))


@lru_cache(maxsize=1024)
def form_of(solid: Solid) -> tuple[int, ...]:
    """The same for two solids just when a rotation takes one to the other."""
    poses = np.array(solid) @ _MATRICES
    codes = (poses - poses.min(axis=1, keepdims=True)) @ (64, 8, 1)
    return tuple(min(np.sort(codes).tolist()))


def mirrored_form(solid: Solid) -> tuple[int, ...]:
    return form_of(posed(solid, MIRROR))


def shape_of(solid: Solid) -> tuple[int, ...]:
    """The same for a solid and its mirror image, too."""
    return min(form_of(solid), mirrored_form(solid))


def rotations_between(solid: Solid, other: Solid) -> Iterator[Rotation]:
    """Those of the fewest quarter turns come first."""
    return (rotation for rotation in ROUTES if posed(solid, rotation) == other)


def extents(cells: Iterable[Cell]) -> list[int]:
    return [max(parts) - min(parts) + 1 for parts in zip(*cells, strict=True)]


def rods(solid: Solid) -> list[int]:
    """The lengths of its straight runs of two cubes or more, from the longest."""
    cells, lengths = set(solid), []
    for cell, axis in product(solid, range(3)):
        if stepped(cell, STEPS[axis + 3]) not in cells:
            length, end = 1, cell
            while (end := stepped(end, STEPS[axis])) in cells:
                length += 1
            lengths.append(length)
    return sorted((length for length in lengths if length > 1), reverse=True)


def is_readable(camera: Camera, solid: Solid) -> bool:
    """Whether each cube shows most of a face, and edges that are in sight tie them all together."""
    seen = sight(camera, solid)
    if any(max(share_shown(hidden, face) for face in FACES) < 0.6 for hidden in seen.values()):
        return False
    return len(tied(seen, next(iter(seen)))) == len(solid)


def readable_poses(rng: Rng, camera: Camera, solid: Solid) -> Iterator[Solid]:
    """In random order, and each once."""
    tried = set()
    for pose in (posed(solid, rotation) for rotation in rng.shuffled(ROUTES)):
        if pose not in tried and is_readable(camera, pose):
            yield pose
        tried.add(pose)


def can_join(cells: Sequence[Cell], cell: Cell) -> bool:
    """Whether a cube there would touch just one, so that the solid stays open to the eye."""
    touching = sum(stepped(cell, step) in cells for step in STEPS)
    return touching == 1 and cell not in cells and max(extents([*cells, cell])) <= LONGEST


def grown(rng: Rng, count: int) -> list[Cell]:
    """Arms that run straight, bend, and now and then branch."""
    cells, heading = [(0, 0, 0)], rng.choice(STEPS)
    while len(cells) < count:
        heading = heading if rng.chance(0.45) else rng.choice(STEPS)
        cell = stepped(cells[-1] if rng.chance(0.85) else rng.choice(cells), heading)
        if can_join(cells, cell):
            cells.append(cell)
    return cells
