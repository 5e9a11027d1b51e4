"""The bar chart scene."""

from dataclasses import dataclass, replace
from functools import lru_cache
from typing import ClassVar, Self

import numpy as np
from numpy.typing import NDArray

from ..core.knobs import Knobs
from ..core.rng import Rng
from ..core.types import Box
from ..draw.canvas import Canvas
from ..draw.colour import Colour, blend
from ..models.table import Scale, cell_id, natural_heights
from ..models.table_names import Names
from .base import Drawing, Entity, Style
from .chart_frame import Chart, Looks, draw_frame

# No level stripes, which could be taken for grid lines.
FILLS = ("solid", "pale", "hatched", "dotted")

_SHARE_OF_SLOT = {"slim": (0.52, 0.80), "wide": (0.70, 0.86)}  # for one bar, and for a group
_GAP, _GROUP_GAP = 3, 14
_KEY_WIDTH = 32
_WEAVE = 10
_TILE = 760, 130  # more than any bar's height and width


@dataclass(frozen=True)
class BarChart(Chart):
    """Upright bars from zero, in one series or in groups of up to four with a legend.

    Every bar ends on a grid line, every grid line has a labelled tick, and grid lines are at least
    26 px apart. The step and range of the axis vary. Series differ in fill (solid, pale, hatched,
    dotted) as well as in colour.
    """

    scene_id = "bars"
    version = "2"
    shows = ("values", "shares", "order")
    noun = "bar chart"
    look_count = len(FILLS)
    style_knobs: ClassVar[Knobs] = {**Chart.style_knobs, "bar_width": tuple(_SHARE_OF_SLOT)}

    @property
    def grouped(self) -> bool:
        return len(self.heights) > 1

    @property
    def legend(self) -> tuple[str | None, ...]:
        """What a question can call each series. A lone one has no name in the picture."""
        return self.names.series if self.grouped else (None,)

    @classmethod
    def random(cls, rng: Rng, names: Names, scale: Scale) -> Self:
        return cls(names, scale, natural_heights(rng, names, scale.intervals))

    def heading(self, series: str) -> str:
        return super().heading(series) if self.grouped else "Values"

    def draw(self, layout: Looks, style: Style) -> Drawing:
        def draw_key(canvas: Canvas, series: int, box: Box) -> None:
            _draw_bar(canvas, box, *layout[series])

        frame = draw_frame(self, style, draw_key if self.grouped else None, _KEY_WIDTH)
        plot, count = self.plot(style.level), len(self.heights)
        stride = round(plot.slot * _SHARE_OF_SLOT[style["bar_width"]][self.grouped] / count)
        stride = min(stride, (plot.slot + _GAP - _GROUP_GAP) // count)
        bars = []
        for place, column in enumerate(zip(*self.heights, strict=True)):
            for series, height in enumerate(column):
                left = plot.x(place) - (stride * count - _GAP) // 2 + series * stride
                box = left, plot.y(height) - 1, left + stride - _GAP, plot.bottom - 1
                _draw_bar(frame.canvas, box, *layout[series])
                fields = self.mark_fields(series, place)
                fields |= {"series": self.legend[series], "fill": FILLS[layout[series][1]]}
                bars.append(Entity(cell_id(series, place), "bar", box, fields))
        return replace(frame, entities=[*bars, *frame.entities])


def series_words(chart: BarChart, series: str | None, **operands: object) -> dict[str, str]:
    """`{named}` goes straight before "bar", and is empty for a lone series."""
    return {"named": f'"{series}" ' if series else ""}


def _draw_bar(canvas: Canvas, box: Box, colour: Colour, look: int) -> None:
    x0, y0, x1, y1 = box
    fill, panel = FILLS[look], canvas.theme.panel
    if fill == "solid":
        canvas.rect(box, colour)
    elif fill == "pale":
        canvas.rect(box, blend(panel, colour, 0.3), colour, 3)
    else:
        # From the baseline up, so that the pattern stays put when a twin's bar grows.
        canvas.pixels[y0:y1, x0:x1] = _pattern(fill, panel, colour)[y0 - y1 :, : x1 - x0]
        canvas.rect(box, stroke=colour, width=3)


@lru_cache(maxsize=32)
def _pattern(fill: str, panel: Colour, colour: Colour) -> NDArray[np.uint8]:
    """A sheet of a pattern, as RGBA pixels."""
    y, x = np.mgrid[:_WEAVE, :_WEAVE]
    if fill == "hatched":
        coverage = 2.5 - np.abs((x + y) % _WEAVE - _WEAVE / 2)
    else:
        coverage = 2.9 - np.hypot(x - 5.5, y - 4.5)
    share = coverage.clip(0.08, 1)[:, :, None]
    cell = np.array((*panel, 255)) * (1 - share) + np.array((*colour, 255)) * share
    return np.tile(cell.round().astype(np.uint8), (_TILE[0] // _WEAVE, _TILE[1] // _WEAVE, 1))
