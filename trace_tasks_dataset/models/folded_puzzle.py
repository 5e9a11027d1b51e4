"""A folded sheet with its holes, lettered spots or cut; and such puzzles at random."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from itertools import combinations, product
from typing import Self

from ..core.errors import Rejected, require
from ..core.knobs import letters
from ..core.rng import Rng
from ..core.types import Edit, Fields
from .base import Model
from .folded_paper import (
    UNIT,
    WAYS,
    Folds,
    Line,
    Spot,
    beneath,
    clear_spots,
    creases,
    is_tidy,
    layers,
)
from .options import lettered, replaced, traded

Pattern = tuple[Spot, ...]


@dataclass(frozen=True)
class FoldedPuzzle(Model):
    side: int
    folds: Folds
    holes: tuple[Spot, ...] = ()
    spots: tuple[Spot, ...] = ()
    """Lettered places on the folded sheet."""
    star: Spot | None = None
    """On the open sheet."""
    cut: Line | None = None
    options: tuple[Pattern, ...] = ()
    """Opened sheets, by their holes."""

    def under(self, spot: Spot) -> list[Spot]:
        return beneath(self.side, self.folds, spot)

    @property
    def pattern(self) -> Pattern:
        return tuple(sorted(one for hole in self.holes for one in self.under(hole)))

    def with_letters_traded(self, first: str, second: str) -> Self:
        if self.options:
            return replace(self, options=traded(self.options, first, second))
        return replace(self, spots=traded(self.spots, first, second))

    def cuts(self) -> list[Line]:
        """Level or upright, through the middles of squares."""
        corners = [corner for layer in layers(self.side, self.folds) for corner in layer]
        return [
            Line(1 - axis, axis, c)
            for axis, reach in enumerate(zip(*corners, strict=True))
            for c in range(min(reach) + UNIT // 2, max(reach), UNIT)
        ]

    def content(self) -> object:
        folds, cut = tuple(map(tuple, self.folds)), tuple(self.cut or ())
        return self.side, folds, tuple(sorted(self.holes)), self.star or (), cut

    def edits(self, rng: Rng) -> Iterator[Edit[Self]]:
        for pair in rng.shuffled(combinations(letters(len(self.options or self.spots)), 2)):
            yield Edit(self.with_letters_traded(*pair), "swap_letters", {"letters": list(pair)})
        for cut in rng.shuffled(self.cuts() if self.cut else ()):
            yield Edit(replace(self, cut=cut), "move_cut", {})
        free = [spot for spot in clear_spots(self.side, self.folds) if spot not in self.holes]
        for place, spot in rng.shuffled(product(range(len(self.holes) * (not self.options)), free)):
            yield Edit(replace(self, holes=replaced(self.holes, place, spot)), "move_hole", {})

    def tallies(self) -> Mapping[str, float]:
        slanted = sum(bool(fold.a and fold.b) for fold in self.folds)
        counts = {"folds": len(self.folds), "slanted folds": slanted, "holes": len(self.holes)}
        if self.cut:
            counts["folds along the cut"] = sum(
                (abs(fold.a), abs(fold.b)) == self.cut[:2] for fold in self.folds
            )
        return counts | {"squares covered": len(clear_spots(self.side, self.folds))}

    def option_traits(self) -> dict[str, Fields]:
        far = self.side * UNIT

        def traits(pattern: Pattern) -> Fields:
            images = {(far - x, y) for x, y in pattern}, {(x, far - y) for x, y in pattern}
            return {
                "holes": len(pattern),
                "symmetries": images.count(set(pattern)),
                **{f"hole at {spot}": 1 for spot in pattern},
            }

        return {letter: traits(pattern) for letter, pattern in lettered(self.options).items()}


def _with_another(rng: Rng, side: int, folds: Folds, *, deep: bool) -> Folds:
    for way in rng.shuffled(WAYS):
        if choices := creases(side, folds, way):
            depth = max(rng.below(len(choices)) for _ in range(1 + deep))
            if is_tidy(side, after := (*folds, choices[depth])):
                return after
    raise Rejected("no room for another fold")


def any_folds(rng: Rng, side: int, count: int, *, deep: bool = True) -> Folds:
    """`deep` favours large flaps, so that most folds bear on most of the paper."""
    folds: Folds = ()
    for _ in range(count):
        folds = _with_another(rng, side, folds, deep=deep)
    return folds


def _refolded(rng: Rng, side: int, base: Folds) -> Folds:
    """With one fold drawn afresh, and any later one that can then not be made."""
    folds = _with_another(rng, side, base[: rng.below(len(base))], deep=False)
    for fold in base[len(folds) :]:
        stands = fold in creases(side, folds, fold[:2]) and is_tidy(side, (*folds, fold))
        folds = (*folds, fold) if stands else _with_another(rng, side, folds, deep=False)
    return folds


def any_spots(rng: Rng, side: int, folds: Folds, count: int = 0) -> tuple[Spot, ...]:
    """So many clear spots of the folded sheet, or all, in random order."""
    free = clear_spots(side, folds)
    require(len(free) >= count, "the folded sheet is too small")
    return tuple(rng.sample(free, count or len(free)))


def punched_alike(
    rng: Rng, side: int, fold_count: int, hole_count: int, count: int
) -> tuple[Folds, tuple[Spot, ...], tuple[Pattern, ...]]:
    """Folds, holes and opened sheets, each of which some folding with those very holes gives.

    The folding that is returned is any one of them, so no sheet stands out.
    """
    base = any_folds(rng, side, fold_count, deep=False)
    holes, found = any_spots(rng, side, base, hole_count), dict[Pattern, Folds]()
    for _ in range(8 * count):
        folds = _refolded(rng, side, base)
        if set(holes) <= set(clear_spots(side, folds)):
            found[FoldedPuzzle(side, folds, holes).pattern] = base = folds
        if len(found) == count:
            break
    require(len(found) == count, "too few sheets that differ")
    return rng.choice(list(found.values())), holes, tuple(rng.shuffled(found))
