"""The parts that are added to a rectangle or cut from it, with their exact areas and edges."""

import math
from collections.abc import Iterator
from typing import NamedTuple

from ..core.errors import require
from ..core.types import Point
from ..draw.geometry import arc

CORNER, SIDE, HOLE = "corner", "side", "hole"
ARC_STEPS = 48


class Exact(NamedTuple):
    """plain + pi * π. Both are multiples of a quarter, which floats hold exactly."""

    plain: float = 0
    pi: float = 0

    def plus(self, other: "Exact", sign: int = 1) -> "Exact":
        return Exact(self.plain + sign * other.plain, self.pi + sign * other.pi)

    @property
    def size(self) -> float:
        return self.plain + self.pi * math.pi

    def __str__(self) -> str:
        terms = [f"{self.plain:g}"] * bool(self.plain) + [f"{self.pi:g}π"] * bool(self.pi)
        return " + ".join(terms).replace("+ -", "- ") or "0"


class Form(NamedTuple):
    place: str
    shape: str
    sign: int
    """1 if it is added, and -1 if it is cut away."""
    may_span: bool = False
    """Whether it may take up a whole side."""


FORMS = {
    "rectangular corner cut": Form(CORNER, "rectangle", -1),
    "triangular corner cut": Form(CORNER, "triangle", -1, may_span=True),
    "quarter-circle cut": Form(CORNER, "quarter", -1),
    "rounded corner": Form(CORNER, "fillet", -1),
    "rectangular tab": Form(SIDE, "rectangle", 1),
    "rectangular slot": Form(SIDE, "rectangle", -1),
    "triangular peak": Form(SIDE, "triangle", 1, may_span=True),
    "triangular notch": Form(SIDE, "triangle", -1),
    "semicircular bulge": Form(SIDE, "half", 1, may_span=True),
    "semicircular cut": Form(SIDE, "half", -1),
    "rectangular hole": Form(HOLE, "rectangle", -1),
    "circular hole": Form(HOLE, "circle", -1),
}
STRAIGHT = ("rectangle", "triangle")


class Part(NamedTuple):
    number: int
    kind: str
    side: int
    width: int
    """Along its side. For a round part, its radius at a corner, and elsewhere its diameter."""
    depth: int
    along: int = 0
    inset: int = 0

    @property
    def form(self) -> Form:
        return FORMS[self.kind]

    @property
    def id(self) -> str:
        return f"part{self.number}"

    @property
    def width_name(self) -> str:
        return f"{self.id}_width"

    @property
    def depth_name(self) -> str:
        return f"{self.id}_depth"

    @property
    def is_round(self) -> bool:
        return self.form.shape not in STRAIGHT

    @property
    def sizes(self) -> tuple[str, ...]:
        """The names of the lengths that fix its shape."""
        return (self.width_name,) if self.is_round else (self.width_name, self.depth_name)

    @property
    def inner_sizes(self) -> tuple[str, ...]:
        """Those of them that lie along no side of the rectangle."""
        return self.sizes[{CORNER: 2, SIDE: 1, HOLE: 0}[self.form.place] :]

    @property
    def slant(self) -> int:
        """The length of a triangle's sloping edge. Rejects one that is not whole."""
        length = math.hypot(self.width / (2 if self.form.place == SIDE else 1), self.depth)
        require(abs(length - round(length)) < 1e-9, "a slant is not whole")
        return round(length)

    def with_sizes(self, width: int, depth: int) -> "Part":
        """A round part's depth follows from its width."""
        if self.is_round:
            depth = width // 2 if self.form.shape == "half" else width
        return self._replace(width=width, depth=depth)

    def resized(self, step: int) -> Iterator["Part"]:
        yield self.with_sizes(self.width + step, self.depth)
        if not self.is_round:
            yield self.with_sizes(self.width, self.depth + step)

    def is_in_proportion(self) -> bool:
        """Whether it has room for its arrow and label, and a whole radius."""
        place, shape, _, _ = self.form
        if shape in ("half", "circle"):
            return self.width >= 4 and self.width % 2 == 0
        if place == SIDE and shape == "triangle":
            return self.width >= 6 and 3 <= self.depth <= 9
        if place == SIDE:
            return self.width >= 4 and 2 <= self.depth <= 9
        if place == HOLE:
            return self.width >= 2 and 2 <= self.depth <= 9
        return min(self.width, self.depth) >= (2 if shape == "rectangle" else 3)

    def area(self) -> Exact:
        box, square = self.width * self.depth, self.width**2
        return {
            "rectangle": Exact(box),
            "triangle": Exact(box / 2),
            "quarter": Exact(0, square / 4),
            "fillet": Exact(square, -square / 4),
            "half": Exact(0, square / 8),
            "circle": Exact(0, square / 4),
        }[self.form.shape]

    def own_edge(self) -> Exact:
        """The boundary that it brings."""
        place, shape, _, _ = self.form
        if self.is_round:
            return Exact(0, self.width if place == HOLE else self.width / 2)
        if shape == "triangle":
            return Exact(self.slant * (2 if place == SIDE else 1))
        widths, depths = {CORNER: (1, 1), SIDE: (1, 2), HOLE: (2, 2)}[place]
        return Exact(widths * self.width + depths * self.depth)

    def lost_edge(self) -> int:
        """The boundary of the rectangle that it takes the place of."""
        return {CORNER: self.width + self.depth, SIDE: self.width, HOLE: 0}[self.form.place]

    def edge(self) -> list[Point]:
        """Clockwise round the plate, as distances along its side and inward from it."""
        (place, shape, sign, _), width, start = self.form, self.width, self.along
        if place == CORNER:
            if shape == "quarter":
                return arc((0, 0), width, math.pi / 2, 0, ARC_STEPS)
            if shape == "fillet":
                return arc((width, width), width, math.pi, 1.5 * math.pi, ARC_STEPS)
            return [(0, self.depth), *[(width, self.depth)] * (shape == "rectangle"), (width, 0)]
        middle, end, far = start + width / 2, start + width, self.inset - sign * self.depth
        if shape == "circle":
            return arc((middle, self.inset + width / 2), width / 2, 0, math.tau, 2 * ARC_STEPS)
        if shape == "half":
            return arc((middle, 0), width / 2, math.pi, math.pi * (1 + sign), ARC_STEPS)
        tips = [(start, far), (end, far)] if shape == "rectangle" else [(middle, far)]
        return [(start, self.inset), *tips, (end, self.inset)]
