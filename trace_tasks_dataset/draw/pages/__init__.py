"""What a figure stands on: a page of some medium, with its frame, ground and stray text."""

from .media import MEDIA, Medium
from .page import Page

__all__ = ["MEDIA", "Medium", "Page"]
