"""The bar chart scene."""

from dataclasses import dataclass, replace
from typing import ClassVar, Self

from ..core.errors import require
from ..core.knobs import Knobs
from ..core.rng import Rng
from ..core.types import Box, Pixel
from ..core.words import ORDINALS
from ..draw.canvas import MIN_TEXT_SIZE, SIDE_STEP, Canvas
from ..draw.colour import blend, contrast
from ..draw.geometry import box_around, box_center, grown
from ..draw.text import fitting_size, text_extent
from ..models.table import Cell
from ..models.table_names import Names
from ..models.table_priors import natural_shares, stacked_values, values_of
from .base import Drawing, Entity, Style
from .chart_frame import PRINTED, Axes, Chart, draw_figure
from .chart_frame.axes import Room
from .chart_frame.chart import whole_side
from .chart_frame.fills import FILLS, Fill, draw_filled
from .chart_frame.inks import series_colours
from .chart_frame.legend import Key

UPRIGHT, HORIZONTAL, STACKED, DOTS = "upright", "horizontal", "stacked", "dots"
SIDE_BY_SIDE = (*(UPRIGHT,) * 5, *(HORIZONTAL,) * 3, DOTS)
"""The styles in which every value is measured from the baseline."""
STYLES = (*SIDE_BY_SIDE, STACKED, STACKED)

Fills = tuple[Fill, ...]

_NOUNS = {
    UPRIGHT: "A bar chart",
    HORIZONTAL: "A horizontal bar chart",
    STACKED: "A stacked bar chart",
    DOTS: "A dot chart",
}
_SHARE_OF_SLOT = {"slim": (0.55, 0.70), "wide": (0.76, 0.84)}  # for one bar, and for a group
_GAP, _GROUP_GAP, _LEAST_STRIDE, _MOST_STRIDE, _LEAST_STACK = 2, 10, 20, 96, 58
_DOT, _KEY, _HEAD = 20, 18, 8
_VALUE_SIZE, _VALUE_GAP = 18, 6


