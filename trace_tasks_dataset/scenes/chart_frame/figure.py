"""One chart on a figure of its own: its title, its legend, and axes in the room that is left."""

from collections.abc import Callable, Sequence
from typing import Any

from ...core.types import Box, Pixel
from ...draw.canvas import SIDE_STEP
from ..base import Drawing, Entity, Style
from .axes import Axes, Room
from .chart import Chart
from .legend import Key, Legend, direct_width
from .lettering import draw_title

_MARGIN_X, _MARGIN_Y = 26, 22
_TITLE_SIZE, _TITLE_DEPTH = 24, 40
_LEGEND_GAP, _INSET = 12, 7


def draw_figure(
    chart: Chart[Any],
    style: Style,
    key: Key | None,
    room: Room,
    draw_data: Callable[[Axes], Sequence[Entity]],
) -> Drawing:
    """`draw_data` draws the grid, and the names if the legend is `direct`. No `key`, no legend."""
    names, scale, place = chart.names, chart.scale, style["legend"] if key else None
    in_row = place in ("top", "bottom") or (place == "inside" and not chart.across)
    # A legend at the side widens the figure, so the plot keeps the room that samplers count on.
    canvas = style.canvas(chart.size[0] + SIDE_STEP * bool(place and not in_row), chart.size[1])
    box = _MARGIN_X, _MARGIN_Y, canvas.width - _MARGIN_X, canvas.height - _MARGIN_Y
    draw_title(canvas, names.title, box, _TITLE_SIZE, style["title_alignment"])
    left, top, right, bottom = box[0], box[1] + _TITLE_DEPTH, box[2], box[3]
    legend = None
    if place == "direct":
        right -= direct_width(canvas, names.series) + _LEGEND_GAP
    elif key:
        most = right - left - 130 * (place == "inside") if in_row else SIDE_STEP - 2 * _LEGEND_GAP
        legend = Legend.fitted(canvas, chart.legend_names, key, in_row, most)
        width, height = legend.extent
        left += (width + _LEGEND_GAP) * (place == "left")
        right -= (width + _LEGEND_GAP) * (place == "right")
        top += height * (place == "top")
        bottom -= (height + 4) * (place == "bottom")
        if place == "inside":
            room = room._replace(head=max(room.head, 10) + legend.extent[in_row] + _INSET)
    axes = Axes.within(canvas, (left, top, right, bottom), style, names, scale, room, chart.across)
    axes.draw_ground()
    entities = list(draw_data(axes))
    ticks = axes.draw_axes()
    if legend:
        is_boxed = place == "inside" or (style["plot_frame"] == "boxed" and not in_row)
        entities += legend.draw(_corner(legend, axes, box), is_boxed, chart.legend_runs_upward)
    axis = {"min": scale.start, "max": scale.top, "step": scale.step, "grid_step": scale.lines.step}
    relations = {"categories": names.categories, "axis": axis, "chart_style": chart.form}
    return Drawing(canvas, entities, relations, {"plot_bbox": axes.plot, "ticks": ticks})


def _corner(legend: Legend, axes: Axes, box: Box) -> Pixel:
    (left, top, right, bottom), (width, height) = axes.plot, legend.extent
    is_left = axes.style["title_alignment"] == "left"
    centred, halfway = (box[0] + box[2] - width) // 2, (top + bottom - height) // 2
    return {
        "top": (box[0] - _LEGEND_GAP if is_left else centred, box[1] + _TITLE_DEPTH - 3),
        "bottom": (min((left + right - width) // 2, box[2] - width), box[3] - height + 4),
        "left": (box[0], halfway),
        "right": (box[2] - width, top if is_left else halfway),
        "inside": (
            left + 12 if is_left and legend.in_row else right - width - _INSET,
            top + _INSET,
        ),
    }[axes.style["legend"]]
