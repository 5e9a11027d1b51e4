"""Triangles, straight lines and parallels, with labelled angles."""

from .scene import AngleFigure

__all__ = ["AngleFigure"]
