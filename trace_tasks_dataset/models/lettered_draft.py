"""A lettered figure in the making."""

import math
from collections.abc import Iterable
from itertools import combinations, product
from typing import Self, TypeVar

from ..core.errors import Rejected, require
from ..core.rng import Rng
from ..draw.geometry import segments_cross
from .figure import sweep
from .lettered_figure import LONGEST, MOST_STRETCH, LetteredFigure, Sketch, is_triangle
from .lettered_working import Formula, Quantity, Step, Value, length

FigureT = TypeVar("FigureT", bound=LetteredFigure)

_LETTERS = "ABCDEFGHJKLMNPQRSTUVWZ"
_FIRST_LETTERS = "AAAAAADJP"
_SLACK = 0.33  # of the logarithm of a drawn proportion
_SHARPEST, _STRAIGHTEST = 20, 172


class Draft:
    """Letters are dealt at random, so that they tell nothing of the order of the working."""

    def __init__(self, rng: Rng, usual_points: int) -> None:
        start = _LETTERS.index(rng.choice(_FIRST_LETTERS))
        letters = _LETTERS[start:] + _LETTERS[:start]
        self._letters = [*rng.shuffled(letters[:usual_points]), *letters[usual_points:]]
        self._scales = math.inf, 0.0
        self.rng = rng
        self.allows_roots = False
        """Whether the part that is being added may leave a length that is not rational."""
        self.points: dict[str, complex] = {}
        self.lines: list[str] = []
        self.right_angles: list[str] = []
        self.parallels: list[tuple[str, str]] = []
        self.equals: list[tuple[str, str]] = []
        self.regions: list[str] = []
        self.tangents: list[str] = []
        self.givens: dict[Quantity, int] = {}
        self.known: dict[Quantity, Value] = {}
        self.steps: list[Step] = []
        self.triangles: list[tuple[Quantity, Quantity, Quantity]] = []

    def __copy__(self) -> Self:
        """One to which a part can be added on trial."""
        other = object.__new__(type(self))
        parts = vars(self).items()
        other.__dict__ = {name: v.copy() if type(v) in (list, dict) else v for name, v in parts}
        return other

    def point(self, place: complex) -> str:
        require(len(self.points) < len(self._letters), "too many points")
        name = self._letters[len(self.points)]
        self.points[name] = place
        return name

    def split(self, ends: str, point: str) -> None:
        """Puts a point between two neighbours on a line."""
        for old in (ends, ends[::-1]):
            self.lines = [line.replace(old, old[0] + point + old[1]) for line in self.lines]

    def span(self, ends: str) -> float:
        return abs(self.points[ends[0]] - self.points[ends[1]])

    def skewed(self, proportion: float, least: float, most: float) -> float:
        """A proportion as it is drawn: off its true size, and within what leaves room."""
        low, high = (min(max(proportion * math.exp(by), least), most) for by in (-_SLACK, _SLACK))
        return self.rng.uniform(min(low, most * 0.85), max(high, least * 1.15))

    def give(self, ends: str, size: int) -> None:
        require(1 < size <= LONGEST, "a length is out of range")
        scale = size / self.span(ends)
        least, most = self._scales = min(scale, self._scales[0]), max(scale, self._scales[1])
        require(most <= MOST_STRETCH * least, "the numbers would not fit the drawing")
        self.givens[length(ends)] = self.known[length(ends)] = size

    def derive(self, ends: str, formula: Formula, inputs: str, reason: str) -> None:
        """A length from others, which `inputs` names with spaces between."""
        self.take(Step(length(ends), formula, tuple(map(length, inputs.split())), reason))

    def take(self, step: Step) -> None:
        self.steps.append(step)
        self.known[step.goal] = step.value(self.known)

    def triangle(self, *sides: str) -> None:
        """Three lengths that must be able to make one."""
        a, b, c = map(length, sides)
        require(is_triangle(float(self.known[side]) for side in (a, b, c)), "no such figure")
        self.triangles.append((a, b, c))

    def neighbours(self, point: str) -> list[str]:
        """The next point each way along every line through this one."""
        places = ((line, line.index(point)) for line in self.lines if point in line)
        return [line[k + by] for line, k in places for by in (-1, 1) if 0 <= k + by < len(line)]

    def check_corners(self, vertices: Iterable[str]) -> None:
        """Rejects one that is too sharp to read, or a bend that could pass for straight."""
        for vertex in vertices:
            rays = [self.points[end] - self.points[vertex] for end in self.neighbours(vertex)]
            for first, last in combinations(rays, 2):
                degrees = abs(sweep(first, last))
                if degrees < _SHARPEST or _STRAIGHTEST < degrees < 180 - 1e-6:
                    raise Rejected("a corner would mislead")

    def check_crossings(self, lines: Iterable[str]) -> None:
        """Rejects any of these that crosses another line where there is no lettered point."""
        places = {name: (z.real, z.imag) for name, z in self.points.items()}
        for new, old in product(lines, self.lines):
            ends = places[new[0]], places[new[-1]], places[old[0]], places[old[-1]]
            if set(new).isdisjoint(old) and segments_cross(*ends):
                raise Rejected("lines cross")

    def figure(self, kind: type[FigureT], circle: str = "") -> FigureT:
        marks = self.right_angles, self.parallels, self.equals
        sketch = Sketch(self.points, self.lines, *marks, self.regions, circle, self.tangents)
        return kind(sketch, self.givens, {}, self.steps, self.triangles)
