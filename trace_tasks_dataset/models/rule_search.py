"""Enumerates what the pieces of a position can do."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from typing import NamedTuple

from ..core.errors import require
from .grid_cells import Cell
from .rule_cards import Card
from .rule_position import BLACK, WHITE, Piece, Position

MOST_CAPTURES = 90
"""In all of a piece's chains together. More would be too many to try by hand."""

Route = tuple[Cell, ...]
Wave = Mapping[Cell, Route | None]
"""The squares that take just so many moves, each with its route, or None if routes tie."""


class Try(NamedTuple):
    """A white piece's move to an empty square, and the black pieces that it then attacks."""

    start: Cell
    end: Cell
    targets: Sequence[Cell]


def waves_from(position: Position, piece: Piece) -> Iterator[Wave]:
    """Breadth first over empty squares, from one move up."""
    return _waves(position, position.cards[piece.kind], piece.cell)


def with_one_route_to(position: Position, goal: Cell) -> list[Cell]:
    """The pieces that have just one shortest route there. One search back serves a whole kind."""
    found = []
    for kind, card in enumerate(position.cards):
        own = {piece.cell for piece in position.pieces if piece.kind == kind}
        for wave in _waves(position, card.backwards(), goal, own):
            found += [cell for cell in own.intersection(wave) if wave[cell]]
    return sorted(found)


def _waves(
    position: Position, card: Card, start: Cell, dead_ends: Collection[Cell] = ()
) -> Iterator[Wave]:
    """`dead_ends` are pieces on which a route may end, but from which it cannot go on."""
    others = position.occupants.keys() - {start}
    closed = others.difference(dead_ends) | {start}
    wave: dict[Cell, Route | None] = {start: ()}
    while True:
        before, wave = wave, {}
        for cell, route in before.items():
            for end in () if cell in others else card.landings(position.lattice, cell, others):
                if end not in closed:
                    wave[end] = None if route is None or end in wave else (*route, end)
        if not wave:
            return
        closed.update(wave)
        yield wave


def chains_from(position: Position, piece: Piece) -> list[Route]:
    """Every run of captures that can go no further."""
    card, occupants = position.cards[piece.kind], position.occupants
    others, ended = occupants.keys() - {piece.cell}, []
    chains: list[Route] = [()]
    for chain in chains:
        left = others.difference(chain)
        ends = card.landings(position.lattice, chain[-1] if chain else piece.cell, left)
        longer = [
            (*chain, end) for end in ends if end in left and occupants[end].side != piece.side
        ]
        chains += longer
        require(len(chains) <= MOST_CAPTURES, "too many chains of captures")
        if chain and not longer:
            ended.append(chain)
    return sorted(ended)


def tries(position: Position) -> Iterator[Try]:
    lattice, blacks = position.lattice, {piece.cell for piece in position.of_side(BLACK)}
    for start, _, kind in position.of_side(WHITE):
        card, others = position.cards[kind], position.occupants.keys() - {start}
        for end in card.landings(lattice, start, others):
            if end not in others:
                yield Try(
                    start, end, [c for c in card.landings(lattice, end, others) if c in blacks]
                )


def attackers_after(position: Position, move: Try) -> list[Cell]:
    """The black pieces that attack the piece that has moved."""
    taken = position.occupants.keys() - {move.start} | {move.end}
    return [
        cell
        for cell, _, kind in position.of_side(BLACK)
        if move.end in position.cards[kind].landings(position.lattice, cell, taken)
    ]
