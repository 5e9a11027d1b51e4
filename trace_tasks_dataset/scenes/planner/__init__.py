"""The planner scene: a diary of bookings, or a project's Gantt chart."""

from .bookings import Planner
from .gantt import Gantt

__all__ = ["Gantt", "Planner"]
