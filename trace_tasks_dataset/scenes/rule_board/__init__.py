"""The scene of a board game with rule cards."""

from .scene import RuleBoard

__all__ = ["RuleBoard"]
