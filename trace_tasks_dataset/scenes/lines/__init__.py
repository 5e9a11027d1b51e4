"""Line charts whose lines can be told apart and followed."""

from .sampling import Rule, blank_chart, with_line
from .scene import LineChart, crossing_id

__all__ = ["LineChart", "Rule", "blank_chart", "crossing_id", "with_line"]
