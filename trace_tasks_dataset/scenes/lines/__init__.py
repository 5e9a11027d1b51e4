"""Line charts whose lines can be told apart and followed."""

from .scene import STYLES, LineChart, crossing_id

__all__ = ["STYLES", "LineChart", "crossing_id"]
