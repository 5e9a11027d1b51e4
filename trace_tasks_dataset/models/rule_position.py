"""White and black pieces on a board, each of a kind that has a card."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, NamedTuple, Self

from ..core.rng import Rng
from ..core.types import Edit
from .base import Model
from .game_squares import square_called, square_name
from .grid_cells import Cell, Lattice
from .rule_cards import Card, random_cards

WHITE, BLACK = SIDES = ("white", "black")


class Piece(NamedTuple):
    cell: Cell
    side: str
    kind: int
    """The place of its card."""


@dataclass(frozen=True)
class Position(Model):
    lattice: Lattice
    cards: tuple[Card, ...]
    pieces: tuple[Piece, ...]
    """In reading order."""
    star: Cell | None = None
    """An empty square that is marked as a goal."""

    @classmethod
    def at_random(cls, rng: Rng, lattice: Lattice, card_count: int, each_side: int) -> Self:
        """Each side has every kind, and about as many of each."""
        cells = iter(rng.sample(lattice.places, 2 * each_side))
        kinds = rng.shuffled(range(card_count))
        pieces = [
            Piece(next(cells), side, kinds[number % card_count])
            for side in SIDES
            for number in range(each_side)
        ]
        return cls(lattice, random_cards(rng, card_count), tuple(sorted(pieces)))

    @cached_property
    def occupants(self) -> Mapping[Cell, Piece]:
        return {piece.cell: piece for piece in self.pieces}

    @cached_property
    def empty(self) -> list[Cell]:
        return [cell for cell in self.lattice.places if cell not in self.occupants]

    def of_side(self, side: str) -> list[Piece]:
        return [piece for piece in self.pieces if piece.side == side]

    def name(self, cell: Cell) -> str:
        return square_name(self.lattice, cell)

    def piece_on(self, square: str) -> Piece:
        return self.occupants[square_called(self.lattice, square)]

    def content(self) -> object:
        """The rules alone, so that a held-out row has a set of cards that no training row has."""
        return tuple(sorted((card.jumps, card.slides) for card in self.cards))

    def canonical(self) -> object:
        pieces = tuple((cell, side, *self.cards[kind][1:]) for cell, side, kind in self.pieces)
        return self.lattice.rows, self.lattice.columns, pieces, self.star

    def edits(self, rng: Rng) -> Iterator[Edit[Self]]:
        if self.star is not None:
            for cell in rng.shuffled(self.empty):
                yield Edit(replace(self, star=cell), "move_star", {"to": self.name(cell)})
            return
        for cell in rng.shuffled(self.empty * 2):
            piece = rng.choice(self.pieces)
            pieces = sorted(one._replace(cell=cell) if one == piece else one for one in self.pieces)
            details = {"from": self.name(piece.cell), "to": self.name(cell)}
            yield Edit(replace(self, pieces=tuple(pieces)), "move_piece", details)

    def tallies(self) -> Mapping[str, float]:
        return {
            "pieces": len(self.pieces),
            "dots": sum(len(card.jumps) for card in self.cards),
            "arrows": sum(len(card.slides) for card in self.cards),
        }

    def local(self, operand: Any) -> Mapping[str, float]:
        if not isinstance(operand, str):
            return {}
        cards = {card.name: card for card in self.cards}
        piece = None if operand in cards else self.piece_on(operand)
        card = self.cards[piece.kind] if piece else cards[operand]
        glance = {"dots": len(card.jumps), "arrows": len(card.slides)}
        if piece:
            lattice, (row, column) = self.lattice, self.lattice.places[piece.cell]
            glance["to the edge"] = min(
                row - 1, column - 1, lattice.rows - row, lattice.columns - column
            )
            if self.star is not None:
                glance["to the star"] = lattice.blocks_apart(piece.cell, self.star)
        return glance
