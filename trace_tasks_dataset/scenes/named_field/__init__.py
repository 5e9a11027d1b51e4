"""Named icons scattered over one panel."""

from .colored import ColoredField
from .scene import Field, RegionField

__all__ = ["ColoredField", "Field", "RegionField"]
