"""One row of boxed, named icons."""

from ..icon_sequence import icon_id, places_of
from .runs import Run, interleaved, runs_of
from .scene import Strip

__all__ = ["Run", "Strip", "icon_id", "interleaved", "places_of", "runs_of"]
