"""Finds each point's name a place where it is plainly that point's."""

import math
from collections.abc import Iterator, Sequence

from ...core.errors import Rejected
from ...core.types import Box, Pixel, Point
from ...draw.geometry import box_around, grown, turn

SIDES = ((1, 0), (0, -1), (-1, 0), (0, 1), (1, -1), (-1, -1), (1, 1), (-1, 1))
_GAP, _FROM_OTHERS, _APART, _FROM_FRAME = 5, 18, 9, 11


def place_names(
    markers: Sequence[Box],
    extents: Sequence[Pixel],
    sides: Sequence[Pixel],
    plot: Box,
    legend: Box,
    line: Sequence[Point],
) -> list[Box]:
    """Each takes the first of the `sides` that is free. If one has none, it gets first choice."""
    left, top, right, bottom = grown(plot, -_FROM_FRAME)

    def places(point: int) -> Iterator[Box]:
        others = [*markers[:point], *markers[point + 1 :], legend]
        for side in sides:
            box = x0, y0, x1, y1 = _beside(markers[point], extents[point], side)
            is_inside = left <= x0 and top <= y0 and x1 <= right and y1 <= bottom
            if is_inside and _is_clear(box, others, _FROM_OTHERS) and not _is_cut(box, line):
                yield box

    order = list(range(len(markers)))
    for _ in range(4):
        placed: dict[int, Box] = {}
        for point in order:
            free = (box for box in places(point) if _is_clear(box, [*placed.values()], _APART))
            if (found := next(free, None)) is None:
                order.insert(0, order.pop(order.index(point)))
                break
            placed[point] = found
        else:
            return [placed[point] for point in sorted(placed)]
    raise Rejected("no room for a name")


def _beside(marker: Box, extent: Pixel, side: Pixel) -> Box:
    (x0, y0, x1, y1), (width, height) = marker, extent
    gap = _GAP - all(side)
    x = (x0 + x1) / 2 + side[0] * ((x1 - x0 + width) / 2 + gap)
    y = (y0 + y1) / 2 + side[1] * ((y1 - y0 + height) / 2 + gap)
    return box_around((x, y), width, height)


def _is_clear(box: Box, others: Sequence[Box], least: int) -> bool:
    x0, y0, x1, y1 = grown(box, least)
    near = ((a, b, c, d) for a, b, c, d in others if a < x1 and x0 < c and b < y1 and y0 < d)
    return all(
        math.hypot(max(0, a - box[2], box[0] - c), max(0, b - box[3], box[1] - d)) >= least
        for a, b, c, d in near
    )


def _is_cut(box: Box, line: Sequence[Point]) -> bool:
    if not line:
        return False
    x0, y0, x1, y1 = grown(box, _GAP + 1)
    return len({turn(line[0], line[1], (x, y)) > 0 for x in (x0, x1) for y in (y0, y1)}) > 1
