"""Columns of cubes on a board of squares, and how they look from one side."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import combinations
from typing import Any, Self

from ..core.rng import Rng
from ..core.types import Edit, Fields
from .base import Model
from .options import lettered, traded
from .voxel_sight import FACES, TOP, Camera, Cell, hidden_samples, packed, share_shown, sight, tied

Square = tuple[int, int]
"""A row, from the back, and a place in it, from the left."""
View = tuple[tuple[str, ...], ...]
"""From left to right, the colours of each strip of squares, from the bottom up."""

PAINTS = ("red", "blue", "orange")
UNPAINTED = "white"
LEAST_TOP = 1 / 3
"""The share of each column's top, and of each bare square, that is in sight."""


def column_id(square: Square) -> str:
    return f"column_{square[0] + 1}_{square[1] + 1}"


def shows_top(camera: Camera, square: Square, height: int, cubes: list[int]) -> bool:
    """Among these packed cubes."""
    top = packed((square[1], height - 1, square[0]))
    return share_shown(hidden_samples(camera, top, cubes), TOP) >= LEAST_TOP


@dataclass(frozen=True)
class Stack(Model):
    camera: Camera
    heights: tuple[tuple[int, ...], ...]
    limit: int
    """The greatest height that there is room for."""
    paints: tuple[tuple[Square, str], ...] = ()
    side: str = ""
    """That from which the `views` are taken, if there are any: "front" or "right"."""
    views: tuple[View, ...] = ()

    @cached_property
    def columns(self) -> dict[Square, int]:
        """The height on every square, bare ones too."""
        rows = enumerate(self.heights)
        return {(row, place): height for row, line in rows for place, height in enumerate(line)}

    @cached_property
    def cubes(self) -> list[Cell]:
        return [(x, y, z) for (z, x), height in self.columns.items() for y in range(height)]

    @property
    def lettered(self) -> dict[str, View]:
        return lettered(self.views)

    def paint(self, square: Square) -> str:
        return dict(self.paints).get(square, UNPAINTED)

    def painted(self, colour: str) -> list[Square]:
        return [square for square, paint in self.paints if paint == colour]

    def around(self, square: Square) -> list[Square]:
        """The squares behind, to the left, to the right and in front, on the board or off it."""
        row, place = square
        return [(row - 1, place), (row, place - 1), (row, place + 1), (row + 1, place)]

    def lanes(self, side: str) -> list[list[Square]]:
        """The lines of sight from a side, from left to right, each from near to far."""
        rows, places = range(len(self.heights))[::-1], range(len(self.heights[0]))
        if side == "front":
            return [[(row, place) for row in rows] for place in places]
        return [[(row, place) for place in places[::-1]] for row in rows]

    def skyline(self, side: str) -> list[int]:
        return [max(self.columns[square] for square in lane) for lane in self.lanes(side)]

    def view(self, side: str) -> View:
        strips = []
        for lane in self.lanes(side):
            strip: list[str] = []
            for square in lane:
                strip += [self.paint(square)] * (self.columns[square] - len(strip))
            strips.append(tuple(strip))
        return tuple(strips)

    def is_readable(self) -> bool:
        """Whether every top shows, and edges that are in sight lead from it down to the board."""
        seen = sight(self.camera, self.cubes)
        tops = [(x, height - 1, z) for (z, x), height in self.columns.items() if height]
        if any(share_shown(seen[top], TOP) < LEAST_TOP for top in tops):
            return False
        cubes, bare = list(map(packed, seen)), (s for s, high in self.columns.items() if not high)
        return all(shows_top(self.camera, s, 0, cubes) for s in bare) and tied(seen) >= set(tops)

    def with_heights(self, changes: Mapping[Square, int]) -> Self:
        columns = self.columns | dict(changes)
        rows, places = range(len(self.heights)), range(len(self.heights[0]))
        return replace(self, heights=tuple(tuple(columns[r, p] for p in places) for r in rows))

    def nudges(self, rng: Rng, squares: list[Square]) -> Iterator[tuple[Square, int]]:
        """Heights that are one cube more or less. A painted column keeps a cube."""
        for square, step in rng.shuffled((s, step) for s in squares for step in (-1, 1)):
            height = self.columns[square] + step
            if (self.paint(square) != UNPAINTED) <= height <= self.limit:
                yield square, height

    def with_views_traded(self, first: str, second: str) -> Self:
        return replace(self, views=traded(self.views, first, second))

    def content(self) -> object:
        return self.heights

    def canonical(self) -> object:
        return self.heights, self.paints

    def edits(self, rng: Rng) -> Iterator[Edit[Self]]:
        """A cube more or less, and then the places of two views."""
        for square, height in self.nudges(rng, list(self.columns)):
            edited = self.with_heights({square: height})
            if (not self.views or edited.view(self.side) in self.views) and edited.is_readable():
                kind = "add_cube" if height > self.columns[square] else "remove_cube"
                yield Edit(edited, kind, {"column": column_id(square)})
        for pair in rng.shuffled(combinations(self.lettered, 2)):
            yield Edit(self.with_views_traded(*pair), "swap_options", {"options": list(pair)})

    def tallies(self) -> Mapping[str, float]:
        heights, seen = self.columns.values(), sight(self.camera, self.cubes).values()
        return {
            "columns": sum(map(bool, heights)),
            "tallest": max(heights),
            "cubes in sight": sum(any(share_shown(one, face) for face in FACES) for one in seen),
        }

    def local(self, operand: Any) -> Mapping[str, float]:
        squares = self.painted(operand)
        beside = {other for square in squares for other in self.around(square)} & {*self.columns}
        rows, places = (sum(square[way] for square in squares) for way in (0, 1))
        return {"rows": rows, "places": places, "squares beside": len(beside)} if squares else {}

    def view_traits(self) -> dict[str, Fields]:
        def traits(view: View) -> Fields:
            squares = [colour for strip in view for colour in strip]
            counts = {colour: squares.count(colour) for colour in (*PAINTS, UNPAINTED)}
            strips = {f"strip {place}": " ".join(strip) for place, strip in enumerate(view)}
            return (
                {"squares": len(squares), "bands": sum(len({*s}) for s in view)} | counts | strips
            )

        return {letter: traits(view) for letter, view in self.lettered.items()}
