"""A maze of square cells with a start, and either a goal or lettered exits."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from math import dist
from typing import NamedTuple, Self

from ..core.rng import Rng
from ..core.types import Edit
from .base import Model
from .grid_cells import Cell, Lattice, least_form, waves
from .maze_passages import Door, Passages
from .options import lettered


class Course(NamedTuple):
    """What is wanted of the way between a start and a goal, when they are placed."""

    lengths: Collection[int] = ()
    margins: Sequence[int] = ()
    """The steps by which the next route may be longer. Even, and at most 6."""


@dataclass(frozen=True)
class Labyrinth(Model):
    passages: Passages
    start: Cell
    goal: Cell | None = None
    exits: tuple[Cell, ...] = ()
    """Border cells, in the order of their letters."""
    gates: Sequence[Sequence[Door]] = field(default=(), compare=False)
    """For each exit that has any, the doors between its part and the start's own. One is open."""
    course: Course = field(default=Course(), compare=False)

    @property
    def lattice(self) -> Lattice:
        return self.passages.lattice

    @property
    def lettered_exits(self) -> dict[str, Cell]:
        return lettered(self.exits)

    @property
    def targets(self) -> tuple[Cell, ...]:
        return self.exits if self.goal is None else (self.goal,)

    def from_start(self, cell: Cell) -> float:
        """The distance in a straight line."""
        return dist(self.lattice.places[self.start], self.lattice.places[cell])

    def open_gate(self) -> Door:
        step = self.passages.step
        return next((a, b) for doors in self.gates for a, b in doors if step(1 << a) >> b & 1)

    def content(self) -> object:
        """Up to turning and mirroring, the exits' letters, and which end is the start."""
        lattice, right, down = self.passages
        plan = []
        for across, below in zip(lattice.lines(right), lattice.lines(down), strict=True):
            plan += [f" {' '.join(across)}"[:-1], "+".join(below)]
        for cell in (self.start, *self.targets):
            y, x = (2 * place - 2 for place in lattice.places[cell])
            plan[y] = f"{plan[y][:x]}*{plan[y][x + 1 :]}"
        return least_form(plan[:-1])

    def edits(self, rng: Rng) -> Iterator[Edit[Self]]:
        """Another gate is the open one; or, in a maze with a goal, an end moves by one cell."""
        ids, neighbours = self.lattice.ids, self.lattice.neighbours
        if self.goal is None:
            closed = self.open_gate()
            for opened in rng.shuffled(d for doors in self.gates for d in doors if d != closed):
                details = {"from": [ids[c] for c in opened], "to": [ids[c] for c in closed]}
                moved = replace(self, passages=self.passages.toggled([closed, opened]))
                yield Edit(moved, "move_wall", details)
            return
        moves = [("start", self.start, cell) for cell in neighbours[self.start]]
        moves += [("goal", self.goal, cell) for cell in neighbours[self.goal]]
        for end, old, new in rng.shuffled(moves):
            if new not in (self.start, self.goal):
                moved = replace(self, start=new) if end == "start" else replace(self, goal=new)
                yield Edit(moved, f"move_{end}", {"from": ids[old], "to": ids[new]})

    def tallies(self) -> Mapping[str, float]:
        lattice, step, targets = self.lattice, self.passages.step, self.targets
        upright, level = self.passages.walls()
        row, column = lattice.places[self.start]
        nearest = min(targets, key=self.from_start)
        openness = [sum(waves(1 << cell, step)[:5]).bit_count() for cell in targets]
        return {
            "rows": lattice.rows,
            "columns": lattice.columns,
            "upright walls": upright.bit_count(),
            "level walls": level.bit_count(),
            "start row": row,
            "start column": column,
            "ways from the start": step(1 << self.start).bit_count(),
            "straight line": self.from_start(nearest),
            "manhattan distance": lattice.blocks_apart(self.start, nearest),
            "nearest exit": targets.index(nearest),
            "farthest exit": targets.index(max(targets, key=self.from_start)),
            "most open exit": openness.index(max(openness)),
        }
