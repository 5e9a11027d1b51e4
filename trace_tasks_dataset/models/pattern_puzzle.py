"""Panels that follow rules, in a sequence or in a grid with a gap, and the options for them."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from itertools import combinations
from typing import Generic, Self, TypeVar

from ..core.knobs import letters
from ..core.rng import Rng
from ..core.types import Edit, Fields
from .base import Model
from .options import lettered, traded
from .pattern_emblems import Emblem
from .pattern_sketches import Sketch

PanelT = TypeVar("PanelT", Emblem, Sketch)


@dataclass(frozen=True)
class PatternPuzzle(Model, Generic[PanelT]):
    panels: tuple[PanelT, ...]
    """In reading order."""
    options: tuple[PanelT, ...] = ()
    columns: int = 0
    """Of a grid, whose last panel is missing. A sequence has none."""
    longest: int = 0
    """The most panels that a sequence's cycles may take."""
    turned: bool = False
    """Whether the middle panel of a row may have to be turned."""

    def with_letters_traded(self, first: str, second: str) -> Self:
        return replace(self, options=traded(self.options, first, second))

    def content(self) -> object:
        return tuple(tuple(panel.features().values()) for panel in self.panels)

    def edits(self, rng: Rng) -> Iterator[Edit[Self]]:
        for pair in rng.shuffled(combinations(letters(len(self.options)), 2)):
            yield Edit(self.with_letters_traded(*pair), "swap_letters", {"letters": list(pair)})

    def tallies(self) -> Mapping[str, float]:
        """How like the last panel each option is."""
        last = _traits(self.panels[-1]).items()
        shared = {k: len(_traits(one).items() & last) for k, one in lettered(self.options).items()}
        return {"panels": len(self.panels), "different panels": len(set(self.panels)), **shared}

    def option_traits(self) -> dict[str, Fields]:
        return {letter: _traits(panel) for letter, panel in lettered(self.options).items()}


def _traits(panel: Emblem | Sketch) -> Fields:
    if isinstance(panel, Emblem):
        return panel._asdict()
    parts = {f"line {k}": 1 for k in panel.lines} | {f"dot {k}": 1 for k in panel.dots}
    return parts | {"parts": len(parts)}
