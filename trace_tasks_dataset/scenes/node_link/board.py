"""A layout's slots, with the legibility of every edge and pair of edges worked out once.

A track is the course that an edge would take between two slots. Sets of slots and of tracks are
bit masks, so that placing a graph needs no geometry.
"""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from itertools import combinations
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from ...core.types import Pixel, Point
from .slots import slots_of

# In pixels between centres and centre lines, for the largest glyph, whose reach is 39.
NODE_CLEARANCE = 51.5
CROSSING_CLEARANCE = 72.5
MIDDLES_APART = 30.5
WEIGHT_TO_EDGE = 33.5
WEIGHT_TO_WEIGHT = 52.5
WEIGHT_TO_NODE = 69.5
# In degrees.
FORK_ANGLE = 27.5
CROSSING_ANGLE = 36.5

_LONGEST = 470
_FORK_RADIUS = 42  # where the arrowheads are
_BEND = 0.2
_MOST_BEND = 56

_Points = NDArray[np.complex128]


class Track(NamedTuple):
    bit: int
    length: float
    grazes: int
    """The slots that must be empty."""
    clashes: int
    """The tracks that must be unused."""
    crosses: int
    control: Point
    """The control point of its quadratic curve."""


@dataclass(frozen=True)
class Board:
    slots: Sequence[Pixel]
    tracks: Sequence[dict[int, Track]]
    """By the slots at its two ends, either way round."""


@cache
def board_for(layout: str, size: Pixel, variant: int, curved: bool, weighted: bool) -> Board:
    slots = slots_of(layout, size, variant)
    longest = math.inf if layout == "ring" and variant else _LONGEST
    pairs = [
        (a, b)
        for a, b in combinations(range(len(slots)), 2)
        if weighted * 2 * WEIGHT_TO_NODE < math.dist(slots[a], slots[b]) < longest
    ]
    ends, places = np.array(pairs), np.array([complex(*slot) for slot in slots])
    start, end = places[ends].T
    control = (start + end) / 2
    if curved:
        control += _bends(start, end, ends, places[0] if layout == "ring" else None)
    courses = _along(start, control, end, np.linspace(0, 1, 5 if curved else 2)[:, None]).T
    middles = _along(start, control, end, 0.5)

    grazes = _distances(courses, places) < NODE_CLEARANCE
    crosses, clashes = _crossings(courses, ends)
    clashes |= _narrow_forks(start, control, end, ends)
    clashes |= abs(middles[:, None] - middles) < (WEIGHT_TO_WEIGHT if weighted else MIDDLES_APART)
    if weighted:
        grazes |= abs(middles[:, None] - places) < WEIGHT_TO_NODE
        clashes |= _distances(courses, middles) < WEIGHT_TO_EDGE
    np.put_along_axis(grazes, ends, False, axis=1)
    np.fill_diagonal(clashes, False)

    tracks: list[dict[int, Track]] = [{} for _ in slots]
    masks = zip(_masks(grazes), _masks(clashes | clashes.T), _masks(crosses), strict=True)
    for place, ((a, b), mask, bend) in enumerate(zip(pairs, masks, control.tolist(), strict=True)):
        length = math.dist(slots[a], slots[b])
        tracks[a][b] = tracks[b][a] = Track(1 << place, length, *mask, (bend.real, bend.imag))
    return Board(slots, tracks)


def _bends(start: _Points, end: _Points, ends: NDArray[Any], center: complex | None) -> Any:
    """Each control point's offset: to either side, but on a ring short tracks follow the rim."""
    span = end - start
    sideways = span * 1j * np.minimum(_BEND, _MOST_BEND / abs(span))
    flipped = (ends[:, 0] * 7 + ends[:, 1] * 3) % 5 < 2
    if center is not None:
        inward = (sideways.conj() * (center - start)).real > 1
        flipped = inward == (ends[:, 1] - ends[:, 0] == 1)
    return np.where(flipped, -sideways, sideways)


def _along(start: _Points, control: _Points, end: _Points, share: Any) -> Any:
    return (1 - share) ** 2 * start + 2 * share * (1 - share) * control + share**2 * end


def _distances(courses: _Points, points: _Points) -> Any:
    """From each course to each point."""
    steps = np.diff(courses)[:, :, None]
    offsets = points - courses[:, :-1, None]
    return abs(offsets - np.clip((offsets / steps).real, 0, 1) * steps).min(axis=1)


def _crossings(courses: _Points, ends: NDArray[Any]) -> tuple[Any, Any]:
    """Which tracks cross, and which do so at a shallow angle, near a node or after a fork."""
    count = len(courses)
    near = np.triu(np.ones((count, count), bool), 1)
    for axis in (courses.real, courses.imag):
        reaches = axis.min(axis=1)[:, None] <= axis.max(axis=1)
        near &= reaches & reaches.T
    first, second = np.nonzero(near)
    steps = np.diff(courses)
    # In the frame where a piece of the first course runs from 0 to 1 along the real axis.
    local = (courses[second, None, :] - courses[first, :-1, None]) * (1 / steps)[first, :, None]
    above = local.imag > 1e-9
    pair, piece, other = np.nonzero(above[:, :, :-1] != above[:, :, 1:])
    origin = local[pair, piece, other]
    heading = local[pair, piece, other + 1] - origin
    share = origin.real - origin.imag * heading.real / heading.imag
    first, second = first[pair], second[pair]
    point = courses[first, piece] + share * steps[first, piece]
    tips = np.hstack([courses[first][:, [0, -1]], courses[second][:, [0, -1]]])
    to_node = abs(tips - point[:, None]).min(axis=1, initial=np.inf)
    meets = (share > -1e-6) & (share < 1 + 1e-6) & (to_node > 1)
    shallow = abs(heading.imag) < abs(heading) * math.sin(math.radians(CROSSING_ANGLE))
    forked = (ends[first, :, None] == ends[second, None, :]).any(axis=(1, 2))
    unclear = meets & (shallow | forked | (to_node < CROSSING_CLEARANCE))
    crosses, clashes = np.zeros((2, count, count), bool)
    crosses[first[meets], second[meets]] = clashes[first[unclear], second[unclear]] = True
    return crosses | crosses.T, clashes


def _narrow_forks(start: _Points, control: _Points, end: _Points, ends: NDArray[Any]) -> Any:
    """Which tracks leave one slot in nearly the same direction, or close up again later."""
    narrow = np.zeros((len(ends), len(ends)), bool)
    track, slot = np.tile(np.arange(len(ends)), 2), ends.T.ravel()
    first, second = np.nonzero(slot[:, None] == slot)
    near, far, bend = np.r_[start, end], np.r_[end, start], np.r_[control, control]
    for radius, angle in ((_FORK_RADIUS, FORK_ANGLE), (3 * _FORK_RADIUS, FORK_ANGLE * 0.7)):
        heading = _along(near, bend, far, np.minimum(1, radius / abs(far - near))) - near
        close = abs(np.angle(heading[first] / heading[second])) < math.radians(angle)
        narrow[track[first[close]], track[second[close]]] = True
    return narrow


def _masks(table: NDArray[np.bool_]) -> list[int]:
    rows = np.packbits(table, axis=1, bitorder="little")
    return [int.from_bytes(row.tobytes(), "little") for row in rows]
