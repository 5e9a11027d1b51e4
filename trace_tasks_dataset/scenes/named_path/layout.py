"""Turns a route into a smooth line in pixels, and spaces the stops along it."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple, Self

import numpy as np

from ...core.knobs import by_level
from ...core.rng import Rng
from ...core.types import Pixel
from ..base import Style
from ..icon_looks import Look, pick_looks
from .routes import Cell, waypoints
from .spacing import Points, space_stops


class Page(NamedTuple):
    width: int
    height: int
    columns: int
    rows: int


# The lanes lie closer together than the stops along them, so that the icon nearest to a stop
# is seldom the next one on the path.
PAGES = by_level(
    Page(896, 672, 5, 4),
    Page(896, 672, 6, 5),
    Page(1120, 672, 7, 5),
    Page(1120, 896, 7, 6),
    Page(1120, 896, 8, 7),
)

_TOP, _BOTTOM, _TAB_MARGIN, _PLAIN_MARGIN = 106, 74, 102, 82
_SWAY = 12
_WAVELENGTHS = (420, 700)
_LINE_STEP = 15

_T = np.linspace(0, 1, 17)[:, None, None]


@dataclass(frozen=True, eq=False)
class Layout:
    line: Points
    """From START to END."""
    stops: tuple[Pixel, ...]
    looks: tuple[Look, ...]

    def backward(self) -> Self:
        return replace(self, line=self.line[::-1], stops=self.stops[::-1], looks=self.looks[::-1])


def arrange(labels: Sequence[str | None], rng: Rng, style: Style) -> Layout:
    page, route = PAGES[style.level], style["route"]
    corners = waypoints(rng, route, page.columns, page.rows)
    cells = _rounded(corners, widest_bend=2 if route == "spiral" else 1)
    left = _TAB_MARGIN if style["label_side"] == "left" else _PLAIN_MARGIN
    pitch = (
        (page.width - _TAB_MARGIN - _PLAIN_MARGIN) / (page.columns - 1),
        (page.height - _TOP - _BOTTOM) / (page.rows - 1),
    )
    course = cells * pitch + (left, _TOP)
    along = np.concatenate(([0], np.hypot(*(course[1:] - course[:-1]).T).cumsum()))
    length = float(along[-1])

    steps = round(length / _LINE_STEP)
    wanted = np.arange(steps + 1) * (length / steps)
    x, y = (np.interp(wanted, along, course[:, axis]) for axis in (0, 1))
    # Rounded, so that the last digit of a sine cannot move a pixel from one machine to the next.
    line = np.rint(np.column_stack((x + _sway(rng, y), y + _sway(rng, x))) * 8) / 8
    centers = space_stops(rng, labels, line, style["label_side"]).tolist()
    stops = tuple((round(x), round(y)) for x, y in centers)
    return Layout(line, stops, pick_looks(rng, len(stops), style))


def _rounded(corners: list[Cell], widest_bend: float) -> Points:
    """A line through the corners, each replaced by a Bézier curve as wide as its legs allow."""
    points = np.array(corners, float)
    legs = points[1:] - points[:-1]
    lengths, headings = np.abs(legs).sum(axis=1, keepdims=True), np.sign(legs)
    reach = np.minimum(np.minimum(lengths[1:], lengths[:-1]) / 2, widest_bend)
    bends = points[1:-1] + reach * (_T**2 * headings[1:] - (1 - _T) ** 2 * headings[:-1])
    return np.concatenate((points[:1], bends.swapaxes(0, 1).reshape(-1, 2), points[-1:]))


def _sway(rng: Rng, across: Points) -> Points:
    """A gentle wave. Lanes that run side by side sway together, and keep their distance."""
    phase, wavelength = rng.uniform(0, math.tau), rng.uniform(*_WAVELENGTHS)
    wave: Points = _SWAY * np.sin(across * (math.tau / wavelength) + phase)
    return wave
