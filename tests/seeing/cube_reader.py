"""Reads drawn cubes from the pixels, from the nearest to the farthest."""

from collections import defaultdict
from colorsys import rgb_to_hsv
from itertools import combinations, product
from typing import NamedTuple

import numpy as np

RIGHT, TOP, FRONT = range(3)
_CLEAR = 3.5
"""Pixels, within which an edge's ink may lie."""


class Patch(NamedTuple):
    """What is in sight of the place where a face would be drawn."""

    share: float
    colour: tuple | None
    """None unless it is of one colour, and an edge is drawn all along its rim."""
    points: np.ndarray


class CubeReader:
    """`corners` are where the origin is drawn, and one step from it along each axis."""

    def __init__(self, seen, corners):
        self.pixels, self.origin = seen.pixels, np.array(corners[0])
        self.axes = np.array(corners[1:]) - self.origin
        self.covered = np.zeros(self.pixels.shape[:2], bool)
        self.filled = self.covered.copy()
        """Where cubes are. `covered` also has the labels, and the ink round each cube."""
        self.shades = defaultdict(set)
        self._forms = [self._form(face) for face in range(3)]
        for x0, y0, x1, y1 in (label["bbox"] for label in seen.texts):
            self.covered[y0:y1, x0:x1] = True

    def _form(self, face):
        """From a cube's origin: points well inside a face, on its rim, near it and on it."""
        u, v = np.delete(self.axes, face, axis=0)
        grid = np.mgrid[-0.2:1.2:0.04, -0.2:1.2:0.04].reshape(2, -1).T
        widths = abs(np.linalg.det([u, v])) / np.hypot(*np.array([v, u]).T)
        inner = grid[(np.minimum(grid, 1 - grid) * widths).min(axis=1) > _CLEAR]
        along = np.linspace(0.1, 0.9, 12)
        rim = [point for t, end in product(along, (0, 1)) for point in ((t, end), (end, t))]
        reach = int(abs(self.axes).sum(axis=0).max())
        square = np.mgrid[-reach:reach, -reach:reach].reshape(2, -1).T
        shares = (square - self.axes[face]) @ np.linalg.inv([u, v])
        depth = (np.minimum(shares, 1 - shares) * widths).min(axis=1)
        inner, rim = (np.array(points) @ [u, v] + self.axes[face] for points in (inner, rim))
        return inner, rim, square[depth > -_CLEAR], square[depth > 0]

    def place(self, point):
        return self.origin + np.array(point) @ self.axes

    def _in_sight(self, points):
        x, y = np.floor(points).astype(int).clip(0, np.array(self.covered.shape[::-1]) - 1).T
        shown = ~self.covered[y, x]
        return points[shown], self.pixels[y[shown], x[shown]].astype(int)

    def patch(self, cube, face):
        inner, rim, *_ = self._forms[face]
        points, inside = self._in_sight(self.place(cube) + inner)
        if not len(points) or np.ptp(inside, axis=0).max() > 2:
            return Patch(len(points) / len(inner), None, points)
        _, edge = self._in_sight(self.place(cube) + rim)
        is_edged = (edge.max(axis=1) < 150).all() and (abs(edge - inside[0]).max(axis=1) > 12).all()
        return Patch(len(points) / len(inner), tuple(inside[0]) if is_edged else None, points)

    def take(self, cube, paints, faces=(RIGHT, TOP, FRONT)):
        """Checks a cube, which then hides what is behind. Returns the share shown of each face."""
        patches = [self.patch(cube, face) for face in faces]
        for face, patch, paint in zip(faces, patches, paints, strict=True):
            if patch.share > 0.03:
                assert patch.colour, f"face {face} of the cube {cube} is not drawn"
                assert paint in ("body", "board", named(patch.colour)), f"{cube} is not {paint}"
                self.shades[paint, face].add(patch.colour)
        corner, shares = np.round(self.place(cube)).astype(int), []
        for face in faces:
            near, on = (tuple((corner + points).T[::-1]) for points in self._forms[face][2:])
            shares.append(1 - self.filled[on].mean())
            self.covered[near] = self.filled[on] = True
        return shares

    def check_shading(self):
        """Each paint has one shade for each way that a face looks, darkest to the right."""
        assert all(len(shades) == 1 for shades in self.shades.values()), "uneven shading"
        for paint in {paint for paint, _ in self.shades}:
            shades = (self.shades.get((paint, face), ()) for face in (RIGHT, FRONT, TOP))
            lightness = [sum(shade) for one in shades for shade in one]
            assert all(b - a > 20 for a, b in combinations(lightness, 2)), "faces are not shaded"

    def check_depths_differ(self, sizes):
        """No two places in a box of cubes are drawn at one spot, as in an isometric view."""
        steps = np.array([step for step in product(*map(range, sizes)) if any(step)])
        assert np.hypot(*(steps @ self.axes).T).min() >= 7, "two depths coincide"

    def box(self, cubes):
        corners = self.place(np.array(cubes)[:, None] + list(product((0, 1), repeat=3)))
        return [*corners.min(axis=(0, 1)), *corners.max(axis=(0, 1))]


def named(colour):
    hue, saturation, _ = rgb_to_hsv(*map(float, colour))
    if saturation < 0.15:
        return "white"
    names = {"red": (350, 370), "orange": (380, 405), "blue": (215, 235)}
    degrees = 360 * hue + 360 * (hue < 0.25)
    return next((name for name, (low, high) in names.items() if low < degrees < high), None)
