"""Shapes that can be built on an edge of known length, and whose labels then fix their sides."""

import math
from collections.abc import Callable, Iterator, Sequence
from functools import cache
from itertools import pairwise
from typing import NamedTuple, TypeVar

from ..core.errors import require
from .lettered_draft import Draft
from .lettered_working import (
    HALF,
    HYPOTENUSE,
    LEG,
    REST,
    Formula,
    Quantity,
    Step,
    length,
    over,
    root,
)

T = TypeVar("T")

_AREA, _FROM_AREA = "Work out an area.", "Work back from an area."
_TRIANGLE = Formula(_AREA, "{} * {} / 2", lambda a, b: over(a * b, 2))
_RECTANGLE = Formula(_AREA, "{} * {}", lambda a, b: a * b)
_TRAPEZIUM = Formula(_AREA, "({} + {}) * {}/2", lambda a, b, h: over((a + b) * h, 2))
_HEIGHT = Formula(_FROM_AREA, "2 * {} / {}", lambda area, base: over(2 * area, base))
_WIDTH = Formula(_FROM_AREA, "{} / {}", over)
_SLANT = Formula(
    LEG.say, "√({}² + ({} - {})²)", lambda h, a, b: root(h**2 + (a - b) ** 2), takes_roots=True
)
_LARGEST_SQUARE = 1000
_PROPORTIONS = {"leg": (0.4, 2.4), "hypotenuse": (1.08, 2.6), "inner leg": (0.36, 0.93)}


class Edge(NamedTuple):
    start: str
    end: str
    side: int
    """1 if the free side is clockwise from its direction, and else -1."""
    is_bare: bool = True
    """Whether it has no mark and no point between its ends."""

    @property
    def name(self) -> str:
        return self.start + self.end

    def path(self, *points: str, is_bare: bool = True) -> list["Edge"]:
        """The free edges of a shape on this one, from its start round to its end."""
        return [
            Edge(a, b, self.side, is_bare) for a, b in pairwise((self.start, *points, self.end))
        ]


def corner(draft: Draft, edge: Edge, along: float, out: float) -> str:
    """A new point, in lengths of the edge from its start."""
    start, end = draft.points[edge.start], draft.points[edge.end]
    return draft.point(start + (end - start) * complex(along, out * edge.side))


def whole(draft: Draft, edge: Edge) -> int:
    size = draft.known[length(edge.name)]
    require(type(size) is int and size > 3, "the edge has no whole length")
    return int(size)


def one_of(draft: Draft, options: Sequence[T]) -> T:
    require(options, "no numbers suit the edge")
    return draft.rng.choice(options)


def between(size: float, least: float, most: float) -> range:
    return range(max(2, math.ceil(size * least)), int(size * most) + 1)


def _thirds(square: int, role: str) -> Iterator[tuple[int, int]]:
    """Each side that could be labelled beside a known one, with the square of the third side."""
    for side in between(math.sqrt(square), *_PROPORTIONS[role]):
        yield side, square + side**2 if role == "leg" else abs(square - side**2)


@cache
def _wholes(square: int, role: str) -> list[int]:
    return [side for side, third in _thirds(square, role) if math.isqrt(third) ** 2 == third]


@cache
def _roots(square: int, role: str) -> list[int]:
    """Those that leave a root, from which some quite different triangle leads to whole sides."""
    return [
        side
        for side, third in _thirds(square, role)
        if third < _LARGEST_SQUARE and side not in _wholes(square, role)
        if any(k != side and k**2 != square for way in _PROPORTIONS for k in _wholes(third, way))
    ]


def _partner(draft: Draft, edge: Edge, role: str) -> int:
    """A side to label. It never just undoes the step that gave the edge.

    Many third sides are roots, so that one label and a table of triples do not give a side.
    """
    side = length(edge.name)
    size = draft.known[side]
    roots = _roots(size**2, role) if draft.allows_roots else []
    used = [draft.known[one] for step in draft.steps if step.goal == side for one in step.inputs]
    used += [abs(used[1] - used[2])] if len(used) == 3 else []
    return one_of(draft, [one for one in roots or _wholes(size**2, role) if one not in used])


def _right(triangle: str) -> str:
    return f"Triangle {triangle} has a right angle at {triangle[1]}"


def _region(draft: Draft, corners: str, formula: Formula, sides: str, reason: str) -> None:
    draft.regions.append(corners)
    if (area := Quantity("area", corners)) not in draft.givens:
        draft.steps.append(Step(area, formula, tuple(map(length, sides.split())), reason))


def _give_area(draft: Draft, corners: str, size: int, side: Step) -> None:
    require(size < 1000, "an area is out of range")
    area = Quantity("area", corners)
    draft.givens[area] = draft.known[area] = size
    draft.take(side._replace(inputs=(area, *side.inputs)))


def _right_triangle(draft: Draft, a: str, b: str, c: str) -> None:
    draft.right_angles.append(a + b + c)
    _region(draft, a + b + c, _TRIANGLE, f"{a}{b} {b}{c}", _right(a + b + c))


