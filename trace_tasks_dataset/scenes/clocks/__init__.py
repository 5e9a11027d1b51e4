"""The clocks scene."""

from .scene import Clocks

__all__ = ["Clocks"]
