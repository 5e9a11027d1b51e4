"""Finds room for one more outline, or for a lettered disc, so that nothing is a close call."""

import math
from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from ..core.rng import Rng
from .outline import Outline, Points

CLEARANCE = 14
"""Between outlines that do not meet there, and from a corner or a crossing to any other outline."""
SPACING = 20
"""Between the crossings of a new outline."""
DISC_ROOM = 23
"""From the middle of a lettered disc to any outline but its own."""
_MOST_COSINE = math.cos(math.radians(38))
_MARGIN = 26 + 26j
_BATCH = 64
# Steps of the plastic number, which cover a square evenly from any start.
_SCATTER = np.arange(4 * _BATCH)[:, None] * np.array([0.7548776662, 0.5698402910])


class Meeting(NamedTuple):
    """A point that two outlines share. They are given by their numbers, the one laid later last."""

    point: complex
    pair: tuple[int, int]
    touch: bool = False
    """Whether they touch there, and do not cross."""

    @property
    def id(self) -> str:
        return f"point_{round(self.point.real)}_{round(self.point.imag)}"


def scattered(rng: Rng, low: complex, high: complex, count: int) -> Points:
    """Whole-numbered points of a box."""
    shares = (_SCATTER[:count] + np.array([rng.random(), rng.random()])) % 1
    size = high - low
    return np.asarray(np.round(low + shares @ np.array([size.real, 1j * size.imag])))


class Ground:
    """What is on the sheet already."""

    def __init__(self, size: complex, outlines: Sequence[Outline], meetings: Sequence[Meeting]):
        self.size = size
        rims = [outline.rim for outline in outlines]
        self.points, self.normals = (np.concatenate(part) for part in zip(*rims, strict=True))
        numbers = [outline.number for outline in outlines]
        self.owners = np.repeat(numbers, [len(points) for points, _ in rims])
        corners = (corner for outline in outlines for corner in outline.corners)
        self.landmarks = np.array([*corners, *(meeting.point for meeting in meetings)], complex)

    def places(
        self, rng: Rng, form: Outline, gap: float | None = None
    ) -> Iterator[tuple[Outline, list[Meeting]]]:
        """Of a batch of places for an outline, those that are clear, with its meetings there.

        With a `gap`, it is a circle that stands so far off another outline, on the outside.
        """
        low, high = room_for(form, self.size)
        if gap is None:
            centers, hosts = scattered(rng, low, high, _BATCH), np.full(_BATCH, -1)
        else:
            hosts = scattered(rng, 0, len(self.points) - 1, _BATCH).real.astype(int)
            centers = self.points[hosts] + self.normals[hosts] * (form.radius + gap)
        fits = (np.minimum((centers - low).real, (centers - low).imag) >= 0) & (
            np.minimum((high - centers).real, (high - centers).imag) >= 0
        )
        fits &= (abs(form.height(self.landmarks - centers[:, None])) >= CLEARANCE).all(axis=1)
        for center, host in zip(centers[fits].tolist(), hosts[fits].tolist(), strict=True):
            if (met := self._meetings(form, center, host if gap == 0 else None)) is not None:
                yield form.at(center), met

    def _meetings(
        self, form: Outline, center: complex, touched: int | None
    ) -> list[Meeting] | None:
        """None unless every outline that comes near passes steeply through, clear of corners."""
        nearby = abs(self.points - center) < form.radius + CLEARANCE + 4
        if touched is not None:
            nearby &= self.owners != self.owners[touched]
        kept = np.flatnonzero(nearby)
        heights = form.height(self.points[kept] - center)
        is_close = abs(heights) < CLEARANCE + 1
        close, heights = kept[is_close], heights[is_close]
        points, owners = self.points[close], self.owners[close]
        cosines = (form.normals(points - center) * self.normals[close].conj()).real
        if (abs(cosines) > _MOST_COSINE).any():
            return None
        if (abs(points[:, None] - center - np.array(form.spokes)) < CLEARANCE + 1).any():
            return None
        joined = (np.diff(close) == 1) & (np.diff(owners) == 0)
        before = np.flatnonzero(joined & np.diff(heights < 0))
        shares = heights[before] / (heights[before] - heights[before + 1])
        crossed = points[before] + shares * (points[before + 1] - points[before])
        is_third = owners[before, None] != owners
        if ((abs(crossed[:, None] - points) < CLEARANCE) & is_third).any():
            return None
        pairs = ((owner, form.number) for owner in owners[before].tolist())
        met = list(map(Meeting, crossed.tolist(), pairs))
        if touched is not None:
            # Beside a touch the two lines run close for a while, so nothing may cross there.
            host = self.points[self.owners == self.owners[touched]]
            if (abs(crossed[:, None] - host) < CLEARANCE + 1).any():
                return None
            pair = int(self.owners[touched]), form.number
            met.append(Meeting(complex(self.points[touched]), pair, touch=True))
        spots = np.array([meeting.point for meeting in met])
        return met if (abs(spots[:, None] - spots) < SPACING).sum() == len(met) else None


def room_for(form: Outline, size: complex) -> tuple[complex, complex]:
    """The box in which the centre of an outline about the origin may lie."""
    low, high = form.extent()
    return _MARGIN - low, size - _MARGIN - high


def free_spots(
    rng: Rng, size: complex, outlines: Sequence[Outline]
) -> dict[tuple[bool, ...], complex]:
    """Places for a disc that touches no outline, by whether each outline holds them."""
    spots = scattered(rng, 2 * _MARGIN, size - 2 * _MARGIN, len(_SCATTER))
    heights = np.array([outline.height(spots) for outline in outlines])
    clear = abs(heights).min(axis=0) >= DISC_ROOM
    return dict(
        zip(map(tuple, (heights < 0).T[clear].tolist()), spots[clear].tolist(), strict=True)
    )


def rim_spots(outlines: Sequence[Outline]) -> list[list[complex]]:
    """For each outline, places on it for a disc that hides no corner and meets no other outline."""
    rims = [np.round(outline.rim[0][::4]) for outline in outlines]
    spots, owners = np.concatenate(rims), np.repeat(range(len(rims)), list(map(len, rims)))
    clear = np.ones(len(spots), bool)
    for place, outline in enumerate(outlines):
        own = owners == place
        clear &= own | (abs(outline.height(spots)) >= DISC_ROOM + 1)
        clear[own] &= (abs(rims[place][:, None] - np.array(outline.corners)) >= 40).all(axis=1)
    return [spots[clear & (owners == place)].tolist() for place in range(len(outlines))]
