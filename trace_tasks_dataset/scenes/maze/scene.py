"""The maze scene."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from itertools import pairwise
from typing import ClassVar, Self

from ...core.knobs import Knobs, letters
from ...core.rng import Rng
from ...draw.themes import ACCENTS
from ..base import Drawing, Edit, Scene, Style
from ..cells import Board, Cell, Lattice, any_member, members
from .drawing import draw_maze, outer_side, place
from .passages import Passages


@dataclass(frozen=True)
class Maze(Scene[Board]):
    """A maze of square cells with a start, S, and either a goal, G, or lettered gaps in its rim.

    Cells are at least 48 px wide, and thin, faint lines show every one. Walls are at least three
    times as thick as those lines, with a contrast of at least 4.5:1 to the floor. No marker
    touches a wall, and each letter stands just outside its gap.
    """

    domain = "puzzles"
    scene_id = "maze"
    style_knobs: ClassVar[Knobs] = {
        "wall_color": ("ink", "ink", *ACCENTS),
        "wall_width": (6, 8, 10),
        "marker_color": ACCENTS,
        "floor": ("plain", "checkered"),
    }

    passages: Passages
    start: Cell
    goal: Cell | None = None
    exits: tuple[Cell, ...] = ()
    """Border cells, in the order of their letters."""

    @property
    def lattice(self) -> Lattice:
        return self.passages.lattice

    @property
    def lettered_exits(self) -> dict[str, Cell]:
        return dict(zip(letters(len(self.exits)), self.exits, strict=True))

    def content(self) -> object:
        lattice, right, down = self.passages
        goals = self.exits if self.goal is None else (self.goal,)
        return lattice.rows, lattice.columns, right, down, self.start, goals

    def arrange(self, rng: Rng, style: Style) -> Board:
        return place(self.lattice, style.level, has_exits=bool(self.exits))

    def draw(self, layout: Board, style: Style) -> Drawing:
        return draw_maze(self.passages, self.start, self.goal, self.lettered_exits, layout, style)

    def edits(self, rng: Rng) -> Iterator[Edit[Self]]:
        """No change of walls alters a route's length by one, so a maze with a goal moves an end."""
        if self.goal is None:
            yield from self._moved_walls(rng)
            return
        ids, neighbours = self.lattice.ids, self.lattice.neighbours
        moves = [("start", self.start, cell) for cell in neighbours[self.start]]
        moves += [("goal", self.goal, cell) for cell in neighbours[self.goal]]
        for end, old, new in rng.shuffled(moves):
            if new not in (self.start, self.goal):
                moved = replace(self, start=new) if end == "start" else replace(self, goal=new)
                yield Edit(moved, f"move_{end}", {"from": ids[old], "to": ids[new]})

    def _moved_walls(self, rng: Rng) -> Iterator[Edit[Self]]:
        """A wall leaves the edge of another exit's part and blocks the way to the start's exit."""
        lattice, parts = self.lattice, [self.passages.part(cell) for cell in self.exits]
        routes = (self.passages.only_shortest_route(self.start, cell) for cell in self.exits)
        for closed in rng.shuffled(door for route in routes for door in pairwise(route or ())):
            blocked = self.passages.toggled([closed])
            near = blocked.part(self.start)
            for part in rng.shuffled(parts):
                if not part & near and (beyond := lattice.beside(near) & part):
                    far = any_member(rng, beyond)
                    opened = any_member(rng, lattice.beside(1 << far) & near), far
                    details = {
                        "from": [lattice.ids[cell] for cell in opened],
                        "to": [lattice.ids[cell] for cell in closed],
                    }
                    moved = replace(self, passages=blocked.toggled([opened]))
                    yield Edit(moved, "move_wall", details)

    def describe(self) -> str:
        lattice = self.lattice
        lines = [
            f"A maze of {lattice.rows} rows and {lattice.columns} columns of cells, numbered from "
            "1 at the top left, with a wall all round it.",
            f"S is in {lattice.in_words(self.start)}.",
        ]
        if self.goal is not None:
            lines.append(f"G is in {lattice.in_words(self.goal)}.")
        for letter, cell in self.lettered_exits.items():
            side = outer_side(lattice, cell)
            lines.append(f"Exit {letter} is a gap on the {side} side of {lattice.in_words(cell)}.")
        lines.append("These are all the inner walls:")
        walls = [[lattice.places[c] for c in members(cells)] for cells in self.passages.walls()]
        for row in range(1, lattice.rows + 1):
            right, below = (", ".join(str(c) for r, c in kind if r == row) for kind in walls)
            lines.append(
                f"Row {row}: a wall to the right of the cells in columns [{right}], "
                f"and below those in columns [{below}]."
            )
        return "\n".join(lines)

    def tallies(self) -> Mapping[str, float]:
        upright, level = self.passages.walls()
        row, column = self.lattice.places[self.start]
        return {
            "rows": self.lattice.rows,
            "columns": self.lattice.columns,
            "upright walls": upright.bit_count(),
            "level walls": level.bit_count(),
            "start row": row,
            "start column": column,
            "ways from the start": self.passages.step(1 << self.start).bit_count(),
        }
