"""The places where each layout lets a node stand."""

import math
from collections.abc import Callable

from ...core.rng import Rng
from ...core.types import Pixel, Point
from ...draw.geometry import polar

MARGIN = 62
"""From the edge of the canvas to the centre of a node."""
SINGLE_RING = 10
"""The most nodes for which the ring layout is one ring, with a slot for each."""
SCATTERS = 3

_PITCH = 165
_SCATTER_GAP = 128


def _lattice(width: int, height: int) -> tuple[int, int]:
    return round(width / _PITCH) + 1, round(height / _PITCH) + 1


def _grid(width: int, height: int, variant: int) -> list[Point]:
    columns, rows = _lattice(width, height)
    return [
        (width * column / (columns - 1), height * row / (rows - 1))
        for row in range(rows)
        for column in range(columns)
    ]


def _triangular(width: int, height: int, variant: int) -> list[Point]:
    columns, rows = _lattice(width, height * 9 // 8)
    return [
        (width * (column + row % 2 / 2) / (columns - 1), height * row / (rows - 1))
        for row in range(rows)
        for column in range(columns - row % 2)
    ]


def _fan(width: int, height: int, variant: int) -> list[Point]:
    """Arcs that spread from the middle of the bottom edge."""
    origin, arcs = (width / 2, height), round(height / _PITCH)
    slots: list[Point] = [origin]
    for arc in range(1, arcs + 2):
        radius = height * arc / (arcs + (arc > arcs) * 0.3)
        gaps = round(math.pi * radius / 145)
        slots += [polar(origin, radius, -math.pi * gap / gaps) for gap in range(gaps + 1)]
    return [(x, y) for x, y in slots if -1 < x < width + 1 and y > -1]


def _ring(width: int, height: int, variant: int) -> list[Point]:
    """The centre, then one ring of `variant` slots; or, for variant 0, rings within rings."""
    depth = round(height / 2 / 135)
    rings = [(ring / depth, 7 * ring) for ring in range(1, depth + 1)]
    unit = [(0.0, 0.0)]
    for radius, count in [(1.0, variant)] if variant else rings:
        unit += [polar((0, 0), radius, math.tau * (step + 0.25) / count) for step in range(count)]
    stretch = min(width, height * 1.2) if variant else width
    return [(width / 2 + x * stretch / 2, height / 2 + y * height / 2) for x, y in unit]


def _scatter(width: int, height: int, variant: int) -> list[Point]:
    rng = Rng("scatter", width, height, variant)
    slots: list[Point] = []
    for _ in range(width * height // 1500):
        point = rng.uniform(0, width), rng.uniform(0, height)
        if all(math.dist(point, other) > _SCATTER_GAP for other in slots):
            slots.append(point)
    return slots


_LAYOUTS: dict[str, Callable[[int, int, int], list[Point]]] = {
    "ring": _ring,
    "grid": _grid,
    "triangular": _triangular,
    "fan": _fan,
    "scatter": _scatter,
}
LAYOUTS = tuple(_LAYOUTS)


def slots_of(layout: str, size: Pixel, variant: int) -> list[Pixel]:
    points = _LAYOUTS[layout](size[0] - 2 * MARGIN, size[1] - 2 * MARGIN, variant)
    # The small shift keeps exact halves from rounding by the last bit of a cosine.
    return [(MARGIN + round(x + 0.01), MARGIN + round(y + 0.01)) for x, y in points]
