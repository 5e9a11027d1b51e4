"""What the robot's tasks share: the rules, the prior, and a run as a solution tells it."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from trace_tasks_dataset.core.knobs import by_level
from trace_tasks_dataset.core.rng import Rng
from trace_tasks_dataset.core.words import ORDINALS, listing
from trace_tasks_dataset.models.game_squares import square_names
from trace_tasks_dataset.models.grid_cells import Cell, lattice_of
from trace_tasks_dataset.models.robot_floor import Floor, Move, entered_in
from trace_tasks_dataset.models.robot_priors import random_floor, wandering
from trace_tasks_dataset.programs import Setting, Trail, at
from trace_tasks_dataset.scenes.robot_grid import RobotGrid

RULES = (
    "The robot obeys the numbered commands in order{again}. Each moves it one square the way its "
    "arrow points. A wall or the edge of the board blocks a move, and the robot then stays put. "
    "Moving into a crate pushes it one square onward, unless a wall, {belt}another crate or the "
    "edge is behind it, which blocks the move.{belts}"
)
_BELTS = (
    " Each time the robot enters a belt square, it at once makes an extra move the way that "
    "square's arrow points, by the same rules and as part of the same command."
)
KNOBS = {
    "rows": by_level((5,), (7,), (9,), (12,), (14,)),
    "columns": by_level((5, 6), (7, 8), (9, 10), (12, 13), (14,)),
    "belt_count": by_level((0,), (2, 3), (5, 6), (11, 12), (17, 18)),
    "command_count": by_level((7,), (12,), (22,), (40,), (60,)),
}
ROUNDS = {"rounds": by_level((1,), (1,), (1,), (2,), (3,))}


def words(grid: RobotGrid, rounds: int = 1, **operands: object) -> dict[str, str]:
    belts = bool(grid.floor.belts)
    again = f", and runs through the whole list {rounds} times in all, with nothing reset"
    return {"again": again * (rounds > 1), "belt": "a belt, " * belts, "belts": _BELTS * belts}


def prior(rng: Rng, setting: Setting) -> RobotGrid:
    lattice = lattice_of(setting["rows"], setting["columns"])
    floor = random_floor(rng, lattice, setting["belt_count"])
    return RobotGrid(floor, wandering(rng, floor, setting["command_count"]))


def pointed(grid: RobotGrid, cell: Cell) -> str:
    return grid.name(cell) + at(grid.floor.lattice.ids[cell])


def find_the_robot(see: Trail, grid: RobotGrid) -> None:
    """And the flag, if there is one."""
    ids, start, flag = grid.floor.lattice.ids, grid.floor.start, grid.flag
    see.work("look", "Find the robot.", grid.name(start), [ids[start]])
    see.tell(lambda: f"It starts on {pointed(grid, start)}.")
    if flag is not None:
        see.tell(lambda: f"The flag is on {pointed(grid, flag)}.")


def run(see: Trail, grid: RobotGrid, floor: Floor, rounds: int = 1) -> list[Move]:
    """A solver that skips this step heeds nothing on the floor."""
    commands = grid.commands * rounds
    moves = floor.run(commands)
    if not see.recording:
        return moves
    cleared = replace(floor, walls=frozenset(), crates=frozenset(), belts=())
    ids = [floor.lattice.ids[cell] for cell in entered_in(moves)]
    say = "Follow the commands one by one, minding what is in the way."
    followed = see.work("trace", say, tuple(moves), ids, unworked=tuple(cleared.run(commands)))
    see.tell(commentary, grid, moves)
    return list(followed)


def commentary(grid: RobotGrid, moves: Sequence[Move]) -> Iterator[str]:
    lattice, belts, coins = grid.floor.lattice, dict(grid.floor.belts), dict(grid.floor.coins)
    for count, move in enumerate(moves):
        rounds, place = divmod(count, len(grid.commands or moves))
        if rounds and not place:
            yield f"The {ORDINALS[rounds + 1]} round begins."
        command, end = f"Command {place + 1} ({move.way})", grid.name(move.robot)
        if not move.entered:
            yield f"{command} is blocked, so it stays on {end}."
            continue
        said = f"{command} takes it to {end}"
        if ridden := [cell for cell in move.entered[:-1] if cell in belts]:
            said += f" by the belt on {square_names(lattice, ridden)}"
        if move.pushed_to:
            said += f", pushing a crate to {square_names(lattice, move.pushed_to)}"
        if picked := [coins.pop(cell) for cell in move.entered if cell in coins]:
            said += f", and it picks up {listing(picked)}"
        yield said + "."
