"""A visitor's map of a town."""

from .scene import TownMap, junction_id, landmark_id

__all__ = ["TownMap", "junction_id", "landmark_id"]
