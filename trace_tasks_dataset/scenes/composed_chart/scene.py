"""The composed chart scene."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import accumulate, chain, zip_longest
from typing import Any, ClassVar, NamedTuple, Self

from ...core.errors import require
from ...core.knobs import Knobs
from ...core.rng import Rng
from ...core.types import Box, Fields, Pixel
from ...draw.canvas import SIDE_STEP, Canvas
from ...draw.colour import Colour
from ...draw.geometry import box_center
from ...models.table import Rows, Scale, cell_id
from ...models.table_names import Names, time_names
from ...models.table_overlay import Overlay, point_id, random_overlay
from ...models.table_priors import lively_stacks
from ..base import Drawing, Edit, Entity, Style
from ..chart_frame import ON_GRID, Axes, Chart, draw_figure
from ..chart_frame.axes import Room
from ..chart_frame.fills import Fill, draw_filled
from ..chart_frame.inks import series_colours
from ..chart_frame.legend import Key
from ..chart_frame.second_axis import SECOND_AXIS_ROOM, draw_second_axis
from ..lines.strokes import MARKERS, Stroke, draw_marker, draw_stroke
from .layers import COLUMN_SHARES, draw_band_key, draw_bands, draw_columns

COLUMNS, AREAS = "columns", "areas"
STYLES = (COLUMNS, COLUMNS, AREAS)
STEPS = (2, 4, 10, 20, 40, 50, 100, 200, 500)
"""Those whose halves are whole."""

_MOST_INTERVALS, _KEY_WIDTH, _HEAD, _HALO, _MARK_PITCH = 13, 30, 12, 6, 36


class Inks(NamedTuple):
    colours: list[Colour]
    line: Stroke


@dataclass(frozen=True)
class ComposedChart(Chart[Inks]):
    """Two to four series over time, stacked as columns or areas, often under a line with its axis.

    No value is printed. Every edge and every point lies on a tick or a half tick, whose grid lines
    are at least 18 px apart and show through areas. The line's axis, at the right, shares that
    grid, has another step, and may start above zero. Its title begins with the line's name.
    """

    scene_id = "composed_chart"
    version = "1"
    in_sequence = True
    least_pitch = plain_gap = 18
    style_knobs: ClassVar[Knobs] = {
        **Chart.style_knobs,
        "bar_width": tuple(COLUMN_SHARES),
        "fills": ("solid", "solid", "solid", "shades"),
        "markers": ("filled", "hollow"),
    }
    plain_knobs: ClassVar[Knobs] = {
        **Chart.plain_knobs,
        "bar_width": ("usual",),
        "fills": ("solid",),
        "markers": ("hollow",),
    }

    line: Overlay | None = None

    @classmethod
    def least_slot(cls, form: str, series: int) -> int:
        return 78  # with its share of the second axis

    @classmethod
    def figure_size(cls, level: int, form: str, aspect: str, names: Names) -> Pixel:
        """Wide enough for its legend in one row, and taller for four series."""
        width, height = super().figure_size(level, form, aspect, names)
        count = len(names.series)
        return max(width, SIDE_STEP * (count + 1)), max(height, SIDE_STEP * count)

    @classmethod
    def random(cls, rng: Rng, level: int, knobs: Mapping[str, Any]) -> Self:
        names = time_names(rng, knobs["period_count"], knobs["series_count"])
        form = knobs["chart_style"]
        size = cls.figure_size(level, form, knobs["aspect"], names)
        most = min(_MOST_INTERVALS, cls.least_length(form, size) // (2 * cls.least_pitch))
        scale = Scale(knobs["axis_step"], rng.between(most - 2, most), parts=2)
        rows, allowed = lively_stacks(rng, names, scale), scale.lines[1:]
        totals = list(map(sum, zip(*rows, strict=True)))
        require(max(totals) <= scale.top, "a stack outgrows the axis")
        line = random_overlay(rng, names, scale, totals) if knobs["with_line"] else None
        return cls(names, scale, rows, allowed, allowed.step, form, ON_GRID, size, True, line)

    @cached_property
    def edges(self) -> Rows:
        """The baseline, and then the upper edge of each series."""
        stacks = (accumulate(column, initial=0) for column in zip(*self.rows, strict=True))
        return tuple(zip(*stacks, strict=True))

    @property
    def totals(self) -> tuple[int, ...]:
        return self.edges[-1]

    @property
    def noun(self) -> str:
        return f"A stacked {'area' if self.form == AREAS else 'column'} chart"

    @property
    def legend_names(self) -> tuple[str, ...]:
        return (*self.names.series, self.line.name) if self.line else self.names.series

    @property
    def legend_runs_upward(self) -> bool:
        return True

    def is_clear(self) -> bool:
        return max(self.totals) <= self.scale.top

    def content(self) -> object:
        line = self.line
        return super().content(), tuple(map(line.allowed.index, line.values)) if line else ()

    def edits(self, rng: Rng, *named: str | None) -> Iterator[Edit[Self]]:
        """By turns, a value of the stacks changes and a point of the line moves."""
        both = zip_longest(super().edits(rng, *named), self._line_edits(rng))
        return filter(None, chain.from_iterable(both))

    def _line_edits(self, rng: Rng) -> Iterator[Edit[Self]]:
        if not (line := self.line):
            return
        moves = [(place, by) for place in range(len(line.values)) for by in (-2, -1, 1, 2)]
        for place, by in rng.shuffled(moves):
            old = line.values[place]
            if (new := old + by * line.scale.step) in line.allowed:
                moved = line._replace(values=(*line.values[:place], new, *line.values[place + 1 :]))
                details = {"entity": point_id(place), "from": old, "to": new}
                yield Edit(replace(self, line=moved), "change_value", details)

    def tallies(self) -> Mapping[str, float]:
        if not self.line:
            return super().tallies()
        heights = [self.line.allowed.index(value) for value in self.line.values]
        outline = {"line's lowest": min(heights), "line's highest": max(heights)}
        return {**super().tallies(), **outline, "line's slope": heights[-1] - heights[0]}

    def describe(self) -> str:
        lines = [super().describe(), "The series are stacked in that order, from the baseline up."]
        if self.line:
            name, label, scale, values = self.line
            pairs = zip(self.names.categories, values, strict=True)
            lines += [
                f'A line is read on the right axis, "{label}", which runs from {scale.start} to '
                f"{scale.top} in steps of {scale.step}.",
                f'Line "{name}": {", ".join(f"{period} = {value}" for period, value in pairs)}.',
            ]
        return "\n".join(lines)

    def arrange(self, rng: Rng, style: Style) -> Inks:
        one_hue = style["fills"] == "shades" and self.form == COLUMNS
        theme, count = style.theme, len(self.rows)
        colours = series_colours(rng, theme, style["palette"], count, one_hue=one_hue)
        marker = rng.choice(MARKERS[:3])  # a triangle's middle is in doubt
        return Inks(colours, Stroke(theme.ink, "solid", marker, style["markers"] == "hollow"))

    def draw(self, layout: Inks, style: Style) -> Drawing:
        second_ticks: list[Fields] = []

        def draw_key(canvas: Canvas, series: int, box: Box) -> None:
            if series == len(self.rows):
                x, y = box_center(box)
                draw_stroke(canvas, [(box[0], y), (box[2], y)], layout.line)
                draw_marker(canvas, (x, y), layout.line)
            elif self.form == AREAS:
                draw_band_key(canvas, box, layout.colours[series])
            else:
                draw_filled(canvas, box, Fill(layout.colours[series]))

        def draw_data(axes: Axes) -> list[Entity]:
            draw_layers = draw_bands if self.form == AREAS else draw_columns
            entities = [
                Entity(cell_id(series, place), "segment", box, self.mark_fields(series, place))
                for series, row in enumerate(draw_layers(axes, self.edges, layout.colours))
                for place, box in enumerate(row)
            ]
            if self.line:
                second_ticks.extend(draw_second_axis(axes, self.line.scale, self.line.label))
                entities += _draw_line(replace(axes, scale=self.line.scale), self.line, layout.line)
            return entities

        room = Room(_HEAD, side=SECOND_AXIS_ROOM * bool(self.line))
        drawing = draw_figure(self, style, Key(_KEY_WIDTH, draw_key), room, draw_data)
        render_map = {**drawing.render_map, "second_ticks": second_ticks}
        return replace(drawing, render_map=render_map, pitch=_MARK_PITCH)


def _draw_line(axes: Axes, line: Overlay, stroke: Stroke) -> Iterator[Entity]:
    """With a halo, so that it shows on any series."""
    canvas = axes.canvas
    points = [(axes.aside(place), axes.along(value)) for place, value in enumerate(line.values)]
    canvas.line(points, canvas.theme.panel, _HALO)
    for point in points:
        canvas.circle(point, 9, canvas.theme.panel)
    draw_stroke(canvas, points, stroke)
    for place, (point, value) in enumerate(zip(points, line.values, strict=True)):
        where = {"category": axes.names.categories[place], "position_index": place}
        fields = {"series": line.name, **where, "value": value}
        yield Entity(point_id(place), "point", draw_marker(canvas, point, stroke), fields, point)
