"""Bar charts, plain and grouped."""

from .sampling import (
    above_the_mean,
    above_the_widest_gap,
    heights_around,
    heights_won_by,
    share_of_ink,
)
from .scene import BarChart

__all__ = [
    "BarChart",
    "above_the_mean",
    "above_the_widest_gap",
    "heights_around",
    "heights_won_by",
    "share_of_ink",
]
