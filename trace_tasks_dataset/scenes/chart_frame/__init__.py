"""What bar charts and line charts share: data on a grid, names, axes and the legend."""

from .chart import Chart, Heights, Looks, mark_id
from .drawing import draw_frame
from .names import Names, any_names, lettered_names, time_names
from .plot import AXIS_STEPS, Axis, Plot, random_axis

__all__ = [
    "AXIS_STEPS",
    "Axis",
    "Chart",
    "Heights",
    "Looks",
    "Names",
    "Plot",
    "any_names",
    "draw_frame",
    "lettered_names",
    "mark_id",
    "random_axis",
    "time_names",
]
