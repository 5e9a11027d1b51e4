"""Named icons at the stops of one winding path."""

from .scene import IconPath

__all__ = ["IconPath"]
