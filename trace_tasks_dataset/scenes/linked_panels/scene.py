"""The linked panels scene."""

from dataclasses import dataclass, replace
from typing import ClassVar

from ...core.knobs import Knobs
from ...core.rng import Rng
from ...core.types import Box, Fields
from ...draw.canvas import SIDE_STEP, Canvas
from ...models.table_panels import BARS, DOTS, LINES, Panels
from ..base import Drawing, Entity, Scene, Style
from ..chart_frame import Axes, Chart
from ..chart_frame.axes import TITLE_DEPTH, Room
from ..chart_frame.inks import series_colours
from ..chart_frame.legend import Key, Legend
from ..chart_frame.lettering import draw_title
from ..lines.strokes import MARKERS, Stroke
from .panel import HEADING_DEPTH, HEADINGS, draw_heading, draw_key, draw_series, key_width

Strokes = tuple[Stroke, ...]

_NOUNS = {LINES: "a line chart", BARS: "a bar chart", DOTS: "a dot chart"}
_MARGIN_X, _MARGIN_Y, _TITLE_SIZE, _TITLE_DEPTH = 26, 22, 24, 38
_GUTTER, _ROW_GAP, _HEAD, _MARK_PITCH = 14, 4, 11, 24


@dataclass(frozen=True)
class LinkedPanels(Panels, Scene[Strokes]):
    """Four to nine lettered subplots of lines, bars and dots, with one legend and unequal axes.

    Every value lies on a tick or a half tick, whose grid lines are at least 18 px apart, and no two
    series are equal in a period. Axes differ in step and length, and those of lines may start above
    zero, so the tallest ink is often not the greatest value. A panel may lack one series. Series
    differ in lightness and marker as well as in hue, and bars keep the order of the legend.
    """

    domain, scene_id, version = "charts", "linked_panels", "1"
    topics, remarks, media = Chart.topics, Chart.remarks, (*Chart.media, "paper")
    style_knobs: ClassVar[Knobs] = {
        **Chart.style_knobs,
        "axis_title": ("upright",),
        "legend": ("top", "bottom"),
        "spare_cell": ("legend", "legend", "empty"),
        "shape": ("wide", "wide", "tall"),
        "heading": HEADINGS,
        "markers": ("filled", "filled", "hollow"),
    }
    plain_knobs: ClassVar[Knobs] = {
        **Chart.plain_knobs,
        "spare_cell": ("legend",),
        "shape": ("wide",),
        "heading": ("lettered",),
        "markers": ("filled",),
    }

    def describe(self) -> str:
        names = self.names
        lines = [
            f'A figure titled "{names.title}", of {len(self.panels)} panels with one legend: '
            f'{", ".join(names.series)}. Each vertical axis is "{names.value_label}".',
            f"{names.category_label}, from left to right: {', '.join(names.categories)}.",
        ]
        for letter, (title, form, scale, rows) in zip(self.letters, self.panels, strict=True):
            lines.append(
                f'Panel {letter}, "{title}", is {_NOUNS[form]} whose axis runs from {scale.start} '
                f"to {scale.top} in steps of {scale.step}."
            )
            for name, row in zip(names.series, rows, strict=True):
                if row:
                    pairs = zip(names.categories, row, strict=True)
                    lines.append(
                        f'Values of "{name}": {", ".join(f"{c} = {v}" for c, v in pairs)}.'
                    )
        return "\n".join(lines)

    def arrange(self, rng: Rng, style: Style) -> Strokes:
        count, hollow = len(self.names.series), style["markers"] == "hollow"
        colours = series_colours(rng, style.theme, style["palette"], count, thin=True)
        markers = zip(colours, rng.sample(MARKERS, count), strict=True)
        return tuple(Stroke(colour, "solid", marker, hollow) for colour, marker in markers)

    def draw(self, layout: Strokes, style: Style) -> Drawing:
        count = len(self.panels)
        columns = 2 if count <= 4 or (count <= 6 and style["shape"] == "tall") else 3
        rows = -(-count // columns)
        canvas = style.canvas(2 * SIDE_STEP * columns, SIDE_STEP * (rows + 2))
        box = _MARGIN_X, _MARGIN_Y, canvas.width - _MARGIN_X, canvas.height - _MARGIN_Y
        draw_title(canvas, self.names.title, box, _TITLE_SIZE, style["title_alignment"])
        in_cell = count < rows * columns and style["spare_cell"] == "legend"
        legend = self._legend(canvas, layout, not in_cell, box[2] - box[0])
        (width, height), is_top = legend.extent, style["legend"] == "top"
        top = box[1] + _TITLE_DEPTH + height * (legend.in_row and is_top)
        bottom = box[3] - height * (legend.in_row and not is_top)
        grid = box[0] + TITLE_DEPTH, top, box[2] + _GUTTER, bottom - TITLE_DEPTH + _ROW_GAP
        cells = _cells(grid, rows, columns)
        entities, plots = [], {}
        for place, letter in enumerate(self.letters):
            axes = self._axes(canvas, style, place, cells[place])
            entities += self._draw_panel(axes, place, layout)
            plots[letter] = {"plot_bbox": axes.plot, "ticks": axes.draw_axes()}
        replace(axes, box=(box[0], top, box[2], bottom), plot=grid).draw_titles()
        x0, y0, x1, y1 = cells[-1] if in_cell else box
        y = (y0 + y1 - height) // 2 if in_cell else top - height - 2 if is_top else bottom + 4
        entities += legend.draw(((x0 + x1 - width) // 2, y), boxed=in_cell)
        relations = {"categories": self.names.categories, "series": self.names.series}
        return Drawing(canvas, entities, relations, {"panels": plots}, _MARK_PITCH)

    def _legend(self, canvas: Canvas, strokes: Strokes, in_row: bool, room: int) -> Legend:
        forms = {panel.form for panel in self.panels}
        key = Key(key_width(forms), lambda on, s, box: draw_key(on, box, strokes[s], forms))
        return Legend.fitted(canvas, self.names.series, key, in_row, room)

    def _axes(self, canvas: Canvas, style: Style, place: int, cell: Box) -> Axes:
        """Their labels take as much room in every panel, so that the plots line up."""
        scale, widest = self.panels[place].scale, max(self.panels, key=lambda p: p.scale.top).scale
        box = cell[0], cell[1] + HEADING_DEPTH, cell[2], cell[3]
        axes = Axes.within(canvas, box, style, self.names, widest, Room(_HEAD), titled=False)
        return replace(axes, scale=scale, box=cell)

    def _draw_panel(self, axes: Axes, place: int, strokes: Strokes) -> list[Entity]:
        panel, letter = self.panels[place], self.letters[place]
        draw_heading(axes, letter, panel.title)
        axes.draw_ground()
        axes.draw_grid(needed=True)
        scale, courses = panel.scale, [self.course(place, s) for s in range(len(strokes))]
        axis = {"min": scale.start, "max": scale.top, "step": scale.step}
        fields: Fields = {"label": letter, "title": panel.title, "chart_style": panel.form}
        fields["axis"] = axis | {"grid_step": scale.lines.step}
        whole = Entity(f"panel_{letter}", "panel", axes.box, fields)
        return [whole, *draw_series(axes, panel, courses, strokes)]


def _cells(grid: Box, rows: int, columns: int) -> list[Box]:
    """In reading order."""
    width, height = (grid[2] - grid[0]) // columns, (grid[3] - grid[1]) // rows
    corners = (
        (grid[0] + column * width, grid[1] + row * height)
        for row in range(rows)
        for column in range(columns)
    )
    return [(x, y, x + width - _GUTTER, y + height - _ROW_GAP) for x, y in corners]
