"""The tangled lines scene."""

from .scene import TangledLines

__all__ = ["TangledLines"]
