"""What bar charts and line charts share: data on a grid, names, axes and the legend."""

from .chart import Chart, Looks, mark_id
from .drawing import draw_frame
from .names import Names, lettered_names, place_names, time_names
from .plot import AXIS_STEPS, Axis, Plot, random_axis

__all__ = [
    "AXIS_STEPS",
    "Axis",
    "Chart",
    "Looks",
    "Names",
    "Plot",
    "draw_frame",
    "lettered_names",
    "mark_id",
    "place_names",
    "random_axis",
    "time_names",
]
