"""Named icons scattered over one panel."""

from .attributes import CROWD_KNOBS, can_overlap, matches, overlapping
from .colored import ColoredField
from .distances import Rivals, clearly_differ, scatter_between, scatter_outward
from .ground import CANVAS_SIZES, Ground
from .pieces import Icon, Reference, icon_id
from .regions import random_region
from .scene import Field, RegionField

__all__ = [
    "CANVAS_SIZES",
    "CROWD_KNOBS",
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
    "scatter_between",
    "scatter_outward",
]
