"""A hanging mobile whose every bar is level, with one weight given at the end of a bar."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cache, cached_property
from itertools import pairwise, product
from typing import Any, NamedTuple, Self, TypeVar

from ..core.errors import Rejected, require
from ..core.rng import Rng
from ..core.types import Edit
from .base import Model
from .machine_units import MOST, Unit

_ARMS = [(a, b) for a, b in product(range(1, 6), repeat=2) if 3 <= a + b <= 7]
_TOTALS = (12, 15, 18, 20, 21, 24, 27, 28, 30, 32, 35, 36, 40, 42, 45, 48, 54, 56, 60, 63, 70, 72)
_LETTERS = ("ABCDEFGHJ", "PQRSTUVWX")
_GAP = 2
"""The fewest steps between two strings that hang side by side."""


class Piece(NamedTuple):
    """A bar, or else a weight, which has a name or an amount."""

    holder: int
    """The bar that it hangs from, which comes before it. The top bar has -1."""
    offset: int
    """In steps to the right of that bar's pivot."""
    name: str = ""
    amount: int = 0

    @property
    def is_bar(self) -> bool:
        return not (self.name or self.amount)


@dataclass(frozen=True)
class HangingBars(Model):
    pieces: tuple[Piece, ...]
    unit: Unit

    @cached_property
    def hung(self) -> dict[int, list[int]]:
        """What hangs from each bar, from the left. A third piece, in the middle, is given."""
        hung: dict[int, list[int]] = {}
        for place, piece in sorted(enumerate(self.pieces[1:], 1), key=lambda one: one[1][:2]):
            hung.setdefault(piece.holder, []).append(place)
        return hung

    @cached_property
    def spots(self) -> list[tuple[int, int]]:
        """Each piece's steps to the right of the top pivot, and the bars above it."""
        spots = [(0, 0)]
        for piece in self.pieces[1:]:
            spots.append((spots[piece.holder][0] + piece.offset, spots[piece.holder][1] + 1))
        return spots

    def fits(self, width: int, depth: int) -> bool:
        """Whether it keeps within so many steps and tiers, with nothing in the way of another."""
        xs, tiers = zip(*self.spots, strict=True)
        ends = [(self.spots[row[0]][::-1], self.spots[row[-1]][0]) for row in self.hung.values()]
        apart = (a[0][0] != b[0][0] or b[0][1] - a[1] >= _GAP for a, b in pairwise(sorted(ends)))
        return max(xs) - min(xs) <= width and max(tiers) <= depth and all(apart)

    @property
    def names(self) -> list[str]:
        return sorted(piece.name for piece in self.pieces if piece.name)

    def place(self, name: str) -> int:
        return [piece.name for piece in self.pieces].index(name)

    def above(self, place: int) -> list[int]:
        """The piece, and each bar up to the top one."""
        return [place, *self.above(self.pieces[place].holder)] if place >= 0 else []

    @cached_property
    def start(self) -> int:
        """The given weight at the end of a bar."""
        ends = (row[side] for row in self.hung.values() for side in (0, -1))
        return next(place for place in ends if self.pieces[place].amount)

    def extra(self, bar: int) -> Piece:
        """The weight between a bar's ends, or one of no amount."""
        _, *middle, _ = self.hung[bar]
        return self.pieces[middle[0]] if middle else Piece(bar, 0)

    def opposite(self, end: int) -> int:
        row = self.hung[self.pieces[end].holder]
        return row[0] + row[-1] - end

    @cached_property
    def totals(self) -> dict[int, int]:
        """What each piece weighs, with all that hangs from it. Rejects any that is not whole."""
        pieces = self.pieces
        totals = {place: piece.amount for place, piece in enumerate(pieces) if piece.amount}
        for end, bar in pairwise(self.above(self.start)):
            other, (_, offset, _, amount) = self.opposite(end), self.extra(bar)
            moment = totals[end] * pieces[end].offset + amount * offset
            totals[other] = _whole(-moment, pieces[other].offset)
            totals[bar] = totals[end] + totals[other] + amount
        for bar, (left, *_, right) in self.hung.items():
            if left not in totals:
                (_, offset, _, amount), reach = self.extra(bar), pieces[right].offset
                moment = (totals[bar] - amount) * reach + amount * offset
                totals[left] = _whole(moment, reach - pieces[left].offset)
                totals[right] = _whole(totals[bar] - amount - totals[left], 1)
        return totals

    def content(self) -> object:
        """Without amounts, so that a twin with another given weight stays in its split."""
        return "mobile", tuple((one.holder, one.offset, bool(one.amount)) for one in self.pieces)

    def canonical(self) -> object:
        return "mobile", tuple((one.holder, one.offset, one.amount) for one in self.pieces)

    def edits(self, rng: Rng) -> Iterator[Edit[Self]]:
        changes = []
        for place, piece in enumerate(self.pieces):
            if piece.amount:
                amounts = range(1, min(MOST, 3 * piece.amount + 6) + 1)
                changes += [(place, "revalue", piece._replace(amount=one)) for one in amounts]
            if piece.name and abs(piece.offset) > 1 and len(self.hung[piece.holder]) == 2:
                nearer = piece.offset - piece.offset // abs(piece.offset)
                changes.append((place, "move", piece._replace(offset=nearer)))
        for place, kind, piece in rng.shuffled(changes):
            pieces = (*self.pieces[:place], piece, *self.pieces[place + 1 :])
            yield Edit(replace(self, pieces=pieces), kind, {"piece": f"piece_{place}"})

    def tallies(self) -> Mapping[str, float]:
        given, tier = self.pieces[self.start].amount, self.spots[self.start][1]
        return {"bars": len(self.hung), "given": given, "tier of the given": tier}

    def local(self, operand: Any) -> Mapping[str, float]:
        if operand not in self.names:
            return {}
        place = self.place(operand)
        return {"tier": self.spots[place][1], "arm": abs(self.pieces[place].offset)}


