"""One polygon on a grid, with or without dots."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from itertools import chain, product
from typing import Self

from ..core.rng import Rng
from ..core.types import Edit
from ..draw.geometry import turn
from . import polygon as polygons
from .base import Model
from .polygon import POSES, STEPS, Polygon, Spot, extent, posed, sides, standard

_DOT_REACH = 3  # how far a twin's dot may move, in squares


def stands_apart(spot: Spot, dots: Iterable[Spot]) -> bool:
    """Whether a dot here would be more than one side of a square from every other."""
    x, y = spot
    return {spot, (x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)}.isdisjoint(dots)


@dataclass(frozen=True)
class PolygonFigure(Model):
    polygon: Polygon
    """In standard form: where it lies on the paper is style."""
    dots: tuple[Spot, ...] = ()
    """Sorted."""

    def corner_id(self, corner: Spot) -> str:
        return f"corner_{self.polygon.index(corner)}"

    def dot_id(self, dot: Spot) -> str:
        return f"dot_{self.dots.index(dot)}"

    def slanted_sides(self) -> int:
        return sum(x0 != x1 and y0 != y1 for (x0, y0), (x1, y1) in sides(self.polygon))

    def inward(self) -> list[bool]:
        """For each corner, whether it points into the polygon."""
        ring = self.polygon
        return [turn(ring[place - 1], a, b) < 0 for place, (a, b) in enumerate(sides(ring))]

    def notches(self) -> int:
        """The sides that have an inward corner at both ends."""
        inward = self.inward()
        return sum(inward[place - 1] for place, is_inward in enumerate(inward) if is_inward)

    def content(self) -> object:
        box = extent(self.polygon)
        forms = [(standard(posed(self.polygon, pose, box)), pose) for pose in POSES]
        least = min(forms)[0]
        dots = (sorted(posed(self.dots, pose, box)) for form, pose in forms if form == least)
        return least, tuple(min(dots))

    def corner_moved(self, place: int, step: Spot) -> Edit[Self] | None:
        """None if the box would change, or the outline be hard to read."""
        moved = polygons.with_corner_moved(self.polygon, place, step)
        if extent(moved) != extent(self.polygon) or not polygons.is_plain_at(moved, place):
            return None
        details = {"from": self.polygon[place], "to": moved[place]}
        return Edit(replace(self, polygon=standard(moved)), "move_corner", details)

    def side_moved(self, place: int, by: int) -> Edit[Self] | None:
        """The same for the side of a rectilinear polygon that ends at this corner."""
        moved = polygons.with_side_moved(self.polygon, place, by)
        if extent(moved) != extent(self.polygon) or not polygons.is_simple_rectilinear(moved):
            return None
        old, new = ([ring[place - 1], ring[place]] for ring in (self.polygon, moved))
        return Edit(replace(self, polygon=standard(moved)), "move_side", {"from": old, "to": new})

    def edits(self, rng: Rng) -> Iterator[Edit[Self]]:
        """A dot moves if there are any; else a corner, or a side if none is slanted."""
        places = range(len(self.polygon))
        if self.dots:
            return self._dot_moves(rng)
        if self.slanted_sides():
            moves = (self.corner_moved(*move) for move in rng.shuffled(product(places, STEPS)))
        else:
            slides = (rng.shuffled(product(places, (-by, by))) for by in (1, 2))
            moves = (self.side_moved(*move) for move in chain(*slides))
        return filter(None, moves)

    def _dot_moves(self, rng: Rng) -> Iterator[Edit[Self]]:
        pairs = product(self.dots, chain(*polygons.places_in(self.polygon)))
        near = [(a, b) for a, b in pairs if 0 < abs(a[0] - b[0]) + abs(a[1] - b[1]) <= _DOT_REACH]
        for dot, spot in rng.shuffled(near):
            others = [other for other in self.dots if other != dot]
            if stands_apart(spot, others):
                moved = replace(self, dots=tuple(sorted([*others, spot])))
                yield Edit(moved, "move_dot", {"from": dot, "to": spot})

    def tallies(self) -> Mapping[str, float]:
        width, height = extent(self.polygon)
        return {
            "box width": width,
            "box height": height,
            "corners": len(self.polygon),
            "corners on the box": sum(x in (0, width) or y in (0, height) for x, y in self.polygon),
            "inward corners": sum(self.inward()),
            "notches": self.notches(),
            "slanted sides": self.slanted_sides(),
            "longest side": max(polygons.side_lengths(self.polygon)),
            "dots": len(self.dots),
            "central dots": sum(
                abs(x / width - 0.5) + abs(y / height - 0.5) < 0.4 for x, y in self.dots
            ),
        }
