"""Searches on a robot's floor. No flag affects them, so one serves every place of the flag."""

from collections import Counter
from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

from .grid_cells import Cell
from .robot_floor import WAYS, Floor, Move


class Change(NamedTuple):
    """One command turned another way, and where the robot then ends."""

    number: int
    way: str
    end: Cell


class Rest(NamedTuple):
    """Where the robot stands between commands, and the letters of the coins that it has."""

    cell: Cell
    coins: frozenset[str]


Wave = Mapping[Rest, tuple[str, ...] | None]
"""The rests that take just so many commands, each with those commands, or None for a tie."""


@lru_cache(maxsize=4)
def changes(floor: Floor, commands: tuple[str, ...]) -> Sequence[Change]:
    """Every way to turn one command."""
    ends: dict[tuple[int, Cell, frozenset[Cell]], Cell] = {}

    def end_after(done: int, move: Move) -> Cell:
        """Walls soon bring most runs together, so their ends are remembered."""
        if done == len(commands):
            return move.robot
        if (state := (done, move.robot, move.crates)) not in ends:
            ends[state] = end_after(done + 1, floor.obey(move.robot, move.crates, commands[done]))
        return ends[state]

    found, robot, crates = [], floor.start, floor.crates
    for number, written in enumerate(floor.run(commands), start=1):
        turned = (floor.obey(robot, crates, way) for way in WAYS if way != written.way)
        found += [Change(number, move.way, end_after(number, move)) for move in turned]
        robot, crates = written.robot, written.crates
    return found


@lru_cache(maxsize=4)
def waves_of(floor: Floor) -> Sequence[Wave]:
    """Breadth first from the start, which is wave 0, on a floor without crates."""
    letters, exits = dict(floor.coins), {}
    wave: dict[Rest, tuple[str, ...] | None] = {Rest(floor.start, frozenset()): ()}
    found, seen = [], set(wave)
    while wave:
        found.append(wave)
        before, wave = wave, {}
        for (cell, coins), route in before.items():
            if cell not in exits:
                moves = (floor.obey(cell, floor.crates, way) for way in WAYS)
                exits[cell] = [
                    (move.way, move.robot, {letters[c] for c in move.entered if c in letters})
                    for move in moves
                    if move.entered
                ]
            for way, end, picked in exits[cell]:
                if (rest := Rest(end, coins | picked)) not in seen:
                    wave[rest] = None if route is None or rest in wave else (*route, way)
        seen.update(wave)
    return found


@lru_cache(maxsize=4)
def places_for_the_flag(floor: Floor, commands: tuple[str, ...]) -> Sequence[Cell]:
    """The bare squares that make a puzzle with one solution.

    That is one change of the commands or, without any, one shortest route that takes every coin.
    """
    if commands:
        counts = Counter(change.end for change in changes(floor, commands))
        del counts[floor.run(commands)[-1].robot]
        ends = {cell for cell, count in counts.items() if count == 1}
    else:
        rests = (pair for wave in waves_of(floor) for pair in wave.items())
        ends = {cell for (cell, coins), route in rests if route and len(coins) == len(floor.coins)}
    return [cell for cell in floor.bare if cell in ends]
