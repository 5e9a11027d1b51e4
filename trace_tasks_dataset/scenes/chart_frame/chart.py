"""What any table drawn against a value axis has, and how finely it can be read."""

import math
from abc import abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, ClassVar, Generic, Self

from ...core.knobs import Knobs, by_level
from ...core.rng import Rng
from ...core.types import Fields, Pixel
from ...draw.canvas import SIDE_STEP, side_for
from ...draw.looks import USUAL_MEDIA
from ...models.table import Reading, Table
from ...models.table_names import Names
from ...models.table_priors import is_round, scales
from ..base import LayoutT, Scene
from .inks import PALETTES

PRINTED, ON_GRID, BETWEEN = "printed", "on_grid", "between"
"""Values are written by their marks, or lie on grid lines, or lie anywhere and are compared."""

AXIS_STEPS = (2, 4, 5, 10, 10, 20, 20, 25, 50, 50, 100, 200, 250, 500)
"""Never 1, so that a count of grid lines is not a value."""
ASPECTS = ("compact", "compact", "wide", "tall")

BESIDE, ABOVE_AND_BELOW = 150, 290
"""The most pixels that titles, labels and margins take from an upright chart's plot."""

_INTERVALS = by_level(range(4, 9), range(4, 11), range(4, 11), range(5, 12), range(5, 12))
_WIDEST = 6 * SIDE_STEP
_PRINTED_MARGIN = 4


def has_usual_step(knobs: Mapping[str, Any], allowed: Mapping[str, Sequence[Any]]) -> bool:
    """A step that nobody would choose, such as 15, is drawn only when it is the one left."""
    return is_round(knobs["axis_step"]) or len(allowed.get("axis_step", ())) <= 1


def whole_side(pixels: int) -> int:
    return max(3 * SIDE_STEP, side_for(pixels))


