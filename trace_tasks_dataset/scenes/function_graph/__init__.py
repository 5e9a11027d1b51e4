"""The function graph scene."""

from .scene import FunctionGraph

__all__ = ["FunctionGraph"]
