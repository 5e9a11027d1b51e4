"""Solids on a tiled floor, in perspective."""

from .scene import PerspectiveFloor, solid_id

__all__ = ["PerspectiveFloor", "solid_id"]
