"""A grid of filled and empty cells, in which the filled ones form regions."""

from .sampling import grid_with_regions, sizes_under
from .scene import REGION_RULE, Grid

__all__ = ["REGION_RULE", "Grid", "grid_with_regions", "sizes_under"]
