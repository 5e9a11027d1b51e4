"""The marks on a cube's faces. Each has a plain top, even on a face that is seen aslant."""

import math
from collections.abc import Sequence

from ...core.types import Point
from ...draw.canvas import Canvas
from ...draw.colour import Colour
from ...draw.geometry import arc


def _both_sides(half: Sequence[Point]) -> list[Point]:
    return [*half, *((-x, y) for x, y in reversed(half))]


# In sides of the face, from its middle.
_SHAPES = {
    "arrow": _both_sides([(0, -0.38), (0.3, -0.02), (0.1, -0.02), (0.1, 0.36)]),
    "boot": [(-0.24, -0.35), (0, -0.35), (0, 0.12), (0.32, 0.12), (0.32, 0.35), (-0.24, 0.35)],
    "crown": _both_sides([(0, -0.3), (0.16, 0.02), (0.35, -0.28), (0.3, 0.28)]),
    "drop": _both_sides([(0, -0.4), *arc((0, 0.14), 0.22, -0.4, math.pi / 2, 7)]),
    "flag": [(-0.27, -0.37), (0.35, -0.15), (-0.17, 0.06), (-0.17, 0.38), (-0.27, 0.38)],
    "hammer": _both_sides([(0.33, -0.34), (0.33, -0.12), (0.08, -0.12), (0.08, 0.36)]),
    "heart": _both_sides([*arc((0.17, -0.13), 0.18, -2.8, 0.75, 9), (0, 0.34)]),
    "horseshoe": _both_sides(
        [
            *arc((0, 0.04), 0.14, math.pi / 2, 0, 4),
            *((0.14, -0.33), (0.31, -0.33)),
            *arc((0, 0.04), 0.31, 0, math.pi / 2, 6),
        ]
    ),
}


def draw_mark(
    canvas: Canvas, mark: str, corners: Sequence[Point], turn: int, colour: Colour
) -> None:
    """On the face with these corners, clockwise from its top left."""
    first, second, third = (complex(*corners[(turn + k) % 4]) for k in range(3))
    middle, right, down = (first + third) / 2, second - first, third - second
    points = (middle + x * right + y * down for x, y in _SHAPES[mark])
    canvas.polygon([(point.real, point.imag) for point in points], colour, exact=True)
