"""Named icons in and around a marked region."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from itertools import chain, islice
from typing import Self, TypeVar

from ..core.errors import Rejected
from ..core.rng import Rng
from ..core.types import Edit, Pixel
from ..draw.icons import pick_shapes
from .placed import Icon, PlacedIcons
from .placed_ground import Ground
from .placed_outlines import Region

Enclosed = TypeVar("Enclosed", bound="EnclosedIcons")

_IN_BAYS = 3, 7
_MOVES_BEFORE_TRADES = 60


@dataclass(frozen=True, kw_only=True)
class EnclosedIcons(PlacedIcons):
    region: Region

    @cached_property
    def inside(self) -> list[int]:
        """The places of the icons in the region."""
        return [k for k, icon in enumerate(self.icons) if _contains(self.region, icon.center)]

    def content(self) -> object:
        return super().content(), self.region.area

    def edits(self, rng: Rng) -> Iterator[Edit[Self]]:
        """One icon moves; then two trade shapes, which keeps the number inside."""
        moves = islice(self._moves(rng), _MOVES_BEFORE_TRADES)
        return chain(moves, self._trades(rng, "shape", range(len(self.icons))))

    def _allows(self, spot: Pixel) -> bool:
        return self.region.clears(spot)

    def tallies(self) -> Mapping[str, float]:
        region = {"region area": self.region.area, "region corners": len(self.region.corners)}
        return {**super().tallies(), **region, "icons inside": len(self.inside)}

    @classmethod
    def random(
        cls, rng: Rng, size: Pixel, region: Region, totals: Sequence[int], inside: int
    ) -> Self:
        """A shape for each total, and so many icons inside. Some others stand in its bays."""
        ground, in_bays = Ground(size), rng.between(*_IN_BAYS)
        spots = [ground.take(ground.anywhere(rng), suits=region.holds) for _ in range(inside)]
        for count in range(sum(totals) - inside):
            tries = chain(_on_chords(rng, region) if count < in_bays else (), ground.anywhere(rng))
            spots.append(ground.take(tries, suits=region.shuts_out))
        counts = zip(pick_shapes(rng, len(totals)), totals, strict=True)
        shapes = [shape for shape, total in counts for _ in range(total)]
        return reshaped(rng, cls(size, tuple(map(Icon, sorted(spots), shapes)), region=region))


def reshaped(rng: Rng, field: Enclosed) -> Enclosed:
    """The same spots and totals. Every way to share the inside among the shapes is as likely."""
    totals = field.shape_counts
    for _ in range(50):
        shares = dict(zip(totals, rng.partition(len(field.inside), len(totals)), strict=True))
        if all(shares[shape] <= totals[shape] for shape in totals):
            within = rng.shuffled(s for s in totals for _ in range(shares[s]))
            without = rng.shuffled(s for s in totals for _ in range(totals[s] - shares[s]))
            shapes = [
                (within if k in field.inside else without).pop() for k in range(totals.total())
            ]
            return replace(field, icons=tuple(map(Icon, (i.center for i in field.icons), shapes)))
    raise Rejected("the shapes cannot fill the region")


# Every arrangement and twin of a field asks about the same spots.
_contains = lru_cache(maxsize=256)(Region.contains)


def _on_chords(rng: Rng, region: Region) -> Iterator[Pixel]:
    """Spots between two corners. Those that are outside the region lie in its bays."""
    for _ in range(25):
        (x0, y0), (x1, y1) = rng.choice(region.corners), rng.choice(region.corners)
        share = rng.uniform(0.2, 0.8)
        yield round(x0 + (x1 - x0) * share), round(y0 + (y1 - y0) * share)
