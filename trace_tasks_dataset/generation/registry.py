"""Finds tasks: ours by their path, other packages' through an entry point."""

import sys
from collections.abc import Iterator, Mapping
from functools import cache
from importlib import import_module
from importlib.metadata import entry_points
from pathlib import Path
from typing import Any

from .. import tasks
from ..core.errors import TraceTasksError, unknown
from ..core.types import LEVELS
from ..tasks.base import Task

ENTRY_POINT_GROUP = "trace_tasks_dataset.tasks"
ALL = "all"
_OURS = tasks.__name__.removesuffix("tasks")


def list_tasks() -> list[str]:
    """Every task's config name, in alphabetical order, without "all"."""
    return list(_tasks())


def get_task(name: str) -> Task[Any]:
    """The task with this config name or task id."""
    task = _by_any_name().get(name) if isinstance(name, str) else None
    if task is None:
        raise unknown("task", name, list_tasks())
    return task


def select(key: object) -> list[str]:
    """The tasks that a task's name or a domain stands for."""
    if isinstance(key, str) and is_task(key):
        return [get_task(key).name]
    names = [name for name, task in _tasks().items() if task.domain == key]
    if not names:
        domains = sorted({task.domain for task in _tasks().values()})
        raise unknown("task or domain", key, [*domains, *list_tasks()])
    return names


def is_task(name: object) -> bool:
    return isinstance(name, str) and name in _by_any_name()


def task_source_files() -> list[Path]:
    """The source files of tasks and scenes that other packages add."""
    modules = {name for task in _tasks().values() for name in (task.module, task.scene.__module__)}
    foreign = (sys.modules[name] for name in modules if not name.startswith(_OURS))
    return sorted(Path(module.__file__) for module in foreign if module.__file__)


@cache
def _tasks() -> Mapping[str, Task[Any]]:
    found: dict[str, Task[Any]] = {}
    for task in (*_own_tasks(), *_plugged_in_tasks()):
        _check(task, found)
        found[task.name] = task
    return dict(sorted(found.items()))


@cache
def _by_any_name() -> Mapping[str, Task[Any]]:
    return {**{task.task_id: task for task in _tasks().values()}, **_tasks()}


def _own_tasks() -> Iterator[Task[Any]]:
    root = Path(tasks.__file__).parent
    for file in sorted(root.glob("*/*/[!_.]*.py")):
        parts = file.relative_to(root).with_suffix("").parts
        yield import_module(".".join((tasks.__name__, *parts))).TASK


def _plugged_in_tasks() -> Iterator[Task[Any]]:
    for entry in entry_points(group=ENTRY_POINT_GROUP):
        source = f"The {ENTRY_POINT_GROUP} entry point {entry.name} = {entry.value}"
        try:
            task = entry.load()
        except Exception as error:
            raise TraceTasksError(f"{source} cannot be loaded: {error!r}") from error
        if not isinstance(task, Task):
            raise TraceTasksError(f"{source} is not a Task.")
        yield task


def _check(task: Task[Any], found: Mapping[str, Task[Any]]) -> None:
    label = f"Task {task.name!r} of {task.module}"
    if not task.name.isidentifier() or task.name in (ALL, task.domain):
        raise TraceTasksError(f"{label} needs a name of its own, of letters, digits and _.")
    for other in found.values():
        if task.name == other.name or task.task_id == other.task_id:
            raise TraceTasksError(f"{label} has the name or id of the task of {other.module}.")
    if not all(task.answers.get(level) for level in LEVELS):
        raise TraceTasksError(f"{label} must give answers for each of the levels {LEVELS}.")
