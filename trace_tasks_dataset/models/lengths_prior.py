"""Figures of joined shapes. Each shape stands on an edge of an earlier one."""

from collections.abc import Iterator
from copy import copy
from dataclasses import replace

from ..core.errors import Rejected, require
from ..core.rng import Rng
from ..core.types import Edit
from .lengths_pieces import (
    Edge,
    Piece,
    on_a_leg,
    on_the_hypotenuse,
    rectangle,
    trapezium,
    with_a_height,
)
from .lengths_similar import bow_tie, cut_by_a_parallel
from .lettered_draft import Draft, FigureT
from .lettered_figure import LONGEST, Expression
from .lettered_working import Root, length

_ON_A_ROOT: tuple[Piece, ...] = (on_a_leg, on_a_leg, on_the_hypotenuse, trapezium)
_ON_ANY: tuple[Piece, ...] = (*_ON_A_ROOT, on_the_hypotenuse, rectangle)
_ON_A_BARE_EDGE: tuple[Piece, ...] = (*_ON_ANY, bow_tie, bow_tie)
_ON_A_BLANK_EDGE: tuple[Piece, ...] = (
    *_ON_A_BARE_EDGE,
    *(cut_by_a_parallel,) * 4,
    *(with_a_height,) * 4,
)
_FIRST_EDGES = (*range(4, 17), 6, 8, 9, 10, 12, 12, 15, 18, 20, 21, 24, 25, 28, 30)
_TRIES = 30
_TRUNK = 0.75  # the share of the shapes that stand in one chain
_ROOTS = 0.6  # the chance that a shape, if it is not the last, may leave a root
_MOST_MARKS = 3
_UNKNOWNS = ("xyz", "xyz", "abc", "mnp")


def joined_shapes(
    rng: Rng, count: int, kind: type[FigureT], root_chance: float = _ROOTS
) -> FigureT:
    return _draft(rng, count, root_chance).figure(kind)


def with_expressions(rng: Rng, count: int, kind: type[FigureT]) -> FigureT:
    """Two or three sides that the givens fix bear expressions, each in a letter of its own."""
    draft = _draft(rng, count, _ROOTS)
    figure = draft.figure(kind)
    sides = [side for side in map(length, figure.sketch.segments) if side not in draft.givens]
    sides = [side for side in sides if type(draft.known.get(side)) is int]
    require(len(sides) > 1, "too few sides for expressions")
    unknowns = {}
    letters = rng.shuffled(rng.choice(_UNKNOWNS)[: len(sides)])
    for side, letter in zip(rng.shuffled(sides), letters, strict=False):
        factor, value = rng.between(2, 5), rng.between(2, 13)
        unknowns[side] = Expression(letter, factor, draft.known[side] - factor * value)
    return replace(figure, unknowns=unknowns)


def shifted_expressions(rng: Rng, figure: FigureT) -> Iterator[Edit[FigureT]]:
    """Twins in which one expression has another constant, and its letter is still whole."""
    changes = [(side, by) for side in figure.unknowns for by in (-3, -2, -1, 1, 2, 3)]
    for side, by in rng.shuffled(changes):
        old = figure.unknowns[side]
        new = old._replace(constant=old.constant + by * old.factor)
        twin = replace(figure, unknowns={**figure.unknowns, side: new})
        yield Edit(twin, "change_label", {"label": side.id, "from": str(old), "to": str(new)})


def _draft(rng: Rng, count: int, root_chance: float) -> Draft:
    draft = Draft(rng, 2 + count * 3 // 2)
    first = Edge(draft.point(0j), draft.point(1 + 0j), rng.choice((-1, 1)))
    draft.lines.append(first.name)
    draft.give(first.name, rng.choice(_FIRST_EDGES))
    free = [first]
    for place in range(count):
        draft, free = _grown(draft, free, place < count * _TRUNK, root_chance * (place < count - 1))
    return draft


def _grown(
    draft: Draft, free: list[Edge], is_trunk: bool, root_chance: float
) -> tuple[Draft, list[Edge]]:
    """The trunk goes on from the edge that was worked out last, and so does any shape on a root."""
    rng = draft.rng
    require(free, "no edge is free")
    onward = [edge for edge in free if length(edge.name) not in draft.givens][-1:]
    is_open = any(type(draft.known[length(edge.name)]) is Root for edge in onward)
    for attempt in range(_TRIES):
        goes_on = (is_trunk or is_open) and attempt < _TRIES * 2 // 3
        edge = rng.choice((goes_on and onward) or free)
        larger = copy(draft)
        larger.allows_roots = not is_open and rng.chance(root_chance)
        turned = Edge(edge.end, edge.start, -edge.side, edge.is_bare)
        try:
            added = rng.choice(_pieces_for(draft, edge))(larger, rng.choice((edge, turned)))
            larger.check_corners(edge.name)
            _check(larger, draft, added)
        except Rejected:
            continue
        return larger, [*(one for one in free if one != edge), *added]
    raise Rejected("no shape fits")


def _pieces_for(draft: Draft, edge: Edge) -> tuple[Piece, ...]:
    """A labelled edge is never split, as its label would then seem to be a part's."""
    if type(draft.known[length(edge.name)]) is Root:
        return _ON_A_ROOT
    if not edge.is_bare:
        return _ON_ANY
    return _ON_A_BARE_EDGE if length(edge.name) in draft.givens else _ON_A_BLANK_EDGE


def _check(draft: Draft, before: Draft, added: list[Edge]) -> None:
    require(max(len(draft.parallels), len(draft.equals)) <= _MOST_MARKS, "too many marks")
    for edge in added:
        require(float(draft.known[length(edge.name)]) <= LONGEST, "a length is out of range")
        require(0.42 < draft.span(edge.name) < 2.6, "the shapes differ too much in size")
    draft.check_crossings(draft.lines[len(before.lines) :])
