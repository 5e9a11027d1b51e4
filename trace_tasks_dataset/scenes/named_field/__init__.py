"""Named icons scattered over one panel."""

from .attributes import can_overlap, matches, overlapping, thin_ties
from .colored import ColoredField
from .distances import Rivals, clearly_differ, scatter_between, scatter_outward
from .enclosed import scatter_around
from .ground import CANVAS_SIZES, Ground
from .pieces import Icon, Reference, icon_id
from .regions import random_region
from .scene import Field, RegionField

__all__ = [
    "CANVAS_SIZES",
    "ColoredField",
    "Field",
    "Ground",
    "Icon",
    "Reference",
    "RegionField",
    "Rivals",
    "can_overlap",
    "clearly_differ",
    "icon_id",
    "matches",
    "overlapping",
    "random_region",
    "scatter_around",
    "scatter_between",
    "scatter_outward",
    "thin_ties",
]
