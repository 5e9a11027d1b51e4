"""The instruments scene, in four kinds."""

from .bench import Bench
from .multimeter import Multimeter
from .register import Register
from .ruler import Ruler

__all__ = ["Bench", "Multimeter", "Register", "Ruler"]
