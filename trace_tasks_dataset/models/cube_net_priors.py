"""Nets and marked cubes at random."""

from collections import Counter
from functools import cache

from ..core.errors import require
from ..core.rng import Rng
from .cube_net import (
    CORNER,
    FACE_NAMES,
    MARKS,
    Cube,
    Net,
    Squares,
    Vector,
    all_frames,
    beside,
    negated,
)

_MOST_COLUMNS, _MOST_ROWS = 5, 4


@cache
def _sixes(closes: bool, compact: bool) -> list[Squares]:
    """Every hexomino, in every pose that a panel holds."""
    shapes: set[Squares] = {((0, 0),)}
    for _ in range(5):
        grown = ({*one, beside(at, side)} for one in shapes for at in one for side in range(4))
        size = len(next(iter(shapes))) + 1
        shapes = {_in_reading_order(one) for one in grown if len(one) == size}

    def suits(net: Net) -> bool:
        longest = max(max(Counter(line).values()) for line in zip(*net.squares, strict=True))
        is_sized = sorted(net.size) in ([3, 4], [2, 5])
        is_like_a_net = is_sized and longest < 5 and len(net.outline()) == 14
        fits = net.size[0] <= _MOST_COLUMNS and net.size[1] <= _MOST_ROWS
        return fits and net.closes == closes and (is_like_a_net or not compact)

    return sorted(one for one in shapes if suits(Net(one)))


def _in_reading_order(squares: set[tuple[int, int]]) -> Squares:
    left, top = map(min, zip(*squares, strict=True))
    return tuple((x, y) for y, x in sorted((y - top, x - left) for x, y in squares))


def any_six(rng: Rng, *, closes: bool = True, compact: bool = False) -> Net:
    """A `compact` one has the outer size of a true net, no row of five and no block of four."""
    return Net(rng.choice(_sixes(closes, compact)))


def _across(rng: Rng, out: Vector, but: Vector | None = None) -> Vector:
    return rng.choice([way for way in FACE_NAMES if way not in (out, negated(out), but)])


def any_cube(rng: Rng) -> Cube:
    marks = rng.sample(MARKS, len(FACE_NAMES))
    return {out: (mark, _across(rng, out)) for out, mark in zip(FACE_NAMES, marks, strict=True)}


def changed(rng: Rng, cube: Cube, change: str) -> Cube:
    """By one small step: of two marks' "places", of one's "turns", or "mixed" with mirroring."""
    first, second = rng.sample(cube, 2)
    if change == "turns" or (change == "mixed" and rng.chance(0.5)):
        return {**cube, first: (cube[first][0], _across(rng, first, cube[first][1]))}
    if change == "mixed":
        return {_mirrored(out): (mark, _mirrored(top)) for out, (mark, top) in cube.items()}
    pairs = (first, second), (second, first)
    return {**cube, **{out: (cube[other][0], _across(rng, out)) for out, other in pairs}}


def _mirrored(way: Vector) -> Vector:
    return -way[0], way[1], way[2]


def unfolded(rng: Rng, cube: Cube) -> Net:
    return Net.of(cube, any_six(rng).squares, rng.choice(all_frames()))


def look_alikes(rng: Rng, count: int, change: str) -> tuple[tuple[Net, ...], tuple[Net, ...]]:
    """Nets of one outline, and a corner of each one's cube that fits none of the others.

    All stray equally far from a cube that is not shown, so none is the most typical.
    """
    base, squares, frame = any_cube(rng), any_six(rng).squares, rng.choice(all_frames())
    pairs: list[tuple[Net, Net]] = []
    for _ in range(12 * count):
        cube = changed(rng, changed(rng, base, change), change)
        net, corner = Net.of(cube, squares, frame), Net.of(cube, CORNER, rng.choice(all_frames()))
        if not any(corner.fits(whole) or part.fits(net) for whole, part in pairs):
            pairs.append((net, corner))
        if len(pairs) == count:
            break
    require(len(pairs) == count, "too few cubes that differ")
    nets, corners = zip(*rng.shuffled(pairs), strict=True)
    return nets, corners
