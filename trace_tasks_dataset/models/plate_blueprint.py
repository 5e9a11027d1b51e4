"""A plate with some of its lengths labelled, and how the others follow from them."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple, Self

from ..core.rng import Rng
from ..core.types import Edit
from .base import Model
from .plate import Plate, overall
from .plate_parts import CORNER, Exact


class Sum(NamedTuple):
    """Labelled lengths, by name."""

    added: tuple[str, ...]
    taken: tuple[str, ...] = ()


@dataclass(frozen=True)
class Blueprint(Model):
    """No label follows from the others, so a length can be worked out in one way only."""

    plate: Plate
    labelled: tuple[str, ...]
    unit: str
    unknown: str = ""
    """The length that bears a letter, if any."""
    letter: str = "x"
    tells_area: bool = False

    @cached_property
    def _givens(self) -> dict[str, str]:
        """For each length that a label gives, that label. A corner's two radii share one."""
        givens = {name: name for name in self.labelled}
        for part in self.plate.parts:
            if part.is_round and part.form.place == CORNER:
                (label,) = {part.width_name, part.depth_name} & givens.keys()
                givens[part.width_name] = givens[part.depth_name] = label
        return givens

    def whole_side(self, side: int) -> Sum:
        """The rectangle's length along this side, from an overall label or a whole chain."""
        sides = side % 2, side % 2 + 2
        chains = *([overall(one)] for one in sides), *(self.plate.chains[one] for one in sides)
        whole = next(chain for chain in chains if all(name in self._givens for name in chain))
        return Sum(tuple(self._givens[name] for name in whole))

    def working(self, name: str) -> Sum | None:
        """None if the labels do not fix this length."""
        if name in self._givens:
            return Sum((self._givens[name],))
        for side, chain in enumerate(self.plate.chains):
            if name == overall(side):
                return self.whole_side(side)
            if name in chain and all(one == name or one in self._givens for one in chain):
                others = (self._givens[one] for one in chain if one != name)
                return Sum(self.whole_side(side).added, tuple(others))
        return None

    def labels_for(self, names: Iterable[str]) -> list[str]:
        sums = filter(None, map(self.working, names))
        return list(dict.fromkeys(label for one in sums for label in (*one.added, *one.taken)))

    @property
    def sizes(self) -> list[str]:
        """The lengths on which the area depends."""
        return [overall(0), overall(1), *(name for part in self.plate.parts for name in part.sizes)]

    @property
    def area(self) -> Exact:
        total = Exact(self.plate.width * self.plate.height)
        for part in self.plate.parts:
            total = total.plus(part.area(), part.form.sign)
        return total

    def content(self) -> object:
        """Where a part stands along its side is left out, as no answer turns on it."""
        parts = ((part.kind, part.side, part.width, part.depth) for part in self.plate.parts)
        return self.plate.width, self.plate.height, tuple(sorted(parts))

    def edits(self, rng: Rng) -> Iterator[Edit[Self]]:
        for plate in rng.shuffled(self.plate.resized((-2, -1, 1, 2))):
            if plate.is_like(self.plate):
                changed = [n for n, size in plate.lengths.items() if size != self.plate.lengths[n]]
                yield Edit(replace(self, plate=plate), "resize", {"lengths": changed})

    def tallies(self) -> dict[str, float]:
        parts = self.plate.parts
        return {
            "labels": len(self.labelled),
            "added parts": sum(part.form.sign > 0 for part in parts),
            "cut parts": sum(part.form.sign < 0 for part in parts),
            "round parts": sum(part.is_round for part in parts),
            "largest label": max(self.plate.lengths[name] for name in self.labelled),
        }
