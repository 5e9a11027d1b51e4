"""Finds a place for each station's name, clear of the lines and of the other names."""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from ...core.errors import Rejected
from ...core.types import Pixel
from ...draw.canvas import Align


class Side(NamedTuple):
    dx: int
    dy: int
    align: Align


_SIDES = (
    Side(0, -28, "center"),
    Side(0, 28, "center"),
    Side(22, 0, "left"),
    Side(-22, 0, "right"),
    Side(16, -26, "left"),
    Side(16, 26, "left"),
    Side(-16, -26, "right"),
    Side(-16, 26, "right"),
)
_SHIFT = {"left": 0.5, "center": 0, "right": -0.5}
_HALF_HEIGHT, _TRACK, _APART, _EDGE = 12, 12, 16, 20


def sides_for(
    stations: Sequence[Pixel], courses: Sequence[Sequence[Pixel]], width: int, page: int
) -> list[Side]:
    """Every name is given this width, so that any two can trade places."""
    ends = np.array([leg for course in courses for leg in pairwise(course)])
    track = np.linspace(ends[:, 0], ends[:, 1], 14).reshape(-1, 2)
    offsets = [(side.dx + _SHIFT[side.align] * width, side.dy) for side in _SIDES]
    middles, half = np.array(stations)[:, None] + offsets, np.array((width / 2, _HALF_HEIGHT))
    free = (abs(middles[:, :, None] - track) >= half + _TRACK).any(axis=3).all(axis=2)
    free &= abs(middles[:, :, 0] - page / 2) <= (page - width) / 2 - _EDGE
    chosen = {}
    for station in np.argsort(free.sum(axis=1), kind="stable").tolist():
        if not free[station].any():
            raise Rejected("no room for a station's name")
        chosen[station] = side = int(free[station].argmax())
        free &= (abs(middles - middles[station, side]) >= 2 * half + (_APART, 4)).any(axis=2)
    return [_SIDES[chosen[station]] for station in range(len(stations))]
