"""A curriculum for a trainer that reads rows before it has rewarded the earlier ones."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from statistics import fmean
from typing import Any

from ..core.types import Fields
from ..generation.options import Options
from ..hf.source import Source
from .chat import Chat
from .curriculum import Curriculum

Result = tuple[str, float]
"""A row's id, and the accuracy of one reply to it."""


class Feed:
    """Remembers the rows that are dealt and not yet rewarded, so that a checkpoint loses none.

    Each process has its own. They stay equal as long as all are given the same results.
    """

    def __init__(self, course: Curriculum) -> None:
        self.course = course
        self.results: list[Result] = []
        """Those of this process, in the present step."""
        self._ahead: dict[int, int] = {}
        self.rewind()

    def rewind(self) -> None:
        """Make the stream start at the first row that has no result."""
        self._first = min(self._ahead, default=self.course.next_index)

    def source(self, chat: Chat) -> Source:
        rows = self.course.source
        # datasets makes deep copies of a stream. They share a function, but not a method's object.
        return _Fed(rows.stages, rows.split, chat=chat, placed=lambda k: self._place(k))

    def _place(self, position: int) -> tuple[Options, int]:
        index = self._first + position
        while self.course.next_index <= index:
            recipe = self.course.deal()
            self._ahead[recipe.index] = recipe.level
        if index not in self._ahead:
            raise RuntimeError(
                f"Row {index} of the curriculum was taken already. While a trainer has a "
                "curriculum, nothing else may read from it."
            )
        return self.course.options_at(self._ahead[index]), index

    def learn(self, results: Iterable[Result]) -> None:
        """Update the course with each row's mean, in the rows' order. Other ids are passed over."""
        groups = defaultdict(list)
        for row_id, accuracy in results:
            groups[row_id].append(accuracy)
        for index, level in list(self._ahead.items()):
            recipe = self.course.options_at(level).recipe(self.course.source.split, index)
            if group := groups.get(recipe.row_id):
                self.course.update({"task": recipe.task.name, "level": level}, fmean(group))
                del self._ahead[index]

    def state_dict(self) -> Fields:
        ahead = [[index, level] for index, level in self._ahead.items()]
        return {"course": self.course.state_dict(), "ahead": ahead}

    def load_state_dict(self, state: Mapping[str, Any]) -> None:
        self.course.load_state_dict(state["course"])
        self._ahead = dict(state["ahead"])


@dataclass(frozen=True)
class _Fed(Source):
    placed: Callable[[int], tuple[Options, int]] = field(kw_only=True)

    def place(self, index: int) -> tuple[Options, int]:
        return self.placed(index)
