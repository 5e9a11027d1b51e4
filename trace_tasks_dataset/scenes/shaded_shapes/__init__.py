"""The shaded shapes scene."""

from .scene import ShadedShape

__all__ = ["ShadedShape"]
