"""Graphs of piecewise functions, whose ends, corners and turning points lie on grid points."""

import math
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cached_property, partial
from itertools import combinations, pairwise
from typing import Any, NamedTuple, Self

from ..core.errors import Rejected, require
from ..core.rng import Rng
from ..core.types import Edit
from ..draw.geometry import turn
from .base import Model
from .polygon import Spot

_MOST_SHARED_PIECES = 10
_NEAR = 0.3
"""Two graphs that are nearer than this, in units of height, look as if they touch."""


def written(spot: tuple[float, int]) -> str:
    return f"({spot[0]:g}, {spot[1]})"


class Piece(NamedTuple):
    """Straight, or part of a parabola that turns at `vertex`, between its ends."""

    start: Spot
    end: Spot
    vertex: Spot | None = None

    @property
    def spots(self) -> tuple[Spot, ...]:
        return (self.start, self.vertex, self.end) if self.vertex else (self.start, self.end)

    @property
    def form(self) -> tuple[Spot, int, int, int]:
        """(h, k), rise, run and power of its formula, k + rise * ((x - h) / run) ** power."""
        h, k = self.vertex or self.start
        return (h, k), self.end[1] - k, self.end[0] - h, 2 if self.vertex else 1

    @property
    def factor(self) -> Fraction:
        """A line's slope, or a parabola's coefficient of x squared."""
        _, rise, run, power = self.form
        return Fraction(rise, run**power)

    def whole_value(self, x: int) -> int:
        (h, k), rise, run, power = self.form
        above, rest = divmod(rise * (x - h) ** power, run**power)
        require(not rest, "the value is off the grid")
        return int(k + above)

    def height(self, x: float) -> float:
        (h, k), rise, run, power = self.form
        return k + rise * ((x - h) / run) ** power

    def meets(self, y: int) -> list[float]:
        """Each x at this height, ends included, to three places. On a level piece, each whole x."""
        (h, k), rise, run, _ = self.form
        if not rise:
            return list(range(self.start[0], self.end[0] + 1)) if y == k else []
        if (share := (y - k) / rise) < 0:
            return []
        steps = (-math.sqrt(share), math.sqrt(share)) if self.vertex else (share,)
        places = dict.fromkeys(round(h + run * step, 3) + 0.0 for step in steps)
        return [x for x in places if self.start[0] <= x <= self.end[0]]


@dataclass(frozen=True)
class Curve:
    name: str
    pieces: tuple[Piece, ...]
    """From left to right, with no gap in x."""
    filled: tuple[Spot, ...]
    """The function's value where a piece ends. It has none at an x that is left out."""

    @cached_property
    def hollow(self) -> tuple[Spot, ...]:
        ends = dict.fromkeys(spot for piece in self.pieces for spot in piece[:2] if spot)
        return tuple(spot for spot in ends if spot not in self.filled)

    @property
    def ends(self) -> tuple[Spot, Spot]:
        return self.pieces[0].start, self.pieces[-1].end

    @property
    def spots(self) -> list[Spot]:
        return [*self.filled, *(spot for piece in self.pieces for spot in piece.spots)]

    @property
    def heights(self) -> range:
        ys = [y for _, y in self.spots]
        return range(min(ys), max(ys) + 1)

    def id_of(self, spot: tuple[float, int]) -> str:
        return f"{self.name}_{spot[0]:g}_{spot[1]}"

    def whole_value(self, x: int) -> int:
        """Rejects an x at which the graph is missing, or off the grid points."""
        for piece in self.pieces:
            if piece.start[0] < x < piece.end[0]:
                return piece.whole_value(x)
        if (dot := dict(self.filled).get(x)) is None:
            raise Rejected("no value there")
        return dot

    def meets(self, y: int) -> list[float]:
        """Each x at which a piece or a dot, even a hollow one, has this height."""
        dots = (x for x, height in self.filled if height == y)
        return sorted({*dots, *(x for piece in self.pieces for x in piece.meets(y))})

    def solutions(self, y: int) -> list[float]:
        if any(piece.start[1] == piece.end[1] == y and not piece.vertex for piece in self.pieces):
            raise Rejected("endless solutions")
        return [x for x in self.meets(y) if (x, y) not in self.hollow]

    def mapped(self, move: Callable[[Spot], Spot]) -> "Curve":
        def image(piece: Piece) -> Piece:
            start, end = sorted((move(piece.start), move(piece.end)))
            return Piece(start, end, piece.vertex and move(piece.vertex))

        pieces = tuple(sorted(map(image, self.pieces)))
        return Curve(self.name, pieces, tuple(sorted(map(move, self.filled))))

    def shifted(self, dx: int, dy: int) -> "Curve":
        return self.mapped(lambda spot: (spot[0] + dx, spot[1] + dy))

    def has_true_corners(self) -> bool:
        """Whether no straight piece merely continues the one before."""
        joined = ((a, b) for a, b in pairwise(self.pieces) if a.end == b.start)
        return all(a.vertex or b.vertex or turn(a.start, a.end, b.end) for a, b in joined)

    def stands_apart(self, other: "Curve") -> bool:
        """Whether no dot lies on the other graph, and the two never run together."""
        if set(self.filled) & set(other.filled):
            return False
        for dotted, drawn in ((self, other), (other, self)):
            for x, y in (*dotted.filled, *dotted.hollow):
                for piece in drawn.pieces:
                    if piece.start[0] <= x <= piece.end[0] and abs(piece.height(x) - y) < _NEAR:
                        return False
        for mine in self.pieces:
            for theirs in other.pieces:
                left, right = max(mine.start, theirs.start)[0], min(mine.end, theirs.end)[0]
                for half in range(2 * left + 1, 2 * right):
                    xs = (half / 2 + step for step in (0, -1 / 3, 1 / 3))
                    if all(abs(mine.height(x) - theirs.height(x)) < _NEAR for x in xs):
                        return False
        return True


