"""A task's skills, which follow from the steps that its program takes."""

from functools import cache
from typing import Any

from ..core.skills import SKILLS
from ..programs.task import Task
from .pipeline import make_puzzle
from .recipe import Recipe


@cache
def skills_of(task: Task[Any]) -> list[str]:
    """From one puzzle of each query. A task without a traced program has none."""
    recipes = (Recipe(task, "train", 0, query_id=name) for name in task.query_ids if task.program)
    ops = {step["op"] for recipe in recipes for step in make_puzzle(recipe).solution.steps["steps"]}
    return [skill for op, skill in SKILLS.items() if op in ops]
