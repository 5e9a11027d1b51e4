"""A flowchart on a grid, over the whole numbers x and y, and its runs."""

import operator
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import combinations
from typing import NamedTuple, Self

from ..core.errors import Rejected, require
from ..core.rng import Rng
from ..core.types import Edit
from .base import Model

Cell = tuple[int, int]
"""Its row and its column."""
State = tuple[int, int]

TIMES, MINUS = "*", "\u2212"
_SIGNS: dict[str, Callable[[int, int], int]] = {
    "+": operator.add,
    MINUS: operator.sub,
    TIMES: operator.mul,
    ">": operator.gt,
    "<": operator.lt,
    "even": lambda value, _: value % 2 == 0,
    "odd": lambda value, _: value % 2 == 1,
    "mod": lambda value, divisor: value % divisor == 0,
}
_MOST_BOXES, LARGEST = 120, 999


class Formula(NamedTuple):
    """A variable, a sign, and a number or the other variable."""

    name: str
    sign: str
    other: int | str = 0

    def value(self, state: State) -> int:
        other = state[self.other == "y"] if isinstance(self.other, str) else self.other
        return _SIGNS[self.sign](state[self.name == "y"], other)

    def assigned(self, state: State) -> State:
        return (self.value(state), state[1]) if self.name == "x" else (state[0], self.value(state))


class Node(NamedTuple):
    kind: str
    """One of start, step, decision and end."""
    exits: tuple[Cell, ...] = ()
    """A decision's are for Yes and for No."""
    formula: Formula | None = None
    words: str = ""

    @property
    def text(self) -> str:
        if not self.formula:
            return self.words
        name, sign, other = self.formula
        if self.kind == "step":
            return f"{name} = {name} {sign} {other}"
        tests = {"even": f"{name} even?", "odd": f"{name} odd?", "mod": f"{name} % {other} = 0?"}
        return tests.get(sign, f"{name} {sign} {other}?")


@dataclass(frozen=True)
class Flow(Model):
    boxes: tuple[tuple[Cell, Node], ...]
    """In reading order, so the start is first."""
    first_y: int
    inputs: int
    """x is read as a number from 1 to this."""

    @cached_property
    def nodes(self) -> dict[Cell, Node]:
        return dict(self.boxes)

    @cached_property
    def ends(self) -> dict[str, Cell]:
        return {node.words[-1]: cell for cell, node in self.boxes if node.kind == "end"}

    @cached_property
    def loop(self) -> Cell | None:
        """The decision from which an arrow leads back up."""
        backs = (cell for cell, node in self.boxes if node.exits and node.exits[0][0] < cell[0])
        return next(backs, None)

    def run(self, x: int) -> list[tuple[Cell, State]]:
        """Each box that is passed, with x and y after it."""
        return list(self.running(x))

    def running(self, x: int) -> Iterator[tuple[Cell, State]]:
        cell, state = self.boxes[0][0], (x, self.first_y)
        for _ in range(_MOST_BOXES):
            kind, exits, formula, _words = self.nodes[cell]
            if formula and kind == "step":
                state = formula.assigned(state)
                require(min(state) >= 0 and max(state) <= LARGEST, "a value is out of range")
            yield cell, state
            if not exits:
                return
            cell = exits[bool(formula and kind == "decision" and not formula.value(state))]
        raise Rejected("the run is too long")

    def content(self) -> object:
        return tuple((cell, tuple(sorted(node.exits))) for cell, node in self.boxes)

    def canonical(self) -> object:
        return self.boxes

    def having(self, changed: Mapping[Cell, Node]) -> Self:
        return replace(self, boxes=tuple({**self.nodes, **changed}.items()))

    def edits(self, rng: Rng) -> Iterator[Edit[Self]]:
        for cell, node in rng.shuffled(self.boxes):
            if node.kind == "decision" and cell != self.loop:
                edited = self.having({cell: node._replace(exits=node.exits[::-1])})
                yield Edit(edited, "swap_yes_and_no", {"box": node.text})
            if node.formula and isinstance(old := node.formula.other, int) and old:
                formula = node.formula._replace(other=old + rng.between(1, 2 + old // 4))
                edited = self.having({cell: node._replace(formula=formula)})
                yield Edit(edited, "change_number", {"box": node.text})
        for a, b in rng.shuffled(combinations(self.ends.values(), 2)):
            yield Edit(self.having({a: self.nodes[b], b: self.nodes[a]}), "swap_ends", {})

    def tallies(self) -> Mapping[str, float]:
        kinds = [node.kind for _, node in self.boxes]
        counts = {kind: kinds.count(kind) for kind in ("step", "decision", "end")}
        limit = self.nodes[self.loop].formula if self.loop else None
        return counts | {"first y": self.first_y, "limit": int(limit.other) if limit else 0}

    def local(self, operand: object) -> Mapping[str, float]:
        if not isinstance(operand, str) or not (end := self.ends.get(operand)):
            return {}
        return {"columns from the start": abs(end[1] - self.boxes[0][0][1])}
