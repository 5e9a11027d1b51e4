"""A flat shape: a rectangle with parts added to its sides, or cut from them or from its inside.

Sides are numbered clockwise from the top, and each is measured clockwise. Lengths have names, such
as "part2_width", "top_run1" and "left_overall".
"""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import pairwise

from ..core.types import Point
from .plate_parts import CORNER, HOLE, SIDE, Part

SIDES = ("top", "right", "bottom", "left")
GAP = 2
"""The least straight run between two parts, and the least material round a cut."""

Stretch = tuple[str, int, int]
"""A name, and where it starts and ends along its side."""


def overall(side: int) -> str:
    return f"{SIDES[side]}_overall"


@dataclass(frozen=True)
class Plate:
    width: int
    height: int
    parts: tuple[Part, ...] = ()

    def length(self, side: int) -> int:
        return self.height if side % 2 else self.width

    def point(self, side: int, along: float, inward: float = 0) -> Point:
        """From the rectangle's top left corner, with y pointing down."""
        if side % 2:
            return (self.width - inward, along) if side == 1 else (inward, self.height - along)
        return (self.width - along, self.height - inward) if side else (along, inward)

    def part_at(self, place: str, side: int) -> Part | None:
        """A corner goes by the side that starts at it."""
        for part in self.parts:
            if part.side == side % 4 and part.form.place == place:
                return part
        return None

    def reach(self, side: int) -> int:
        """How far the shape stands out beyond a side of the rectangle."""
        part = self.part_at(SIDE, side)
        return part.depth if part and part.form.sign > 0 else 0

    def extent(self, side: int) -> int:
        """The whole shape's size in the direction of a side."""
        return self.length(side) + self.reach(side + 1) + self.reach(side + 3)

    def _taken(self, side: int) -> list[Stretch]:
        own = (self.part_at(place, side) for place in (CORNER, SIDE))
        taken = [(part.width_name, part.along, part.along + part.width) for part in own if part]
        if last := self.part_at(CORNER, side + 1):
            taken.append((last.depth_name, self.length(side) - last.depth, self.length(side)))
        return taken

    @cached_property
    def stretches(self) -> list[list[Stretch]]:
        """What each side is made of: its parts, and the straight runs that they leave."""
        sides: list[list[Stretch]] = [[] for _ in SIDES]
        for side, chain in enumerate(sides):
            reached = runs = 0
            for name, start, end in (*self._taken(side), ("", self.length(side), 0)):
                if start != reached:
                    runs += 1
                    chain.append((f"{SIDES[side]}_run{runs}", reached, start))
                if name:
                    chain.append((name, start, reached := end))
        return sides

    @cached_property
    def chains(self) -> list[list[str]]:
        return [[name for name, _, _ in chain] for chain in self.stretches]

    @cached_property
    def lengths(self) -> dict[str, int]:
        lengths = {overall(side): self.length(side) for side in range(4)}
        for part in self.parts:
            lengths |= {part.width_name: part.width, part.depth_name: part.depth}
        return lengths | {name: b - a for chain in self.stretches for name, a, b in chain}

    @property
    def has_edges_in_line(self) -> bool:
        """On opposite sides. A reader could then take one's labels for the other's."""
        joints = [{start for _, start, _ in chain if start} for chain in self.stretches]
        return any(
            self.length(side) - at in joints[side + 2] for side in (0, 1) for at in joints[side]
        )

    def with_part(self, part: Part) -> "Plate | None":
        """None unless it keeps clear of the other parts, and leaves one piece."""
        if not self._fits(part):
            return None
        if part.form.sign < 0:
            box = self._box(part)
            for cut in self._cuts:
                if max(box[0] - cut[2], cut[0] - box[2], box[1] - cut[3], cut[1] - box[3]) < GAP:
                    return None
        fuller = Plate(self.width, self.height, (*self.parts, part))
        neighbours = (pair for k in (0, 3) for pair in pairwise(fuller._taken((part.side + k) % 4)))
        return fuller if all(after[1] - before[2] >= GAP for before, after in neighbours) else None

    @cached_property
    def _cuts(self) -> list[tuple[float, float, float, float]]:
        return [self._box(part) for part in self.parts if part.form.sign < 0]

    def _fits(self, part: Part) -> bool:
        form, length, across = part.form, self.length(part.side), self.length(part.side + 1)
        after, beyond = length - part.along - part.width, across - part.inset - part.depth
        if not part.is_in_proportion():
            return False
        if form.place == HOLE:
            return min(part.along, part.inset, after, beyond) >= GAP
        if form.place == CORNER:
            rooms = sorted((after, beyond))
            return rooms[1] >= GAP and (rooms[0] >= GAP or (form.may_span and not rooms[0]))
        is_flush = form.may_span and not part.along and not after
        return (is_flush or min(part.along, after) >= GAP) and (form.sign > 0 or beyond > GAP)

    def _box(self, part: Part) -> tuple[float, float, float, float]:
        x0, y0 = self.point(part.side, part.along, part.inset)
        x1, y1 = self.point(part.side, part.along + part.width, part.inset + part.depth)
        return min(x0, x1), min(y0, y1), max(x0, x1), max(y0, y1)

    def edge_of(self, part: Part) -> list[Point]:
        return [self.point(part.side, *spot) for spot in part.edge()]

    def outline(self) -> list[Point]:
        points = []
        for side in range(4):
            corner, part = self.part_at(CORNER, side), self.part_at(SIDE, side)
            points += self.edge_of(corner) if corner else [self.point(side, 0)]
            points += self.edge_of(part) if part else []
        return [b for a, b in zip(points[-1:] + points, points, strict=False) if a != b]

    def resized(self, steps: tuple[int, ...]) -> Iterator["Plate"]:
        """With one size changed by one of these steps. Their parts may not fit."""
        for step in steps:
            yield replace(self, width=self.width + step)
            yield replace(self, height=self.height + step)
            for place, part in enumerate(self.parts):
                for new in part.resized(step):
                    yield replace(self, parts=(*self.parts[:place], new, *self.parts[place + 1 :]))

    def is_like(self, other: "Plate") -> bool:
        """Whether its parts fit, and it could be drawn with the other's arrows."""
        built: Plate | None = Plate(self.width, self.height)
        for part in self.parts:
            built = built and built.with_part(part)
        return built is not None and self.chains == other.chains and not self.has_edges_in_line
