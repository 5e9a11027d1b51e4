"""A grocer's shelves."""

from .scene import Shelves, place_id, tag_id

__all__ = ["Shelves", "place_id", "tag_id"]