def _whole(above: int, below: int) -> int:
    require(above % below == 0 and above // below > 0, "a weight is not a whole amount")
    return above // below


M = TypeVar("M", bound=HangingBars)


def random_mobile(rng: Rng, scene: type[M], unit: Unit, bars: int, extras: int) -> M:
    """One weight after another is split into a bar. So many `extras` have a third weight."""
    pieces, loose = [Piece(-1, 0)], {0: rng.choice(_TOTALS) * (1 + (bars > 4))}
    for has_extra in rng.shuffled(place < extras for place in range(bars)):
        amount = rng.between(1, 6) * has_extra
        bar = next((one for one in rng.shuffled(loose) if _splits(loose[one], amount)), None)
        if bar is None:
            raise Rejected("no weight can be split")
        total = loose.pop(bar)
        left, right, offset, share = rng.choice(_splits(total, amount))
        loose |= {len(pieces): share, len(pieces) + 1: total - amount - share}
        pieces += [
            Piece(bar, -left),
            Piece(bar, right),
            *[Piece(bar, offset, "", amount)] * has_extra,
        ]
    given = rng.choice(list(loose))
    require(loose[given] <= MOST, "the label is too long")
    pieces[given] = pieces[given]._replace(amount=loose.pop(given))
    for place, name in zip(rng.shuffled(loose), rng.choice(_LETTERS), strict=False):
        pieces[place] = pieces[place]._replace(name=name)
    return scene(tuple(pieces), unit)


@cache
def _splits(total: int, extra: int) -> Sequence[tuple[int, int, int, int]]:
    """The two arms, the extra weight's offset, and the share of the left end."""
    splits = []
    for left, right in _ARMS:
        inner = [one for one in range(_GAP - left, right - _GAP + 1) if one]
        for offset in inner if extra else (0,):
            share, rest = divmod((total - extra) * right + extra * offset, left + right)
            if not rest and 0 < share < total - extra:
                splits.append((left, right, offset, share))
    return splits
