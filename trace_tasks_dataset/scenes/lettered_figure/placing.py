"""Finds a clear place for each letter and label, where it can belong to one thing alone."""

import cmath
from collections.abc import Mapping, Sequence
from contextlib import suppress
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from ...core.errors import Rejected, require
from ...models.lettered_figure import Sketch

Stroke = Sequence[complex]
Points = NDArray[np.complex128]
Sizes = NDArray[np.float64]

_STEP = 5  # between the dots that stand for a stroke
_CLEAR = 7  # from a label to the middle of any stroke
_LEAD = 10  # how much nearer a label is to its own line or point than to any other
_APART = 11  # between labels
_POINT_GAP = 26  # from a point to a line that it is not on
_MARK, _RIM = -1, -2
_COMPASS = np.exp(2j * np.pi * np.arange(40) / 40)
_LETTER_GAPS = (9, 14, 21, 29, 37)
_ALONG, _SIDES, _PADS = np.array(
    [(along, side, pad) for along in (0.5, 0.4, 0.6) for side in (1, -1) for pad in (8.5, 18)]
).T
_REACHES, _SHARES = np.array(
    [(reach, share) for reach in range(42, 140, 7) for share in (0.5, 0.42, 0.58, 0.34, 0.66)]
).T


def _gaps(places: Points, half: complex, dots: Points) -> Sizes:
    """From a box at each place, to each dot."""
    across = np.maximum(np.abs(places.real[:, None] - dots.real) - half.real, 0)
    down = np.maximum(np.abs(places.imag[:, None] - dots.imag) - half.imag, 0)
    gaps: Sizes = np.sqrt(across * across + down * down)
    return gaps


def _dotted(stroke: Stroke) -> list[Points]:
    counts = ((a, b, int(abs(b - a) / _STEP) + 1) for a, b in pairwise(stroke))
    return [a + (b - a) / count * np.arange(count + 1) for a, b, count in counts]


