"""Line charts whose lines can be told apart and followed."""

from .scene import LineChart, crossing_id

__all__ = ["LineChart", "crossing_id"]
