"""Circuit diagrams, as a physics textbook draws them."""

from .scene import Diagram

__all__ = ["Diagram"]
