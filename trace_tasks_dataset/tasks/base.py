"""What a task written without `question` needs."""

from ..programs.task import Plan, Query, Task, View

__all__ = ["Plan", "Query", "Task", "View"]
