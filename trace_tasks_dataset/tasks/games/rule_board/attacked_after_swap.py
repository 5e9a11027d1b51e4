"""Count the black pieces under attack, supposing that two kinds of piece trade their moves."""

from collections.abc import Iterator, Mapping
from itertools import combinations

from trace_tasks_dataset.core.knobs import by_level, span
from trace_tasks_dataset.core.types import Solution
from trace_tasks_dataset.models.game_squares import square_names
from trace_tasks_dataset.models.grid_cells import Cell
from trace_tasks_dataset.models.rule_position import BLACK, WHITE, Piece
from trace_tasks_dataset.programs import Sampler, Trail, question
from trace_tasks_dataset.scenes.rule_board import RuleBoard

from . import _playing as playing

PHRASINGS = (
    "If {kinds} traded moves, how many black pieces would White attack?",
    "Suppose {kinds} traded moves. How many black pieces would be attacked by White?",
    "Count the black pieces that White would attack if {kinds} traded moves.",
    "Imagine that {kinds} have traded moves. How many black pieces does White attack then?",
    "At our club we play a variant in which {kinds} have traded moves. Looking at this position, "
    "how many black pieces does White attack in that variant?",
)
HELD_OUT = (
    "Given that {kinds} have traded moves, state how many black pieces White attacks.",
    "A spell is cast, and {kinds} have traded moves. Tally the black pieces that White attacks.",
)
_TRADE = " Every piece of those two kinds uses the other kind's card. Count each black piece once."


def attacks(board: RuleBoard, targets: Mapping[Piece, set[Cell]]) -> Iterator[str]:
    for piece, cells in targets.items():
        attacked = square_names(board.lattice, sorted(cells)) if cells else "nothing"
        yield f"The {board.cards[piece.kind].name} on {board.name(piece.cell)} attacks {attacked}."


def program(see: Trail, board: RuleBoard, pair: tuple[str, str]) -> Solution:
    playing.read_cards(see, board)
    named, trade = {card.name: card for card in board.cards}, dict([pair, pair[::-1]])
    traded = tuple(named[trade.get(name, name)] for name in named)
    cards = see.work("suppose", "Suppose that {kinds} trade moves.", traded, unworked=board.cards)
    blacks = [piece.cell for piece in board.of_side(BLACK)]
    targets = {
        piece: {*cards[piece.kind].landings(board.lattice, piece.cell, board.occupants)} & {*blacks}
        for piece in board.of_side(WHITE)
    }
    see.work("trace", "Follow the moves of each white piece.", None)
    see.tell(attacks, board, targets)
    attacked = set().union(*targets.values())
    say = "Look at the black pieces."
    pieces = see.look(say, blacks, board.lattice.ids.__getitem__, name=board.name)
    return pieces.where("Keep those that are attacked.", attacked.__contains__).count()


TASK = question(
    name="games_piece_attacked_after_swap",
    scene=RuleBoard,
    program=program,
    sampler=Sampler(playing.prior, spread=3, passes=3),
    operands={"pair": lambda board: list(combinations((card.name for card in board.cards), 2))},
    words=lambda board, pair: {"kinds": "the {} and the {}".format(*pair)},
    answers=by_level(span(1, 4), span(2, 7), span(5, 11), span(9, 16), span(11, 19)),
    annotation_type="point_set",
    marks="each black piece that would be attacked",
    phrasings=PHRASINGS,
    held_out=HELD_OUT,
    rule=playing.RULES + playing.ATTACKS + _TRADE,
    knobs=playing.KNOBS,
)
