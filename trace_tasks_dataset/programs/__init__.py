"""Traced programs, the sampler, and `question`, which makes a Task of them."""

from .question import question
from .sampler import Sampler, Setting
from .telling import at
from .trail import Things, Trail

__all__ = ["Sampler", "Setting", "Things", "Trail", "at", "question"]
