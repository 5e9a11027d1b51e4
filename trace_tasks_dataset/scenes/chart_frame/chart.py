"""The state of any chart: named series of heights on a grid."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from itertools import product
from typing import ClassVar, Self

from ...core.knobs import Knobs
from ...core.rng import Rng
from ...core.types import Fields
from ...draw.colour import Colour
from ..base import Edit, Scene, Style
from .names import Names
from .plot import Axis, Plot

Heights = tuple[tuple[int, ...], ...]
"""By series, then by category: from 1 to the axis's number of intervals."""
Looks = tuple[tuple[Colour, int], ...]
"""Each series' colour, and which of the scene's fills or strokes it has."""

_PALETTES = {
    "harbor": ("blue", "orange", "teal", "pink"),
    "orchard": ("green", "purple", "orange", "blue"),
    "reef": ("teal", "red", "purple", "brown"),
    "dusk": ("purple", "orange", "teal", "red"),
    "berry": ("pink", "blue", "green", "brown"),
}


def mark_id(series: int, place: int) -> str:
    """The id of one bar or data point."""
    return f"series_{series}_at_{place}"


@dataclass(frozen=True)
class Chart(Scene[Looks]):
    domain = "charts"
    style_knobs: ClassVar[Knobs] = {
        "palette": tuple(_PALETTES),
        "grid": ("lines", "bands"),
        "plot_frame": ("open", "boxed"),
        "title_alignment": ("left", "center"),
    }
    noun: ClassVar[str]
    look_count: ClassVar[int]

    names: Names
    axis: Axis
    heights: Heights

    def plot(self, level: int) -> Plot:
        return Plot.of(level, len(self.names.categories), self.axis.intervals)

    def value(self, series: int, place: int) -> int:
        return self.axis.value(self.heights[series][place])

    def values(self, series: int) -> list[int]:
        return [self.axis.value(height) for height in self.heights[series]]

    def series_named(self, name: str) -> int:
        return self.names.series.index(name)

    def mark_fields(self, series: int, place: int) -> Fields:
        return {
            "series": self.names.series[series],
            "category": self.names.categories[place],
            "position_index": place,
            "value": self.value(series, place),
        }

    def content(self) -> object:
        """The heights alone: under other names or another scale, it is the same puzzle."""
        return tuple(sorted(self.heights))

    def arrange(self, rng: Rng, style: Style) -> Looks:
        count = len(self.heights)
        accents = rng.shuffled(_PALETTES[style["palette"]][: max(count, 2)])[:count]
        colours = [style.theme.accents[accent] for accent in accents]
        return tuple(zip(colours, rng.sample(range(self.look_count), count), strict=True))

    def edits(self, rng: Rng) -> Iterator[Edit[Self]]:
        """One value moved to another grid line, the shortest moves first."""
        marks = list(product(range(len(self.heights)), range(len(self.names.categories))))
        for distance in range(1, self.axis.intervals):
            for (series, place), move in rng.shuffled(product(marks, (-distance, distance))):
                row = list(self.heights[series])
                row[place] += move
                if 1 <= row[place] <= self.axis.intervals:
                    heights = (*self.heights[:series], tuple(row), *self.heights[series + 1 :])
                    details = {
                        "entity": mark_id(series, place),
                        "from": self.value(series, place),
                        "to": self.axis.value(row[place]),
                    }
                    yield Edit(replace(self, heights=heights), "change_value", details)

    def describe(self) -> str:
        names, axis = self.names, self.axis
        lines = [
            f'A {self.noun} titled "{names.title}". The vertical axis, "{names.value_label}", runs '
            f"from {axis.start} to {axis.value(axis.intervals)} in steps of {axis.step}.",
            f"{names.category_label}, from left to right: {', '.join(names.categories)}.",
        ]
        for series, name in enumerate(names.series):
            pairs = zip(names.categories, self.values(series), strict=True)
            lines.append(f"{self.heading(name)}: {', '.join(f'{c} = {v}' for c, v in pairs)}.")
        return "\n".join(lines)

    def heading(self, series: str) -> str:
        """What the description calls a series."""
        return f'Values of "{series}"'

    def tallies(self) -> Mapping[str, float]:
        shares = [height / self.axis.intervals for row in self.heights for height in row]
        return {
            "series": len(self.heights),
            "categories": len(self.names.categories),
            "axis step": self.axis.step,
            "grid lines": self.axis.intervals,
            "axis top": self.axis.value(self.axis.intervals),
            "lowest": min(shares),
            "highest": max(shares),
            "mean height": sum(shares) / len(shares),
        }
