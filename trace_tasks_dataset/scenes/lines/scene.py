"""The line chart scene."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import combinations, pairwise
from typing import Self

from ...core.errors import require
from ...core.knobs import letters
from ...core.rng import Rng
from ...core.types import Box, Edit
from ...draw.canvas import Canvas
from ...draw.geometry import box_around, box_center
from ...models.table import cell_id, natural_heights
from ...models.table_names import Names
from ..base import Drawing, Entity, Style
from ..chart_frame import Chart, Looks, Plot, draw_frame, random_scale
from .spacing import all_fit, crossing_share, kept_apart
from .strokes import MARKERS, STROKES, draw_marker, draw_stroke

_KEY_WIDTH = 72
_LETTER_STRIP = 36
_STARTS = (0, 0, 2, 4, 5, 10)  # in steps


def crossing_id(first: int, second: int, interval: int) -> str:
    return f"crossing_{min(first, second)}_{max(first, second)}_after_{interval}"


@dataclass(frozen=True)
class LineChart(Chart):
    """Up to three lines over years, months or weeks, with a legend.

    Every data point is on a grid line, every grid line has a labelled tick, and grid lines are at
    least 26 px apart. The step, start and range of the axis vary. Series differ in stroke (solid,
    dashed, double) and marker as well as in colour. Lines never touch without crossing: a data
    point is at least 18 px from every other line, and lines cross at 30 degrees or more, at least
    26 px from their data points and 14 px from a third line.
    """

    scene_id = "lines"
    version = "2"
    shows = ("values", "order")  # no shares, as the axis need not start at zero
    in_sequence = True
    noun = "line chart"
    look_count = len(STROKES)

    lettered: bool = False
    """Whether each interval between two categories bears an option letter."""
    level: int = 2
    """That for which the lines are spaced, and must stay so in a twin."""

    @property
    def intervals(self) -> range:
        return range(len(self.names.categories) - 1)

    def plot(self, level: int) -> Plot:
        footer = self.lettered * _LETTER_STRIP
        return Plot.of(level, len(self.names.categories), self.scale.intervals, footer)

    @classmethod
    def random(cls, rng: Rng, level: int, names: Names, step: int, lettered: bool = False) -> Self:
        scale = random_scale(rng, level, step)._replace(start=step * rng.choice(_STARTS))
        plot = Plot.of(level, len(names.categories), scale.intervals, lettered * _LETTER_STRIP)
        heights = kept_apart(rng, plot, natural_heights(rng, names, scale.intervals, 0.5))
        return cls(names, scale, heights, lettered, level)

    def mirrored(self, rng: Rng) -> Self:
        """Backwards or upside down, which keeps the lines as clear as they were."""
        if rng.chance(0.5):
            return replace(self, heights=tuple(line[::-1] for line in self.heights))
        top = self.scale.intervals + 1
        return replace(self, heights=tuple(tuple(top - h for h in line) for line in self.heights))

    def crossings(self, first: int, second: int) -> dict[int, float]:
        """For each interval in which two series cross, how far along it they do."""
        pairs = zip(pairwise(self.heights[first]), pairwise(self.heights[second]), strict=True)
        shares = (crossing_share(*pair) for pair in pairs)
        return {interval: share for interval, share in enumerate(shares) if share}

    def is_clear(self, level: int) -> bool:
        plot = self.plot(level)
        columns = zip(*map(pairwise, self.heights), strict=True)
        return all(all_fit(plot.slot, plot.pitch, *segments) for segments in columns)

    def edits(self, rng: Rng, *named: str | None) -> Iterator[Edit[Self]]:
        return (edit for edit in super().edits(rng, *named) if edit.scene.is_clear(self.level))

    def describe(self) -> str:
        lines = [super().describe(), "Straight lines join each series' neighbouring points."]
        if self.lettered:
            spans = zip(letters(len(self.intervals)), pairwise(self.names.categories), strict=True)
            lines += [f"Interval {letter}: {start} to {end}." for letter, (start, end) in spans]
        return "\n".join(lines)

    def draw(self, layout: Looks, style: Style) -> Drawing:
        def draw_key(canvas: Canvas, series: int, box: Box) -> None:
            x, y = box_center(box)
            draw_stroke(canvas, [(box[0], y), (box[2], y)], *layout[series])
            draw_marker(canvas, (x, y), *layout[series])

        require(self.is_clear(style.level), "lines too close to tell apart")
        frame = draw_frame(self, style, draw_key, _KEY_WIDTH)
        canvas, plot = frame.canvas, self.plot(style.level)
        for x in map(plot.x, range(plot.slots)):
            canvas.rect((x - 1, plot.top, x + 1, plot.bottom - 1), style.theme.faint)
            canvas.rect(
                (x - 1, plot.bottom, x + 1, plot.bottom + plot.footer + 7), style.theme.line
            )
        entities = [
            *self._draw_lines(canvas, plot, layout),
            *self._crossing_entities(plot),
            *(self._draw_letters(canvas, plot) if self.lettered else ()),
            *frame.entities,
        ]
        return replace(frame, entities=entities, pitch=plot.pitch)

    def _draw_lines(self, canvas: Canvas, plot: Plot, looks: Looks) -> list[Entity]:
        lines = [[(plot.x(p), plot.y(h)) for p, h in enumerate(line)] for line in self.heights]
        # The double stroke goes underneath, where its pale core cuts no other line.
        for series in sorted(range(len(lines)), key=lambda series: -looks[series][1]):
            draw_stroke(canvas, lines[series], *looks[series])
        entities = []
        for series, (points, (colour, look)) in enumerate(zip(lines, looks, strict=True)):
            drawn = {"stroke": STROKES[look], "marker": MARKERS[look]}
            for place, point in enumerate(points):
                box = draw_marker(canvas, point, colour, look)
                fields = {**self.mark_fields(series, place), **drawn}
                entities.append(Entity(cell_id(series, place), "point", box, fields, point))
        return entities

    def _crossing_entities(self, plot: Plot) -> list[Entity]:
        entities = []
        for first, second in combinations(range(len(self.heights)), 2):
            for interval, share in self.crossings(first, second).items():
                start, end = map(plot.y, self.heights[first][interval : interval + 2])
                at = plot.x(interval) + share * plot.slot, start + share * (end - start)
                name = crossing_id(first, second, interval)
                fields = {"series": [self.names.series[first], self.names.series[second]]}
                entities.append(Entity(name, "crossing", box_around(at, 12, 12), fields))
        return entities

    def _draw_letters(self, canvas: Canvas, plot: Plot) -> list[Entity]:
        theme, entities = canvas.theme, []
        for interval, letter in enumerate(letters(len(self.intervals))):
            top = plot.bottom + 7
            box = plot.x(interval) + 5, top, plot.x(interval + 1) - 5, top + _LETTER_STRIP - 4
            canvas.rect(box, theme.ink)
            canvas.text(letter, box_center(box), 22, theme.panel, role="option")
            start, end = self.names.categories[interval : interval + 2]
            fields = {"label": letter, "from": start, "to": end}
            entities.append(Entity(f"interval_{letter}", "interval", box, fields))
        return entities