class Board:
    """The ink of a figure as dots, each with the number of its segment; and the labels so far."""

    def __init__(
        self,
        size: tuple[int, int],
        points: Mapping[str, complex],
        segments: Sequence[str],
        marks: Sequence[Stroke],
        circle: tuple[complex, float] | None,
    ) -> None:
        self.size, self.points, self.segments = size, points, segments
        parts = [_dotted([points[name] for name in ends])[0] for ends in segments]
        parts += (part for mark in marks for part in _dotted(mark))
        owners = [*range(len(segments)), *[_MARK] * (len(parts) - len(segments))]
        if circle:
            turns = np.arange(0, 2 * np.pi, _STEP / circle[1])
            parts.append(np.asarray(circle[0] + circle[1] * np.exp(1j * turns), np.complex128))
            owners.append(_RIM)
        self.dots, self.owners = np.concatenate(parts), np.repeat(owners, list(map(len, parts)))
        self.corners = np.array(list(points.values()))
        self.boxes: list[tuple[complex, complex]] = []

    def check_points_stand_clear(self, sketch: Sketch) -> None:
        for name, point in self.points.items():
            for owner in set(self.owners[np.abs(self.dots - point) < _POINT_GAP].tolist()):
                is_own = name in sketch.circle if owner == _RIM else name in self.segments[owner]
                require(owner == _MARK or is_own, "a point is too near a line")

    def by_point(self, name: str, half: complex) -> complex:
        point = self.points[name]
        reach = half.real * np.abs(_COMPASS.real) + half.imag * np.abs(_COMPASS.imag)
        dots = self.dots[np.abs(self.dots - point) < 78]
        others = self.corners[self.corners != point]
        for gap in _LETTER_GAPS:
            places = point + _COMPASS * (reach + gap)
            gaps = _gaps(places, half, dots)
            fits = gaps.min(axis=1) >= _CLEAR
            if fits.any():
                fits &= np.abs(places[:, None] - others).min(axis=1) >= reach + gap + 2 * _LEAD
                with suppress(Rejected):
                    return self._best(places, half, fits, gaps.sum(axis=1))
        raise Rejected("no room for a letter")

    def by_segment(self, ends: str, half: complex) -> complex:
        start, end = (self.points[name] for name in ends)
        normal = 1j * (end - start) / abs(end - start)
        reach = half.real * abs(normal.real) + half.imag * abs(normal.imag)
        places = start + (end - start) * _ALONG + normal * _SIDES * (reach + _PADS)
        near = np.abs(self.dots - (start + end) / 2) < abs(end - start) / 10 + 2 * abs(half) + 70
        gaps, owners = _gaps(places, half, self.dots[near]), self.owners[near]
        foreign = (owners != self._number(ends)) & (owners != _MARK)
        lead = gaps[:, foreign].min(axis=1, initial=70) - _PADS
        fits = (gaps.min(axis=1) >= _CLEAR) & (lead >= _LEAD)
        outward = np.abs(places - self.corners.mean()) / 20
        merit = lead / 4 + outward - _PADS - 160 * np.abs(_ALONG - 0.5)
        return self._best(places, half, fits, merit)

    def in_region(self, corners: str, half: complex) -> complex:
        middle = sum(self.points[name] for name in corners) / len(corners)
        places = middle + np.array([0, 9, -9, 9j, -9j])
        gaps = _gaps(places, half, self.dots).min(axis=1)
        return self._best(places, half, gaps >= 1.5 * _CLEAR, gaps - np.abs(places - middle))

    def in_angle(self, corner: str, half: complex) -> tuple[complex, Stroke]:
        """The label between its arms, and its arc right behind it. No line runs between them."""
        first, vertex, last = (self.points[name] for name in corner)
        start, turn = cmath.phase(first - vertex), cmath.phase((last - vertex) / (first - vertex))
        places = vertex + _REACHES * np.exp(1j * (start + turn * _SHARES))
        near = np.abs(self.dots - vertex) < 180
        dots, owners = self.dots[near], self.owners[near]
        arms = (owners == self._number(corner[:2])) | (owners == self._number(corner[1:]))
        shares = np.angle((dots - vertex) / (first - vertex)) / turn
        across = ~arms & (owners != _RIM) & (shares > 0) & (shares < 1)
        reaches = np.abs(dots[across] - vertex)
        room = min(reaches[reaches > 1].min(initial=180), abs(first - vertex), abs(last - vertex))
        radii = _gaps(places, half, np.array([vertex]))[:, 0] - _CLEAR
        fits = (_gaps(places, half, dots).min(axis=1) >= _CLEAR) & (radii >= 24)
        fits &= room - _LEAD >= _REACHES
        place = self._best(places, half, fits, -_REACHES - 90 * np.abs(_SHARES - 0.5))
        radius = float(radii[places == place][0])
        arc = vertex + radius * np.exp(1j * (start + turn * np.linspace(0, 1, 21)))
        self.dots = np.concatenate([self.dots, arc[2:-2]])
        self.owners = np.concatenate([self.owners, np.full(len(arc) - 4, _MARK)])
        return place, arc.tolist()

    def _number(self, ends: str) -> int:
        return self.segments.index(ends if ends in self.segments else ends[::-1])

    def _best(
        self, places: Points, half: complex, fits: NDArray[np.bool_], merit: Sizes
    ) -> complex:
        """Merits are rounded, so that the last bit of a sine cannot decide between two places."""
        order = np.argsort(-merit.round(2), kind="stable")
        options: list[complex] = places[order[fits[order]]].tolist()
        for place in options:
            if self._is_free(place, half):
                self.boxes.append((place, half))
                return place
        raise Rejected("no room for a label")

    def _is_free(self, place: complex, half: complex) -> bool:
        low, high = place - half, complex(*self.size) - place - half
        return min(low.real, low.imag, high.real, high.imag) >= 14 and all(
            abs(place.real - other.real) >= half.real + reach.real + _APART
            or abs(place.imag - other.imag) >= half.imag + reach.imag + _APART
            for other, reach in self.boxes
        )
