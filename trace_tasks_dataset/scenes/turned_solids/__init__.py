"""The turned solids scene."""

from .lineup import Solids
from .pair import MarkedSolids

__all__ = ["MarkedSolids", "Solids"]
