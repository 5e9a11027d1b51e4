"""Traced programs, the sampler, and `question`, which makes a Task of them."""

from .groups import Groups, by_place, by_range
from .question import question
from .sampler import Sampler, Setting
from .telling import at
from .trail import Things, Trail

__all__ = [
    "Groups",
    "Sampler",
    "Setting",
    "Things",
    "Trail",
    "at",
    "by_place",
    "by_range",
    "question",
]
