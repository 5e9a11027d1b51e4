"""A metro map."""

from .scene import TransitMap, station_id

__all__ = ["TransitMap", "station_id"]
