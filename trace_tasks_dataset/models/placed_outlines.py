"""Marked regions: closed outlines, most of them not convex."""

import math
from collections.abc import Sequence
from itertools import pairwise

from ..core.rng import Rng
from ..core.types import Pixel, Point
from ..draw.geometry import arc, bounds, turn
from .placed_ground import ICON_SIZE, MARGIN

OUTLINE_WIDTH = 4
_REACH = ICON_SIZE // 2 + OUTLINE_WIDTH // 2 + 8  # an icon's box stays 8 px from the line
_EXTENT = (0.66, 0.80), (0.76, 0.90)  # of the canvas's width and height
_MAX_TILT = math.radians(14)


def _steps(xs: Sequence[float], ys: Sequence[float]) -> list[Point]:
    """An outline of right angles that runs along each y in turn, from its x to the next."""
    ends = zip(xs, [*xs[1:], xs[0]], ys, strict=True)
    return [corner for start, end, y in ends for corner in ((start, y), (end, y))]


MAZE = "maze"
"""An outline that is drawn afresh each time."""
OUTLINES: dict[str, Sequence[Point]] = {
    "oval": arc((0, 0), 1, 0, math.tau, 44)[:-1],
    "hexagon": arc((0, 0), 1, 0, math.tau, 6)[:-1],
    "ell": _steps((0, 4, 10), (0, 6, 10)),
    "tee": _steps((0, 10, 6.7, 3.3), (0, 3.4, 10, 3.4)),
    "cup": _steps((0, 2.8, 7.2, 10), (0, 6.8, 0, 10)),
    "horseshoe": [
        *arc((0, 0), 1, 0.7, math.tau - 0.7, 30),
        *arc((0.08, 0), 0.5, -1, 1 - math.tau, 18),
    ],
    "chevron": [(0, 0), (2.9, 0), (5, 6.4), (7.1, 0), (10, 0), (7, 10), (3, 10)],
    "hourglass": [(0, 0), (10, 0), (6.2, 5), (10, 10), (0, 10), (3.8, 5)],
    "girder": _steps((0, 2.8, 7.2, 10, 7.2, 2.8), (0, 3.6, 0, 10, 6.4, 10)),
    "hook": _steps((0, 10, 4.6, 7.8, 2.2), (0, 10, 7.6, 2.4, 10)),
    "snake": _steps((0, 6, 8, 10, 4, 2), (0, 7.6, 0, 10, 2.4, 10)),
    "comb": _steps((0, 2, 4, 6, 8, 10), (0, 7.6, 0, 7.6, 0, 10)),
}


class Region:
    """A simple polygon with its corners on whole pixels."""

    def __init__(self, name: str, corners: Sequence[Pixel]) -> None:
        self.name, self.corners = name, tuple(corners)
        self.box = bounds(corners)
        self._edges = [(*corners[place - 1], *corner) for place, corner in enumerate(corners)]
        self.area = abs(sum(x0 * y1 - x1 * y0 for x0, y0, x1, y1 in self._edges)) / 2

    def contains(self, spot: Pixel) -> bool:
        x, y = spot
        inside = False
        for x0, y0, x1, y1 in self._edges:
            if (y0 > y) != (y1 > y) and x < x0 + (y - y0) * (x1 - x0) / (y1 - y0):
                inside = not inside
        return inside

    def clears(self, spot: Pixel) -> bool:
        """Whether an icon on this spot stands well clear of the outline."""
        x, y = spot
        left, top, right, bottom = x - _REACH, y - _REACH, x + _REACH, y + _REACH
        for x0, y0, x1, y1 in self._edges:
            if (x0 > left or x1 > left) and (x0 < right or x1 < right):  # noqa: SIM102
                if (y0 > top or y1 > top) and (y0 < bottom or y1 < bottom):
                    dx, dy = x1 - x0, y1 - y0
                    if abs(dx * (y - y0) - dy * (x - x0)) < _REACH * (abs(dx) + abs(dy)):
                        return False
        return True

    def holds(self, spot: Pixel) -> bool:
        return self.contains(spot) and self.clears(spot)

    def shuts_out(self, spot: Pixel) -> bool:
        return not self.contains(spot) and self.clears(spot)


def _maze(rng: Rng) -> list[Point]:
    """The outline of corridors that join a lattice of rooms, with no loop."""
    rooms = [(x, y) for x in range(0, 7, 2) for y in range(0, 5, 2)]
    trail = [rng.choice(rooms)]
    cells = trail.copy()
    while trail:
        x, y = trail[-1]
        ahead = [(a, b) for a, b in rooms if abs(a - x) + abs(b - y) == 2 and (a, b) not in cells]
        if ahead:
            trail.append(room := rng.choice(ahead))
            cells += [room, ((x + room[0]) // 2, (y + room[1]) // 2)]
        else:
            trail.pop()
    squares = ([(x, y), (x + 1, y), (x + 1, y + 1), (x, y + 1), (x, y)] for x, y in cells)
    sides = {side for square in squares for side in pairwise(square)}
    after = {start: end for start, end in sides if (end, start) not in sides}
    walk = [(0, 0)]
    while len(walk) < len(after):
        walk.append(after[walk[-1]])
    return [at for k, at in enumerate(walk) if turn(walk[k - 1], at, after[at])]


def random_region(rng: Rng, name: str, size: Pixel) -> Region:
    """The named outline, turned, mirrored, stretched and put anywhere on the canvas."""
    angle = rng.below(4) * math.tau / 4 + rng.uniform(-_MAX_TILT, _MAX_TILT) * rng.below(2)
    # Turned, a maze's corridors would be too narrow for an icon.
    corners, angle = (_maze(rng), 0) if name == MAZE else (OUTLINES[name], angle)
    cos, sin, mirror = math.cos(angle), math.sin(angle), rng.choice((1, -1))
    turned = [(mirror * (x * cos - y * sin), x * sin + y * cos) for x, y in corners]
    fitted = []
    for values, side, extent in zip(zip(*turned, strict=True), size, _EXTENT, strict=True):
        length = side * rng.uniform(*extent)
        start = rng.uniform(MARGIN + OUTLINE_WIDTH, side - MARGIN - OUTLINE_WIDTH - length)
        low, scale = min(values), length / (max(values) - min(values))
        fitted.append([round(start + (value - low) * scale) for value in values])
    return Region(name, list(zip(*fitted, strict=True)))
