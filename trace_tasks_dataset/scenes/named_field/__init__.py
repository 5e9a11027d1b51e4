"""Named icons scattered over one panel."""

from .distances import Rivals, clearly_differ, scatter_between
from .ground import CANVAS_SIZES
from .pieces import Icon, Reference, icon_id
from .scene import Field, RegionField

__all__ = [
    "CANVAS_SIZES",
    "Field",
    "Icon",
    "Reference",
    "RegionField",
    "Rivals",
    "clearly_differ",
    "icon_id",
    "scatter_between",
]
