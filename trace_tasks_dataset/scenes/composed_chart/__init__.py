"""Stacked columns or areas, with a line on a second axis."""

from .scene import AREAS, STEPS, STYLES, ComposedChart

__all__ = ["AREAS", "STEPS", "STYLES", "ComposedChart"]
