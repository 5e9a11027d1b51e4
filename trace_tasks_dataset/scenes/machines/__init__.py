"""Things in balance, and simple machines: beams, mobiles, pulleys, gears and belts."""

from .beam import Beam
from .drive import Drive
from .hoist import Hoist
from .mobile import Mobile

__all__ = ["Beam", "Drive", "Hoist", "Mobile"]
