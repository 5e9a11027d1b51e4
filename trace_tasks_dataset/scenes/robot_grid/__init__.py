"""The scene of a robot on a grid."""

from .scene import RobotGrid

__all__ = ["RobotGrid"]