@dataclass(frozen=True)
class BarChart(Chart[Fills]):
    """Up to four series from zero: upright or horizontal bars, stacks, or dots on stems.

    The `values` are `printed` by their bars, or lie `on_grid` lines that are at least 18 px apart,
    or lie `between` them. Then bars that a question compares differ by at least 12 px. Series keep
    the order of their legend, and differ in lightness or pattern as well as in hue.
    """

    scene_id = "bars"
    version = "2"
    least_pitch = 18
    plain_gap = 12
    style_knobs: ClassVar[Knobs] = {
        **Chart.style_knobs,
        "bar_width": tuple(_SHARE_OF_SLOT),
        "fills": (*("solid",) * 7, "shades", "shades", "patterns"),
    }
    plain_knobs: ClassVar[Knobs] = {
        **Chart.plain_knobs,
        "bar_width": ("wide",),
        "fills": ("solid",),
    }

    @classmethod
    def least_slot(cls, form: str, series: int) -> int:
        if form == STACKED:
            return _LEAST_STACK + _GROUP_GAP
        return max(series * _LEAST_STRIDE + _GROUP_GAP, 34 if form == HORIZONTAL else 50)

    @classmethod
    def least_mark(cls, form: str) -> int:
        return 24 if form == STACKED else 16  # a segment holds its label

    @classmethod
    def figure_size(cls, level: int, form: str, aspect: str, names: Names) -> Pixel:
        if form != HORIZONTAL:
            return super().figure_size(level, form, aspect, names)
        slots = len(names.categories) * cls.least_slot(form, len(names.series))
        height = whole_side(slots + SIDE_STEP)
        is_wide = aspect == "wide" and height < 5 * SIDE_STEP
        return SIDE_STEP * (4 + is_wide - (aspect == "tall" and level < 4)), height

    @classmethod
    def least_length(cls, form: str, size: Pixel) -> int:
        return size[0] - 250 if form == HORIZONTAL else super().least_length(form, size)

    @property
    def across(self) -> bool:
        return self.form == HORIZONTAL

    @property
    def noun(self) -> str:
        return _NOUNS[self.form]

    @property
    def grouped(self) -> bool:
        return len(self.names.series) > 1

    @property
    def legend(self) -> tuple[str | None, ...]:
        """What a question can call each series. A lone one has no name in the picture."""
        return self.names.series if self.grouped else (None,)

    def filled(self, rng: Rng, together: float = 1.0) -> Self:
        """With new values."""
        shares = natural_shares(rng, self.names, together)
        if self.form != STACKED:
            return replace(self, rows=values_of(shares, self.allowed))
        chart = replace(self, rows=stacked_values(rng, shares, self.allowed))
        require(chart.is_clear(), "a stack outgrows the axis")
        return chart

    def is_clear(self) -> bool:
        return self.form != STACKED or max(map(sum, zip(*self.rows, strict=True))) <= self.scale.top

    def heading(self, series: str) -> str:
        return super().heading(series) if self.grouped else "Values"

    def arrange(self, rng: Rng, style: Style) -> Fills:
        count, fills, is_dots = len(self.rows), style["fills"], self.form == DOTS
        one_hue = fills == "shades" and not is_dots  # small marks are hard to match by shade alone
        colours = series_colours(
            rng, style.theme, style["palette"], count, thin=is_dots, one_hue=one_hue
        )
        if fills == "patterns" and not is_dots:
            return tuple(map(Fill, colours, rng.sample(FILLS, count)))
        return tuple(map(Fill, colours))

    def draw(self, layout: Fills, style: Style) -> Drawing:
        def draw_key(canvas: Canvas, series: int, box: Box) -> None:
            self._draw_mark(canvas, box, layout[series])

        key = Key(_KEY + 10 * (style["fills"] == "patterns" and self.form != DOTS), draw_key)
        head = _HEAD + _DOT // 2 * (self.form == DOTS)
        if self.reading == PRINTED and self.form != STACKED:
            is_long = self.across or self.grouped or len(str(self.scale.top)) > 2
            head += _VALUE_GAP + 4 + (13 * len(str(self.scale.top)) if is_long else _VALUE_SIZE + 4)
        shown = key if self.grouped else None
        return draw_figure(self, style, shown, Room(head), lambda a: self._draw_bars(a, layout))

    def _draw_bars(self, axes: Axes, fills: Fills) -> list[Entity]:
        axes.draw_grid(self.needs_grid)
        cells, stride = self.read("order"), self._stride(axes)
        boxes = [self._box(axes, cell, stride) for cell in cells]
        if self.reading == PRINTED and self.form != STACKED:
            _print_past_ends(axes, cells, boxes, stride if self.grouped else axes.slot)
        entities = []
        for cell, box in zip(cells, boxes, strict=True):
            fill = fills[cell.series]
            if self.form == DOTS:
                x, y = box_center(box)
                stem = blend(axes.canvas.theme.panel, fill.colour, 0.6)
                axes.canvas.rule((x, y), (x, axes.plot[3] - 2), stem, 3)
            self._draw_mark(axes.canvas, box, fill)
            if self.reading == PRINTED and self.form == STACKED:
                _print_inside(axes.canvas, str(cell.value), box, fill)
            fields = self.mark_fields(cell.series, cell.place)
            fields |= {"series": self.legend[cell.series], "fill": fill.kind}
            entities.append(Entity(cell.id(), "bar", box, fields))
        return entities

    def _stride(self, axes: Axes) -> int:
        """From one bar of a group to the next."""
        count = 1 if self.form == STACKED else len(self.rows)
        wanted = axes.slot * _SHARE_OF_SLOT[axes.style["bar_width"]][count > 1] / count
        least = _LEAST_STACK if self.form == STACKED else _LEAST_STRIDE
        return max(least, int(min(wanted, (axes.slot - _GROUP_GAP) / count, _MOST_STRIDE)))

    def _box(self, axes: Axes, cell: Cell, stride: int) -> Box:
        series, place, value = cell
        if self.form == STACKED:
            first, low = axes.aside(place) - stride // 2, sum(r[place] for r in self.rows[:series])
            return axes.block(first, first + stride, low, low + value)
        first = axes.aside(place) - (stride * len(self.rows) - _GAP) // 2 + series * stride
        if self.form == DOTS:
            side = min(_DOT, (stride - _GAP) // 2 * 2)
            return box_around((first + (stride - _GAP) // 2, axes.along(value)), side, side)
        return axes.block(first, first + stride - _GAP, 0, value)

    def _draw_mark(self, canvas: Canvas, box: Box, fill: Fill) -> None:
        if self.form == DOTS:
            canvas.circle(box_center(box), (box[2] - box[0]) / 2, fill.colour)
        else:
            draw_filled(canvas, box, fill)


def series_words(chart: BarChart, series: str | None = None, **operands: object) -> dict[str, str]:
    """Words that fit the chart's style. `{named}` goes before `{bar}`, and may be empty."""
    return {
        "named": f'"{series}" ' if series else "",
        "bar": {STACKED: "segment", DOTS: "dot"}.get(chart.form, "bar"),
        "tallest": {HORIZONTAL: "longest", DOTS: "highest"}.get(chart.form, "tallest"),
        "group": "stack" if chart.form == STACKED else "group",
    }


def where_series_is(chart: BarChart, series: str) -> str:
    """A solution's sentence on how to find it."""
    words, nth = series_words(chart), ORDINALS[chart.series_named(series) + 1]
    side = {HORIZONTAL: "top", STACKED: "bottom"}.get(chart.form, "left")
    place = f"the {nth} {words['bar']} from the {side} in each {words['group']}"
    return f'<By the legend,|The legend shows that|Going by the legend,> "{series}" is {place}.'


def _print_past_ends(axes: Axes, cells: list[Cell], boxes: list[Box], room: float) -> None:
    """Turned upright where they would be wider than their bars' `room`."""
    canvas, face = axes.canvas, axes.canvas.face(bold=False)
    widest = "0" * len(str(axes.scale.top))  # not the values, which twins do not share
    size = fitting_size([widest], _VALUE_SIZE, face, room - 6)
    is_turned = not axes.across and text_extent(widest, size, face)[0] > room - 6
    if axes.across or is_turned:
        size = MIN_TEXT_SIZE if room < 25 else _VALUE_SIZE
    for cell, (x0, y0, x1, y1) in zip(cells, boxes, strict=True):
        text = str(cell.value)
        extent = text_extent(text, size, face)
        if axes.across:
            at = x1 + _VALUE_GAP + extent[0] / 2, (y0 + y1) / 2
        else:
            at = (x0 + x1) / 2, y0 - _VALUE_GAP - extent[not is_turned] / 2
        axes.clear(canvas.text(text, at, size, face=face, angle=90 * is_turned, role="value"))


def _print_inside(canvas: Canvas, text: str, box: Box, fill: Fill) -> None:
    theme, at = canvas.theme, ((box[0] + box[2]) / 2, (box[1] + box[3]) / 2)
    ground = fill.colour if fill.kind == "solid" else theme.panel
    ink = theme.legible_on(ground)
    # On a middling colour neither ink shows well enough, so the label gets a shade of it.
    while contrast(ink, ground) < 4.9:
        ground = blend(ground, theme.ink if ink == theme.panel else theme.panel, 0.04)
    label = canvas.text(text, at, MIN_TEXT_SIZE, ink, bold=True, role="value")
    canvas.rect(grown(label, 3), ground)
