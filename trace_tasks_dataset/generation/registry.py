"""Finds tasks: ours by their path, other packages' through an entry point."""

import sys
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from functools import cache
from importlib import import_module
from importlib.metadata import entry_points
from pathlib import Path
from typing import Any

from .. import tasks
from ..core.answers import KINDS
from ..core.errors import TraceTasksError, unknown
from ..core.skills import SKILLS
from ..core.types import LEVELS
from ..programs.task import Task
from .skills import skills_of
from .suites import SUITES

ENTRY_POINT_GROUP = "trace_tasks_dataset.tasks"
ALL = "all"
LISTING = "trace-tasks list"
_OURS = tasks.__name__.removesuffix("tasks")


def list_tasks(tasks: Any = ALL, exclude: Any = ()) -> list[str]:
    """Config names in alphabetical order, without "all". Takes what those options take."""
    keys = [key for key in tasks if tasks[key]] if isinstance(tasks, Mapping) else listed(tasks)
    left_out = {name for key in listed(exclude) for name in select(key)}
    return sorted({name for key in keys for name in select(key)} - left_out)


def listed(value: Any) -> list[Any]:
    return list(value) if isinstance(value, Iterable) and not isinstance(value, str) else [value]


def get_task(name: str) -> Task[Any]:
    """The task with this config name or task id."""
    task = _by_any_name().get(name) if isinstance(name, str) else None
    if task is None:
        raise unknown("task", name, _tasks(), LISTING)
    return task


def select(key: object) -> list[str]:
    """The tasks that a name stands for: a task's, a suite's, a domain's, a scene's or a skill's."""
    if isinstance(key, str) and is_task(key):
        return [get_task(key).name]
    if isinstance(key, str) and key in SKILLS.values():
        return [name for name, task in _tasks().items() if key in skills_of(task)]
    groups = _groups()
    if not isinstance(key, str) or key not in groups:
        raise unknown(
            "task or group of tasks", key, [*groups, *SKILLS.values(), *_tasks()], LISTING
        )
    return groups[key]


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
        check_task(task, found)
        found[task.name] = found[task.task_id] = task
    return {name: task for name, task in sorted(found.items()) if name == task.name}


@cache
def _groups() -> Mapping[str, list[str]]:
    groups = {ALL: list(_tasks())}
    for attribute in ("scene_id", "domain"):  # A domain's name goes before a scene's.
        members = defaultdict(list)
        for name, task in _tasks().items():
            members[getattr(task, attribute)].append(name)
        groups |= members
    return groups | {name: list(suite) for name, suite in SUITES.items()}


@cache
def _by_any_name() -> Mapping[str, Task[Any]]:
    return {**{task.task_id: task for task in _tasks().values()}, **_tasks()}


def _own_tasks() -> Iterator[Task[Any]]:
    root = Path(tasks.__file__).parent
    for file in sorted(root.glob("*/*/[!_.]*.py")):
        yield import_module(".".join((tasks.__name__, *file.parts[-3:-1], file.stem))).TASK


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


def check_guest(task: Task[Any]) -> None:
    """For a task that is used without being installed. Its rows' ids must be its own."""
    if _tasks().get(task.name) is not task:
        check_task(task, _by_any_name())


def check_task(task: Task[Any], others: Mapping[str, Task[Any]]) -> None:
    """`others` are by name and by id."""
    label = f"Task {task.name!r} of {task.module}"
    if not task.name.isidentifier() or task.name in (ALL, task.domain, *SUITES):
        raise TraceTasksError(f"{label} needs a name of its own, of letters, digits and _.")
    if other := others.get(task.name) or others.get(task.task_id):
        raise TraceTasksError(f"{label} has the name or id of the task of {other.module}.")
    if not all(task.answers.get(level) for level in LEVELS):
        raise TraceTasksError(f"{label} must give answers for each of the levels {LEVELS}.")
    listed = {answer for level in LEVELS for answer in task.answers[level]}
    for answer in task.groups.examples if task.groups else listed:
        if not _is_of_type(answer, task.answer_type):
            raise TraceTasksError(
                f"{label} has the answer {answer!r}, which is not of its answer_type "
                f"{task.answer_type!r}. The types are {', '.join(KINDS)}."
            )


@cache
def _is_of_type(answer: object, answer_type: str) -> bool:
    kind = KINDS.get(answer_type)
    return bool(kind and isinstance(answer, kind.stored_as) and kind.read(str(answer)) is not None)
