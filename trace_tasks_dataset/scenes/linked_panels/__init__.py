"""A figure of lettered subplots with one legend."""

from .scene import LinkedPanels

__all__ = ["LinkedPanels"]
