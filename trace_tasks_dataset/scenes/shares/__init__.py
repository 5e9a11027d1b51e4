"""The shares scene."""

from .scene import Shares

__all__ = ["Shares"]
