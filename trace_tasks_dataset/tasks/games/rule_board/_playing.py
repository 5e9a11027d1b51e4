"""What the board game's tasks share: the rules, the prior, and steps that read a card."""

from collections.abc import Iterator, Sequence

from trace_tasks_dataset.core.knobs import by_level
from trace_tasks_dataset.core.rng import Rng
from trace_tasks_dataset.models.game_squares import square_names
from trace_tasks_dataset.models.grid_cells import Cell, lattice_of
from trace_tasks_dataset.models.rule_position import Piece
from trace_tasks_dataset.models.rule_search import Wave
from trace_tasks_dataset.programs import Setting, Trail, at
from trace_tasks_dataset.scenes.rule_board import RuleBoard
from trace_tasks_dataset.scenes.rule_board.cards import card_id
from trace_tasks_dataset.scenes.rule_board.scene import card_in_words

RULES = (
    "Each piece moves as shown on the card with its letter, starting from the card's middle. Up on "
    "a card is up on the board, for both colours. A dot is a jump to that square, over anything in "
    "the way. An arrow is a slide of any length in that direction, which cannot pass over a piece."
)
QUIET = " The piece may land only on empty squares, and all other pieces stay where they are."
ATTACKS = " A piece attacks an opposing piece if one such move would land on it."
NAMING = " Name a square by its column letter and then its row number."
TWO_SQUARES = '["B2", "C4"]', '["E5", "D3"]', '["A4", "C5"]'
"""For a prompt's example of a list."""
KNOBS = {
    "size": by_level((6,), (8,), (9,), (11,), (12,)),
    "card_count": by_level((2,), (4,), (4,), (5,), (6,)),
    "pieces_a_side": by_level((5, 6), (9, 10, 11), (13, 14, 15), (20, 21, 22), (25, 26, 27)),
}


def prior(rng: Rng, setting: Setting) -> RuleBoard:
    lattice = lattice_of(setting["size"], setting["size"])
    return RuleBoard.at_random(rng, lattice, setting["card_count"], setting["pieces_a_side"])


def occupied(board: RuleBoard) -> list[str]:
    return [board.name(piece.cell) for piece in board.pieces]


def pointed(board: RuleBoard, cell: Cell) -> str:
    return board.name(cell) + at(board.lattice.ids[cell])


def read_cards(see: Trail, board: RuleBoard) -> None:
    see.work("look", "Read the cards.", None, map(card_id, board.cards))
    see.tell(map, card_in_words, board.cards)


def read_piece(see: Trail, board: RuleBoard, square: str) -> Piece:
    piece = board.piece_on(square)
    card, entity = board.cards[piece.kind], board.lattice.ids[piece.cell]
    see.work("look", "Find the piece on {square} and its card.", card.name, [entity, card_id(card)])
    see.tell(lambda: [f"It is the {piece.side} {card.name}{at(entity)}.", card_in_words(card)])
    return piece


def spreading(board: RuleBoard, waves: Sequence[Wave]) -> Iterator[str]:
    for count, wave in enumerate(waves, start=1):
        squares = square_names(board.lattice, sorted(wave))
        yield f"Move {count} brings {len(wave)} new square(s): {squares}."
