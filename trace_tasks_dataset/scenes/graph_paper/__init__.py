"""Polygons and shapes on graph paper."""

from .figure import Figure
from .lineup import Lineup

__all__ = ["Figure", "Lineup"]
