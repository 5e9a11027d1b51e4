"""What any table drawn against a value axis has."""

from dataclasses import dataclass
from typing import ClassVar

from ...core.knobs import Knobs, by_level
from ...core.rng import Rng
from ...core.types import Fields
from ...draw.colour import Colour
from ...models.table import Scale, Table
from ..base import Scene, Style
from .plot import Plot

Looks = tuple[tuple[Colour, int], ...]
"""Each series' colour, and which of the scene's fills or strokes it has."""

AXIS_STEPS = (2, 4, 5, 10, 20, 25, 50)
"""Never 1, so that a count of grid lines is not a value."""

_INTERVALS = by_level((8, 10), (11, 15), (13, 16), (16, 20), (18, 22))
_PALETTES = {
    "harbor": ("blue", "orange", "teal", "pink"),
    "orchard": ("green", "purple", "orange", "blue"),
    "reef": ("teal", "red", "purple", "brown"),
    "dusk": ("purple", "orange", "teal", "red"),
    "berry": ("pink", "blue", "green", "brown"),
}


def random_scale(rng: Rng, level: int, step: int, least: int = 0) -> Scale:
    """From zero, with at least `least` intervals."""
    fewest, most = _INTERVALS[level]
    return Scale(step, rng.between(max(fewest, least), max(most, least)))


@dataclass(frozen=True)
class Chart(Table, Scene[Looks]):
    domain = "charts"
    style_knobs: ClassVar[Knobs] = {
        "palette": tuple(_PALETTES),
        "grid": ("lines", "bands"),
        "plot_frame": ("open", "boxed"),
        "title_alignment": ("left", "center"),
    }
    topics = ("Results", "Key figures", "Annual summary", "The data", "Reading a chart", "Trends")
    noun: ClassVar[str]
    look_count: ClassVar[int]

    def plot(self, level: int) -> Plot:
        return Plot.of(level, len(self.names.categories), self.scale.intervals)

    def mark_fields(self, series: int, place: int) -> Fields:
        return {
            "series": self.names.series[series],
            "category": self.names.categories[place],
            "position_index": place,
            "value": self.scale.value(self.heights[series][place]),
        }

    def arrange(self, rng: Rng, style: Style) -> Looks:
        count = len(self.heights)
        accents = rng.shuffled(_PALETTES[style["palette"]][: max(count, 2)])[:count]
        colours = [style.theme.accents[accent] for accent in accents]
        return tuple(zip(colours, rng.sample(range(self.look_count), count), strict=True))

    def describe(self) -> str:
        names, axis = self.names, self.scale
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