@dataclass(frozen=True)
class Plot(Model):
    xs: range
    ys: range
    """The numbered grid lines."""
    curves: tuple[Curve, ...]

    @property
    def names(self) -> list[str]:
        return [curve.name for curve in self.curves]

    def named(self, name: str) -> Curve:
        return self.curves[self.names.index(name)]

    def is_clear(self) -> bool:
        fits = all(x in self.xs and y in self.ys for curve in self.curves for x, y in curve.spots)
        return fits and all(curve.has_true_corners() for curve in self.curves)

    def can_share_axes(self) -> bool:
        is_busy = sum(len(curve.pieces) for curve in self.curves) > _MOST_SHARED_PIECES
        return not is_busy and all(a.stands_apart(b) for a, b in combinations(self.curves, 2))

    def content(self) -> object:
        forms = ((tuple(piece.spots for piece in one.pieces), one.filled) for one in self.curves)
        return tuple(sorted(forms))

    def edits(self, rng: Rng) -> Iterator[Edit[Self]]:
        changes = [change for curve in self.curves for change in _changes(curve)]
        shares = self.can_share_axes()
        for kind, make in rng.shuffled(changes):
            new = make()
            curves = tuple(new if old.name == new.name else old for old in self.curves)
            edited = replace(self, curves=curves)
            if edited.is_clear() and (not shares or edited.can_share_axes()):
                yield Edit(edited, kind, {"graph": new.name})

    def tallies(self) -> dict[str, float]:
        counts = [self.local(name) for name in self.names]
        return {"graphs": len(counts), **{key: sum(c[key] for c in counts) for key in counts[0]}}

    def local(self, operand: Any) -> dict[str, float]:
        if operand not in self.names:
            return {}
        curve = self.named(operand)
        return {
            "pieces": len(curve.pieces),
            "curved pieces": sum(bool(piece.vertex) for piece in curve.pieces),
            "hollow dots": len(curve.hollow),
            "lowest": curve.heights[0],
            "highest": curve.heights[-1],
        }


def _changes(curve: Curve) -> Iterator[tuple[str, Callable[[], Curve]]]:
    for step in (-1, 1):
        yield "shift_graph", partial(curve.shifted, step, 0)
        yield "shift_graph", partial(curve.shifted, 0, step)
    for spot in curve.hollow:
        others = (dot for dot in curve.filled if dot[0] != spot[0])
        yield "fill_dot", partial(Curve, curve.name, curve.pieces, tuple(sorted((spot, *others))))
    fixed = {spot for piece in curve.pieces if piece.vertex for spot in piece.spots}
    for x, y in (spot for spot in curve.filled if spot not in fixed):
        for new in ((x, y - 1), (x, y + 1)):
            moves = {spot: spot for spot in curve.spots} | {(x, y): new}
            yield "move_dot", partial(curve.mapped, moves.__getitem__)
