"""The trade-off scatter scene."""

from .scene import Scatter

__all__ = ["Scatter"]
