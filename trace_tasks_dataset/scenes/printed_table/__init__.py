"""The printed table scene."""

from .scene import PrintedTable

__all__ = ["PrintedTable"]
