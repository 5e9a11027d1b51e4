"""Named icons at the stops of one winding path."""

from ..icon_sequence import icon_id, places_of
from .glance import reading_order, stop_centers
from .sampling import with_decoys
from .scene import IconPath

__all__ = ["IconPath", "icon_id", "places_of", "reading_order", "stop_centers", "with_decoys"]
