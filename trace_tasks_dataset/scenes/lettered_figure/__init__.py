"""Draws a figure of lettered points, lines, a circle and marks, for the scenes that have one."""

from .scene import LetteredScene

__all__ = ["LetteredScene"]