def on_a_leg(draft: Draft, edge: Edge) -> list[Edge]:
    """A right triangle with its other leg, its hypotenuse or its area labelled."""
    a, b, base = edge.start, edge.end, draft.known[length(edge.name)]
    role = draft.rng.choice(("leg", "hypotenuse") * 2 + ("area",) * (type(base) is int))
    size = _partner(draft, edge, "leg" if role == "area" else role)
    require(role != "area" or base * size % 2 == 0, "no numbers suit the edge")
    leg = math.sqrt(size**2 - base**2) if role == "hypotenuse" else size
    c = corner(draft, edge, 0, draft.skewed(leg / float(base), 0.6, 1.45))
    draft.lines += a + c, b + c
    reason = _right(b + a + c)
    if role == "hypotenuse":
        draft.give(b + c, size)
        draft.derive(a + c, LEG, f"{b}{c} {a}{b}", reason)
    else:
        if role == "leg":
            draft.give(a + c, size)
        else:
            height = Step(length(a + c), _HEIGHT, (length(a + b),), reason)
            _give_area(draft, b + a + c, base * size // 2, height)
        draft.derive(b + c, HYPOTENUSE, f"{a}{b} {a}{c}", reason)
    _right_triangle(draft, b, a, c)
    return edge.path(c)


def on_the_hypotenuse(draft: Draft, edge: Edge) -> list[Edge]:
    a, b, leg = edge.start, edge.end, _partner(draft, edge, "inner leg")
    base = float(draft.known[length(a + b)])
    slope = draft.skewed(math.sqrt(base**2 - leg**2) / leg, 0.6, 1.65)
    c = corner(draft, edge, 1 / (1 + slope**2), slope / (1 + slope**2))
    draft.lines += a + c, b + c
    draft.give(a + c, leg)
    draft.derive(b + c, LEG, f"{a}{b} {a}{c}", _right(a + c + b))
    _right_triangle(draft, a, c, b)
    return edge.path(c)


def rectangle(draft: Draft, edge: Edge) -> list[Edge]:
    """With its area labelled."""
    a, b, base = edge.start, edge.end, whole(draft, edge)
    width = one_of(draft, [size for size in between(base, 0.45, 1.6) if size != base])
    out = draft.skewed(width / base, 0.6, 1.25)
    c, d = corner(draft, edge, 1, out), corner(draft, edge, 0, out)
    draft.lines += a + d, d + c, c + b
    draft.right_angles += b + a + d, a + b + c, b + c + d, c + d + a
    reason = f"{a}{b}{c}{d} is a rectangle"
    side = Step(length(a + d), _WIDTH, (length(a + b),), reason)
    _give_area(draft, a + b + c + d, base * width, side)
    draft.regions.append(a + b + c + d)
    return edge.path(d, c)[:1]


def trapezium(draft: Draft, edge: Edge) -> list[Edge]:
    """With two right angles, and its parallel sides labelled."""
    a, b, rise = edge.start, edge.end, _partner(draft, edge, "leg")
    base = float(draft.known[length(a + b)])
    require(rise < 1.4 * base, "no numbers suit the edge")
    short = one_of(draft, between(base, 0.4, 0.9))
    low = draft.skewed(short / base, 0.45, 0.8)
    high = low + draft.skewed(rise / base, 0.35, 0.85)
    c, d = corner(draft, edge, 1, low), corner(draft, edge, 0, high)
    draft.lines += a + d, d + c, c + b
    draft.right_angles += b + a + d, a + b + c
    draft.give(a + d, short + rise)
    draft.give(b + c, short)
    reason = f"{a}{d} and {b}{c} are both perpendicular to {a}{b}"
    draft.derive(c + d, _SLANT, f"{a}{b} {a}{d} {b}{c}", reason)
    _region(draft, a + b + c + d, _TRAPEZIUM, f"{a}{d} {b}{c} {a}{b}", reason)
    return edge.path(d, c)


def with_a_height(draft: Draft, edge: Edge) -> list[Edge]:
    """A triangle with its height labelled, and either equal sides or a labelled foot."""
    a, b, base = edge.start, edge.end, whole(draft, edge)
    is_isosceles = base % 2 == 0 and draft.rng.chance(0.5)
    near = base // 2 if is_isosceles else one_of(draft, between(base, 0.28, 0.7))
    aside = 0 if is_isosceles else draft.rng.uniform(0.07, 0.16)
    along = 0.5 + math.copysign(aside, 2 * near - base)
    square = (base - near) ** 2
    height = one_of(draft, (_roots if draft.allows_roots else _wholes)(square, "leg"))
    require(is_isosceles or 2 * near != base, "it is isosceles but not marked")
    foot = corner(draft, edge, along, 0)
    c = corner(draft, edge, along, draft.skewed(height / base, 0.55, 1.0))
    draft.split(a + b, foot)
    draft.lines += a + c, b + c, c + foot
    draft.give(c + foot, height)
    if is_isosceles:
        draft.equals.append((a + c, b + c))
        reason = f"{a}{c} and {b}{c} are equal, and the height {c}{foot} halves the base {a}{b}"
        draft.derive(b + foot, HALF, a + b, reason)
    else:
        draft.give(a + foot, near)
        draft.derive(b + foot, REST, f"{a}{b} {a}{foot}", f"{foot} lies on {a}{b}")
    draft.derive(b + c, HYPOTENUSE, f"{b}{foot} {c}{foot}", _right(b + foot + c))
    draft.right_angles.append(b + foot + c)
    legs = length(b + foot), length(c + foot)
    draft.steps.append(Step(Quantity("area", b + foot + c), _TRIANGLE, legs, _right(b + foot + c)))
    reason = f"{c}{foot} is perpendicular to {a}{b}"
    _region(draft, a + b + c, _TRIANGLE, f"{a}{b} {c}{foot}", reason)
    return edge.path(c, is_bare=not is_isosceles)[1:]


Piece = Callable[[Draft, Edge], list[Edge]]
"""Adds a shape, and gives those of its free edges whose lengths are known."""