@dataclass(frozen=True)
class Chart(Table, Scene[LayoutT], Generic[LayoutT]):
    domain = "charts"
    style_knobs: ClassVar[Knobs] = {
        "palette": tuple(PALETTES),
        "grid": ("lines", "lines", "lines", "dashed", "bands", "minimal", "minimal"),
        "plot_frame": ("open", "open", "boxed", "baseline", "baseline"),
        "title_alignment": ("left", "center"),
        "axis_title": ("upright", "upright", "above"),
        "tick_marks": ("outside", "outside", "minor", "none"),
        "legend": ("top", "top", "bottom", "bottom", "right", "right", "left", "inside"),
    }
    plain_knobs: ClassVar[Knobs] = {
        "palette": ("harbor",),
        "grid": ("lines",),
        "plot_frame": ("open",),
        "title_alignment": ("center",),
        "axis_title": ("upright",),
        "tick_marks": ("outside",),
        "legend": ("top",),
    }
    topics = ("Results", "Key figures", "Summary", "The data", "Reading a chart", "Findings")
    remarks = (
        "The figures are as reported, and have not been adjusted.",
        "All values were gathered in the same way.",
        "A chart shows at a glance what a table hides.",
        "Later revisions may change the details.",
        "The full data are available on request.",
    )
    media = (*USUAL_MEDIA, "dashboard", "paper", "slide")
    least_pitch: ClassVar[int]
    """Between grid lines, in pixels."""
    plain_gap: ClassVar[int]
    """The pixels by which marks must differ to be compared by eye."""
    compared: ClassVar[int] = 1
    """How many values make up a thing that is compared: one for a bar, and two for a change."""

    form: str
    reading: str
    size: Pixel
    """Of the figure, without a legend at its side."""
    needs_grid: bool
    """Not if its values are printed, or only neighbours are compared."""

    @classmethod
    def empty(
        cls,
        rng: Rng,
        level: int,
        knobs: Mapping[str, Any],
        names: Names,
        *,
        least_values: int = 8,
        least_lines: int = 4,
        intervals: range | None = None,
        needs_grid: bool = True,
    ) -> Self:
        """With no rows yet, and room on its axis for `least_values` that are plainly different.

        `knobs` has `chart_style`, `aspect`, `axis_step` and perhaps `values`.
        """
        form, step, reading = knobs["chart_style"], knobs["axis_step"], knobs.get("values", BETWEEN)
        size = cls.figure_size(level, form, knobs["aspect"], names)
        length, intervals = cls.least_length(form, size), intervals or _INTERVALS[level]
        fewest = max(intervals.start, math.ceil(least_values / step))
        intervals = range(fewest, max(fewest + 1, intervals.stop))
        least = max(least_lines, least_values * (reading == ON_GRID))
        usable = scales(step, intervals, range(least, length // cls.least_pitch + 1))
        if reading == PRINTED or (reading == BETWEEN and rng.chance(0.8)):
            usable = tuple(scale for scale in usable if scale.parts == 1) or usable
        scale = rng.choice(usable)
        grain = scale.lines.step if reading == ON_GRID else 1

        def worth(pixels: int) -> int:
            return math.ceil(pixels * scale.span / length / grain) * grain

        margins = {PRINTED: worth(_PRINTED_MARGIN), ON_GRID: grain, BETWEEN: worth(cls.plain_gap)}
        allowed = range(worth(cls.least_mark(form)), scale.top + 1, grain)
        needs_grid = reading == ON_GRID or (needs_grid and reading == BETWEEN)
        return cls(names, scale, (), allowed, margins[reading], form, reading, size, needs_grid)

    @classmethod
    @abstractmethod
    def least_slot(cls, form: str, series: int) -> int:
        """The pixels that one category needs."""

    @classmethod
    def least_mark(cls, form: str) -> int:
        """The pixels from the baseline to the lowest value."""
        return 14

    @classmethod
    def figure_size(cls, level: int, form: str, aspect: str, names: Names) -> Pixel:
        width = whole_side(len(names.categories) * cls.least_slot(form, len(names.series)) + BESIDE)
        height = SIDE_STEP * (3 + (aspect == "tall" or level > 3))
        wider = (aspect == "wide") * (1 + (width < 4 * SIDE_STEP)) * SIDE_STEP
        return min(_WIDEST, max(width + wider, height)), height

    @classmethod
    def least_length(cls, form: str, size: Pixel) -> int:
        """Of the value axis, in any style. Samplers count on it, so that no font rejects a row."""
        return size[1] - ABOVE_AND_BELOW

    @property
    def across(self) -> bool:
        """Whether the value axis is the horizontal one."""
        return False

    @property
    def legend_names(self) -> tuple[str, ...]:
        return self.names.series

    @property
    def legend_runs_upward(self) -> bool:
        """In a column, to match a stack."""
        return self.form == "stacked"

    @property
    @abstractmethod
    def noun(self) -> str: ...

    def shows(self, reading: Reading) -> bool:
        if reading == "order":
            return True
        return self.reading != BETWEEN and (reading == "values" or not self.scale.start)

    def mark_fields(self, series: int, place: int) -> Fields:
        return {
            "series": self.names.series[series],
            "category": self.names.categories[place],
            "position_index": place,
            "value": self.rows[series][place],
        }

    def describe(self) -> str:
        names, axis = self.names, self.scale
        way, order = (
            ("horizontal", "top to bottom") if self.across else ("vertical", "left to right")
        )
        lines = [
            f'{self.noun} titled "{names.title}". The {way} axis, "{names.value_label}", runs '
            f"from {axis.start} to {axis.top} in steps of {axis.step}.",
            f"{names.category_label}, from {order}: {', '.join(names.categories)}.",
        ]
        for name, row in zip(names.series, self.rows, strict=True):
            pairs = zip(names.categories, row, strict=True)
            lines.append(f"{self.heading(name)}: {', '.join(f'{c} = {v}' for c, v in pairs)}.")
        return "\n".join(lines)

    def heading(self, series: str) -> str:
        """What the description calls a series."""
        return f'Values of "{series}"'
