"""Mazes at random: with loops and a goal, or in separate parts with exits."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import chain, cycle
from typing import TypeVar

from ..core.errors import Rejected, require
from ..core.rng import Rng
from .grid_cells import Cell, Cells, Lattice, any_member, flood, waves
from .maze import Labyrinth
from .maze_passages import Door, Passages

MazeT = TypeVar("MazeT", bound=Labyrinth)

_DOORSTEP = 3
"""A cell that is fewer steps than this from an exit is on its doorstep."""


def with_loops(rng: Rng, lattice: Lattice, loops: int) -> Passages:
    """All cells are joined. No loop has fewer cells than the maze has rows, nor fewer than 8."""
    passages, _ = _dug(rng, lattice, [rng.choice(list(lattice.places))])
    for door in rng.shuffled(passages.closed_doors()):
        near = 1 << door[0]
        for _ in range(max(6, lattice.rows - 2)):
            near |= passages.step(near)
        if not near >> door[1] & 1:
            passages, loops = passages.toggled([door]), loops - 1
            if not loops:
                return passages
    raise Rejected("too few loops")


def with_ends_placed(rng: Rng, maze: MazeT) -> MazeT:
    """The same walls, with a start and goal that suit the maze's `course`."""
    start = any_member(rng, maze.lattice.everything)
    fronts = waves(1 << start, maze.passages.step)
    ends = _rivalled(maze.passages, fronts, rng.choice(maze.course.margins))
    lengths = [k for k, front in enumerate(fronts) if front & ends and k in maze.course.lengths]
    require(lengths, "no goal suits the course")
    # Few starts allow a long route, so the last few lengths get half of the draws.
    length = rng.choice(lengths[-3:] if rng.chance(0.5) else lengths)
    start, goal = rng.shuffled([start, any_member(rng, fronts[length] & ends)])
    return replace(maze, start=start, goal=goal)


def _rivalled(passages: Passages, fronts: Sequence[Cells], margin: int) -> Cells:
    """The cells to which one route is the shortest, and the next is `margin` steps longer.

    Round each loop, two fronts meet. Each step back from there adds 2 to the margin.
    """
    (lattice, right, down), thirds = passages, [sum(fronts[k::3]) for k in range(3)]
    stride, east, west, south, north = lattice.stride, 0, 0, 0, 0  # entered while heading so
    for near, far in zip(thirds, [*thirds[1:], thirds[0]], strict=True):
        east, west = east | (near & right) << 1 & far, west | near >> 1 & right & far
        south, north = south | (near & down) << stride & far, north | near >> stride & down & far

    def onward(c: Cells) -> Cells:
        return c << 1 & east | c >> 1 & west | c << stride & south | c >> stride & north

    def back(c: Cells) -> Cells:
        return (c & east) >> 1 | (c & west) << 1 | (c & south) >> stride | (c & north) << stride

    closer = (east | west) & (south | north) | east & west | south & north
    for _ in range(margin // 2 - 1):
        closer |= back(closer)
    taken = flood(closer, onward)
    return flood(back(closer) & ~taken, onward, ~taken)


def with_exits(
    rng: Rng, kind: type[MazeT], lattice: Lattice, count: int, gated: int, brushed: int
) -> MazeT:
    """A part is dug from the start and from each exit, and then one gate is opened at random.

    So the walls favour no exit. At least `gated` exits have a gate, and the start's own part
    passes the doorsteps of at least `brushed`.
    """
    rim, rows, columns = _rim(lattice), lattice.rows, lattice.columns
    turn, spacing = rng.below(len(rim)), len(rim) / count
    places = (turn + int(spacing * (k + rng.uniform(0, 0.5))) for k in range(count))
    exits = tuple(rng.shuffled(rim[place % len(rim)] for place in places))
    start = lattice.cell(rng.between(3, rows - 2), rng.between(3, columns - 2))
    # One exit digs fast, or the part that is joined to the start's would always be the largest.
    paces = [*exits, *[rng.choice(exits)] * rng.between(5, 11), *[start] * (2 + brushed)]
    head_start = [*exits, start] * ((rows + columns) // 3 + 1)
    passages, dug = _dug(rng, lattice, rng.shuffled(paces), head_start)
    deep = {root for root, depth in dug.values() if 3 * depth > rows + columns}
    require(deep.issuperset(exits), "an exit leads only a little way in")
    gates: dict[Cell, list[Door]] = {}
    passed = set()
    for door in passages.closed_doors():
        for (root, depth), (other, other_depth) in (ends := [dug[c] for c in door]), ends[::-1]:
            if root == start != other:
                if depth + other_depth >= columns:  # else the way out would be plain at a glance
                    gates.setdefault(other, []).append(door)
                if other_depth < _DOORSTEP:
                    passed.add(other)
    require(len(gates) >= gated and len(passed) >= brushed, "too few exits are nearly reached")
    doors = list(gates.values())
    return kind(passages.toggled([rng.choice(rng.choice(doors))]), start, exits=exits, gates=doors)


def with_another_gate(rng: Rng, maze: MazeT) -> MazeT:
    doors = [maze.open_gate(), rng.choice(rng.choice(maze.gates))]
    return replace(maze, passages=maze.passages.toggled(doors))


def _dug(
    rng: Rng, lattice: Lattice, roots: Sequence[Cell], head_start: Sequence[Cell] = ()
) -> tuple[Passages, dict[Cell, tuple[Cell, int]]]:
    """Corridors wind and fork from the roots until no ground is left, and never meet.

    After `head_start` the roots dig in turn, so one that is listed twice digs twice as fast. Also
    gives each cell's root, and its steps from there.
    """
    dug, trails = {root: (root, 0) for root in roots}, {root: [root] for root in roots}
    doors, neighbours, draw, forking = [], lattice.neighbours, rng.random, rng.uniform(0, 0.15)
    for root in chain(head_start, cycle(roots)):
        trail = trails[root]
        if trail and draw() < forking:
            trail.append(rng.choice(trail))
        while trail and not (onward := [c for c in neighbours[trail[-1]] if c not in dug]):
            trail.pop()
        if trail:
            here, cell = trail[-1], onward[int(draw() * len(onward))]
            dug[cell] = root, dug[here][1] + 1
            doors.append((here, cell))
            trail.append(cell)
        if len(dug) == len(neighbours):
            break
    return Passages(lattice).toggled(doors), dug


def _rim(lattice: Lattice) -> list[Cell]:
    """The border cells, clockwise, without the corners."""
    across, down = range(2, lattice.columns), range(2, lattice.rows)
    return [
        *(lattice.cell(1, column) for column in across),
        *(lattice.cell(row, lattice.columns) for row in down),
        *(lattice.cell(lattice.rows, column) for column in reversed(across)),
        *(lattice.cell(row, 1) for row in reversed(down)),
    ]
