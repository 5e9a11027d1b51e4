"""One row of boxed, named icons."""

from ..icon_sequence import icon_id, places_of
from .runs import RUN_RULE, Run, interleaved, runs_of
from .scene import Strip

__all__ = ["RUN_RULE", "Run", "Strip", "icon_id", "interleaved", "places_of", "runs_of"]
