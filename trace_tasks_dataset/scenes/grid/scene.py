"""The grid scene."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from typing import ClassVar, Self

from ...core.knobs import Knobs
from ...core.rng import Rng
from ...draw.themes import ACCENTS
from ..base import Drawing, Edit, Scene, Style
from ..cells import Board, Cells, Lattice, Spread, flood, members
from .drawing import draw_grid, place

REGION_RULE = (
    "The key above the grid shows a filled and an empty cell. A region is a whole group of filled "
    "cells connected through shared sides; touching at a corner does not connect two cells. "
    "A filled cell that shares no side with another is a region by itself."
)


@dataclass(frozen=True)
class Grid(Scene[Board]):
    """A ruled grid of square cells, each filled or empty, under a key that shows which is which.

    Cells are at least 48 px wide. All filled cells have one colour, with a contrast of at least
    4.5:1 to the empty ones, and the ruling runs between them, so that they can be counted.
    """

    domain = "puzzles"
    scene_id = "grid"
    style_knobs: ClassVar[Knobs] = {
        "fill_color": ACCENTS,
        "fill_pattern": ("solid", "dotted", "inlaid"),
        "grid_frame": ("thin", "bold"),
    }

    lattice: Lattice
    filled: Cells

    @cached_property
    def regions(self) -> list[Cells]:
        """In the reading order of their first cells."""
        return self._groups(self.lattice.beside)

    def regions_joined_at_corners(self) -> list[Cells]:
        return self._groups(self.lattice.around)

    def _groups(self, spread: Spread) -> list[Cells]:
        groups, left = [], self.filled
        while left:
            groups.append(flood(left & -left, spread, left))
            left ^= groups[-1]
        return groups

    def ids(self, cells: Cells) -> list[str]:
        return [self.lattice.ids[cell] for cell in members(cells)]

    def content(self) -> object:
        return self.lattice.rows, self.lattice.columns, self.filled

    def arrange(self, rng: Rng, style: Style) -> Board:
        return place(self.lattice, style.level)

    def draw(self, layout: Board, style: Style) -> Drawing:
        return draw_grid(self.filled, layout, style)

    def edits(self, rng: Rng) -> Iterator[Edit[Self]]:
        for cell in rng.shuffled(self.lattice.places):
            kind = "empty_cell" if self.filled >> cell & 1 else "fill_cell"
            changed = replace(self, filled=self.filled ^ 1 << cell)
            yield Edit(changed, kind, {"cell": self.lattice.ids[cell]})

    def describe(self) -> str:
        rows, columns = self.lattice.rows, self.lattice.columns
        lines = [
            f"A grid of {rows} rows and {columns} columns, given from top to bottom and from left "
            "to right. Key: # is a filled cell and . is an empty cell."
        ]
        for row in range(1, rows + 1):
            bits = self.filled >> self.lattice.cell(row, 1)
            lines.append(f"Row {row}: " + " ".join(".#"[bits >> i & 1] for i in range(columns)))
        return "\n".join(lines)

    def tallies(self) -> Mapping[str, float]:
        filled, lattice = self.filled, self.lattice
        pairs = filled & filled >> 1
        return {
            "rows": lattice.rows,
            "columns": lattice.columns,
            "filled": filled.bit_count(),
            "lone cells": (filled & ~lattice.beside(filled)).bit_count(),
            "runs along rows": (filled & ~pairs).bit_count(),
            "solid blocks": (pairs & pairs >> lattice.stride).bit_count(),
            "cells far from any filled": (lattice.everything & ~lattice.around(filled)).bit_count(),
        }
