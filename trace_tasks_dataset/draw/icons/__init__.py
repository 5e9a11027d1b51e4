"""The icon library: named shapes, drawn from our own geometry as one-colour coverage masks."""

from .raster import FILL_STYLES, icon_mask
from .vocabulary import SHAPES, article, look_alike, pick_shapes

__all__ = ["FILL_STYLES", "SHAPES", "article", "icon_mask", "look_alike", "pick_shapes"]
