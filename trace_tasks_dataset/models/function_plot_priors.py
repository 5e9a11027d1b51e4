"""Random piecewise functions, alone, in pairs, or with a transformed copy."""

from fractions import Fraction
from functools import cache
from itertools import pairwise
from typing import NamedTuple

from ..core.errors import require
from ..core.knobs import by_level
from ..core.rng import Rng
from .function_plot import Curve, Piece, Plot
from .polygon import Spot

NAMES = ("fg", "fg", "fg", "gf", "gh", "fh", "pq", "uv", "rs", "hk")
_STEEPEST, _TALLEST, _LEAST_BAND = 3, 8, 7
_BENDS = tuple(map(Fraction, ("1/4", "1/3", "1/2", "2/3", "3/4", "1", "3/2", "2", "3")))


class Habits(NamedTuple):
    reach: Spot
    """About how far the grid runs from the origin."""
    jumps: float
    """The chance of a jump between two pieces, and of an open end."""
    holes: float
    """The chance that a corner is hollow, with the function's value elsewhere."""


HABITS = by_level(
    Habits((5, 4), 0, 0),
    Habits((6, 5), 0.25, 0),
    Habits((6, 5), 0.35, 0),
    Habits((7, 5), 0.35, 0.15),
    Habits((7, 6), 0.4, 0.2),
)


def random_plot(rng: Rng, level: int, graphs: int, pieces: int, curved: float) -> Plot:
    """Each graph runs across most of the grid. `curved` is the chance that a piece is."""
    habits, names = HABITS[level], rng.choice(NAMES)
    xs, ys = _window(rng, habits.reach)

    def curve(name: str) -> Curve:
        left, right = xs[0] + rng.below(2), xs[-1] - rng.below(2)
        spare = rng.below(len(ys) - _LEAST_BAND + 1)
        band = ys[spare:] if rng.chance(0.5) else ys[: len(ys) - spare]
        return _random_curve(rng, name, range(left, right + 1), band, pieces, curved, habits)

    plot = Plot(xs, ys, tuple(map(curve, names[:graphs])))
    require(all(one.has_true_corners() for one in plot.curves), "a piece continues another")
    return plot


def copied_plot(rng: Rng, level: int, pieces: int, stretch: int, inner: int) -> Plot:
    """A graph of f, and one of stretch * f(inner * x - b) + c for some b and c."""
    names, (xs, ys) = rng.choice(NAMES), _window(rng, HABITS[max(3, level)].reach)
    width = rng.between(pieces + 1, 7 if abs(inner) == 1 else 6)
    height = rng.between(3, 5) if abs(stretch) == 1 else rng.between(2, 9 // abs(stretch))
    habits = HABITS[level]._replace(holes=0)
    shape = _random_curve(rng, "", range(width + 1), range(height + 1), pieces, 0.3, habits)

    def placed(name: str, across: int, up: int) -> Curve:
        copy = shape.mapped(lambda spot: (across * spot[0], up * spot[1]))
        (left, _), (right, _) = copy.ends
        dx = rng.between(xs[0] - left, xs[-1] - right)
        copy = copy.shifted(dx, rng.between(ys[0] - copy.heights[0], ys[-1] - copy.heights[-1]))
        return Curve(name, copy.pieces, copy.filled)

    plot = Plot(xs, ys, (placed(names[0], inner, 1), placed(names[1], 1, stretch)))
    require(plot.is_clear(), "a piece continues another")
    return plot


def _window(rng: Rng, reach: Spot) -> tuple[range, range]:
    (across, up), dx, dy = reach, rng.choice((-1, 0, 0, 1)), rng.choice((-1, 0, 0, 1))
    return range(dx - across, dx + across + 1), range(dy - up, dy + up + 1)


def _random_curve(
    rng: Rng, name: str, xs: range, ys: range, count: int, curved: float, habits: Habits
) -> Curve:
    spare = len(xs) - 1 - 2 * count
    widths = rng.partition(len(xs) - 1, count, 2 if spare >= 2 else 1)
    pieces: list[Piece] = []
    x, y = xs[0], rng.choice(ys)
    for width in widths:
        if pieces and rng.chance(habits.jumps):
            y = _elsewhere(rng, y, ys)
        pieces.append(_random_piece(rng, (x, y), width, ys, rng.chance(curved)))
        x, y = pieces[-1].end
    filled = [end for end in (pieces[0].start, pieces[-1].end) if not rng.chance(habits.jumps)]
    for before, after in pairwise(pieces):
        x, y = rng.choice((before.end, after.start))
        is_hole = before.end == after.start and rng.chance(habits.holes)
        filled.append((x, _elsewhere(rng, y, ys) if is_hole else y))
    return Curve(name, tuple(pieces), tuple(sorted(filled)))


def _elsewhere(rng: Rng, y: int, ys: range) -> int:
    return rng.choice([other for other in ys if 0 < abs(other - y) <= 5])


def _random_piece(rng: Rng, start: Spot, width: int, ys: range, is_curved: bool) -> Piece:
    x, y = start
    if is_curved:
        fitting = [one for one in _arches(width) if y + one[1] in ys and y + one[2] in ys]
        if fitting:
            run, turn, rise = rng.choice(fitting)
            return Piece(start, (x + width, y + rise), (x + run, y + turn))
    rise = rng.choice([rise for rise in _rises(width) if y + rise in ys])
    return Piece(start, (x + width, y + rise))


@cache
def _rises(width: int) -> list[int]:
    """Of a straight piece. Whole slopes are listed thrice, as textbooks favour them."""
    most = min(_STEEPEST * width, _TALLEST)
    rises = [rise for rise in range(-most, most + 1) if not rise or 4 * abs(rise) >= width]
    return rises + 2 * [rise for rise in rises if rise and rise % width == 0]


@cache
def _arches(width: int) -> list[tuple[int, int, int]]:
    """From the start of a parabola: the run and the rise to its vertex, and the rise to its end."""
    arches = []
    for run in range(1, width):
        for bend in _BENDS:
            before, after = bend * run**2, bend * (width - run) ** 2
            if before.denominator == after.denominator == 1 and max(before, after) <= _TALLEST:
                turn, rise = -int(before), int(after - before)
                arches += [(run, turn, rise), (run, -turn, -rise)]
    return arches
