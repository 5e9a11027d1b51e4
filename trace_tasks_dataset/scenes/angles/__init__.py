"""Triangles, straight lines and parallels, with labelled angles."""

from .drawing import angle_id
from .sampling import angle_chain
from .scene import AngleFigure

__all__ = ["AngleFigure", "angle_chain", "angle_id"]
