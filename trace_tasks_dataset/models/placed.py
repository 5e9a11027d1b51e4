"""Named icons at given spots of a canvas."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import combinations
from math import dist
from typing import Any, NamedTuple, Self

from ..core.rng import Rng
from ..core.types import Edit, Pixel
from .base import Model
from .placed_ground import ICON_ROOM, OPTION_ROOM, REFERENCE_ROOM, Ground
from .sequence import icon_id

_MOVES_PER_ICON = 8


class Icon(NamedTuple):
    center: Pixel
    shape: str
    label: str | None = None
    """The option letter under the icon."""


class Reference(NamedTuple):
    """A larger icon, from which distances are measured."""

    center: Pixel
    shape: str
    key: str
    """A name for the trace. The picture does not show it."""


@dataclass(frozen=True)
class PlacedIcons(Model):
    size: Pixel
    icons: tuple[Icon, ...]
    references: tuple[Reference, ...] = ()
    close_calls: float = 0
    """How often a prior makes two distances differ by little more than the eye needs."""

    @cached_property
    def shape_counts(self) -> Counter[str]:
        return Counter(icon.shape for icon in self.icons)

    @cached_property
    def lettered(self) -> list[int]:
        return [place for place, icon in enumerate(self.icons) if icon.label]

    def reference(self, name: str) -> Reference:
        """By its key or its shape."""
        return next(one for one in self.references if name in (one.key, one.shape))

    def references_from(self, key: str) -> list[Reference]:
        """The one with this key first."""
        return sorted(self.references, key=lambda one: one.key != key)

    def ground(self) -> Ground:
        rooms = [(icon.center, OPTION_ROOM if icon.label else ICON_ROOM) for icon in self.icons]
        return Ground(self.size, [(one.center, REFERENCE_ROOM) for one in self.references] + rooms)

    def content(self) -> object:
        """Each shape's distances from the middle of all, which no shift, turn or mirror changes."""
        placed = self.icons + self.references
        count = len(placed)
        xs, ys = map(sum, zip(*(one.center for one in placed), strict=True))
        by_shape = defaultdict(list)
        for (x, y), shape, _ in placed:
            by_shape[shape].append((x * count - xs) ** 2 + (y * count - ys) ** 2)
        return tuple(sorted(tuple(sorted(squares)) for squares in by_shape.values()))

    def edits(self, rng: Rng) -> Iterator[Edit[Self]]:
        """Two options trade letters; where there are none, one icon moves."""
        return self._trades(rng, "label", self.lettered) if self.lettered else self._moves(rng)

    def _trades(self, rng: Rng, attribute: str, places: Iterable[int]) -> Iterator[Edit[Self]]:
        for pair in rng.shuffled(combinations(places, 2)):
            icons = list(self.icons)
            for taker, giver in (pair, pair[::-1]):
                taken = {attribute: getattr(self.icons[giver], attribute)}
                icons[taker] = icons[taker]._replace(**taken)
            details = {"icons": [icon_id(place) for place in pair]}
            yield Edit(replace(self, icons=tuple(icons)), f"swap_{attribute}s", details)

    def _moves(self, rng: Rng) -> Iterator[Edit[Self]]:
        ground = self.ground()
        for place in rng.shuffled([*range(len(self.icons))] * _MOVES_PER_ICON):
            if spot := next(
                filter(self._allows, filter(ground.is_free, ground.anywhere(rng))), None
            ):
                icons = list(self.icons)
                icons[place] = icons[place]._replace(center=spot)
                details = {"icon": icon_id(place), "from": self.icons[place].center, "to": spot}
                yield Edit(replace(self, icons=tuple(icons)), "move_icon", details)

    def _allows(self, spot: Pixel) -> bool:
        return True

    def tallies(self) -> Mapping[str, float]:
        return {"icons": len(self.icons), "shapes": len(self.shape_counts)}

    def local(self, operand: Any) -> Mapping[str, float]:
        if any(operand in (one.key, one.shape) for one in self.references):
            x, y = center = self.reference(operand).center
            middle = self.size[0] / 2, self.size[1] / 2
            return {"x": x, "y": y, "from the middle": dist(center, middle)}
        return standing(self.shape_counts, operand)


def standing(counts: Counter[str], name: Any) -> Mapping[str, float]:
    """How common one shape or colour is. Empty if no icon has it."""
    if name not in counts:
        return {}
    return {"icons": counts[name], "commoner": sum(n > counts[name] for n in counts.values())}
