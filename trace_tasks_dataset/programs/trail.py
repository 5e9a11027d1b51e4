"""A program's steps. One record gives the trace, the task's skills and the audit's solvers."""

from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from typing import Any, Generic, NamedTuple, TypeVar

from ..core.errors import require
from ..core.types import Answer, Solution
from .telling import POINTER, Passage, at, first_wording

T = TypeVar("T")
U = TypeVar("U")
Ids = Callable[[T], str | Iterable[str]]
"""The entity, or the entities, that an item stands for."""
Words = Callable[[T], str]
"""What a solution says of an item."""

_NEEDED: Any = object()
_THAT_MAKES = "<That makes|The count is|That comes to|So the number is> {result}."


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
    """Takes a program's steps. `skip` is the sentence of a step to leave out.

    Only a trail that is `telling` calls the functions that word a solution: `name`, `why`, `how`
    and what `tell` and `listed` are given.
    """

    __slots__ = ("passages", "recording", "skip", "steps", "telling")

    def __init__(
        self, *, recording: bool = True, skip: str | None = None, telling: bool = False
    ) -> None:
        self.recording, self.skip, self.telling = recording, skip, telling
        self.steps: list[Step] = []
        self.passages: list[Passage] = []

    def look(
        self,
        say: str,
        items: Iterable[T],
        ids: Ids[T],
        op: str = "look",
        name: Words[T] | None = None,
    ) -> "Things[T]":
        """Start from these items. A solution calls each by its `name`, or else by its place."""
        things = Things(self, list(items), ids, name)
        if self.recording:
            self.record(op, say, things.ids(), len(things.items), can_skip=False)
        return things

    def work(
        self,
        op: str,
        say: str,
        value: T,
        ids: Iterable[str] = (),
        *,
        unworked: T = _NEEDED,
        how: Callable[[], str] | None = None,
    ) -> T:
        """Any other step, whose `value` is worked out already and comes back.

        `unworked` is what a solver that skipped the step would go on with, if one could. `how`
        gives the sum that a solution writes before the `{result}`.
        """
        if self.recording:
            shown = value if isinstance(value, int | float | str | list) else None
            self.record(op, say, list(ids), shown, can_skip=unworked is not _NEEDED)
            if how and self.telling:
                self.passages[-1].how = how()
        return unworked if self.skip and self.skip == first_wording(say) else value

    def tell(self, sentences: Callable[..., str | Iterable[str]], *arguments: Any) -> None:
        """Adds `sentences(*arguments)` to what a solution says of the last step."""
        if self.telling:
            self.passages[-1].parts += _listed(sentences(*arguments))

    def record(self, op: str, say: str, ids: Sequence[str], value: Any, *, can_skip: bool) -> None:
        self.steps.append(Step(op, first_wording(say), ids, value, can_skip))
        if self.telling:
            self.passages.append(Passage(op, say, value))


