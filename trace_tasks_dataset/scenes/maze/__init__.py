"""A maze of square cells with a start, and either a goal or lettered exits."""

from .dead_ends import with_dead_ends_rehung
from .exit_sampling import corridor_depth, maze_with_exits
from .passages import Passages
from .route_sampling import maze_with_route
from .scene import Maze

__all__ = [
    "Maze",
    "Passages",
    "corridor_depth",
    "maze_with_exits",
    "maze_with_route",
    "with_dead_ends_rehung",
]
