"""One badge, in any of its forms. Each form is its own mirror image but for the fills."""

import cmath
import math
from collections.abc import Mapping, Sequence
from functools import cache
from itertools import pairwise

from ...core.types import Box, Pixel, Point
from ...draw.canvas import Canvas
from ...draw.colour import Colour
from ...draw.geometry import bounds
from ...models.near_copies import Badge
from ..strokes import lines

SPOKED = ("beads", "studs")
"""These have room for two rings only."""
INLAID = ("rosette", "tile", "flower")
RADIUS = 96

_EDGES = {2: (0.22, 0.62, 1), 3: (0.24, 0.51, 0.75, 1)}

Outline = Sequence[complex]
"""Of a piece on the arm that points along the real axis, in units of the radius."""


def _round(center: float, radius: float, corners: int = 20) -> Outline:
    return [center + cmath.rect(radius, math.tau * step / corners) for step in range(corners)]


def _sector(near: float, far: float, half: float, steps: int) -> Outline:
    rim = [cmath.rect(1, half * (2 * step / steps - 1)) for step in range(steps + 1)]
    return [far * point for point in rim] + [near * point for point in reversed(rim)]


def _petal(near: float, half: float) -> Outline:
    course = (0, 1), (0.5, 0.85), (0.85, 0.45)
    side = [cmath.rect(near + (1 - near) * along, half * wide) for along, wide in course]
    return [*side, 1, *(point.conjugate() for point in reversed(side))]


@cache
def pieces(form: str, arms: int, rings: int) -> Sequence[Outline]:
    """From the hub outward."""
    half, bead = math.pi / arms, 0.155 if arms > 6 else 0.17
    if form == "beads":
        return _round(0.47, bead), _round(1 - bead, bead)
    if form == "studs":
        return _round(0.47, bead), [0.83 + 0.145 * 1j**turn * (1 + 1j) for turn in range(4)]
    steps, edges = 56 // arms if form == "rosette" else 1, _EDGES[rings]
    *inner, rim = (_sector(near, far, half, steps) for near, far in pairwise(edges))
    return *inner, _petal(edges[-2], half) if form == "flower" else rim


def reaches(form: str, badge: Badge) -> dict[str, int]:
    """The pixels from the hub to the middle of each ring's pieces."""
    rings = enumerate(pieces(form, len(badge), len(badge[0])))
    return {f"ring_{ring}": round(RADIUS * sum(one).real / len(one)) for ring, one in rings}


def draw_badge(
    canvas: Canvas, badge: Badge, center: Pixel, tilt: int, form: str, fills: Mapping[str, Colour]
) -> Box:
    """Its first arm is `tilt` degrees clockwise of straight up."""
    theme, arms, (x, y) = canvas.theme, len(badge), center
    ways = [cmath.rect(RADIUS, math.radians(tilt - 90 + 360 * arm / arms)) for arm in range(arms)]

    def placed(outline: Outline, way: complex) -> list[Point]:
        return [(x + point.real, y + point.imag) for point in map(way.__mul__, outline)]

    # Pieces that touch are parted by a line that shows against every fill.
    edge, has_spokes = theme.ink, form in SPOKED
    if has_spokes:
        lines(canvas, (placed((0, 0.8), way) for way in ways), theme.line, 2.5)
    else:
        edge = fills["edge"]
    for arm, way in zip(badge, ways, strict=True):
        for fill, outline in zip(arm, pieces(form, arms, len(arm)), strict=True):
            canvas.polygon(
                placed(outline, way), fills[fill], edge, 2 / canvas.pen.weight, exact=True
            )
    return bounds([center], RADIUS + 1)
