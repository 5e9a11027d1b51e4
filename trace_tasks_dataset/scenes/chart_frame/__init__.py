"""What bar charts and line charts share: the value axis, its grid, the names and the legend."""

from .chart import AXIS_STEPS, Chart, Looks, random_scale
from .drawing import draw_frame
from .plot import Plot

__all__ = ["AXIS_STEPS", "Chart", "Looks", "Plot", "draw_frame", "random_scale"]
