"""Nets of a cube, and cubes seen from a corner."""

from .scene import Nets, cube_id, edge_id, face_id, net_id

__all__ = ["Nets", "cube_id", "edge_id", "face_id", "net_id"]
