"""A robot's floor with a list of commands, a flag to reach, or both."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, Self

from ..core.rng import Rng
from ..core.types import Edit
from .base import Model
from .game_squares import square_called, square_name
from .grid_cells import Cell
from .options import replaced
from .robot_floor import WAYS, Floor, Move
from .robot_search import places_for_the_flag


@dataclass(frozen=True)
class RobotPuzzle(Model):
    floor: Floor
    commands: tuple[str, ...] = ()
    flag: Cell | None = None

    @cached_property
    def moves(self) -> list[Move]:
        return self.floor.run(self.commands)

    def name(self, cell: Cell) -> str:
        return square_name(self.floor.lattice, cell)

    def content(self) -> object:
        """Without the flag, since to solve for one place of it is to solve for all."""
        floor = self.floor
        things = sorted(floor.walls), sorted(floor.crates), sorted(dict(floor.coins)), floor.belts
        size = floor.lattice.rows, floor.lattice.columns
        return size, floor.start, tuple(map(tuple, things)), self.commands

    def edits(self, rng: Rng) -> Iterator[Edit[Self]]:
        if self.flag is not None:
            for cell in rng.shuffled(places_for_the_flag(self.floor, self.commands)):
                yield Edit(replace(self, flag=cell), "move_flag", {"to": self.name(cell)})
            return
        commands = self.commands
        turns = [(k, way) for k, old in enumerate(commands) for way in WAYS if way != old]
        for place, way in rng.shuffled(turns):
            turned = replace(self, commands=replaced(commands, place, way))
            yield Edit(turned, "turn_command", {"command": place + 1, "to": way})

    def tallies(self) -> Mapping[str, float]:
        floor = self.floor
        row, column = floor.lattice.places[floor.start]
        goal = floor.start if self.flag is None else self.flag
        return {
            "walls": len(floor.walls),
            "crates": len(floor.crates),
            "belts": len(floor.belts),
            "coins": len(floor.coins),
            "robot's row": row,
            "robot's column": column,
            "flag's distance": floor.lattice.blocks_apart(floor.start, goal),
            **{f"commands {way}": self.commands.count(way) for way in WAYS},
        }

    def local(self, operand: Any) -> Mapping[str, float]:
        if not isinstance(operand, str):
            return {}
        lattice = self.floor.lattice
        cell = square_called(lattice, operand)
        return {
            "distance from the robot": lattice.blocks_apart(cell, self.floor.start),
            "ways out": len(set(lattice.neighbours[cell]) - self.floor.walls),
        }
