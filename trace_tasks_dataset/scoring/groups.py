"""The ways to group rows."""

from collections import defaultdict
from collections.abc import Callable, Iterable
from typing import TypeVar

from .evaluation import Result

T = TypeVar("T")

GROUPINGS: dict[str, Callable[[Result], Iterable[str | None]]] = {
    "domain": lambda result: [result.domain],
    "skill": lambda result: result.skills,
    "level": lambda result: [str(result.level)],
    "look": lambda result: [result.look],
    "task": lambda result: [result.task],
    "query": lambda result: [f"{result.task}/{result.query_id}"],
}
"""The groups that a row stands in: one for each of its skills, and none for what it lacks."""


def grouped(items: Iterable[T], names: Callable[[T], Iterable[str | None]]) -> dict[str, list[T]]:
    groups = defaultdict(list)
    for item in items:
        for name in filter(None, names(item)):
            groups[str(name)].append(item)
    return dict(sorted(groups.items()))
