"""A floor of walls, crates, belts and coins, and what commands do to a robot on it."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from ..core.errors import require
from .grid_cells import Cell, Lattice

WAYS = ("up", "right", "down", "left")


class Move(NamedTuple):
    """What one command did, and where it left the robot and the crates."""

    way: str
    entered: list[Cell]
    """In order. Empty if the command was blocked."""
    pushed_to: list[Cell]
    robot: Cell
    crates: frozenset[Cell]


def steps_on(lattice: Lattice) -> dict[str, int]:
    """By way, what a step adds to a cell."""
    return dict(zip(WAYS, (-lattice.stride, 1, lattice.stride, -1), strict=True))


@dataclass(frozen=True)
class Floor:
    lattice: Lattice
    start: Cell
    walls: frozenset[Cell]
    crates: frozenset[Cell]
    belts: tuple[tuple[Cell, str], ...]
    coins: tuple[tuple[Cell, str], ...] = ()
    """Each with its letter."""
    icy: bool = False
    """Whether the robot slides on until something stops it."""

    @cached_property
    def bare(self) -> list[Cell]:
        """The squares with nothing on them."""
        taken = {self.start, *self.walls, *self.crates, *dict(self.belts), *dict(self.coins)}
        return [cell for cell in self.lattice.places if cell not in taken]

    @cached_property
    def _ground(self) -> tuple[set[Cell], Mapping[str, int], Mapping[Cell, int]]:
        steps = steps_on(self.lattice)
        belts = {cell: steps[way] for cell, way in self.belts}
        return self.lattice.places.keys() - self.walls, steps, belts

    def obey(self, robot: Cell, crates: frozenset[Cell], way: str) -> Move:
        """Rejects a slide that never ends."""
        unwalled, steps, belts = self._ground
        step, entered, pushed_to = steps[way], [], []
        while step and (ahead := robot + step) in unwalled:
            if ahead in crates:
                beyond = ahead + step
                if beyond not in unwalled or beyond in crates or beyond in belts:
                    break
                crates = crates - {ahead} | {beyond}
                pushed_to.append(beyond)
            robot = ahead
            entered.append(robot)
            if robot in belts:
                require(entered.count(robot) == 1, "the belts make a loop")
                step = belts[robot]
            elif not self.icy:
                break
        return Move(way, entered, pushed_to, robot, crates)

    def run(self, commands: Iterable[str]) -> list[Move]:
        robot, crates, moves = self.start, self.crates, []
        for way in commands:
            moves.append(move := self.obey(robot, crates, way))
            robot, crates = move.robot, move.crates
        return moves


def entered_in(moves: Iterable[Move]) -> list[Cell]:
    """Each square once, in the order in which the robot first enters them."""
    return list(dict.fromkeys(cell for move in moves for cell in move.entered))
