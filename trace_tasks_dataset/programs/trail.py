"""A program's steps. One record gives the trace, the task's skills and the audit's solvers."""

from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from typing import Any, Generic, NamedTuple, TypeVar

from ..core.errors import require
from ..core.types import Answer, Solution

T = TypeVar("T")
U = TypeVar("U")
Ids = Callable[[T], str | Iterable[str]]
"""The entity, or the entities, that an item stands for."""

SKILLS = {
    "group": "grouping",
    "filter": "filtering",
    "count": "counting",
    "compare": "comparing",
    "rank": "ranking",
    "trace": "tracing",
    "suppose": "supposing",
    "measure": "measuring",
    "compute": "arithmetic",
    "evaluate": "logic",
    "transform": "transforming",
}
"""By operation. Two more, "look" and "name", take no skill."""

_NEEDED: Any = object()


class Step(NamedTuple):
    op: str
    say: str
    """One sentence. Its `{slots}` are the question's, and `{result}` for its value."""
    ids: Sequence[str]
    value: Any
    can_skip: bool = False
    ranking: Sequence[tuple[Sequence[str], float]] = ()
    """For a step that picks by size: each item that it could have picked, with that size."""


class Trail:
    """Takes a program's steps. `skip` is the sentence of a step to leave out."""

    __slots__ = ("recording", "skip", "steps")

    def __init__(self, *, recording: bool = True, skip: str | None = None) -> None:
        self.recording, self.skip = recording, skip
        self.steps: list[Step] = []

    def look(self, say: str, items: Iterable[T], ids: Ids[T], op: str = "look") -> "Things[T]":
        """Start from these items."""
        return Things(self, list(items), ids).noted(op, say, can_skip=False)

    def work(
        self, op: str, say: str, value: T, ids: Iterable[str] = (), *, unworked: T = _NEEDED
    ) -> T:
        """Any other step, whose `value` is worked out already and comes back.

        `unworked` is what a solver that skipped the step would go on with, if one could.
        """
        if self.recording:
            shown = value if isinstance(value, int | float | str | list) else None
            self.steps.append(Step(op, say, list(ids), shown, unworked is not _NEEDED))
        return unworked if say == self.skip else value


class Things(Generic[T]):
    """The items that a step has kept, in order. Each method is a step."""

    __slots__ = ("_ids", "items", "trail")

    def __init__(self, trail: Trail, items: list[T], ids: Ids[T]) -> None:
        self.trail, self.items, self._ids = trail, items, ids

    def __iter__(self) -> Iterator[T]:
        return iter(self.items)

    def __len__(self) -> int:
        return len(self.items)

    def where(self, say: str, test: Callable[[T], object], op: str = "filter") -> "Things[T]":
        return self.then(op, say, lambda items: filter(test, items))

    def then(self, op: str, say: str, step: Callable[[list[T]], Iterable[T]]) -> "Things[T]":
        """Any function from these items to others of their kind. Skipped, it changes nothing."""
        items = self.items if say == self.trail.skip else list(step(self.items))
        return Things(self.trail, items, self._ids).noted(op, say)

    def top_of_each(
        self, say: str, group: Callable[[T], Hashable], by: Callable[[T], float]
    ) -> "Things[T]":
        """The greatest item of each group. Rejects a tie."""

        def tops(items: list[T]) -> Iterator[T]:
            groups: dict[Hashable, list[T]] = {}
            for item in items:
                groups.setdefault(group(item), []).append(item)
            return (_ranked(members, by, 1, 0) for members in groups.values())

        return self.then("compare", say, tops)

    def pick(
        self, say: str, by: Callable[[T], float], rank: int = 1, margin: float = 0
    ) -> "Things[T]":
        """The item with the `rank`-th greatest size. Rejects one within `margin` of a neighbour."""
        picked = self.then("rank", say, lambda items: [_ranked(items, by, rank, margin)])
        if self.trail.recording:
            ranking = [(_listed(self._ids(item)), by(item)) for item in self.items]
            self.trail.steps[-1] = self.trail.steps[-1]._replace(ranking=ranking)
        return picked

    def count(self, say: str = "That makes {result}.", mark: Ids[T] | None = None) -> Solution:
        """The answer is their number. `mark` picks other entities to mark than their own."""
        return self.answer("count", say, len(self.items), mark)

    def only(self) -> T:
        """The one item that is left. A solver that has skipped a step takes the first."""
        require(len(self.items) == 1 or (self.items and self.trail.skip), "not just one fits")
        return self.items[0]

    def answer(self, op: str, say: str, value: Answer, mark: Ids[T] | None = None) -> Solution:
        """The last step, which gives the answer and marks these items."""
        ids = self.ids(mark) if self.trail.recording else []
        return Solution(self.trail.work(op, say, value, ids), ids)

    def ids(self, mark: Ids[T] | None = None) -> list[str]:
        found = (name for item in self.items for name in _listed((mark or self._ids)(item)))
        return list(dict.fromkeys(found))

    def noted(self, op: str, say: str, *, can_skip: bool = True) -> "Things[T]":
        if self.trail.recording:
            self.trail.steps.append(Step(op, say, self.ids(), len(self.items), can_skip))
        return self


def _ranked(items: list[T], by: Callable[[T], float], rank: int, margin: float) -> T:
    require(len(items) >= rank, "too few to rank")
    order = sorted(items, key=by, reverse=True)
    size = by(order[rank - 1])
    neighbours = order[max(0, rank - 2) : rank - 1] + order[rank : rank + 1]
    require(all(abs(by(other) - size) > margin for other in neighbours), "too close to rank")
    return order[rank - 1]


def _listed(ids: str | Iterable[str]) -> list[str]:
    return [ids] if isinstance(ids, str) else list(ids)
