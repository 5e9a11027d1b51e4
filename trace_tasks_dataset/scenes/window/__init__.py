"""Application windows: a list, switches, sliders, a dialog, and two shots of one window."""

from .dialog import Dialog
from .listing import Listing
from .shots import Shots
from .sliders import Sliders
from .switches import Switches

__all__ = ["Dialog", "Listing", "Shots", "Sliders", "Switches"]
