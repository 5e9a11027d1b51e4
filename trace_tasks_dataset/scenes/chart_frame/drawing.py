"""Draws all of a chart but its data: title, grid, axes, names and legend."""

from collections.abc import Callable, Sequence
from typing import Literal

from ...core.errors import require
from ...core.types import Box, Fields, Pixel
from ...draw.canvas import Canvas
from ...draw.text import fitting_size, text_extent
from ..base import Drawing, Entity, Style
from .chart import Chart
from .plot import Plot

MIN_PITCH = 26
"""The least distance between grid lines, in pixels."""

_MARGIN = 32
_TITLE_Y, _LEGEND_Y = 42, 82
_TICK = 7
_KEY_GAP, _ENTRY_GAP, _KEY_HALF_HEIGHT = 10, 26, 12

DrawKey = Callable[[Canvas, int, Box], object]
"""Draws the sample of a series in its box in the legend."""


def draw_frame(chart: Chart, style: Style, draw_key: DrawKey | None, key_width: int) -> Drawing:
    """The empty chart, with a legend unless `draw_key` is None."""
    plot, names = chart.plot(style.level), chart.names
    require(plot.pitch >= MIN_PITCH, "grid lines too close")
    canvas = style.canvas(plot.width, plot.height)
    align = style["title_alignment"]
    title_x = _MARGIN if align == "left" else plot.width // 2
    canvas.text(names.title, (title_x, _TITLE_Y), 24, bold=True, align=align, role="title")
    _caption(canvas, names.value_label, (_MARGIN, _LEGEND_Y - 8), 20, "left", "axis_label")
    foot = (plot.left + plot.right) // 2, plot.height - 46
    _caption(canvas, names.category_label, foot, 20, "center", "axis_label")
    _draw_grid(canvas, plot, style)
    ticks = _draw_ticks(canvas, chart, plot)
    _draw_categories(canvas, names.categories, plot)
    legend = _draw_legend(canvas, names.series, draw_key, key_width) if draw_key else []
    axis = chart.scale
    relations = {
        "categories": names.categories,
        "axis": {"min": axis.start, "max": axis.value(axis.intervals), "step": axis.step},
    }
    area = plot.left, plot.top, plot.right, plot.bottom
    return Drawing(canvas, legend, relations, {"plot_bbox": area, "ticks": ticks})


def _caption(
    canvas: Canvas, text: str, top: Pixel, size: int, align: Literal["left", "center"], role: str
) -> Box:
    """Text hung from the top of its capitals, so that words with descenders stay in line."""
    at, bold = (top[0], top[1] + size * 3 // 4), False if role == "axis_label" else None
    return canvas.text(text, at, size, bold=bold, align=align, baseline=True, role=role)


def _draw_grid(canvas: Canvas, plot: Plot, style: Style) -> None:
    theme, left, right = style.theme, plot.left, plot.right
    for height in range(1, plot.intervals + 1):
        y = plot.y(height)
        if style["grid"] == "bands" and height % 2:
            canvas.rect((left, y, right, y + plot.pitch - 1), theme.plate)
        canvas.rect((left, y - 1, right, y + 1), theme.faint)
    canvas.rect((left, plot.bottom - 1, right, plot.bottom + 2), theme.line)
    if style["plot_frame"] == "boxed":
        for x in (left, right - 2):
            canvas.rect((x, plot.top - 1, x + 2, plot.bottom), theme.line)


def _draw_ticks(canvas: Canvas, chart: Chart, plot: Plot) -> list[Fields]:
    ticks, colour = [], canvas.theme.line
    size = 20 if plot.pitch >= 30 else 18
    for height in range(plot.intervals + 1):
        y, value = plot.y(height), chart.scale.value(height)
        canvas.rect((plot.left - _TICK, y - 1, plot.left, y + 1), colour)
        canvas.text(str(value), (plot.left - 2 * _TICK, y), size, align="right", role="tick")
        if plot.labelled_twice:
            canvas.rect((plot.right, y - 1, plot.right + _TICK, y + 1), colour)
            canvas.text(str(value), (plot.right + 2 * _TICK, y), size, align="left", role="tick")
        ticks.append({"value": value, "y": y})
    return ticks


def _draw_categories(canvas: Canvas, categories: Sequence[str], plot: Plot) -> None:
    size = fitting_size(categories, 22, canvas.face(), plot.slot - 14)
    for place, name in enumerate(categories):
        top = plot.x(place), plot.bottom + plot.footer + 14
        _caption(canvas, name, top, size, "center", "category")


def _draw_legend(
    canvas: Canvas, series: Sequence[str], draw_key: DrawKey, key_width: int
) -> list[Entity]:
    widths = [
        key_width + _KEY_GAP + text_extent(name, 20, canvas.face())[0] + _ENTRY_GAP
        for name in series
    ]
    x = canvas.width - _MARGIN + _ENTRY_GAP - sum(widths)
    entities = []
    for place, (name, width) in enumerate(zip(series, widths, strict=True)):
        key = x, _LEGEND_Y - _KEY_HALF_HEIGHT, x + key_width, _LEGEND_Y + _KEY_HALF_HEIGHT
        draw_key(canvas, place, key)
        _caption(canvas, name, (key[2] + _KEY_GAP, _LEGEND_Y - 8), 20, "left", "legend")
        entities.append(Entity(f"series_{place}", "legend_key", key, {"series": name}))
        x += width
    return entities
