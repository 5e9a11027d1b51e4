"""Panels of lines and dots on a square, and the ways to turn and to combine them."""

from collections.abc import Iterable, Sequence
from itertools import product
from typing import NamedTuple

from ..core.rng import Rng
from .pattern_emblems import COMPASS

Parts = frozenset[int]
"""Places round the square, in sixteenths of a turn clockwise from north."""
Table = tuple[bool, bool, bool]
"""Whether a part is kept when it is in the left panel alone, the middle one alone, and both."""

LAYERS = ("lines", "dots")
_BETWEEN = [f"{COMPASS[k]}-{COMPASS[(k + 1) % 8]}" for k in range(8)]
PLACES = tuple(name for pair in zip(COMPASS, _BETWEEN, strict=True) for name in pair)
"""A line at a compass point is a spoke. One between two of them is half a side of the square."""
POOLS = {"lines": range(16), "dots": range(1, 16, 2)}
MOVES = {
    "left as they are": (1, 0),
    "given a quarter turn clockwise": (1, 4),
    "given a half turn": (1, 8),
    "given a quarter turn anticlockwise": (1, 12),
    "flipped left to right": (-1, 0),
    "flipped in the rising diagonal": (-1, 4),
    "flipped top to bottom": (-1, 8),
    "flipped in the falling diagonal": (-1, 12),
}
TURNS = tuple(MOVES)[:4]
TABLES: dict[Table, str] = {
    (True, True, True): "in either panel",
    (False, False, True): "in both panels",
    (True, True, False): "in just one panel",
    (True, False, False): "in the left panel alone",
    (False, True, False): "in the middle panel alone",
}


class Sketch(NamedTuple):
    lines: Parts
    dots: Parts = frozenset()

    def features(self) -> dict[str, str]:
        return {layer: named(parts) for layer, parts in zip(LAYERS, self, strict=True) if parts}


def named(parts: Iterable[int]) -> str:
    return " ".join(PLACES[part] for part in sorted(parts))


def moved(parts: Parts, move: str) -> Parts:
    sense, turn = MOVES[move]
    return frozenset((sense * part + turn) % 16 for part in parts)


def combined(left: Parts, middle: Parts, table: Table) -> Parts:
    cases = left - middle, middle - left, left & middle
    return frozenset().union(*(case for case, kept in zip(cases, table, strict=True) if kept))


def tables_of(layer: Sequence[Parts], turn: str) -> list[Table]:
    """All that give the first two rows of a matrix, with the middle panel turned so."""
    rows = [(layer[k], moved(layer[k + 1], turn), layer[k + 2]) for k in (0, 3)]
    tables = ((a, b, c) for a, b, c in product((False, True), repeat=3))
    return [one for one in tables if all(combined(a, b, one) == c for a, b, c in rows)]


def any_parts(rng: Rng, layer: str, lines: int) -> Parts:
    """About so many lines, or half as many dots."""
    usual = lines if layer == "lines" else lines // 2
    return frozenset(rng.sample(POOLS[layer], usual + rng.between(-1, 1)))


def lopsided_parts(rng: Rng, layer: str, lines: int) -> Parts:
    """Each move gives them another look."""
    while True:
        parts = any_parts(rng, layer, lines)
        if len({moved(parts, move) for move in MOVES}) == len(MOVES):
            return parts
