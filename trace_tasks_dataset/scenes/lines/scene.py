"""The line chart scene."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from itertools import combinations, pairwise
from typing import Any, ClassVar, Self

from ...core.errors import require
from ...core.knobs import Knobs, letters
from ...core.rng import Rng
from ...core.types import Box, Pixel
from ...draw.canvas import Canvas
from ...draw.geometry import box_around, box_center
from ...models.table import cell_id
from ...models.table_names import Names
from ...models.table_priors import natural_shares, values_of
from ..base import Drawing, Entity, Style
from ..chart_frame import Axes, Chart, draw_figure
from ..chart_frame.axes import Room
from ..chart_frame.chart import BESIDE
from ..chart_frame.inks import series_colours
from ..chart_frame.legend import Key, draw_direct
from .spacing import all_fit, crossing_share, kept_apart
from .strokes import MARKERS, STROKES, Stroke, draw_areas, draw_marker, draw_stroke

LINES, AREAS = "lines", "areas"
STYLES = (LINES, LINES, LINES, AREAS)

Strokes = tuple[Stroke, ...]

_KEY_WIDTH, _LETTER_STRIP, _HEAD = 52, 32, 12
_STARTS = (0, 0, 0, 1, 2, 4, 5, 10)  # in steps
_MARK_PITCH = 36


def crossing_id(first: int, second: int, interval: int) -> str:
    return f"crossing_{min(first, second)}_{max(first, second)}_after_{interval}"


@dataclass(frozen=True)
class LineChart(Chart[Strokes]):
    """Up to three lines over time, bare or with tinted areas, named in a legend or at their ends.

    The `values` lie `on_grid` lines that are at least 22 px apart, or `between` them. Then changes
    that a question compares differ by at least 24 px. Series differ in marker and lightness as well
    as in hue. Lines never touch without crossing: a data point is at least 17 px from every other
    line, and lines cross at 20 degrees or more, clear of their data points and of a third line.
    """

    scene_id = "lines"
    version = "2"
    in_sequence = True
    least_pitch = 22
    plain_gap = 24
    compared = 2
    style_knobs: ClassVar[Knobs] = {
        **Chart.style_knobs,
        "legend": (*Chart.style_knobs["legend"], "direct", "direct", "direct"),
        "strokes": ("solid", "solid", "mixed"),
        "markers": ("filled", "filled", "hollow"),
    }
    plain_knobs: ClassVar[Knobs] = {
        **Chart.plain_knobs,
        "strokes": ("solid",),
        "markers": ("filled",),
    }

    lettered: bool = False
    """Whether each interval between two categories bears an option letter."""

    @classmethod
    def least_slot(cls, form: str, series: int) -> int:
        return 72

    @classmethod
    def least_length(cls, form: str, size: Pixel) -> int:
        return super().least_length(form, size) - _LETTER_STRIP

    @classmethod
    def random(
        cls, rng: Rng, level: int, knobs: Mapping[str, Any], names: Names, lettered: bool = False
    ) -> Self:
        least = 16 if level > 3 else 11
        chart = cls.empty(rng, level, knobs, names, least_values=least, needs_grid=lettered)
        # An area stands for its value only above zero.
        start = chart.scale.step * rng.choice(_STARTS) * (chart.form == LINES)
        allowed = range(chart.allowed.start + start, chart.allowed.stop + start, chart.allowed.step)
        wanted = values_of(natural_shares(rng, names, 0.5), allowed)
        rows = kept_apart(rng, wanted, allowed, *chart._least_pixels())
        scale = chart.scale._replace(start=start)
        return replace(chart, scale=scale, rows=rows, allowed=allowed, lettered=lettered)

    @property
    def noun(self) -> str:
        return "An area chart, unstacked," if self.form == AREAS else "A line chart"

    @property
    def intervals(self) -> range:
        return range(len(self.names.categories) - 1)

    def _least_pixels(self) -> tuple[float, float]:
        """Between two categories, and for a value of one."""
        slot = (self.size[0] - BESIDE) / len(self.names.categories)
        return slot, self.least_length(self.form, self.size) / self.scale.span

    def mirrored(self, rng: Rng) -> Self:
        """Backwards or upside down, which keeps the lines as clear as they were."""
        if rng.chance(0.5):
            return replace(self, rows=tuple(line[::-1] for line in self.rows))
        both = self.allowed[0] + self.allowed[-1]
        return replace(self, rows=tuple(tuple(both - v for v in line) for line in self.rows))

    def crossings(self, first: int, second: int) -> dict[int, float]:
        """For each interval in which two series cross, how far along it they do."""
        pairs = zip(pairwise(self.rows[first]), pairwise(self.rows[second]), strict=True)
        shares = (crossing_share(*pair) for pair in pairs)
        return {interval: share for interval, share in enumerate(shares) if share}

    def is_clear(self) -> bool:
        slot, unit = self._least_pixels()
        lines = (pairwise([value * unit for value in line]) for line in self.rows)
        return all(all_fit(slot, segments) for segments in zip(*lines, strict=True))

    def describe(self) -> str:
        lines = [super().describe(), "Straight lines join each series' neighbouring points."]
        if self.lettered:
            spans = zip(letters(len(self.intervals)), pairwise(self.names.categories), strict=True)
            lines += [f"Interval {letter}: {start} to {end}." for letter, (start, end) in spans]
        return "\n".join(lines)

    def arrange(self, rng: Rng, style: Style) -> Strokes:
        count = len(self.rows)
        colours = series_colours(rng, style.theme, style["palette"], count, thin=True)
        dashes = rng.shuffled(STROKES[:count] if style["strokes"] == "mixed" else ["solid"] * count)
        hollow = [style["markers"] == "hollow"] * count
        return tuple(map(Stroke, colours, dashes, rng.sample(MARKERS, count), hollow))

    def draw(self, layout: Strokes, style: Style) -> Drawing:
        def draw_key(canvas: Canvas, series: int, box: Box) -> None:
            x, y = box_center(box)
            for end in box[0], box[2]:
                draw_stroke(canvas, [(end, y), (x, y)], layout[series])
            draw_marker(canvas, (x, y), layout[series])

        require(self.is_clear(), "lines too close to tell apart")
        key, room = Key(_KEY_WIDTH, draw_key), Room(_HEAD, self.lettered * _LETTER_STRIP)
        drawing = draw_figure(self, style, key, room, lambda axes: self._draw_data(axes, layout))
        return replace(drawing, pitch=_MARK_PITCH)

    def _draw_data(self, axes: Axes, strokes: Strokes) -> list[Entity]:
        canvas, (_, top, right, bottom) = axes.canvas, axes.plot
        lines = [[(axes.aside(p), axes.along(v)) for p, v in enumerate(row)] for row in self.rows]
        colours = [stroke.colour for stroke in strokes]
        if self.form == AREAS:
            draw_areas(canvas, lines, colours, bottom)
        axes.draw_grid(self.needs_grid, over_tints=self.form == AREAS)
        is_squared = axes.style["plot_frame"] == "boxed" and axes.style["grid"] == "lines"
        for x, _ in lines[0] if self.lettered or is_squared else ():
            canvas.rule((x, top), (x, bottom), canvas.theme.faint, 1)
        entities = [*self._draw_lines(canvas, lines, strokes), *self._crossing_entities(lines)]
        if self.lettered:
            entities += self._draw_letters(axes)
        if axes.style["legend"] == "direct":
            ends = [line[-1][1] for line in lines]
            entities += draw_direct(canvas, self.names.series, right + 8, ends, colours)
        return entities

    def _draw_lines(
        self, canvas: Canvas, lines: list[list[Pixel]], strokes: Strokes
    ) -> list[Entity]:
        for points, stroke in zip(lines, strokes, strict=True):
            draw_stroke(canvas, points, stroke)
        entities = []
        for series, (points, stroke) in enumerate(zip(lines, strokes, strict=True)):
            drawn = {"stroke": stroke.dashes, "marker": stroke.marker}
            for place, point in enumerate(points):
                box = draw_marker(canvas, point, stroke)
                fields = {**self.mark_fields(series, place), **drawn}
                entities.append(Entity(cell_id(series, place), "point", box, fields, point))
        return entities

    def _crossing_entities(self, lines: list[list[Pixel]]) -> list[Entity]:
        entities = []
        for first, second in combinations(range(len(lines)), 2):
            for interval in self.crossings(first, second):
                (x0, y0), (x1, y1) = lines[first][interval : interval + 2]
                (_, start), (_, end) = lines[second][interval : interval + 2]
                share = (y0 - start) / (y0 - start - y1 + end)
                at = x0 + share * (x1 - x0), y0 + share * (y1 - y0)
                name = crossing_id(first, second, interval)
                fields = {"series": [self.names.series[first], self.names.series[second]]}
                entities.append(Entity(name, "crossing", box_around(at, 12, 12), fields))
        return entities

    def _draw_letters(self, axes: Axes) -> list[Entity]:
        canvas, top, entities = axes.canvas, axes.plot[3] + 6, []
        for interval, letter in enumerate(letters(len(self.intervals))):
            box = (
                axes.aside(interval) + 5,
                top,
                axes.aside(interval + 1) - 5,
                top + _LETTER_STRIP - 2,
            )
            canvas.card(box, canvas.theme.plate, canvas.theme.faint, 1)
            canvas.text(letter, box_center(box), 19, bold=True, role="option")
            start, end = self.names.categories[interval : interval + 2]
            fields = {"label": letter, "from": start, "to": end}
            entities.append(Entity(f"interval_{letter}", "interval", box, fields))
        return entities
