"""A traced program with its operands: the questions that a scene allows, and their answers."""

from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import product
from typing import Any, NamedTuple

from ..core.errors import Rejected
from ..core.rng import Rng
from ..core.types import Answer, Fields, Solution
from .groups import Groups
from .task import Query
from .telling import Passage, spoken
from .trail import Step, Trail

MOST_QUESTIONS = 24
"""Tried on one scene."""


class Limits(NamedTuple):
    """What the knobs ask of a question."""

    values: Mapping[str, Collection[Any]]
    """Those left to the operands and facts that have a knob's name."""
    knobs: Mapping[str, Any]
    """As they were drawn."""

    def admits(self, name: str, value: Any) -> bool:
        return name not in self.values or value in self.values[name]


@dataclass(frozen=True, kw_only=True)
class Program:
    """`question` explains the fields."""

    run: Callable[..., Solution]
    operands: Mapping[str, Callable[[Any], Iterable[Any]]]
    queries: Mapping[str, Fields]
    facts: Callable[..., Fields]
    legal: Callable[..., bool]
    words: Callable[..., Mapping[str, str]]
    groups: Groups | None = None

    def candidates(self, scene: Any, query_id: str, limits: Limits) -> list[Fields]:
        """Every choice of operands. The program may yet reject one."""
        return self._named(query_id, self._choices(scene, limits))

    def some_candidates(self, rng: Rng, scene: Any, query_id: str, limits: Limits) -> list[Fields]:
        choices = self._choices(scene, limits)
        return self._named(query_id, rng.sample(choices, min(len(choices), MOST_QUESTIONS)))

    def _choices(self, scene: Any, limits: Limits) -> list[tuple[Any, ...]]:
        pools = (
            [value for value in values(scene) if limits.admits(name, value)]
            for name, values in self.operands.items()
        )
        return list(product(*pools))

    def _named(self, query_id: str, choices: Iterable[tuple[Any, ...]]) -> list[Fields]:
        fixed = self.queries[query_id]
        return [fixed | dict(zip(self.operands, one, strict=True)) for one in choices]

    def varied(self, scene: Any, operands: Fields, name: str, limits: Limits) -> list[Fields]:
        """Every choice that differs from these operands in this one at most."""
        if name in self.operands:
            values = (value for value in self.operands[name](scene) if limits.admits(name, value))
            return [operands | {name: value} for value in values]
        choices = (operands | fixed for fixed in self.queries.values())
        return [one for one in choices if one | {name: operands[name]} == operands]

    def within(self, scene: Any, operands: Fields, limits: Limits) -> bool:
        facts = self.facts(scene, **operands)
        fits = all(limits.admits(name, value) for name, value in facts.items())
        return fits and self.legal(scene, limits.knobs, **operands)

    def answer(self, scene: Any, operands: Fields, limits: Limits) -> Answer | None:
        """Or its group, if there are groups. None if the question is not a legal one."""
        try:
            if self.within(scene, operands, limits):
                answer = self.run(Trail(recording=False), scene, **operands).answer
                return self.groups.of(scene, answer) if self.groups else answer
        except Rejected:
            pass
        return None

    def answered(
        self, scene: Any, choices: Iterable[Fields], limits: Limits
    ) -> Iterator[tuple[Fields, Answer]]:
        """The legal ones among these questions, with their answers."""
        for operands in choices:
            if (answer := self.answer(scene, operands, limits)) is not None:
                yield operands, answer

    def query(self, scene: Any, query_id: str, operands: Fields) -> Query:
        return Query(query_id, operands, self.words(scene, **operands))

    def trace(
        self, scene: Any, operands: Fields, skip: str | None = None
    ) -> tuple[Solution, Sequence[Step]]:
        trail = Trail(skip=skip)
        return self.run(trail, scene, **operands), trail.steps

    def tell(self, scene: Any, query: Query) -> Sequence[Passage]:
        """The steps again, with all that a worked solution says of them."""
        trail = Trail(telling=True)
        self.run(trail, scene, **query.operands)
        return trail.passages

    def solve(self, scene: Any, query: Query) -> Solution:
        solution, steps = self.trace(scene, query.operands)
        slots = query.slots
        written = [
            {
                "op": step.op,
                "say": spoken(step.say.format_map(slots | {"result": step.value})),
                "ids": step.ids,
                "value": step.value,
            }
            for step in steps
        ]
        return replace(solution, steps={**solution.steps, "steps": written})
