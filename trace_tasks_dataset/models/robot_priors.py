"""Floors and commands at random."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from typing import TypeVar

from ..core.errors import require
from ..core.rng import Rng
from .grid_cells import Cell, Lattice
from .robot_floor import WAYS, Floor, entered_in, steps_on
from .robot_puzzle import RobotPuzzle
from .robot_search import places_for_the_flag, waves_of

PuzzleT = TypeVar("PuzzleT", bound=RobotPuzzle)

COIN_LETTERS = "PQRSTUVWXYZ"
"""None of them names a column."""
_IN_VAIN = 0.18
"""How often a player tries a way that is blocked, if there is one."""


def random_floor(rng: Rng, lattice: Lattice, belt_count: int, *, icy: bool = False) -> Floor:
    """Ice has no crates, and its belts are single squares."""
    belts, outlets = _belts(rng, lattice, belt_count, longest=1 if icy else 4)
    start, *free = rng.shuffled(c for c in lattice.places if c not in belts and c not in outlets)
    walls = round(len(lattice.places) * rng.uniform(0.14, 0.2))
    crates = 0 if icy else round(len(lattice.places) * rng.uniform(0.08, 0.13))
    solids = frozenset(free[:walls]), frozenset(free[walls : walls + crates])
    return Floor(lattice, start, *solids, tuple(sorted(belts.items())), icy=icy)


def _belts(
    rng: Rng, lattice: Lattice, count: int, longest: int
) -> tuple[dict[Cell, str], set[Cell]]:
    """Runs that may bend, and the squares onto which they lead. No run leads to another."""
    steps, cells = steps_on(lattice), list(lattice.places)
    belts: dict[Cell, str] = {}
    outlets: set[Cell] = set()
    while count:
        cell, heading, run = rng.choice(cells), rng.below(4), {}
        for _ in range(rng.between(1, longest)):
            run[cell] = WAYS[heading]
            cell += steps[WAYS[heading]]
            heading = (heading + rng.choice((-1, 0, 0, 0, 1))) % 4
        fits = all(one in lattice.places and one not in belts for one in (*run, cell))
        if fits and cell not in run and outlets.isdisjoint(run):
            belts |= run
            outlets.add(cell)
            count -= 1
    return belts, outlets


def wandering(rng: Rng, floor: Floor, count: int) -> tuple[str, ...]:
    """Commands as a player tries them: onward, fond of crates and belts, and at times in vain."""
    robot, crates, stays, commands = floor.start, floor.crates, Counter([floor.start]), []
    for _ in range(count):
        moves = [floor.obey(robot, crates, way) for way in WAYS]
        is_in_vain = rng.chance(_IN_VAIN)
        moves = [move for move in moves if is_in_vain != bool(move.entered)] or moves
        appeal = [
            (2 if move.pushed_to or move.entered[1:] else 1) / 12 ** stays[move.robot]
            for move in moves
        ]
        way, _, _, robot, crates = rng.weighted(moves, appeal)
        commands.append(way)
        stays[robot] += 1
    require(len(stays) > count / 2, "the robot is shut in")
    return tuple(commands)


def on_the_slides(rng: Rng, floor: Floor, count: int) -> list[Cell]:
    """Bare squares that the robot can slide over. Rejects ice on which it has few stops."""
    stops = [rest.cell for wave in waves_of(floor) for rest in wave]
    require(len(stops) > 0.18 * len(floor.lattice.places), "the robot is shut in")
    if not count:
        return []
    crossed = set(entered_in(floor.obey(cell, floor.crates, way) for cell in stops for way in WAYS))
    return rng.sample([cell for cell in floor.bare if cell in crossed], count)


def with_coins(rng: Rng, floor: Floor, cells: Sequence[Cell]) -> Floor:
    letters = rng.sample(COIN_LETTERS, len(cells))
    return replace(floor, coins=tuple(sorted(zip(cells, letters, strict=True))))


def about_the_way(rng: Rng, floor: Floor, commands: Sequence[str], count: int) -> list[Cell]:
    """Bare squares, some on the robot's way and the others just beside it."""
    entered = set(entered_in(floor.run(commands)))
    on = [cell for cell in floor.bare if cell in entered]
    near = (cell for cell in floor.bare if not entered.isdisjoint(floor.lattice.neighbours[cell]))
    beside = [cell for cell in near if cell not in entered]
    met = rng.between(1, count - 1)
    require(len(on) >= met and len(beside) >= count - met, "no room for the coins")
    return rng.sample(on, met) + rng.sample(beside, count - met)


def with_flag_placed(rng: Rng, puzzle: PuzzleT) -> PuzzleT:
    places = places_for_the_flag(puzzle.floor, puzzle.commands)
    require(places, "no place for the flag has one solution")
    return replace(puzzle, flag=rng.choice(places))
