"""Turns routes over the honeycomb into smooth curves, and finds where they cross.

In each cell a cable follows a circular arc, square to the sides that it passes. Any two such arcs
cross at 60 degrees or more, or stay over a quarter of a cell apart. Smoothing and a gentle warp
then hide the honeycomb, and are too slight to undo that.
"""

import math
from itertools import pairwise
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ...core.rng import Rng
from ...models.tangle import Passing, Route, Tangle, headings

Curve = NDArray[np.complex128]
"""Points as x + iy."""

SAMPLES = 8
"""The points of a curve in each cell."""
ROW = math.sqrt(3) / 2
"""From row to row, in cells."""
_SMOOTHING = np.hanning(15)[1:-1] / np.hanning(15).sum()
_SHEAR = 0.14
"""The steepest slope of the warp."""


def _arc(turn: int) -> Curve:
    """About a cell's centre, entering eastward and turning by so many sixths of a circle."""
    along, angle = np.arange(SAMPLES) / SAMPLES, turn * math.pi / 3
    if not turn:
        return (along - 0.5).astype(np.complex128)
    radius = 0.5 / math.tan(angle / 2)
    return np.asarray(-0.5 + 1j * radius * (1 - np.exp(1j * angle * along)))


_ARCS = np.array([_arc(turn) for turn in (0, 1, 2, 0, -2, -1)])


class Warp(NamedTuple):
    """Two waves, each of which slides one axis along the other. Lengths are in cells."""

    lengths: tuple[float, float]
    phases: tuple[float, float]

    def of(self, points: Curve) -> Curve:
        x = points.real + self._wave(points.imag, 0)
        return x + 1j * (points.imag + self._wave(x, 1))

    def _wave(self, along: NDArray[np.float64], axis: int) -> NDArray[np.float64]:
        rate = math.tau / self.lengths[axis]
        return np.asarray(_SHEAR / rate * np.sin(rate * along + self.phases[axis]))


def random_warp(rng: Rng) -> Warp:
    lengths = rng.uniform(5, 8), rng.uniform(5, 8)
    return Warp(lengths, (rng.uniform(0, math.tau), rng.uniform(0, math.tau)))


def course(route: Route, warp: Warp, tangle: Tangle) -> Curve:
    """In cells from the middle of the board. Step k of the route begins at point k * SAMPLES."""
    cells, ways = np.array(route), np.array([0, *headings(route), 0])
    middle = complex(tangle.columns - 1, 2 * ROW * (len(tangle.routes) - 1)) / 2
    centers = cells[:, 0] / 2 + 1j * ROW * cells[:, 1] - middle
    arcs = _ARCS[np.diff(ways) % 6] * np.exp(1j * math.pi / 3 * ways[:-1, None])
    plain = np.append(centers[:, None] + arcs, centers[-1] + 0.5)
    reach = len(_SMOOTHING) // 2
    plain[reach:-reach] = np.convolve(plain, _SMOOTHING, "valid")
    # The warp fades out towards the tags, which stand in line.
    fade = np.clip((middle.real + 1 - abs(plain.real)) / 2.5, 0, 1)
    curve = plain + (warp.of(plain) - plain) * fade * fade * (3 - 2 * fade)
    return np.asarray(1j * curve.conj() if tangle.downward else curve)


class Meeting(NamedTuple):
    point: complex
    lower: float
    """How far along its cable the lower strand is there, in pixels."""


def travelled(curve: Curve) -> NDArray[np.float64]:
    """The length of a curve up to each of its points."""
    return np.append(0, np.cumsum(abs(np.diff(curve))))


def meetings(curves: list[Curve], crossings: list[Passing]) -> list[Meeting]:
    """Where each crossing falls on the curves."""
    if not crossings:
        return []
    points, lengths = np.concatenate(curves), np.concatenate(list(map(travelled, curves)))
    starts = np.cumsum([0, *map(len, curves)])
    visits = np.array([(crossing.own[:2], crossing.other[:2]) for crossing in crossings])
    spans = (starts[visits[..., 0]] + SAMPLES * visits[..., 1])[..., None] + np.arange(SAMPLES)
    upper, lower = spans[:, 0, :, None], spans[:, 1, None, :]
    one, two = points[upper + 1] - points[upper], points[lower + 1] - points[lower]
    gap, sine = points[lower] - points[upper], (one.conj() * two).imag + 1e-12
    shares = (gap.conj() * two).imag / sine, (gap.conj() * one).imag / sine
    miss = np.maximum(abs(shares[0] - 0.5), abs(shares[1] - 0.5)).reshape(len(crossings), -1)
    each, (i, j) = np.arange(len(crossings)), np.divmod(miss.argmin(axis=1), SAMPLES)
    places = spans[each, 0, i] + shares[0][each, i, j], spans[each, 1, j] + shares[1][each, i, j]
    indices = np.arange(len(points))
    along = np.interp(places[1], indices, lengths).tolist()
    return list(map(Meeting, np.interp(places[0], indices, points).tolist(), along))


def pieces(curve: Curve, cuts: list[float]) -> list[list[tuple[float, float]]]:
    """The stretches of a curve between each two `cuts`, which are lengths along it."""
    lengths = travelled(curve)
    tips = np.interp(cuts, lengths, curve).round(2)
    ends = zip(np.searchsorted(lengths, cuts).tolist(), _pairs(tips), strict=True)
    points = _pairs(curve.round(2))
    return [[start, *points[i:j], end] for (i, start), (j, end) in list(pairwise(ends))[::2]]


def _pairs(curve: Curve) -> list[tuple[float, float]]:
    return list(zip(curve.real.tolist(), curve.imag.tolist(), strict=True))