class Things(Generic[T]):
    """The items that a step has kept, in order. A solution lists them after each further step."""

    __slots__ = ("_ids", "_name", "items", "trail")

    def __init__(
        self, trail: Trail, items: list[T], ids: Ids[T], name: Words[T] | None = None
    ) -> None:
        self.trail, self.items, self._ids, self._name = trail, items, ids, name

    def __iter__(self) -> Iterator[T]:
        return iter(self.items)

    def __len__(self) -> int:
        return len(self.items)

    def where(
        self, say: str, test: Callable[[T], object], op: str = "filter", why: Words[T] | None = None
    ) -> "Things[T]":
        return self.then(op, say, lambda items: filter(test, items), why)

    def then(
        self, op: str, say: str, step: Callable[[list[T]], Iterable[T]], why: Words[T] | None = None
    ) -> "Things[T]":
        """Any function from these items to others of their kind. Skipped, it changes nothing.

        `why` gives a solution's sentence on each item that goes in, or "" for none.
        """
        trail = self.trail
        skipped = trail.skip and trail.skip == first_wording(say)
        items = self.items if skipped else list(step(self.items))
        kept = Things(trail, items, self._ids, self._name)
        if trail.recording:
            trail.record(op, say, kept.ids(), len(items), can_skip=True)
            if why:
                trail.tell(filter, None, map(why, self.items))
            kept.listed()
        return kept

    def top_of_each(
        self,
        say: str,
        group: Callable[[T], Hashable],
        by: Callable[[T], float],
        why: Words[T] | None = None,
    ) -> "Things[T]":
        """The greatest item of each group. Rejects a tie."""

        def tops(items: list[T]) -> Iterator[T]:
            groups: dict[Hashable, list[T]] = {}
            for item in items:
                groups.setdefault(group(item), []).append(item)
            return (_ranked(members, by, 1, 0) for members in groups.values())

        return self.then("compare", say, tops, why)

    def pick(
        self, say: str, by: Callable[[T], float], rank: int = 1, margin: float = 0
    ) -> "Things[T]":
        """The item with the `rank`-th greatest size. Rejects one within `margin` of a neighbour."""
        picked = self.then("rank", say, lambda items: [_ranked(items, by, rank, margin)])
        if self.trail.recording:
            ranking = [(_listed(self._ids(item)), by(item)) for item in self.items]
            self.trail.steps[-1] = self.trail.steps[-1]._replace(ranking=ranking)
            if self.trail.telling and rank > 1:
                leaders = map(self._called, sorted(self.items, key=by, reverse=True)[:rank])
                order = (
                    f"<The ranking begins with|The order starts with> {', then '.join(leaders)}."
                )
                self.trail.passages[-1].parts.insert(0, order)
        return picked

    def listed(self, name: Words[T] | None = None, *, pointing: bool = True) -> "Things[T]":
        """Has a solution list these items after the last step, in place of its own list."""
        if self.trail.telling:
            self._unlisted().append([self._called(item, name, pointing) for item in self.items])
        return self

    def told(self, sentences: Callable[[], str | Iterable[str]]) -> "Things[T]":
        """Has a solution say this of the last step, in place of its list."""
        if self.trail.telling:
            self._unlisted().extend(_listed(sentences()))
        return self

    def count(self, say: str = _THAT_MAKES, mark: Ids[T] | None = None) -> Solution:
        """The answer is their number. `mark` picks other entities to mark than their own."""
        return self.answer("count", say, len(self.items), mark)

    def only(self) -> T:
        """The one item that is left. A solver that has skipped a step takes the first."""
        require(len(self.items) == 1 or (self.items and self.trail.skip), "not just one fits")
        return self.items[0]

    def answer(
        self,
        op: str,
        say: str,
        value: Answer,
        mark: Ids[T] | None = None,
        how: Callable[[], str] | None = None,
    ) -> Solution:
        """The last step, which gives the answer and marks these items."""
        ids = self.ids(mark) if self.trail.recording else []
        return Solution(self.trail.work(op, say, value, ids, how=how), ids)

    def ids(self, mark: Ids[T] | None = None) -> list[str]:
        found = (name for item in self.items for name in _listed((mark or self._ids)(item)))
        return list(dict.fromkeys(found))

    def _unlisted(self) -> list[str | list[str]]:
        parts = self.trail.passages[-1].parts
        if parts and isinstance(parts[-1], list):
            parts.pop()
        return parts

    def _called(self, item: T, name: Words[T] | None = None, pointing: bool = True) -> str:
        """A name that points for itself is left as it is. So is that of a group."""
        first, *others = _listed(self._ids(item))
        if not (name := name or self._name):
            return "the one" + at(first, "starting at" if others else "at", needed=True)
        called = name(item)
        return called + at(first) if pointing and not (others or POINTER.search(called)) else called


def _ranked(items: list[T], by: Callable[[T], float], rank: int, margin: float) -> T:
    require(len(items) >= rank, "too few to rank")
    order = sorted(items, key=by, reverse=True)
    size = by(order[rank - 1])
    neighbours = order[max(0, rank - 2) : rank - 1] + order[rank : rank + 1]
    require(all(abs(by(other) - size) > margin for other in neighbours), "too close to rank")
    return order[rank - 1]


def _listed(ids: str | Iterable[str]) -> list[str]:
    return [ids] if isinstance(ids, str) else list(ids)
