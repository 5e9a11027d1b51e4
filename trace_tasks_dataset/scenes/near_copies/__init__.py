"""The near copies scene."""

from .scene import NearCopies

__all__ = ["NearCopies"]
